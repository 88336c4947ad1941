from dataclasses import replace
from datetime import date, datetime
from itertools import pairwise
from random import Random

import pytest

from battleship_tui.coach.grading import grade_latest, weigh
from battleship_tui.coach.phase import Phase
from battleship_tui.coach.practice import Mistake, Progress, Round
from battleship_tui.coach.questions import Question, make_question, to_practise
from battleship_tui.coach.reasons import Fault
from battleship_tui.engine import Answer, Chart, MoveError, Rules, Shot
from battleship_tui.judge import judge
from battleship_tui.notation.position import read_chart
from battleship_tui.play import launch
from battleship_tui.saves.games import Games
from battleship_tui.saves.store import Store
from battleship_tui.text.practice import tell_progress, tell_score, tell_source
from tests.games import cell, cells, finish, start


@pytest.fixture
def careless_game(store):
    """Game 1, whose first shot is cramped and whose third is at a cell where no ship fits."""
    session = start(store, "hunt", "e1-e3", max_shots=20)
    for target in cells("a2 b1 a1"):
        session.fire([target])
    session.resign()
    grade_latest(store)


def answered(round_, store, *, right):
    question = round_.question(store)
    ranked = question.judgement.advice(len(question.chart.targets))
    return round_.after(question.answer(ranked[0] if right else ranked[-1]), store)


def mistakes(store):
    return [task for task in Round.start(store, seed=1).plan if isinstance(task, Mistake)]


def play(store, fleet, shots):
    session = start(store, "custom", fleet, size=7, lengths=(4, 3, 2), duel=False)
    for target in cells(shots):
        session.fire([target])
    session.resign()
    grade_latest(store)


def test_any_shot_as_good_as_the_best_is_right():
    chart = read_chart("c3 hit", Rules(size=5, lengths=(3,)))
    question = Question(judge(chart, "random"))
    right = {target for target in chart.targets if not question.answer(target).is_poor}
    assert right == set(cells("b3 c2 c4 d3"))
    assert question.answer(cell("a3")).reason.fault is Fault.LEFT_HIT
    with pytest.raises(MoveError, match="already"):
        question.answer(cell("c3"))


@pytest.mark.parametrize("phase", Phase)
@pytest.mark.parametrize("seed", range(2))
def test_a_made_position_has_few_right_answers(seed, phase):
    question = make_question(Random(seed), phase)
    assert Phase.of(question.chart) is phase
    assert 1 <= len([c for c in question.chart.targets if not question.answer(c).is_poor]) <= 4


def test_a_round_is_shared_out_by_what_searching_and_finishing_cost(store):
    assert Round.start(store, seed=1).plan.count(Phase.SINKING) == 5
    play(store, "c2-c5 e2-e4 b4-b5", "a1 a7 g1 g7 a2 g6 g2 b1 c3 f7")  # the last leaves a hit
    round_ = Round.start(store, seed=1)
    charts = [Round(1, (task,)).question(store).chart for task in round_.plan[:6]]
    assert [Phase.of(chart) for chart in charts].count(Phase.SEARCHING) >= 5
    assert Phase.SINKING not in round_.plan
    assert Mistake(1, 9) in round_.plan


def test_one_chance_missed_again_and_again_is_practised_once(store):
    play(store, "a1-a4 c1-c3 e1-e2", "a1 a2 g7 g5 g3")
    assert len({Mistake(1, 2), Mistake(1, 3), Mistake(1, 4)}.intersection(mistakes(store))) == 1


def test_an_answer_in_another_window_is_never_lost(store, monkeypatch):
    round_, real = Round.start(store, seed=1), Store.recall
    stale = store.recall("practice", dict)
    answered(round_, Store(), right=True)
    monkeypatch.setattr(Store, "recall", lambda *_: stale)
    answered(round_, store, right=True)
    monkeypatch.setattr(Store, "recall", real)
    assert Progress.load(store).asked == 2


