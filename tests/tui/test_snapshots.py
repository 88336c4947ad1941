"""Every screen and dialog, with its colours. `make snapshots` takes them again.

Where odds show, the board is small enough for them to be counted and not estimated.
"""

from datetime import date

import pytest

from battleship_tui.play import launch
from battleship_tui.tui.screens import destinations
from battleship_tui.tui.screens.history import FiguresScreen, HistoryScreen
from battleship_tui.tui.screens.practice import PracticeScreen
from battleship_tui.tui.screens.settings.game import SettingsScreen
from tests.games import cell, cells, finish, start
from tests.tui.player import LISTS, opener

OWN = "a1-a5 c3-f3 j6-j8 e6-e8 h9-h10"
ENEMY = "j1-j5 b2-b5 d7-f7 f1-f3 h3-h4"
SMALL_DUEL = {"opponent": "medium", "duel": True, "size": 6, "lengths": (3, 2)}
VIEWS = {
    "80x24": ("ocean", {}),
    "120x30": ("ocean", {"size": (120, 30)}),
    "ascii": ("ocean", {"ascii_only": True}),
    "daylight": ("daylight", {}),
}


def each_view(store):
    """The name of each way in which people see the app, and the options that open it so."""
    for name, (theme, options) in VIEWS.items():
        store.remember("theme", theme)
        yield name, options


def exchange(session, own_shots, enemy_shots):
    """Take turns for as long as both lists last."""
    for own, enemy in zip(cells(own_shots), cells(enemy_shots), strict=True):
        session.fire([own])
        session.bot_fire([enemy])
    return session


def battle(store):
    """Each side has missed, hit a ship and sunk another."""
    session = start(store, "classic", OWN, ENEMY)
    return exchange(session, "e5 h3 h4 c8 b3 a3 b4", "b7 h9 h10 g5 d3 d4 e3")


def won_duel(store):
    session = start(store, "custom", "a1-a3 e5-f5", "b2-b4 e2-f2", **SMALL_DUEL)
    exchange(session, "c3 a1 b3 f6 b4 b2 e2 e3", "c3 d4 a2 b2 a3 c5 e2 b5")
    session.fire([cell("f2")])
    return session


def solo(store, mode, fleet, shots, **options):
    session = start(store, mode, fleet, **options)
    for at in cells(shots):
        session.fire([at])
    return session


async def test_menu(playing, store, check_screen):
    async with playing() as player:
        await check_screen(player, "first")
        await player.go_to("Board code")
        await player.press(*"nonsense", "enter")
        await check_screen(player, "code", dialog=True)
    battle(store)
    async with playing() as player:
        await check_screen(player, "continue")
        await player.press("?")
        await check_screen(player, "help")


async def test_settings(playing, store, check_screen):
    async with playing(opener(SettingsScreen, "hunt")) as player:
        await check_screen(player, "hunt")
    async with playing(opener(SettingsScreen, "custom", "friend")) as player:
        await check_screen(player, "friends")
        await player.click("Lengths")
        await check_screen(player, "lengths", dialog=True)
        await player.press("escape")
        await player.click("Player 1")
        await check_screen(player, "name", dialog=True)
    finish(start(store, "classic", OWN, ENEMY))
    store.remember("settings classic", {"opponent": "nemesis"})
    async with playing(opener(SettingsScreen, "classic")) as player:
        await check_screen(player, "nemesis")
        await player.click("Your habits")
        await player.click("Make it forget")
        await check_screen(player, "forget", dialog=True)


async def test_placement(playing, store, check_screen):
    async with playing(start(store, "classic", opponent="friend")) as player:
        await check_screen(player, "curtain")
    async with playing(start(store, "classic")) as player:
        await check_screen(player, "laid")
        ships = player.screen.yard.fleet.ships
        await player.choose_cell(ships[0].cells[0])
        await check_screen(player, "held")
        await player.aim(ships[1].cells[0])
        await check_screen(player, "clash")


async def test_battle(playing, store, check_screen):
    session = battle(store)
    for view, options in each_view(store):
        async with playing(session, **options) as player:
            await check_screen(player, view)


async def test_battle_dialogs(playing, store, check_screen):
    async with playing(battle(store)) as player:
        await player.press("?")
        await check_screen(player, "help")
        await player.press("escape", "x")
        await check_screen(player, "resign", dialog=True)
        await player.press("escape", "/", "c")
        await check_screen(player, "typing")


async def test_smallest_battle(playing, store, check_screen):
    async with playing(battle(store), size=(60, 20)) as player:
        await check_screen(player)
        await player.press("plus")
        await check_screen(player, "more", dialog=True)


async def test_salvo(playing, store, check_screen):
    session = start(store, "salvo", OWN, ENEMY)
    session.fire(cells("h3 h4 b3 e5 c8"))
    session.bot_fire(cells("a1 b7 g5 d3"))
    async with playing(session) as player:
        for at in cells("b2 b4 c3"):
            await player.choose_cell(at)
        await check_screen(player)


