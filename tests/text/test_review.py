from dataclasses import replace
from datetime import date

import pytest

from battleship_tui.coach.grading import review_game
from battleship_tui.engine import Fleet
from battleship_tui.engine.modes import MODES
from battleship_tui.judge import judge
from battleship_tui.plain.review import write_review
from battleship_tui.text.reasons import tell_reason
from battleship_tui.text.review import (
    SAME_FLEET,
    tell_avoidable,
    tell_efficiency,
    tell_length,
    tell_verdict,
    verdict,
)
from battleship_tui.text.wording import player_name
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.scoring import score_try
from battleship_tui.voyage.stages import STAGES
from tests.games import cells, finish, ship_cells, start, water_cells


def reviewed(store, mode, fleet, shots, **options):
    session = start(store, mode, fleet, **options)
    for target in cells(shots):
        session.fire([target])
    return session.record, 0, review_game(session.record, 0, store)


@pytest.mark.parametrize(
    ("shots", "told"),
    [
        ("c3 c2 c4", "Well played: not one poor shot."),
        ("c3 c2 a1 e5 c4", "To work on: sink a ship you have hit before searching on."),
    ],
)
def test_a_verdict_praises_only_what_is_worth_it(store, shots, told):
    assert tell_verdict(*reviewed(store, "hunt", "c2-c4", shots, max_shots=20)) == told


def test_nothing_is_named_to_work_on_if_nothing_cost_a_whole_shot(store):
    record, seat, review = reviewed(store, "hunt", "c2-c4", "a1 c3 c2 c4")
    assert review.poor_shots == [0]
    assert "work on" not in tell_verdict(record, seat, review)


@pytest.mark.parametrize(
    ("shots", "method"),
    [
        ("a1 a10 j1 j10 a3 j8", "the most open water first"),
        ("a1 a2 a3 a4 a5 a6 a7", "a chequerboard"),
    ],
)
def test_a_weak_search_is_told_which_method_would_have_helped(store, shots, method):
    game = reviewed(store, "solitaire", "c1-c5 e1-e4 g1-g3 g5-g7 e7-e8", shots)
    assert tell_verdict(*game).endswith(f"{method}.")


@pytest.mark.parametrize(
    ("shots", "told"),
    [("a1 b1 c3", "You wasted no shot."), ("a1 a1 c3", "You repeated 1 shot.")],
)
def test_a_game_of_luck_is_judged_by_its_repeats_and_has_no_efficiency(store, shots, told):
    record, seat, review = reviewed(store, "quick", "c3", shots, marks=False)
    assert tell_verdict(record, seat, review).startswith(told)
    assert review.efficiency is None


def test_losing_to_nemesis_with_a_fleet_that_it_has_seen_is_the_verdict(store):
    def is_blamed(fleet):
        session = start(store, "classic", opponent="nemesis", size=5, lengths=(2,))
        session.place(Fleet.parse(fleet, session.rules))
        while not session.game.outcome:
            if session.snapshot().bot_to_move:
                session.bot_fire(ship_cells(session, 1)[:1])
            else:
                session.fire(water_cells(session)[:1])
        return SAME_FLEET in tell_verdict(session.record, 0, review_game(session.record, 0, store))

    assert [is_blamed(fleet) for fleet in ("a1-a2", "c3-c4", "a1-a2")] == [False, False, True]


def test_a_game_resigned_at_once_earns_no_praise(store):
    assert (
        tell_verdict(*reviewed(store, "hunt", "c2-c4", "c3")) == "No habit stands out, good or bad."
    )


def test_two_sure_misses_in_five_shots_make_an_efficiency_of_sixty(store):
    _, _, review = reviewed(store, "hunt", "c2-c4", "c3 c2 a1 e5 c4")
    assert tell_efficiency(review) == "Efficiency 60%"
    assert tell_avoidable(review) == "About 2 shots were avoidable."


