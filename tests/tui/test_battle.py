import pytest

from battleship_tui.tui.screens import battle
from tests.games import cell, cells, finish, start
from tests.tui.player import MousePlayer

CLASSIC = "a1-a5 c1-c4 e1-e3 g1-g3 i1-i2"


def marks(player):
    return {str(at): look.mark for at, look in player.screen.board.looks.items()}


async def type_cell(player, text):
    await player.press("/", *text, "enter")


async def test_a_typed_cell_fires_and_a_bad_one_costs_nothing(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await type_cell(player, "q9")
        await player.see("Choose a cell from a1 to e5.")
        await type_cell(player, "A2")
        await player.see("Shot 2 of 6")
        assert marks(player) == {"a2": "hit"}


async def test_without_marks_only_the_latest_miss_shows_and_there_are_no_hints(playing, store):
    async with playing(start(store, "quick", "c3")) as player:
        for at in cells("a1 a2"):
            await player.choose_cell(at)
        assert marks(player) == {"a2": "miss"}
        assert "1,1" not in player.text
        assert "Hint" not in player.text


async def test_a_lost_game_shows_the_ship_that_survived(playing, store):
    async with playing(start(store, "hunt", "a1-a2", ship_length=2)) as player:
        for text in ("e1", "e2", "e3", "e4"):
            await type_cell(player, text)
        await player.see("You lost after 4 tries.")
        assert marks(player)["a1"] == marks(player)["a2"] == "ship"


async def test_revealed_ships_are_listed_with_their_state(playing, store):
    async with playing(start(store, "fleet", "b5 c3", ships=2)) as player:
        await player.choose_button("Reveal")
        await player.choose_cell(cell("b5"))
        await player.see("b5 sunk, c3 up")


async def test_a_held_enter_fires_once(playing, store):
    async with playing(start(store, "quick", "a1")) as player:
        await player.press(*["enter"] * 5)
        assert player.session.game.tries == (1,)


async def test_a_double_click_fires_once(playing, store):
    async with playing(start(store, "quick", "a1")) as player:
        await player.pilot.double_click(offset=player.spot(cell("c3")))
        assert player.session.game.tries == (1,)


async def test_a_held_enter_does_not_dismiss_the_result(playing, store):
    async with playing(start(store, "quick", "b2")) as player:
        await player.press(*["enter"] * 5)
        assert "You won in 1 try." in player.text
        player.hesitate()
        await player.press("enter")
        await player.see("Shot 1")


async def test_a_key_that_skips_the_computers_pause_never_fires(playing, store, monkeypatch):
    monkeypatch.setattr(battle, "BEAT", 1000)
    async with playing(start(store, "classic", CLASSIC, CLASSIC)) as player:
        await player.press("enter")
        await player.see("The computer is taking aim")
        player.hesitate()
        await player.press("enter")
        await player.see("The computer fires at")
        assert player.session.game.tries == (1, 1)


async def test_a_salvo_is_marked_and_unmarked_before_it_is_fired(playing, store):
    async with playing(start(store, "salvo", CLASSIC, CLASSIC), by=MousePlayer) as player:
        for at in cells("j1 j2 j3 j2 i1 i2"):
            await player.choose_cell(at)
        await player.choose_button("Fire")
        assert player.session.game.turns == ()
        await player.choose_cell(cell("j9"))
        await player.press("enter")
        await player.see("You fire at j1 j3 i1 i2 j9: hit i1 i2. Destroyer sunk!")


async def test_a_typed_salvo_replaces_the_marks_or_is_refused_whole(playing, store):
    async with playing(start(store, "salvo", CLASSIC, CLASSIC)) as player:
        await type_cell(player, "a1")
        await type_cell(player, "b1 b2 b3 b4 b1")
        await player.see("The salvo names b1 twice.")
        assert player.screen.marked == [cell("a1")]
        await type_cell(player, "a1 b2 c3 d4 e5")
        assert player.screen.marked == list(cells("a1 b2 c3 d4 e5"))


async def test_a_refusal_shows_while_the_odds_are_on(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await type_cell(player, "e5")
        await player.press("o", "up")
        await player.see("Odds: d5")
        await type_cell(player, "e5")
        assert "already fired at e5" in player.text


async def test_the_water_round_a_wreck_is_marked_where_ships_cannot_touch(playing, store):
    async with playing(start(store, "fleet", "a1 g7", ships=2, touch=False)) as player:
        await type_cell(player, "a1")
        assert marks(player) == {"a1": "wreck", "a2": "clear", "b1": "clear", "b2": "clear"}


async def test_resigning_asks_first_and_the_other_side_starts_the_rematch(playing, store):
    async with playing(start(store, "classic", CLASSIC, CLASSIC)) as player:
        await player.press("x", "enter")
        assert player.session.game.outcome is None
        await player.press("x", "right", "enter")
        await player.see("You resigned.")
        await player.choose_button("Rematch")
        await player.choose_button("Start")
        await player.see("The computer fires at")
        assert player.session.game.tries == (0, 1)


async def test_a_hint_aims_at_the_best_cell_and_goes_on_record(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await type_cell(player, "a1")
        await player.press("h")
        await player.see("Best odds: a2 50.0%.")
        assert player.screen.board.cursor == cell("a2")
    assert store.history()[0].assisted


async def test_the_heat_map_tells_the_odds_under_the_cursor(playing, store):
    async with playing(start(store, "hunt")) as player:
        await player.press("o")
        await player.see("c3 20.0%")
        await player.press("up")
        await player.see("b3 16.7%")


async def test_stray_escapes_and_cancelled_settings_leave_the_game_as_it_was(playing, store):
    async with playing(start(store, "solitaire")) as player:
        await player.press("enter")
        before = player.session.record
        await player.press("escape", "escape", "escape", "enter", "s", "right", "escape")
        await player.see("Shot 2")
        assert player.session.record == before


@pytest.mark.parametrize("size", [(70, 24), (40, 12), (10, 5), (160, 50)])
async def test_a_resize_loses_nothing(playing, store, size):
    async with playing(start(store, "classic", CLASSIC, CLASSIC), size=size) as player:
        await player.press("enter")
        fits = size[0] >= 60
        assert ("Needs" in player.text) != fits
        await player.pilot.resize_terminal(80, 24)
        await player.see("Your fleet")
        assert player.session.game.tries[0] == fits


async def test_a_board_that_does_not_fit_scrolls_with_the_cursor(playing, store):
    async with playing(start(store, "fleet", size=26)) as player:
        await type_cell(player, "z26")
        assert "\nz " in player.text.replace("\n ", "\n")
        assert player.screen.board.view.shows(cell("z26"))
        assert not player.screen.board.view.shows(cell("a1"))


async def test_where_two_oceans_do_not_fit_one_shows_at_a_time(playing, store):
    async with playing(start(store, "classic", CLASSIC, CLASSIC, size=20)) as player:
        assert "Your fleet" not in player.text
        await player.click_button("Swap")
        await player.see("Your fleet")
        assert "Enemy waters" not in player.text


async def test_ascii_boards_hold_nothing_else(playing, store):
    async with playing(finish(start(store, "classic"), misses=5), ascii_only=True) as player:
        for board in player.screen.theatre.boards:
            drawn = "".join(board.render_line(y).text for y in range(board.size.height))
            assert drawn.strip() and drawn.isascii()
