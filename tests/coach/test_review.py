from random import Random

import pytest

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach.adviser import Adviser
from battleship_tui.coach.choice import GRADES
from battleship_tui.coach.lessons import ideas_at
from battleship_tui.coach.phase import Phase
from battleship_tui.coach.reasons import Fault
from battleship_tui.coach.review import Review, steps
from battleship_tui.engine import Fleet, Game, Rules, Turn
from battleship_tui.engine.modes import MODES
from battleship_tui.judge import judge
from battleship_tui.text.reasons import tell_reason
from tests.games import cell, cells, fire, rules_of

SMALL = Rules(size=7, lengths=(4, 3, 2))
CROWDED = Rules(size=9, lengths=(3, 3, 2, 2, 2, 2, 1, 1), touch=False, max_shots=16)
CAREFUL = cells(
    "g5 f4 d6 e6 c6 b6 d5 d7 d4 d8 d3 c5 c4 c7 h8 h4 i7 e9 i3 g9 e1 f2 b2 c2 b1 j6 f10 a7 g3 a3"
    " f8 f9 g8 e8 f7 f6 f5 b10 j2 c9 b8 i5 i9 h6 h2 g1 h10 j8 e3 e2 e4"
)
CARELESS = cells(
    "h10 d4 d3 c4 e4 c3 c5 c6 c7 c8 f6 h2 d10 d9 e10 c10 a1 d8 g9 e9 d2 h4 c9 b2 c1 b1 d1 e1 d6"
    " a3 j6 a5 e3 j4 e5 e6 f5 g5 h5"
)


def review_of(rules, choose, seed=1, hider="random"):
    """A review of the first seat's shots, in a game where `choose(chart, shots)` fires them all."""
    game, fleet = Game.start(rules), Fleet.random(rules, Random(seed))
    while not game.outcome:
        turn = choose(game.chart, game.shots_due)
        game = game.after(Turn(game.to_move, fleet.answer(game.chart, turn)))
    return Review(tuple(steps(game, 0, hider)), hider)


def review_moves(rules, fleet, moves):
    return Review(tuple(steps(fire(Game.start(rules), fleet, *map(str, moves)))))


def bot(level):
    return lambda chart, shots: LEVELS[level].take_turn(chart, shots, 1)


@pytest.mark.parametrize("hider", ["random", "people"])
@pytest.mark.parametrize(
    "rules",
    [
        SMALL,
        CROWDED,
        Rules(size=6, lengths=(3, 2, 2), sunk="name"),
        Rules(size=6, lengths=(3, 2, 2), duel=True, salvo=True),
    ],
)
def test_following_the_hint_never_costs_anything(rules, hider):
    review = review_of(rules, lambda chart, due: judge(chart, hider).advice(due), hider=hider)
    assert (set(review.grades), review.account.choices, review.habits) == ({"best"}, 0, {})
    assert any(not step.judgement.odds.exact for step in review.steps) == (rules is CROWDED)


@pytest.mark.parametrize("seed", range(3))
def test_following_the_adviser_never_costs_anything_against_a_friend(seed):
    def advised(chart, _):
        return Adviser(chart.rules, answers=chart.shots).judgement().best[:1]

    duel = Rules(size=6, lengths=(4, 3, 2), duel=True)
    assert review_of(duel, advised, seed, hider="people").account.choices == 0


def test_a_worse_grade_always_means_a_higher_cost_and_the_worst_shots_cost_most():
    review = review_of(SMALL, bot("easy"))
    by_cost = sorted(review.steps, key=lambda step: step.cost)
    ranks = [list(dict(GRADES)).index(step.grade) for step in by_cost]
    assert ranks == sorted(ranks)
    assert len(set(ranks)) == len(GRADES)
    assert [review.steps[n].cost for n in review.worst] == [s.cost for s in by_cost[::-1][:5]]


def test_few_of_mediums_shots_are_mistakes_or_blunders():
    grades = [g for seed in range(12) for g in review_of(SMALL, bot("medium"), seed).grades]
    assert (
        0
        < len([grade for grade in grades if grade in ("mistake", "blunder")])
        <= 0.15 * len(grades)
    )


def test_a_less_likely_cell_that_ends_the_game_as_soon_is_best():
    step = review_moves(Rules(), "d3-d7 f5-f8 c5-c7 e2-e4 b1-b2", CAREFUL).steps[49]
    assert step.taken < step.on_offer
    assert (step.grade, step.cost, step.judgement.shots_left) == ("best", 0, 2.5)


def test_a_reason_names_an_open_hit_that_the_best_cell_is_not_beside():
    step = review_moves(Rules(), "d3-d7 f5-f8 c5-c7 e2-e4 b1-b2", [*CAREFUL[:33], "e5"]).steps[-1]
    assert (
        tell_reason(step.reason, MODES["classic"])
        == "The ship hit at f8 is still afloat, and may go on to f6."
    )


def test_a_wasted_shot_is_the_worst_however_small_the_odds_on_offer():
    assert review_moves(Rules(), "c4-c8 e5-h5 c1-e1 c10-e10 d4-e4", CARELESS).worst[0] == 28


