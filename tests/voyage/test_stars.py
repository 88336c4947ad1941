"""What earns a star, and that it stays."""

import json
import re
from types import SimpleNamespace

import pytest

from battleship_tui.coach import grading
from battleship_tui.coach.grading import grade_latest
from battleship_tui.engine.bitboard import ships_mask
from battleship_tui.judge import hider_for, judge
from battleship_tui.puzzle.attempt import Move
from battleship_tui.saves.games import Games
from battleship_tui.saves.puzzles import Puzzles
from battleship_tui.text.voyage import tell_homecoming, tell_try
from battleship_tui.voyage import sailing, scoring
from battleship_tui.voyage.homecoming import Homecoming
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.scoring import Try, collect_stars, finish_try, score_try
from battleship_tui.voyage.stages import STAGES
from battleship_tui.voyage.stars import (
    has_every_star,
    is_home,
    keep_stars,
    kept_stars,
    waiting_stage,
)
from tests.games import finish, ship_cells, start, water_cells

NAMED = {stage.name: stage for stage in STAGES}
QUICK, HUNT, EASY, PUZZLE = (
    NAMED["No repeats"],
    NAMED["After a hit"],
    NAMED["Easy"],
    NAMED["Puzzle"],
)


@pytest.fixture(autouse=True)
def same_boards(monkeypatch):
    monkeypatch.setattr(sailing, "next_seed", iter(range(1, 100)).__next__)


def told_of(stage, session):
    return tell_try(finish_try(stage, session))


def quick_with(store, repeats):
    session = sail(store, QUICK)
    for cell in water_cells(session)[:1] * (repeats + 1):
        session.fire([cell])
    return finish(session)


@pytest.mark.parametrize("repeats", range(4))
def test_each_repeat_in_quick_costs_a_star(store, repeats):
    told = told_of(QUICK, quick_with(store, repeats))
    assert collect_stars(store)[QUICK] == told[0].count("★") == 3 - repeats
    assert told[1].startswith(f"You made {repeats or 'no'} slip")


def test_a_result_names_the_next_star(store):
    assert told_of(QUICK, quick_with(store, 2))[-1] == "Next star: at most 1 slip."


@pytest.mark.parametrize(
    ("won", "efficiency", "stars"),
    [
        (True, 89, 1),
        (True, 90, 2),
        (True, 95, 3),
        (False, 94, 1),
        (False, 100, 2),
        (False, None, 0),
    ],
)
def test_each_star_of_a_duel_is_earned_on_its_own(won, efficiency, stars):
    assert Try(NAMED["Admiral"], won, False, efficiency=efficiency).stars == stars


@pytest.mark.parametrize(("efficiency", "stars"), [(84.4, 1), (84.6, 2), (92.4, 2), (92.6, 3)])
def test_efficiency_meets_a_goal_as_it_is_shown(store, monkeypatch, efficiency, stars):
    monkeypatch.setattr(grading, "weigh", lambda *_: SimpleNamespace(efficiency=efficiency))
    assert finish_try(EASY, finish(sail(store, EASY))).stars == stars  # for 85% and 93%


def lose_well(store, stage):
    """Fire the coach's shots, while the computer fires as if it knew where the ships were."""
    session = sail(store, stage)
    session.place(session.suggest_fleet())
    while not session.game.outcome:
        session.fire(judge(session.game.chart, hider_for(session.record, 0)).best[:1])
        if not session.game.outcome:
            session.bot_fire(ship_cells(session, 1)[:1])
    return session


def test_a_well_played_loss_earns_two_stars_but_brings_no_ship_home(store):
    told = told_of(NAMED["Nemesis"], lose_well(store, NAMED["Nemesis"]))
    assert told == ["★★☆ 2 stars of 3", "☆ Win  ★ Efficiency 85%  ★ 92%"]
    assert not is_home(store)


def test_the_stars_of_a_duel_are_for_the_players_shots_and_not_the_computers(store):
    session = sail(store, EASY)
    session.place(session.suggest_fleet())
    while not session.game.outcome:
        session.fire(judge(session.game.chart, "random").best[:1])
        if not session.game.outcome:
            session.bot_fire(water_cells(session, 1)[:1])
    assert (session.record.opponent, finish_try(EASY, session).efficiency) == ("easy", 100)


def test_a_stage_keeps_its_best_single_game_and_a_resigned_one_earns_nothing(store):
    session = sail(store, EASY)
    session.place(session.suggest_fleet())
    session.fire(judge(session.game.chart, "random").best[:1])
    session.resign()
    assert collect_stars(store)[EASY] == 0
    lose_well(store, NAMED["Admiral"])
    keep_stars(store, {NAMED["Admiral"]: 1})  # as for a careless win
    assert collect_stars(store)[NAMED["Admiral"]] == 2


def test_a_win_at_the_last_stage_ends_the_voyage_with_true_figures(store):
    for _ in range(2):
        lose_well(store, EASY)
    finish(sail(store, NAMED["Nemesis"]))
    finish(sail(store, HUNT))
    collect_stars(store)
    grade_latest(store)
    voyage = Homecoming.of(store)
    facts = tell_homecoming(voyage)
    assert is_home(store)
    assert (facts["Games"], facts["Most tries"]) == ("4, on 1 day", "2, at Easy")
    assert facts["Efficiency"].startswith("100% in your first duel")
    assert len(voyage.efficiencies) == 3  # the lesson has none
    assert voyage.winning_shots == 17


