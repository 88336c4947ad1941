"""Every mode, from the menu to its end, by keys alone and by mouse alone."""

import pytest

from battleship_tui.engine.modes import MODES
from tests.games import start, winning_turn


@pytest.mark.parametrize("mode", MODES)
async def test_a_mode_plays_to_its_end(playing, by, store, mode):
    async with playing(by=by) as player:
        await player.choose_line(mode.capitalize())
        await player.choose_button("Start")
        if player.session.rules.duel:
            await player.see("Place your fleet")
            await player.choose_button("Start")
        await player.win()
        await player.see(f"You won in {player.session.game.tries[0]} tr")
        await player.choose_button("Menu")
        await player.see("Solitaire")
    assert [(game.mode, game.won) for game in store.history()] == [(mode, True)]


async def test_two_players_hand_the_keyboard_over_behind_a_curtain(playing, by, store):
    session = start(store, "custom", opponent="friend", duel=True, size=4, lengths=(2,))
    async with playing(session, by=by) as player:
        await player.choose_button("Start")
        await player.see("Player 2, take the keyboard.")
        await player.choose_button("Ready")
        await player.choose_button("Start")
        for turn in range(3):
            await player.see(f"Player {turn % 2 + 1}, take the keyboard.")
            assert not player.screen.query("Board")
            await player.choose_button("Ready")
            assert all(look.hull is None for look in player.screen.board.looks.values())
            await player.choose_cell(*winning_turn(session))
            if not session.game.outcome:
                await player.choose_button("Hand over")
        await player.see("Player 1 won in 2 tries.")
