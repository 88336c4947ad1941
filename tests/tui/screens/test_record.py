"""Record, its two tables, and the rank on the menu and the result."""

from datetime import date

import pytest

from battleship_tui.play import launch
from battleship_tui.saves.games import Games, Grade
from battleship_tui.tui.screens.history import FiguresScreen, HistoryScreen
from battleship_tui.tui.screens.record import RecordScreen
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.stages import STAGES
from tests.games import cell, finish, graded, play_like, start
from tests.puzzle.examples import small
from tests.saves.test_puzzles import solve

IMPROVING = [-0.4, 0.3, 0.1, 0.6, 0.4, 0.9, 0.7, 1.0, 1.2, 0.9, 1.4, 1.3, 1.7, 1.2, 1.6, 1.8]


def improve(store):
    for strength in IMPROVING:
        play_like(store, strength)


@pytest.mark.parametrize("games", [0, 3])
async def test_record_before_a_rank(playing, store, check_screen, games):
    for strength in IMPROVING[:games]:
        play_like(store, strength)
    async with playing(RecordScreen) as player:
        await player.see(f"Play {5 - games} ")
        await check_screen(player)


@pytest.mark.usefixtures("wait")
async def test_record_with_a_rank(playing, store, check_screen, wait):
    improve(store)
    graded(finish(start(store, "classic", opponent="easy", size=6, lengths=(4, 3, 2))), 97)
    puzzle = small(store)
    wait(95)
    solve(puzzle)
    async with playing(RecordScreen) as player:
        await player.see("Commander  You play better than Medium, and you are improving.")
        await check_screen(player, "usual")
    async with playing(RecordScreen, size=(60, 20), ascii_only=True) as player:
        await check_screen(player, "smallest")


async def test_the_menu_shows_the_rank(playing, store):
    improve(store)
    async with playing() as player:
        await player.see("Your rank: Commander · improving")


async def test_the_game_that_earns_a_rank_says_so(playing, store):
    for _ in range(4):
        play_like(store, 1.0)
    async with playing(finish(start(store, "hunt"), misses=1)) as player:
        await player.see("New rank: ")
    async with playing(finish(start(store, "hunt"), misses=3)) as player:
        await player.see("Efficiency")
        assert "New rank" not in player.text


async def test_record_grades_the_games_that_have_no_grade(playing, store):
    for _ in range(5):
        finish(start(store, "hunt"), misses=1)
    async with playing(RecordScreen) as player:
        await player.see("Your last 5 ranked games")
        assert "No rank yet" not in player.text


@pytest.mark.parametrize("phase", ["searching", "sinking"])
async def test_the_weaker_phase_leads_to_practice_of_that_kind(playing, store, by, phase):
    finish(start(store, "hunt"), misses=2)
    Games(store).keep_grade(1, Grade(1.0)._replace(**{phase: 1.0}))
    async with playing(RecordScreen, by=by) as player:
        await player.choose_button(f"Practise {phase}")
        await player.see(f"Practice · {phase}")


@pytest.mark.parametrize(("key", "heading"), [("h", "Started"), ("a", "Wins")])
async def test_each_table_is_one_key_away(playing, store, key, heading):
    finish(start(store, "hunt"))
    async with playing(RecordScreen) as player:
        await player.press(key)
        await player.see(heading)


async def test_record_follows_a_game_that_is_deleted_from_the_history(playing, store):
    for _ in range(5):
        play_like(store, 1.0)
    async with playing(RecordScreen) as player:
        await player.see("Lieutenant")
        await player.press("h", "d", "right", "enter")
        await player.see("4 saved")
        await player.press("escape")
        await player.see("Play 1 more game to")
    assert len(Games(store).history()) == 4


async def test_todays_board_is_not_offered_for_deletion(playing, store):
    finish(launch.daily(store, date.today()))
    async with playing(HistoryScreen) as player:
        await player.press("d")
        await player.see("Delete it tomorrow.")
        assert not player.screen.is_modal


@pytest.mark.parametrize("screen", [HistoryScreen, FiguresScreen])
async def test_names_are_whole_at_80_columns(playing, store, screen):
    longest = max(STAGES[:8], key=lambda stage: len(stage.title))
    finish(sail(store, longest))
    finish(start(store, "classic", opponent="friend", size=6, lengths=(4, 3, 2)))
    start(store, "solitaire").fire([cell("a1")])
    solve(small(store))
    async with playing(screen) as player:
        await player.see(longest.title)
        assert "Classic (6x6)" in player.text and "…" not in player.text


async def test_the_left_button_scrolls_a_long_history(playing, store):
    for _ in range(25):
        start(store, "quick").resign()
    async with playing(HistoryScreen) as player:
        await player.see("25 saved")
        assert "▲" not in player.text
        await player.click("▼")
        await player.see("► 1 ")
        assert "▼" not in player.text
        await player.click("▲")
        await player.see("► 25")
