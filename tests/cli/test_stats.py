"""The `stats` command, and the rank in plain mode."""

import json
import re
from datetime import date, timedelta

from battleship_tui.coach import grading
from battleship_tui.play import launch
from battleship_tui.play.puzzle import PuzzleSession
from tests.games import finish, graded, play_like, start
from tests.puzzle.examples import small
from tests.saves.test_puzzles import solve


def test_the_statistics_count_each_kind_of_game(battleship, store):
    for misses in (0, 1):
        finish(start(store, "hunt"), misses)
    (hunt,) = json.loads(battleship("stats --json").out)["standings"]
    assert [hunt[key] for key in ("games", "wins", "streak", "best", "mean")] == [2, 2, 2, 3, 3.5]
    assert re.search(r"Hunt +- +2 +2 +2 +3 +3.5 +0 +\d+%", battleship("stats").out)


def test_with_no_games_there_is_no_rank_and_no_streak(battleship):
    data = json.loads(battleship("stats --json").out)
    assert [data[key] for key in ("rank", "daily_streak", "longest_streak")] == [None, 0, 0]
    assert battleship("stats").out.startswith("No rank yet.\nPlay 5 games to earn a rank.")


def test_the_statistics_lead_with_the_rank_and_what_to_practise(battleship, store):
    for _ in range(5):
        play_like(store, 1.0)
    assert json.loads(battleship("stats --json").out)["rank"] == "Lieutenant"
    out = battleship("stats").out
    assert out.startswith("Lieutenant. You play about as well as Medium.\nTo reach Commander")
    assert re.search(r"Trend +[▄▅]{5} .*\nSearching .*: practise this\nSinking ", out)


def test_the_statistics_are_the_same_however_long_grading_takes(battleship, store, monkeypatch):
    monkeypatch.setattr(grading, "_BRIEF", -1)
    for seed in range(7):
        finish(start(store, "hunt", seed=seed), misses=1)
    first, second = battleship("stats --json"), battleship("stats --json")
    assert first == second and first.err == ""
    assert len(json.loads(first.out)["standings"][0]["shots_lost"]) == 7


def test_the_streaks_count_boards_and_puzzles(battleship, store):
    for days_ago in (0, 3, 4, 5):
        graded(finish(launch.daily(store, date.today() - timedelta(days_ago))), 90)
    solve(PuzzleSession.daily(store, date.today() - timedelta(1)))
    data = json.loads(battleship("stats --json").out)
    assert (data["daily_streak"], data["longest_streak"]) == (2, 3)


def test_two_days_puzzles_have_lines_that_can_be_told_apart(battleship, store):
    for day in (4, 5):
        solve(PuzzleSession.daily(store, date(2027, 1, day)))
    out = battleship("stats").out
    assert "Easy puzzle, 6x6" in out and "Easy puzzle, 8x8" in out


def test_plain_mode_tells_of_a_new_rank_once(battleship, store):
    for _ in range(4):
        play_like(store, 1.0)
    game = ("play hunt --size 5 --ship-length 3 --seed 1", "a1", "e5", "d2", "d3", "d4")
    assert "New rank: " in battleship(*game).out
    assert "New rank: " not in battleship(*game).out


def test_the_summary_adds_up_duels_and_gives_bests_under_the_usual_rules(battleship, store):
    for size in (4, 5):
        finish(start(store, "classic", opponent="easy", size=size, lengths=(2,)))
    start(store, "classic", opponent="easy").resign()
    finish(start(store, "hunt"), misses=2)
    finish(start(store, "hunt", size=4))
    out = battleship("stats").out
    assert "won-lost: Easy 2-1\n" in out and "fewest shots: Hunt 5\n" in out


def test_the_summary_has_the_best_time_of_an_entered_puzzle(battleship, store):
    solve(small(store))
    assert re.search(r"Puzzles +best: your own 6x6 0:\d\d\n", battleship("stats").out)