def test_the_shots_to_learn_from_are_faults_that_could_be_seen_at_the_board():
    shots = cells("b3 f3 a5 g2 c3 c2 c1 b1 d2 d1 b2 d3 c4 c7 c6 b6 g6 g4 f1 d4 a3 a4 b4")
    review = review_moves(SMALL, "a1-a4 c1-c3 e1-e2", shots)
    assert str(shots[review.worst[0]]) == "b4"  # its reason is only that its odds were longer
    assert [str(shots[n]) for n in review.to_learn_from] == ["b1", "b2", "f1"]


def test_only_finding_the_one_clearly_best_cell_is_praised():
    review = review_moves(Rules(size=5, lengths=(3,)), "a2-a4", ["a2", "a3", "a1", "a4"])
    assert review.grades[1:] == ["best", "best", "best"]
    # a3 led clearly; a1 was as good as a4, which was then a sure hit.
    assert [step.is_praised for step in review.steps[1:]] == [True, False, False]


def test_a_game_of_one_cell_ships_is_all_luck_and_has_no_grades():
    review = review_of(rules_of("fleet"), bot("easy"))
    assert (review.efficiency, set(review.grades), review.worst) == (None, {None}, [])
    assert review.hits == 7


def test_odds_and_grades_in_a_game_small_enough_to_work_out_by_hand():
    # A ship of two has 12 berths on 3x3: 2 through a corner, and 4 through the middle.
    review = review_moves(Rules(size=3, lengths=(2,)), "a1-a2", ["a1", "c3", "a2"])
    assert [step.taken for step in review.steps] == pytest.approx([2 / 12, 0, 1 / 2])
    assert review.steps[0].likeliest == cell("b2")
    assert review.grades[1:] == ["blunder", "best"]
    assert review.worst == [1, 0]


def test_firing_at_a_forgotten_miss_wastes_a_whole_shot():
    review = review_moves(rules_of("hunt", marks=False), "a1-a3", ["c3", "c3"])
    assert review.grades == ["best", "blunder"]
    assert review.habits == {Fault.REPEAT: 1.0}
    assert Review(review.steps, expected=4.0).account.luck == 2 - 4 - 1


def test_a_salvo_is_held_against_the_best_set_in_any_order():
    rules = Rules(size=3, lengths=(2, 2), duel=True, salvo=True)
    game = fire(Game.start(rules), "a1-a2 c1-c2", "a2 b2", "a1 b2")
    assert Review(tuple(steps(game, 0))).grades == ["best", "best"]
    assert [str(step.advised) for step in steps(game, 1)] == ["a2", "b2"]


def test_the_costliest_habit_is_not_merely_the_commonest():
    review = review_moves(Rules(size=5, lengths=(3,)), "e1-e3", ["a2", "b1", "a1"])
    assert [step.reason.fault for step in review.steps] == [Fault.CRAMPED] * 2 + [Fault.NO_ROOM]
    assert review.to_work_on is Fault.NO_ROOM


def test_a_shot_is_no_lesson_if_the_better_cell_was_the_very_next():
    rules = Rules(size=5, lengths=(3,))
    swapped, put_off = (review_moves(rules, "e1-e3", shots.split()) for shots in ("a1 c3", "a1 b2"))
    assert (swapped.poor_shots, swapped.to_learn_from) == ([0], [])
    assert put_off.to_learn_from == [0]  # c3 was passed over twice


def test_a_shot_that_could_not_hit_is_a_lesson_in_any_order():
    review = review_moves(Rules(size=5, lengths=(3,)), "c1-c3", ["c3", "c2", "a1", "c1"])
    assert (review.steps[2].advised, review.to_learn_from) == (cell("c1"), [2])


def test_the_waste_of_searching_and_of_sinking_are_kept_apart():
    review = review_moves(Rules(size=5, lengths=(3,)), "c2-c4", ["a1", "c3", "e5"])
    assert review.waste == {Phase.SEARCHING: review.steps[0].cost, Phase.SINKING: 1}


def test_a_lessons_cards_show_each_kind_of_slip_before_a_second_of_any():
    corners = map(str, cells("a5 b6 a6 a2 b1 a1 f5 e6 f6"))  # each is walled in, and then fired at
    game = fire(Game.start(Rules(size=6, lengths=(3, 3))), "c1-c3 f1-f3", *corners, "c2", "d5")
    review = Review(tuple(steps(game, ideas=ideas_at(3))))
    faults = [review.steps[index].reason.fault for index in review.to_learn_from]
    assert faults == [Fault.NO_ROOM, Fault.NO_ROOM, Fault.LEFT_HIT]


def test_a_cell_that_the_whole_fleet_rules_out_is_not_said_to_have_a_way():
    shots = cells("a1 f6 d2 d3 d5 c5 d1 d4 d6 c1 c2 c3 c4 c6")
    review = review_moves(Rules(size=6, lengths=(4, 3, 2)), "a5-d5 d3-f3 d2-e2", shots)
    assert review.steps[-1].reason.fault is Fault.RULED_OUT
