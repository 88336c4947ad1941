import pytest
from textual import events

from battleship_tui.engine.bitboard import ships_mask
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.puzzle.attempt import Move
from battleship_tui.puzzle.techniques.hard import LONG_SHIPS
from battleship_tui.tui.screens.puzzle.editor import EditorScreen
from battleship_tui.tui.screens.puzzle.help import TechniquesScreen
from battleship_tui.tui.screens.puzzle.settings import PuzzleSettingsScreen
from tests.puzzle.examples import SMALL, cells, recipe, small, stuck_at
from tests.tui.player import making, opener

LOOKS = pytest.mark.parametrize(
    "options", [{}, {"size": (60, 20)}, {"ascii_only": True}], ids=["usual", "small", "ascii"]
)


pytestmark = pytest.mark.usefixtures("wait")  # which stops the clock


async def hints(player, presses):
    for _ in range(presses):
        await player.press("h")
        await player.settle()


async def test_start(playing, store, check_screen):
    async with playing(PuzzleSession.start(store, recipe())) as player:
        await check_screen(player)
        await player.press("?")
        await check_screen(player, "help")


async def test_settings(playing, check_screen):
    async with playing(PuzzleSettingsScreen) as player:
        await check_screen(player)


async def test_refusal(playing, check_screen):
    async with playing(making(recipe("hard", ships=1))) as player:
        await check_screen(player)


@pytest.mark.parametrize("theme", ["ocean", "daylight", "sonar", "colour-safe", "terminal"])
async def test_hint(playing, store, check_screen, theme):
    store.remember("theme", theme)
    async with playing(stuck_at(store, "hard", "long ships", size=10, seed=29)) as player:
        await hints(player, 3)
        await check_screen(player)


@LOOKS
async def test_suppose(playing, store, check_screen, options):
    async with playing(stuck_at(store, "hard", "suppose", seed=29), **options) as player:
        await hints(player, 4)
        await check_screen(player)


async def test_nudge(playing, store, check_screen):
    async with playing(stuck_at(store, "hard", "tight line", seed=4)) as player:
        await hints(player, 1)
        await check_screen(player)


async def test_largest(playing, store, check_screen):
    async with playing(stuck_at(store, "easy", "just enough", size=15), size=(60, 20)) as player:
        await hints(player, 2)
        await check_screen(player)


@LOOKS
async def test_trial(playing, store, check_screen, options):
    session = small(store)
    session.play(Move(ship=cells("a4"), water=cells("d1-d6")))
    session.play(session.attempt.trying())
    session.play(Move(ship=cells("f2-f3"), water=cells("e1-e4 f1 f4")))
    async with playing(session, **options) as player:
        await check_screen(player)


async def test_more(playing, store, check_screen):
    async with playing(small(store), size=(60, 20)) as player:
        await player.press("plus")
        await check_screen(player, dialog=True)
        await player.press("escape", "?")
        await check_screen(player, "help")
        await player.press("escape", "p")
        await check_screen(player, "pause")


@LOOKS
async def test_techniques(playing, check_screen, options):
    async with playing(opener(TechniquesScreen, LONG_SHIPS), **options) as player:
        await check_screen(player)


@LOOKS
async def test_editor(playing, check_screen, options):
    async with playing(EditorScreen, **options) as player:
        await player.send(events.Paste(SMALL.replace(". . . . . . 1", "* . . . . < ?", 1)))
        await check_screen(player)


async def test_empty_editor(playing, check_screen):
    async with playing(EditorScreen) as player:
        await check_screen(player)
        await player.press("?")
        await check_screen(player, "help")


async def test_broken(playing, store, check_screen):
    session = small(store)
    session.play(Move(ship=cells("a4 d5 f1")))
    async with playing(session) as player:
        await check_screen(player)
        await player.press("c")
        await check_screen(player, "check")


async def test_solved(playing, store, check_screen, wait):
    for seed, seconds in (2, 400), (3, 300), (1, 272):
        session = PuzzleSession.start(store, recipe("medium", seed, size=10))
        wait(seconds)
        session.play(Move(ship=ships_mask(session.attempt.solution.ships)))
    async with playing(session) as player:
        await check_screen(player)
        await player.choose_button("Share")
        await check_screen(player, "share")
