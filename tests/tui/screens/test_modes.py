"""Every mode, from the menu to its end, by keys alone and by mouse alone."""

import pytest

from battleship_tui.engine.modes import MODES
from battleship_tui.saves.games import Games
from tests.games import winning_turn


@pytest.mark.parametrize("mode", MODES)
async def test_a_mode_plays_to_its_end(playing, by, store, mode):
    async with playing(by=by) as player:
        await player.go_to(mode.capitalize())
        await player.choose_button("Start")
        if player.session.rules.duel:
            await player.see("Place your fleet")
            await player.choose_button("Start")
        await player.win()
        await player.see(f"You won in {player.session.game.tries[0]} shot")
        await player.choose_button("Menu")
        await player.see("Solitaire")
    assert [(game.mode, game.won) for game in Games(store).history()] == [(mode, True)]


async def test_two_named_players_hide_only_to_place_and_then_share_one_screen(playing, by, store):
    store.remember("settings custom", {"size": 4, "lengths": [2]})
    async with playing(by=by) as player:
        await player.go_to("Two players")
        await player.press("left")
        await player.click("Player 1")
        await player.press(*"Ada", "enter")
        await player.until(lambda: not player.screen.is_modal)
        await player.choose_button("Start")
        for name, onward in (("Ada", "Done"), ("Player 2", "Start")):
            await player.see(f"{name}, place your fleet.")
            assert not player.screen.query("Board")
            await player.choose_button("Ready")
            await player.choose_button(onward)
        await player.see("Ada's shot.")
        boards = player.screen.boards
        places = [board.region for board in boards]
        for name in ("Ada", "Player 2", "Ada"):
            await player.see(f"{name} fires here")
            assert [board.region for board in boards] == places
            assert not any(player.hulls(board) for board in boards)
            await player.choose_cell(*winning_turn(player.session))
        await player.see("Ada won in 2 shots.")
