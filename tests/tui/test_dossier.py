"""Nemesis's file, its greeting, and the endings of the small games."""

import pytest

from battleship_tui.tui.screens.settings.game import SettingsScreen
from tests.games import cells, finish, start
from tests.tui.player import opener

RIM = "a1-a5 j2-j5 c1-e1 f10-h10 a8-a9", "a2-a6 j6-j9 d1-f1 b10-d10 j1-j2"
ENEMY = "b2-b6 d3-d6 f2-f4 h5-h7 e9-f9"


def three_duels(store):
    """Two wins round a loss, with every ship on the edge."""
    finish(start(store, "classic", RIM[0], ENEMY, opponent="nemesis", seed=1))
    lost = start(store, "classic", RIM[1], ENEMY, opponent="nemesis", seed=2)
    lost.fire(cells("b2"))
    lost.resign()
    return finish(start(store, "classic", RIM[0], ENEMY, opponent="nemesis", seed=3))


@pytest.mark.parametrize(
    "options",
    [{}, {"size": (60, 20)}, {"size": (160, 50)}, {"ascii_only": True}],
    ids=["usual", "small", "large", "ascii"],
)
async def test_file(playing, store, check_screen, options):
    async with playing(three_duels(store), **options) as player:
        await player.press("f")
        await check_screen(player)


async def test_empty(playing, store, check_screen):
    store.remember("settings classic", {"opponent": "nemesis"})
    async with playing(opener(SettingsScreen, "classic")) as player:
        await player.choose_button("Your habits")
        await check_screen(player)


async def test_greeting(playing, store, check_screen):
    last = three_duels(store)
    async with playing(last) as player:
        await player.choose_button("Rematch")
        await check_screen(player)


async def test_the_file_can_be_erased_and_leads_to_a_duel(playing, store, by):
    async with playing(three_duels(store), by=by) as player:
        await player.choose_button("Your habits")
        await player.see("15 of your last 15 ships lay on the edge.")
        await player.choose_button("Make it forget")
        await player.press("right", "enter")
        await player.see("Nothing yet")
        assert "Nemesis    0" in player.text
        await player.choose_button("Duel")
        await player.see("Place your fleet")
        assert player.session.record.opponent == "nemesis"


async def test_the_result_of_a_small_game_says_how_lucky_it_was(playing, store):
    async with playing(finish(start(store, "quick"), misses=1)) as player:
        await player.see("A lucky win")