def test_a_round_needs_no_history_and_its_score_is_saved(store):
    round_ = Round.start(store, seed=1)
    assert round_.question(store) == Round.start(store, seed=1).question(store)
    assert round_.question(store) != Round.start(store, seed=2).question(store)
    round_ = answered(answered(round_, store, right=True), store, right=False)
    assert (len(round_.answers), round_.score, round_.is_over) == (2, 1, False)
    assert Progress.load(store) == Progress(asked=2, right=1)


def test_the_costliest_mistake_comes_first_and_comes_back_until_it_is_put_right(
    store, careless_game
):
    round_ = Round.start(store, seed=1)
    question = round_.question(store)
    assert (round_.due, question.source.mode) == (Mistake(1, 2), "hunt")
    assert question.chart.tried == set(cells("a2 b1"))
    answered(round_, store, right=False)
    assert Round.start(store, seed=2).due == Mistake(1, 2)
    answered(Round.start(store, seed=2), store, right=True)
    assert Mistake(1, 2) not in mistakes(store)
    assert Progress.load(store).missed == ()


def test_a_missed_mistake_comes_before_a_costlier_new_one(store, careless_game):
    session = start(store, "hunt", "e1-e3")
    session.fire(cells("a2"))
    session.resign()
    grade_latest(store)
    cheaper = Mistake(2, 0)
    assert mistakes(store) == [Mistake(1, 2), cheaper]
    store.remember("practice", Progress(missed=(cheaper,)).to_json())
    assert mistakes(store) == [cheaper, Mistake(1, 2)]


def test_a_missed_mistake_comes_back_however_old_its_game_is(store, careless_game, monkeypatch):
    answered(Round.start(store, seed=1), store, right=False)
    monkeypatch.setattr("battleship_tui.coach.practice._LATEST_GAMES", 0)
    assert mistakes(store) == [Mistake(1, 2)]


def test_a_game_deleted_during_a_round_gives_way_to_a_made_position(store, careless_game):
    round_ = Round.start(store, seed=1)
    Games(store).delete(1)
    assert round_.question(store).source is None


def test_a_game_against_nemesis_is_practised_by_how_people_hide(store):
    options = {"size": 5, "lengths": (3,), "duel": True}
    finish(start(store, "custom", opponent="nemesis", **options), misses=4)
    grade_latest(store)
    question = Round.start(store, seed=1).question(store)
    assert (question.source is not None, question.judgement.hider) == (True, "people")


def test_progress_that_cannot_be_read_starts_afresh(store):
    store.remember("practice", {"asked": 1, "right": 1, "solved": [3], "missed": []})
    assert Progress.load(store) == Progress()


def test_a_round_does_not_ask_about_shots_that_follow_each_other(store):
    play(store, "g1-g4 e1-e3 c1-c2", "a1 a2 a3 a4 a5 a6 a7 b7 c7 d7")
    shots = sorted(mistake.shot for mistake in mistakes(store))
    assert shots
    assert all(later - earlier >= 4 for earlier, later in pairwise(shots))


@pytest.mark.parametrize("phase", Phase)
def test_a_round_of_one_phase_asks_nothing_of_the_other(store, phase):
    play(store, "c2-c5 e2-e4 b4-b5", "a1 a7 g1 g7 a2 g6 g2 b1 c3 f7")
    store.remember("practice", Progress(missed=(Mistake(1, 0), Mistake(1, 9))).to_json())
    plan = Round.start(store, 1, phase).plan
    own = [Round(1, (task,)).question(store) for task in plan if isinstance(task, Mistake)]
    assert {Phase.of(question.chart) for question in own} == {phase} == {plan[-1]}


@pytest.mark.parametrize("seed", range(3))
def test_a_turned_position_has_the_same_odds_in_other_places(store, seed):
    review = weigh(
        finish(start(store, "solitaire", seed=seed, size=6, lengths=(3, 2)), 9).record, 0
    )
    for index, reason in review.instructive.items():
        first = Question(review.steps[index].judgement)
        if turned := first.turned(reason.best.cell):
            assert turned.chart != first.chart or not first.chart.shots
            odds = (sorted(q.judgement.odds[c] for c in q.chart.targets) for q in (first, turned))
            assert next(odds) == pytest.approx(next(odds))
    assert to_practise(review)