@pytest.mark.parametrize(
    ("expected", "luck"),
    [(2.2, " Bad luck added about 1."), (3.4, ""), (6.6, " Good luck saved about 4.")],
)
def test_the_coachs_average_the_avoidable_shots_and_luck_add_up_as_printed(store, expected, luck):
    record, _, review = reviewed(store, "hunt", "c2-c4", "c3 c2 a1 e5 c4")
    assert tell_length(record, 0, replace(review, expected=expected)) == (
        f"The coach averages {round(expected)} shots, and you took 5. Waste added about 2.{luck}"
    )


def test_the_daily_board_gets_no_second_target(store):
    record, _, review = reviewed(store, "hunt", "c2-c4", "c3 c2 c4")
    told = tell_length(replace(record, daily=date(2027, 1, 1)), 0, review)
    assert told == "You fired 3 shots, with 3 hits."


def test_a_poor_shot_is_never_called_almost_no_waste(store):
    _, _, review = reviewed(store, "hunt", "c2-c4", "a1 c3 c2 c4")
    assert tell_avoidable(review) == "1 shot could be better."


def test_a_board_swept_row_by_row_earns_no_praise(store):
    sweep = " ".join(f"{row}{column}" for row in "abcdef" for column in range(1, 7))
    game = reviewed(store, "solitaire", "f4-f6 b1-b2", sweep, size=6, lengths=(3, 2))
    assert verdict(*game).praise == ""


def test_a_long_search_with_one_poor_shot_is_praised(store):
    session = start(store, "solitaire", "g6-g7", size=7, lengths=(2,))
    session.fire(cells("a1"))
    while not session.game.outcome:
        session.fire(judge(session.game.chart, "random").advice(1))
    review = review_game(session.record, 0, store)
    assert tell_verdict(session.record, 0, review) == "You searched well."


def test_the_computers_shots_are_said_to_be_its_own_and_get_no_praise_or_advice(store):
    session = start(store, "classic", "a1-a3", "d1-d3", opponent="hard", size=4, lengths=(3,))
    for own, enemy in zip(cells("b1 b2 b3"), cells("a2 a1 a3"), strict=True):
        session.fire([own])
        session.bot_fire([enemy])
    game = session.record, 1, review_game(session.record, 1, store)
    assert tell_verdict(*game) == f"{player_name(session.record, 1)} fired 1 poor shot."
    assert tell_length(*game) == f"{player_name(session.record, 1)} fired 3 shots, with 3 hits."


def test_a_lesson_is_reviewed_by_the_slips_that_its_stars_go_by(store):
    stage = STAGES[6]
    session = sail(store, stage)
    first, *_ = ship_cells(session)
    session.fire([first])
    for far in [cell for cell in water_cells(session) if cell not in first.sides()][:3]:
        session.fire([far])
    record = finish(session).record
    review, slips = review_game(record, 0, store), score_try(stage, record).slips
    assert slips >= 3
    assert (len(review.poor_shots), review.efficiency) == (slips, None)
    text = write_review(record, 0, review, 80)
    assert f"You made {slips} slips." in text and "Efficiency" not in text


def test_every_poor_shot_has_its_reason_and_lines_break_between_words(store):
    game = reviewed(store, "hunt", "c2-c4", "a1 e5 a5 e1 a3 c3 c2 e3 c4", max_shots=20)
    lines = write_review(*game, width=50).splitlines()
    assert max(map(len, lines)) <= 50
    text = " ".join(" ".join(lines).split())
    reasons = [step.reason for step in game[2].steps if step.is_poor]
    assert len(reasons) > 5 and all(tell_reason(one, MODES["hunt"]) in text for one in reasons)


def test_a_lessons_table_gives_no_odds(store):
    session = finish(sail(store, STAGES[1]), misses=2)
    review = review_game(session.record, 0, store, None)
    assert "%" not in write_review(session.record, 0, review, 80)
