from random import Random

import pytest

from battleship_tui.coach.reasons import Fault
from battleship_tui.coach.review import Account, Habit, Review, steps
from battleship_tui.engine import Fleet, Game, Rules, Turn
from battleship_tui.odds import true_odds
from battleship_tui.text.review import tell_account
from tests.games import cell, fire, rules_of

SMALL = Rules(size=7, lengths=(4, 3, 2))


def review_of(rules, choose, seed=1):
    rng = Random(seed)
    game, fleet = Game.start(rules), Fleet.random(rules, rng)
    while not game.outcome:
        game = game.after(Turn(0, fleet.answer(game.chart, [rng.choice(choose(game.chart))])))
    return Review(tuple(steps(game)))


@pytest.mark.parametrize("seed", range(3))
def test_greedy_play_scores_full_marks_and_random_play_far_less(seed):
    greedy = review_of(SMALL, lambda chart: true_odds(chart).best, seed)
    assert greedy.skill == pytest.approx(1)
    assert (set(greedy.grades), greedy.worst) == ({"best"}, [])
    assert review_of(SMALL, lambda chart: chart.targets, seed).skill < 0.55


def test_a_game_of_one_cell_ships_is_all_luck_and_has_no_grades():
    review = review_of(rules_of("fleet"), lambda chart: chart.targets)
    assert (review.skill, set(review.grades), review.worst) == (None, {None}, [])
    assert review.hits == 7


def test_skill_and_luck_in_a_game_small_enough_to_work_out_by_hand():
    # A ship of two has 12 berths on 3x3: 2 through a corner, and 4 through the middle.
    game = fire(Game.start(Rules(size=3, lengths=(2,))), "a1-a2", "a1", "c3", "a2")
    review = Review(tuple(steps(game)))
    assert [step.taken for step in review.steps] == pytest.approx([2 / 12, 0, 1 / 2])
    assert review.steps[0].best == cell("b2")
    assert review.grades == ["mistake", "blunder", "best"]
    assert review.skill == pytest.approx((2 / 12 + 1 / 2) / (4 / 12 + 1 / 2 + 1 / 2))
    assert review.luck_so_far == pytest.approx([10 / 12, 10 / 12, 16 / 12])
    assert review.worst == [1, 0]


def test_firing_at_a_forgotten_miss_is_a_blunder():
    game = fire(Game.start(rules_of("hunt", marks=False)), "a1-a3", "c3", "c3")
    assert Review(tuple(steps(game))).grades == ["best", "blunder"]


def test_a_salvo_is_held_against_the_best_set_in_any_order():
    rules = Rules(size=3, lengths=(2, 2), duel=True, salvo=True)
    game = fire(Game.start(rules), "a1-a2 c1-c2", "a2 b2", "a1 b2")
    assert Review(tuple(steps(game, 0))).grades == ["best", "best"]
    assert [str(step.best) for step in steps(game, 1)] == ["a2", "b2"]


def test_each_kind_of_shot_has_its_cost_and_the_costs_add_up():
    rules = Rules(size=4, lengths=(2, 2), marks=False)
    game = fire(Game.start(rules), "a2-a3 d1-d2", "a2", "d4", "d4", "a1", "a3", "a4")
    search, away, repeat, beside, _, _ = weighed = tuple(steps(game))
    assert search.cost == pytest.approx(0.4 * (1 - search.share))
    assert away.cost == pytest.approx(0.3 * (away.on_offer - away.taken))
    assert beside.cost == pytest.approx(1.1 * (beside.on_offer - beside.taken))
    assert repeat.cost == 1
    assert min(search.cost, away.cost, beside.cost) > 0
    review = Review(weighed, expected=4.0)
    assert review.account.choices == pytest.approx(sum(step.cost for step in weighed))
    assert review.account.luck == pytest.approx(6 - 4 - review.account.choices)
    assert review.habit == Habit(Fault.REPEAT, 1, 1.0)
    assert review.dry_spell == range(1, 4)


def test_a_search_costs_less_while_a_one_cell_ship_floats():
    (step,) = steps(fire(Game.start(Rules(size=4, lengths=(3, 1))), "d1-d3 b2", "a1"))
    assert step.cost == pytest.approx(0.15 * (1 - step.share))


def test_best_odds_play_loses_nothing_and_has_no_bad_habit():
    review = review_of(SMALL, lambda chart: true_odds(chart).best)
    assert (review.account.choices, review.habit, review.to_practise) == (0, None, [])


def test_the_costliest_habit_is_not_merely_the_commonest():
    game = fire(Game.start(Rules(size=5, lengths=(3,))), "e1-e3", "a2", "b1", "a1")
    review = Review(tuple(steps(game)))
    assert [step.reason.fault for step in review.steps].count(Fault.CRAMPED) == 2
    assert review.habit.fault is Fault.NO_ROOM


def test_one_chance_missed_again_and_again_is_practised_once():
    game = fire(Game.start(SMALL), "a1-a4 c1-c3 e1-e2", "a1", "a2", "g7", "g5", "g3")
    review = Review(tuple(steps(game)))
    assert len({2, 3, 4}.intersection(review.worst)) == 3
    assert len({2, 3, 4}.intersection(review.to_practise)) == 1
    assert Review(review.steps, cunning_fleet=True).to_practise == []


@pytest.mark.parametrize(
    ("account", "sentence"),
    [
        (Account(61, 44.4, 3.4), "61 shots: 44 expected, 3 lost to choices, 14 to luck."),
        (Account(43, 44.6, 1.6), "43 shots: 45 expected, 2 lost to choices, 4 saved by luck."),
        (Account(6, 7.1, 0.44), "6 shots: 7.1 expected, 0.4 lost to choices, 1.5 saved by luck."),
        (Account(30, None, 2.04), "30 shots: 2 lost to choices."),
    ],
)
def test_the_figures_of_an_account_add_up_as_printed(account, sentence):
    assert tell_account(account) == sentence
