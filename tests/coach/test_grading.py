import json
import sqlite3
from contextlib import closing
from threading import Event

import pytest

from battleship_tui.cancelling import CancelledWorkError, run_cancellable
from battleship_tui.coach import expected, grading
from battleship_tui.coach.backlog import ungraded_games
from battleship_tui.coach.expected import best_turn, expected_shots
from battleship_tui.coach.grading import grade_latest, review_game
from battleship_tui.engine import Chart, Fleet, Rules
from battleship_tui.engine.modes import MODES
from battleship_tui.notation.position import read_chart
from battleship_tui.saves.games import Games, Grade
from battleship_tui.saves.store import Store
from tests.games import finish, rules_of, start


def play_hunt(store, size=5):
    return finish(start(store, "hunt", size=size), misses=2).record


def alter(store, statement):
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(statement)


def graded(store):
    return {entry.id for entry in Games(store).history() if entry.shots_lost is not None}


def test_only_the_players_own_review_by_the_games_own_hider_is_kept(store):
    options = {"size": 4, "lengths": (2,), "duel": True}
    record = finish(start(store, "custom", opponent="easy", **options), misses=2).record
    review_game(record, 1, store, 1)
    review_game(record, 0, store, 1, hider="people")
    assert not graded(store)
    assert review_game(record, 0, store, 1).account.choices == Games(store).history()[0].shots_lost


@pytest.mark.parametrize("change", ["judge = 1", "judge = NULL", "searching = NULL"])
def test_a_game_that_an_earlier_judge_graded_is_graded_again(store, change):
    record = play_hunt(store)
    Games(store).keep_grade(1, Grade(9.0))
    alter(store, f"UPDATE games SET {change}")
    grade_latest(store)
    assert Games(store).history()[0].shots_lost == review_game(record, 0, store).account.choices
    assert not ungraded_games(store)


def test_a_cancelled_review_keeps_nothing(store):
    done, cancel, record = [], Event(), play_hunt(store)

    def progress(weighed):
        done.append(weighed)
        if weighed == 2:
            cancel.set()

    with pytest.raises(CancelledWorkError):
        run_cancellable(lambda: review_game(record, 0, store, 1, progress=progress), cancel)
    assert (done, graded(store)) == ([1, 2], set())


def test_only_a_cleared_fleet_has_expected_shots(store):
    assert review_game(play_hunt(store), 0, store).account.expected == pytest.approx(7.1)
    lost = finish(start(store, "hunt"), misses=9).record
    assert review_game(lost, 0, store).account.luck is None


def test_a_large_game_is_graded_only_by_its_review(store, monkeypatch):
    monkeypatch.setattr(grading, "_BRIEF", float("inf"))
    for size in (5, 11):
        play_hunt(store, size)
    grade_latest(store)
    assert graded(store) == {1}
    review_game(Games(store).load(2)[0], 0, store, 2)
    assert graded(store) == {1, 2}


def test_a_backlog_is_graded_a_little_at_a_time_newest_first(store, monkeypatch):
    for _ in range(2):
        play_hunt(store)
    monkeypatch.setattr(grading, "_BRIEF", -1)
    grade_latest(store)
    assert graded(store) == {2}


def test_an_unreadable_game_holds_up_no_other(store):
    for _ in range(2):
        play_hunt(store)
    alter(store, "UPDATE games SET record = '{' WHERE id = 2")
    grade_latest(store)
    assert graded(store) == {1}


def test_a_grade_parts_the_shots_lost_into_searching_and_sinking(store):
    play_hunt(store)
    grade_latest(store)
    (game,) = Games(store).history()
    assert game.searching + game.sinking == pytest.approx(game.shots_lost) and game.searching > 0


def test_expected_shots_on_boards_small_enough_to_work_out_by_hand(store):
    assert expected_shots(rules_of("quick"), "random", store) == 5
    # On 2x2, a1 hits half of the four berths, which take 2 and 3 shots; the others take 3 and 4.
    assert expected_shots(Rules(size=2, lengths=(2,)), "random", store) == 3


def test_best_odds_play_fires_a_salvo_of_one_shot_for_each_ship_that_it_has_yet_to_sink():
    rules = Rules(size=5, lengths=(3, 2, 2), duel=True, salvo=True)
    assert len(best_turn(Chart(rules), "random")) == 3
    assert len(best_turn(read_chart("a1-a2 sunk", rules), "random")) == 2


def test_a_salvo_needs_more_shots_and_ships_that_keep_apart_need_fewer(store):
    apart, classic, salvo = (
        expected_shots(rules, "random", store)
        for rules in (Rules(touch=False), Rules(), rules_of("salvo"))
    )
    assert apart < classic < salvo


def test_expected_shots_are_kept_and_left_unknown_for_large_rules(store, monkeypatch):
    shots = expected_shots(rules_of("hunt"), "random", store)
    assert expected_shots(Rules(size=12), "random", store) is None
    monkeypatch.delattr(expected, "_simulate")
    assert expected_shots(rules_of("hunt"), "random", Store()) == shots


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_has_expected_shots(mode, store):
    rules = rules_of(mode)
    assert sum(rules.lengths) < expected_shots(rules, "random", store) < rules.size**2


def test_the_measured_figures_are_good_to_half_a_shot():
    assert max(row["stderr"] for row in json.loads(expected.MEASURED.read_text()).values()) <= 0.55


def test_fleets_that_people_hide_have_expected_shots_of_their_own(store):
    for rules in (Rules(), rules_of("salvo"), rules_of("russian"), rules_of("hunt")):
        people, random = (expected_shots(rules, hider, store) for hider in ("people", "random"))
        assert 0 < abs(people - random) < 3


def test_a_single_ship_that_people_hide_is_not_tried_once_in_each_berth(store, monkeypatch):
    rules = Rules(size=2, lengths=(2,))
    monkeypatch.setattr(expected, "hide", lambda *_: Fleet.parse("a1-a2", rules))
    assert expected_shots(rules, "people", store) == 2  # a1 and a2; over all berths it is 3
