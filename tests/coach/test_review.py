from random import Random

import pytest

from battleship_tui.coach.review import Review, steps
from battleship_tui.engine import Fleet, Game, Rules, Turn
from battleship_tui.odds import true_odds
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
