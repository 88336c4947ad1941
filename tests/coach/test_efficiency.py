"""Bests and trends in efficiency."""

from battleship_tui.coach.efficiency import form_of
from battleship_tui.saves.games import Games, Grade
from tests.games import finish, start, water_cells


def played(store, avoidable, *, aided=False, **options):
    """Save a won hunt of four shots with this many avoidable, and give its form."""
    session = start(store, "hunt", **options)
    if aided:
        session.hint()
    game_id = finish(session, misses=1).snapshot().game_id
    Games(store).keep_grade(game_id, Grade(float(avoidable)))
    return form_of(store, session.record, game_id)


def test_a_best_must_beat_every_earlier_game_under_the_same_rules(store):
    assert [played(store, lost).is_best for lost in (2, 1, 1, 3)] == [False, True, False, False]
    assert not played(store, 0, size=6).is_best
    assert played(store, 0.5).is_best


def test_an_aided_game_sets_no_best_and_is_none_to_beat(store):
    played(store, 2)
    assert not played(store, 0, aided=True).is_best
    assert played(store, 1).is_best


def test_a_resigned_game_is_no_best_to_beat(store):
    session = start(store, "hunt")
    session.fire(water_cells(session)[:1])
    session.resign()
    Games(store).keep_grade(1, Grade(0.0))
    played(store, 2)
    assert played(store, 1).is_best


def test_the_last_five_games_are_held_against_the_five_before(store):
    trends = [played(store, lost).trend for lost in [1] * 5 + [2] * 5]
    assert (trends[3], trends[4], trends[9]) == (None, (75, None), (50, 75))
    assert trends[9].change == ", down from 75%"