def test_the_cell_that_a_review_showed_is_no_answer_once_the_board_is_turned():
    chart = Chart(Rules(size=5, lengths=(3,)), (Shot(cell("b1"), Answer.HIT),))
    question = Question(judge(chart, "random"))
    for shown in question.judgement.best:
        assert question.turned(shown).answer(shown).is_poor


def test_a_wreck_turns_with_the_board(store):
    session = start(store, "solitaire", "a1-a3 e4-e5", size=6, lengths=(3, 2))
    for target in cells("a1 a2 a3 e4"):
        session.fire([target])
    chart = Question(judge(session.game.chart, "random")).turned(cell("d4")).chart
    assert set(chart.wrecks[0].cells) == chart.hits - chart.open_hits != set(cells("a1 a2 a3"))


def test_a_position_that_is_the_same_every_way_round_is_not_asked_again():
    opening = Question(judge(Chart(Rules(size=5, lengths=(3,))), "random"))
    assert opening.turned(cell("c3")) is None


@pytest.mark.parametrize(
    ("today", "told"),
    [
        (date(2027, 1, 5), "From today's duel with Hard."),
        (date(2027, 1, 6), "From yesterday's duel with Hard."),
        (date(2027, 1, 11), "From Tuesday's duel with Hard."),
        (date(2027, 1, 12), "From a duel with Hard on 5 January."),
    ],
)
def test_a_question_names_its_game_as_the_player_remembers_it(store, today, told):
    record = start(store, "classic", opponent="hard", size=4, lengths=(2,)).record
    record = replace(record, started=datetime(2027, 1, 5, 12).astimezone())
    question = Question(judge(record.game.chart, "random"), source=record)
    assert tell_source(question, today) == told


def test_a_score_says_which_phase_was_weaker_and_what_to_work_on(store):
    rules = Rules(size=5, lengths=(3,))
    searching = Question(judge(Chart(rules), "random"))
    sinking = Question(judge(Chart(rules, (Shot(cell("c3"), Answer.HIT),)), "random"))
    round_ = Round(plan=(searching, searching, sinking, sinking))
    for target in cells("a1 e5 c2 c4"):
        round_ = round_.after(round_.question(store).answer(target), store)
    assert tell_score(round_) == [
        "2 of 4 right.",
        "Searching: 0 of 2. Sinking: 2 of 2.",
        "You were better at sinking ships than at finding them.",
        "To work on: search the most open water first.",
    ]
    assert Progress.load(store) == Progress()
    assert tell_progress(Progress(asked=4, right=2), round_) == ""
    assert "about 7 in 10" in tell_progress(Progress(asked=14, right=9), round_)


def test_a_score_can_say_that_finding_ships_went_better_than_sinking_them(store):
    rules = Rules(size=5, lengths=(3,))
    searching = Question(judge(Chart(rules), "random"))
    sinking = Question(judge(Chart(rules, (Shot(cell("c3"), Answer.HIT),)), "random"))

    def told(answers):
        round_ = Round(plan=(searching, searching, sinking, sinking))
        for target in cells(answers):
            round_ = round_.after(round_.question(store).answer(target), store)
        return " ".join(tell_score(round_))

    assert "You were better at finding ships than at sinking them." in told("c3 c3 a1 a1")
    assert "You were better" not in told("c3 a1 c2 a1")


def test_a_question_from_the_daily_board_says_so(store):
    record = launch.daily(store, date(2027, 1, 5)).record
    question = Question(judge(Chart(Rules(size=4, lengths=(2,))), "random"), source=record)
    assert tell_source(question, record.started.astimezone().date()) == "From today's daily board."
