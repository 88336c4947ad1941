import pytest

from battleship_tui.engine import MoveError
from battleship_tui.play import launch
from battleship_tui.saves.record import LEVELS
from tests.games import cells, finish, start, water_cells


def test_nobody_fires_before_the_fleets_are_placed(store):
    session = start(store, "classic")
    assert (session.to_place, session.may_fire) == (0, False)
    with pytest.raises(MoveError, match="not placed"):
        session.fire(cells("a1"))


def test_the_player_cannot_fire_on_the_computers_turn(store):
    session = start(store, "classic")
    session.place(session.suggest_fleet())
    session.fire(cells("a1"))
    with pytest.raises(MoveError, match="not your turn"):
        session.fire(cells("a2"))


def test_a_suggested_fleet_gives_nothing_away_about_the_computers(store):
    session = start(store, "classic")
    assert len({session.record.fleets[1], session.suggest_fleet(), session.suggest_fleet()}) == 3


def test_a_rematch_is_on_a_new_board_and_the_other_side_starts(store):
    session = finish(start(store, "classic"))
    old = session.record
    session.rematch()
    assert (session.game.to_move, session.to_place) == (1, 0)
    assert session.record.fleets[1] != old.fleets[1]
    finish(session)
    assert [entry.id for entry in store.history()] == [2, 1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_resumed_bot_goes_on_as_it_would_have(store, level):
    session = start(store, "custom", opponent=level, duel=True, size=6, lengths=(3, 3, 2))
    session.place(session.suggest_fleet())
    for _ in range(7):
        session.fire(water_cells(session)[:1])
        resumed = launch.resume(store)
        assert resumed.record == session.record
        assert resumed.bot_choice() == session.bot_choice()
        session.bot_fire(session.bot_choice())


def test_starting_another_game_keeps_the_unfinished_one(store):
    first = start(store, "fleet")
    first.fire(cells("a1"))
    finish(start(store, "hunt"))
    assert launch.resume(store).record == first.record


def test_a_board_that_was_never_fired_at_is_not_kept(store):
    start(store, "hunt").reveal()
    assert store.history() == []
