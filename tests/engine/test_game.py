import pytest

from battleship_tui.engine import (
    Answer,
    Game,
    Hint,
    MoveError,
    Outcome,
    Resignation,
    Reveal,
    Rules,
    Shot,
    Turn,
)
from tests.games import cells, fire, rules_of

HUNT = Game.start(rules_of("hunt"))
PAIR = "a1-a2 c1-c2"


def duel(**rules):
    return Game.start(Rules(size=4, lengths=(2, 2), duel=True, **rules))


def test_a_hunt_is_lost_when_the_shots_run_out():
    game = fire(HUNT, "b2-b4", "a1", "a2", "a3", "b2", "b3")
    assert game.outcome is None
    assert fire(game, "b2-b4", "e5").outcome == Outcome(None, "out of shots")


def test_sinking_the_ship_with_the_last_shot_is_a_win():
    game = fire(HUNT, "b2-b4", "a1", "a2", "a3", "b2", "b3", "b4")
    assert (game.outcome, game.tries) == (Outcome(0, "sunk"), (6,))


def test_with_marks_a_tried_cell_is_refused():
    with pytest.raises(MoveError, match="already fired at a1"):
        fire(HUNT, "b2-b4", "a1", "a1")


def test_without_marks_one_cell_fired_at_three_times_is_one_hit_and_three_tries():
    game = fire(Game.start(rules_of("hunt", marks=False)), "b2-b4", "b2", "b2", "b2")
    assert [turn.shots[0].answer for turn in game.turns] == [Answer.HIT, Answer.AGAIN, Answer.AGAIN]
    assert (game.chart.afloat, game.tries, game.outcome) == ((3,), (3,), None)


def test_nothing_happens_after_the_end():
    with pytest.raises(MoveError, match="over"):
        fire(HUNT, "b2-b4", "b2", "b3", "b4", "a1")


def test_duellists_take_turns_whether_they_hit_or_not():
    game = fire(duel(), PAIR, "a1")
    assert game.to_move == 1
    with pytest.raises(MoveError, match="not your turn"):
        game.check_turn(0, cells("a2"))


def test_with_shoot_again_only_a_miss_ends_the_turn():
    game = fire(duel(shoot_again=True), PAIR, "a1", "a2")
    assert game.to_move == 0
    assert fire(game, PAIR, "d4").to_move == 1


def test_a_salvo_has_one_shot_for_each_ship_afloat():
    assert duel(salvo=True).shots_due == 2
    assert fire(duel(salvo=True), PAIR, "a1 a2").shots_due == 1


def test_a_salvo_is_no_larger_than_the_cells_that_are_left():
    game = Game.start(Rules(size=3, lengths=(2, 2), duel=True, salvo=True))
    game = fire(game, PAIR, *(turn for turn in ("b1 b2", "b3 a3", "c3 a1") for _ in "ab"))
    game = fire(game, PAIR, "c1 a2", "c1")
    assert (len(game.charts[1].afloat), game.shots_due) == (2, 1)


@pytest.mark.parametrize(
    ("salvo", "reason"),
    [("b1 b1", "names b1 twice"), ("b1 d4", "already fired at d4"), ("b1", "2 cells, not 1")],
)
def test_a_bad_salvo_is_refused_whole(salvo, reason):
    game = fire(duel(salvo=True), PAIR, "d3 d4", "d3 d4")
    with pytest.raises(MoveError, match=reason):
        fire(game, PAIR, salvo)


def test_a_shot_beside_a_wreck_is_refused_where_ships_cannot_touch():
    with pytest.raises(MoveError, match="touches a wreck"):
        fire(duel(touch=False, shoot_again=True), PAIR, "a1", "a2", "b3")


@pytest.mark.parametrize("answer", ["a1 again", "a1 sunk", "a1 sunk 2", "a1 sunk a1-a3"])
def test_an_answer_that_the_rules_do_not_allow_is_refused(answer):
    with pytest.raises(MoveError, match="not an answer"):
        duel().after(Turn(0, (Shot.parse(answer, 4),)))


def test_either_duellist_can_resign_and_the_other_wins():
    assert duel().after(Resignation(1)).outcome == Outcome(0, "resigned")
    assert HUNT.after(Resignation(0)).outcome == Outcome(None, "resigned")


def test_a_hint_or_a_look_at_the_ships_goes_on_record():
    assert not HUNT.assisted
    assert HUNT.after(Hint(0)).assisted and HUNT.after(Reveal(0)).assisted


def test_a_duel_reveals_nothing_and_an_unmarked_game_has_no_hints():
    with pytest.raises(MoveError, match="solo"):
        duel().after(Reveal(0))
    with pytest.raises(MoveError, match="no hints"):
        Game.start(rules_of("quick")).after(Hint(0))


def test_a_defender_who_calls_every_cell_a_miss_has_lost():
    game = Game.start(Rules(size=2, lengths=(1,)))
    for cell in cells("a1 a2 b1 b2"):
        game = game.after(Turn(0, (Shot(cell, Answer.MISS),)))
    assert game.outcome == Outcome(0, "sunk")
