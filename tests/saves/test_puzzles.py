"""Puzzles are saved, listed, resumed and counted as games are."""

import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from battleship_tui.engine.bitboard import ships_mask
from battleship_tui.play.launch import resume
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.puzzle.attempt import Move
from battleship_tui.saves.database import StoreError
from battleship_tui.saves.history import continuable
from battleship_tui.saves.puzzles import Puzzles
from battleship_tui.saves.stats import is_personal_best, standings
from tests.games import cell, start
from tests.puzzle.examples import cells, recipe, small

MONDAY = date(2027, 1, 4)


def solve(session):
    attempt = session.attempt
    session.play(Move(ship=ships_mask(attempt.solution.ships) & ~attempt.marks.ship))


def mark_water(session):
    """Rightly mark the first open cell that is water."""
    attempt = session.attempt
    water = attempt.puzzle.board & ~attempt.marks.cells & ~ships_mask(attempt.solution.ships)
    session.play(Move(water=water & -water))


def spoil(store, change):
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(f"UPDATE puzzles SET {change}")


def test_only_the_time_with_the_puzzle_open_counts(store, wait):
    session = small(store)
    wait(30)
    mark_water(session)
    wait(10)
    session.close()
    wait(1000)
    again = resume(store, "p1")
    wait(5)
    solve(again)
    assert Puzzles(store).history()[0].seconds == 45


def test_studying_the_daily_puzzle_counts_though_nothing_was_marked(store, wait):
    session = PuzzleSession.daily(store, MONDAY)
    wait(90)
    session.close()
    assert Puzzles(store).history() == []
    solve(PuzzleSession.daily(store, MONDAY))
    assert Puzzles(store).history()[0].seconds == 90


def test_the_best_time_is_the_shortest(store, wait):
    for seed, seconds in ((1, 50), (2, 20), (3, 80)):
        session = PuzzleSession.start(store, recipe(seed=seed))
        wait(seconds)
        solve(session)
    history = Puzzles(store).history()
    (standing,) = standings(history)
    assert (standing.wins, standing.best, standing.mean) == (3, 20, 50)
    assert [is_personal_best(history, number) for number in (1, 2, 3)] == [False, True, False]


def test_a_puzzle_seen_before_sets_no_record_even_after_a_break(store):
    first = PuzzleSession.start(store, recipe(seed=5))
    first.ask_hint()
    solve(first)
    mark_water(PuzzleSession.start(store, recipe(seed=5)))
    solve(resume(store, "p2"))
    (standing,) = standings(Puzzles(store).history())
    assert (standing.wins, standing.assisted, standing.best) == (1, 1, None)


def test_a_half_solved_puzzle_goes_on_unless_a_fresh_one_is_asked_for(store):
    first = PuzzleSession.start(store, recipe(seed=5))
    mark_water(first)
    assert PuzzleSession.start(store, recipe(seed=5)).attempt.marks == first.attempt.marks
    assert not PuzzleSession.start(store, recipe(seed=5), afresh=True).attempt.moves
    mark_water(small(store))
    assert small(store).attempt.moves


def test_two_windows_on_one_puzzle_lose_no_mark(store):
    session = small(store)
    session.play(Move(water=cells("a1")))
    other = resume(store, "p1")
    session.play(Move(water=cells("d1")))
    other.play(Move(water=cells("d2")))
    saved = [resume(store, label).attempt.marks.water for label in ("p1", " P2 ")]
    assert saved == [cells("a1 d1"), cells("a1 d2")]
    assert "now puzzle 2" in store.take_notice()


def test_a_window_that_changed_nothing_leaves_the_other_its_puzzle(store):
    first = PuzzleSession.daily(store, MONDAY)
    mark_water(first)
    PuzzleSession.daily(store, MONDAY).close()
    mark_water(first)
    assert len(Puzzles(store).history()) == 1
    assert PuzzleSession.daily(store, MONDAY).attempt.marks == first.attempt.marks


def test_continue_goes_to_whichever_was_played_last(store):
    session = small(store)
    mark_water(session)
    start(store, "solitaire").fire([cell("a1")])
    spoil(store, "saved = saved - 1")
    assert [entry.label for entry in continuable(store)] == ["1", "p1"]
    spoil(store, "saved = saved + 2")
    assert [entry.label for entry in continuable(store)] == ["p1", "1"]


@pytest.mark.parametrize(
    "damage",
    [
        "record = '{'",
        "record = replace(record, 'e6', 'e5')",
        "record = replace(record, 'a1', 'a3')",
        "record = json_set(record, '$.undone', 5)",
        "record = json_set(record, '$.seconds', -5)",
    ],
)
def test_a_damaged_puzzle_is_refused_in_a_sentence(store, damage):
    small(store).play(Move(water=cells("a1")))
    spoil(store, damage)
    with pytest.raises(StoreError, match=r"Puzzle 1 in .* cannot be read"):
        resume(store, "p1")


def test_a_puzzle_that_is_cut_short_is_named_and_skipped_and_new_marks_come_back(store):
    start(store, "solitaire").fire([cell("a1")])
    mark_water(PuzzleSession.daily(store, MONDAY))
    spoil(store, "record = substr(record, 1, 40)")
    assert resume(store).snapshot().game_id == 1
    assert "Puzzle 1" in store.take_notice()
    mark_water(PuzzleSession.daily(store, MONDAY))
    assert PuzzleSession.daily(store, MONDAY).attempt.moves


def test_a_damaged_row_hides_no_other_puzzle(store):
    for seed in (1, 2):
        mark_water(PuzzleSession.start(store, recipe(seed=seed)))
    spoil(store, "started = 'x' WHERE id = 1")
    assert [entry.id for entry in Puzzles(store).history()] == [2]
    assert "Puzzle 1" in store.take_notice()


def test_each_time_that_saving_fails_is_told_and_leaving_stores_everything(store, no_waiting):
    session, told = small(store), []
    mark_water(session)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other_program:
        for is_held in (True, False, True):
            if is_held:
                other_program.execute("BEGIN IMMEDIATE")
            mark_water(session)
            other_program.rollback()
            told.append(store.take_notice()[:10])
    assert told == ["Not saving", "Saving aga", "Not saving"]
    session.close()
    assert len(resume(store).attempt.moves) == 4


def test_the_commands_list_count_and_resume_puzzles(battleship, store, wait):
    session = PuzzleSession.start(store, recipe())
    wait(75)
    solve(session)
    mark_water(small(store))
    assert "p1" in battleship("history").out and "1:15" in battleship("stats").out
    assert battleship("history --json").out == "[]\n"
    assert json.loads(battleship("history --puzzles --json").out) == [
        {"id": "p2", "level": None, "size": 6, "solved": False, "assisted": False, "seconds": 0},
        {"id": "p1", "level": "easy", "size": 6, "solved": True, "assisted": False, "seconds": 75},
    ]
    puzzles = json.loads(battleship("stats --json").out)["puzzles"]
    assert puzzles == [{"level": "easy", "size": 6, "solved": 1, "best": 75}]
    assert "Solved in 1:15" in battleship("resume p1").out
    assert "Mark: " in battleship("resume p2").out
    assert "p2 for a puzzle" in battleship("resume x2").err