def test_plain_mode_ends_the_voyage_with_its_figures(battleship, store):
    session = sail(store, NAMED["Nemesis"])
    session.place(session.suggest_fleet())
    out = battleship("resume", *map(str, ship_cells(session))).out
    assert re.search(r"\nYour ship is home. ★ . of 36\nGames: 1, on 1 day\nStars to win: ", out)


def test_with_a_star_at_every_stage_the_ship_waits_at_the_last():
    some, every = dict.fromkeys(STAGES, 1), dict.fromkeys(STAGES, 3)
    assert waiting_stage(some).name == "Nemesis"
    assert (has_every_star(some), has_every_star(every)) == (False, True)


def test_resigning_leaving_and_aids_earn_nothing(store):
    resigned, left, aided = (sail(store, HUNT) for _ in range(3))
    resigned.resign()
    left.fire(water_cells(left)[:1])
    aided.hint()
    assert told_of(HUNT, resigned)[0] == told_of(HUNT, finish(aided))[0] == "☆☆☆ 0 stars of 3"
    assert not any(collect_stars(store).values())


def test_stars_outlast_their_game_and_a_worse_try(store):
    told_of(QUICK, quick_with(store, 0))
    collect_stars(store)
    Games(store).delete(1)
    told_of(QUICK, quick_with(store, 2))
    assert collect_stars(store)[QUICK] == 3
    assert waiting_stage(kept_stars(store)) == HUNT


def test_a_game_that_was_killed_after_its_last_shot_still_earns_its_stars(store, monkeypatch):
    quick_with(store, 1)
    assert collect_stars(store)[QUICK] == 2
    monkeypatch.delattr(scoring, "score_try")  # each is scored once, or the chart would open slowly
    assert collect_stars(store)[QUICK] == 2


def test_only_a_game_that_names_its_stage_earns_stars(store, battleship):
    finish(start(store, "classic", opponent="admiral"))
    battleship("puzzle --size 6 --lengths 1 --seed 1", "ship d3")
    assert Puzzles(store).history()[0].won
    assert not any(collect_stars(store).values())


@pytest.mark.parametrize(
    ("seconds", "checks", "stars"), [(180, 0, 3), (181, 0, 2), (360, 0, 2), (361, 0, 1), (9, 1, 0)]
)
def test_a_puzzle_earns_stars_by_its_time_and_only_without_help(
    store, wait, seconds, checks, stars
):
    session = sail(store, PUZZLE)
    wait(seconds)
    for _ in range(checks):
        session.check()
    attempt = session.attempt
    assert score_try(PUZZLE, session.record).stars == 0
    session.play(Move(ship=ships_mask(attempt.solution.ships) & ~attempt.puzzle.start.cells))
    assert collect_stars(store)[PUZZLE] == finish_try(PUZZLE, session).stars == stars


@pytest.mark.parametrize("damage", ["'x'", "4", "-1", "1.5"])
def test_a_damaged_count_is_no_stars_and_can_be_earned_again(store, damage):
    with store.writing() as db:
        db.execute(f"INSERT INTO stars VALUES (1, {damage})")
    assert not any(kept_stars(store).values())
    keep_stars(store, {QUICK: 2})
    assert kept_stars(store)[QUICK] == 2


def test_plain_mode_plays_a_stage_and_leads_to_the_next(battleship, store):
    (first, second) = sorted(ship.cells[0] for ship in sail(store, QUICK).record.fleets[0].ships)
    sailing.next_seed = iter(range(1, 100)).__next__
    lines = [str(number + 1) for number in (*first, *first, *second)]
    out = battleship("voyage 1 --plain --ascii", *lines, "onward", " NEXT ").out
    assert "**- 2 stars of 3\nYou made 1 slip.\nNext star: no slip." in out
    assert "Slip: There had been a shot at " in out
    assert f"\nVoyage 2: After a hit\n{HUNT.sentence}\n" in out
    assert "To go on: battleship voyage 2" in battleship("voyage").out
    stages = json.loads(battleship("voyage --json").out)["stages"]
    quick = {"number": 1, "name": "No repeats", "mode": "quick", "opponent": None}
    assert stages[0] == quick | {"lesson": True, "stars": 2}
    assert [stage["number"] for stage in stages if stage["lesson"]] == [1, 2, 3, 4, 5, 7]
    assert stages[-1]["opponent"] == "nemesis"


def test_a_resumed_stage_is_still_a_stage(battleship):
    battleship("voyage 2", "c3")
    assert "Only a game played to its end earns stars." in battleship("resume", "resign").out


def test_resume_takes_up_a_puzzle_that_was_played_last(battleship):
    battleship("voyage 9", "hint")
    assert "Voyage 9: Puzzle" in battleship("resume").out


def test_a_stage_that_does_not_exist_is_refused(battleship):
    status, _, error = battleship("voyage 13")
    assert (status, "12" in error) == (2, True)