async def test_two_players(playing, store, check_screen):
    session = start(store, "classic", OWN, ENEMY, opponent="friend")
    for at in cells("h3 b7 h4 d3 e5"):
        session.fire([at])
    async with playing(session) as player:
        await check_screen(player)


async def test_small_games(playing, store, check_screen):
    async with playing(solo(store, "quick", "c3", "a1 b3")) as player:
        await check_screen(player, "quick")
    async with playing(solo(store, "fleet", "b5 c2 g7", "b5 d4", ships=3, touch=False)) as player:
        await check_screen(player, "fleet")
    async with playing(solo(store, "hunt", "d2-d4", "c3 d4")) as player:
        await player.press("o")
        await check_screen(player, "odds")


async def test_daily(playing, store, check_screen, monkeypatch):
    monkeypatch.setattr("battleship_tui.play.challenge.Challenge.par", lambda *_: 40)
    async with playing(launch.daily(store, date(2027, 1, 1))) as player:
        await check_screen(player, "board")
        await player.press("h")
        await check_screen(player, "aid", dialog=True)


async def test_after_a_duel(playing, store, check_screen):
    session = won_duel(store)  # one game for all the views, since its review is slow to work out
    for view, options in each_view(store):
        async with playing(session, **options) as player:
            await check_screen(player, f"result-{view}")
            await player.press("r")
            await check_screen(player, f"review-{view}")
            await player.press("w")
            await check_screen(player, f"worst-{view}")
            await player.press("s")
            await check_screen(player, f"ships-{view}")


async def test_solo_result(playing, store, check_screen):
    async with playing(finish(start(store, "hunt"), misses=1)) as player:
        await check_screen(player, "won")
        await player.choose_button("Share")
        await check_screen(player, "share", dialog=True)
    async with playing(solo(store, "hunt", "d2-d4", "c3 d4 a1 a2 e4 c4")) as player:
        await check_screen(player, "lost")


@pytest.mark.parametrize("size", [(80, 24), (60, 20)], ids=["usual", "small"])
@pytest.mark.parametrize("wins", [True, False], ids=["won", "lost"])
async def test_a_classic_duels_result_and_review(playing, store, check_screen, wins, size):
    session = start(store, "classic", OWN, ENEMY, opponent="admiral")
    own = "e5 a1 j3 j4 j2 j5 j1 b3 b4 b2 b5 a10 e7 d7 f7 f2 f1 f3 h3"
    enemy = "b7 g5 d3 c3 e3 f3 a1 a2 a3 a4 a5 j6 j7 j8 e6 e7 e8 h9" + (" i1" if wins else " h10")
    exchange(session, own, enemy)
    if wins:
        session.fire([cell("h4")])
    async with playing(session, size=size) as player:
        await check_screen(player, "result")
        await player.press("r")
        await check_screen(player, "review")


@pytest.mark.parametrize("page", LISTS)
async def test_list(playing, store, check_screen, page):
    solo(store, "hunt", "d2-d4", "c3 d4 d3 d2")
    async with playing(destinations.opener_of(page)) as player:
        await player.press("down")
        await check_screen(player)


async def test_smallest_list(playing, check_screen):
    async with playing(destinations.opener_of("Solo"), size=(60, 20), ascii_only=True) as player:
        await check_screen(player)


async def test_retry(playing, store, check_screen):
    solo(store, "hunt", "d2-d4", "c3 d4 a1 d3 d2")
    async with playing(destinations.last_review) as player:
        await player.settle()
        await player.press("w", "r")
        await player.see("Where would you fire?")
        await check_screen(player)


async def test_practice(playing, store, check_screen):
    solo(store, "hunt", "d2-d4", "c3 d4 a1 d3 d2")
    async with playing(opener(PracticeScreen, 1)) as player:
        await check_screen(player, "question")
        await player.choose_cell(cell("e1"))
        await check_screen(player, "answer")


async def test_history(playing, store, check_screen):
    solo(store, "quick", "c3", "a1 c3")
    solo(store, "hunt", "d2-d4", "c3 d4 d3 d2")
    solo(store, "hunt", "d2-d4", "c3 d4 a1 a2 e4 c4")
    battle(store)
    async with playing(FiguresScreen) as player:
        await check_screen(player, "stats")
    async with playing(HistoryScreen) as player:
        await check_screen(player, "games")
        await player.press("down", "d")
        await check_screen(player, "delete", dialog=True)


async def test_network(playing, check_screen):
    async with playing(destinations.network) as player:
        await check_screen(player, "choices")
        await player.press("enter")
        await check_screen(player, "join", dialog=True)
        await player.press("escape", "down", "down", "enter")
        await check_screen(player, "name", dialog=True)


async def test_too_small(playing, check_screen):
    async with playing(size=(50, 12)) as player:
        await check_screen(player)
