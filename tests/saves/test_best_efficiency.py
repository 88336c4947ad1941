"""Bests in efficiency."""

from battleship_tui.saves.games import Games, Grade
from battleship_tui.saves.stats import is_best_efficiency
from tests.games import finish, start, water_cells


def played(store, avoidable, *, aided=False, **options):
    """Save a won hunt of four shots with this many avoidable, and say whether it is a best."""
    session = start(store, "hunt", **options)
    if aided:
        session.hint()
    game_id = finish(session, misses=1).snapshot().game_id
    Games(store).keep_grade(game_id, Grade(float(avoidable)))
    return is_best_efficiency(Games(store).under("hunt", session.rules), game_id)


def test_a_best_must_beat_every_earlier_game_under_the_same_rules(store):
    assert [played(store, lost) for lost in (2, 1, 1, 3)] == [False, True, False, False]
    assert not played(store, 0, size=6)
    assert played(store, 0.5)


def test_an_aided_game_sets_no_best_and_is_none_to_beat(store):
    played(store, 2)
    assert not played(store, 0, aided=True)
    assert played(store, 1)


def test_a_resigned_game_is_no_best_to_beat(store):
    session = start(store, "hunt")
    session.fire(water_cells(session)[:1])
    session.resign()
    Games(store).keep_grade(1, Grade(0.0))
    played(store, 2)
    assert played(store, 1)
