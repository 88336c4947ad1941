from dataclasses import replace
from random import Random

import pytest

from battleship_tui.coach.grading import grade_briefly, review_game
from battleship_tui.coach.practice import Mistake, Progress, Round
from battleship_tui.coach.questions import Question, make_question
from battleship_tui.coach.reasons import Fault
from battleship_tui.engine import Chart, MoveError, Rules
from battleship_tui.odds import true_odds
from battleship_tui.text.nemesis import ASSUMES_RANDOM
from battleship_tui.text.review import tell_lessons
from tests.games import cell, cells, finish, start


@pytest.fixture
def careless_game(store):
    """Game 1, whose first shot is cramped and whose third is at a cell where no ship fits."""
    session = start(store, "hunt", "e1-e3", max_shots=20)
    for target in cells("a2 b1 a1"):
        session.fire([target])
    session.resign()
    grade_briefly(store)


def answered(round_, store, *, right):
    question = round_.question(store)
    ranked = question.odds.ranked(question.chart.targets)
    return round_.after(question.judge(ranked[0] if right else ranked[-1]), store)


def test_any_shot_as_good_as_the_best_is_right():
    chart = Chart.parse("c3 hit", Rules(size=5, lengths=(3,)))
    question = Question(chart, true_odds(chart))
    assert {c for c in chart.targets if question.judge(c).right} == set(cells("b3 c2 c4 d3"))
    assert question.judge(cell("a3")).reason.fault is Fault.LEFT_HIT
    with pytest.raises(MoveError, match="already"):
        question.judge(cell("c3"))


@pytest.mark.parametrize("hit_open", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_in_a_made_position_the_best_shot_stands_out(seed, hit_open):
    question = make_question(Random(seed), hit_open=hit_open)
    chart, odds = question.chart, question.odds
    assert bool(chart.open_hits) == hit_open
    shares = sorted((odds[c] / odds[odds.best[0]] for c in chart.targets), reverse=True)
    assert shares[2] <= 0.8
    assert not 0.8 < shares[1] < 0.999


def test_a_position_is_not_set_if_counting_berths_would_mislead(monkeypatch):
    first = make_question(Random(0), hit_open=True)
    grid = [[0.0] * 10 for _ in range(10)]
    other = next(target for target in first.chart.targets if target not in first.odds.best)
    grid[other.row][other.column] = 1.0
    surprise = replace(first.odds, grid=tuple(map(tuple, grid)), best=(other,))
    monkeypatch.setattr(
        "battleship_tui.coach.questions.quick_odds",
        lambda chart: surprise if chart == first.chart else true_odds(chart),
    )
    assert make_question(Random(0), hit_open=True).chart != first.chart


def test_a_round_needs_no_history_and_its_score_is_saved(store):
    round_ = Round.start(store, seed=1)
    assert round_.question(store) == Round.start(store, seed=1).question(store)
    assert round_.question(store) != Round.start(store, seed=2).question(store)
    round_ = answered(answered(round_, store, right=True), store, right=False)
    assert (round_.number, round_.score, round_.over) == (3, 1, False)
    assert Progress.load(store) == Progress(asked=2, right=1)


def test_the_costliest_mistake_comes_first_and_comes_back_until_it_is_put_right(
    store, careless_game
):
    round_ = Round.start(store, seed=1)
    question = round_.question(store)
    assert (round_.mistake, question.played) == (Mistake(1, 2), cell("a1"))
    assert question.chart.tried == set(cells("a2 b1"))
    answered(round_, store, right=False)
    assert Round.start(store, seed=2).mistake == Mistake(1, 2)
    answered(Round.start(store, seed=2), store, right=True)
    assert Mistake(1, 2) not in Round.start(store, seed=3).mistakes
    assert Progress.load(store).missed == ()


def test_a_missed_mistake_comes_before_a_costlier_new_one(store, careless_game):
    session = start(store, "hunt", "e1-e3")
    session.fire(cells("a2"))
    session.resign()
    grade_briefly(store)
    cheaper = Mistake(2, 0)
    assert Round.start(store, seed=1).mistakes == (Mistake(1, 2), cheaper)
    Progress(missed=(cheaper,)).save(store)
    assert Round.start(store, seed=1).mistakes == (cheaper, Mistake(1, 2))


def test_a_missed_mistake_comes_back_however_old_its_game_is(store, careless_game, monkeypatch):
    answered(Round.start(store, seed=1), store, right=False)
    monkeypatch.setattr("battleship_tui.coach.practice._LATEST_GAMES", 0)
    assert Round.start(store, seed=1).mistakes == (Mistake(1, 2),)


def test_a_game_deleted_during_a_round_gives_way_to_a_made_position(store, careless_game):
    round_ = Round.start(store, seed=1)
    store.delete(1)
    assert round_.question(store).played is None


def test_a_game_against_nemesis_is_reviewed_with_a_warning_and_not_practised(store):
    options = {"size": 5, "lengths": (3,), "duel": True}
    record = finish(start(store, "custom", opponent="nemesis", **options), misses=4).record
    review = review_game(record, 0, store, 1)
    assert review.worst
    assert ASSUMES_RANDOM in tell_lessons(review)
    assert Round.start(store, seed=1).mistakes == ()


def test_progress_that_cannot_be_read_starts_afresh(store):
    store.remember("practice", {"asked": 1, "right": 1, "solved": [3], "missed": []})
    assert Progress.load(store) == Progress()
