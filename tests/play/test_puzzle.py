import sqlite3
from contextlib import closing
from datetime import date

import pytest

from battleship_tui.engine import MoveError, RulesError
from battleship_tui.play import puzzle as puzzle_module
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.puzzle import attempt as attempt_module
from battleship_tui.puzzle.attempt import Move
from battleship_tui.puzzle.deductions import LEVELS
from battleship_tui.puzzle.notation import read_puzzle
from battleship_tui.saves.errors import StoreError
from battleship_tui.saves.puzzles import Puzzles, puzzle_standings
from battleship_tui.text.deductions import tell_step
from tests.games import cell, start
from tests.puzzle.examples import AMBIGUOUS, SMALL_FLEET, cells, recipe, small

MONDAY = date(2027, 1, 4)


@pytest.fixture
def session(store):
    return small(store)


@pytest.mark.parametrize("level", LEVELS)
def test_hints_alone_solve_a_puzzle_each_with_a_reason(store, level):
    session = PuzzleSession.start(store, recipe(level, size=7))
    while not session.attempt.solved:
        session.ask_hint()
        assert session.hint.kind not in ("wrong", "giveaway")
        session.ask_hint()
    assert session.attempt.hints == len(session.attempt.moves)


def test_a_hint_points_out_the_oldest_wrong_mark_first_and_then_clears_it(session):
    session.play(Move(water=cells("f2")))
    session.play(Move(ship=cells("a1")))
    session.ask_hint()
    assert tell_step(session.hint, named=True) == "f2 is marked as water, and that is wrong."
    session.ask_hint()
    assert session.attempt.wrong == cells("a1")


def test_a_hint_stays_while_the_player_fills_it_in(session):
    session.play(Move(ship=cells("a4")))
    session.ask_hint()
    assert session.hint.marks.water == cells("a2 b2-b4")
    session.play(Move(water=cells("a2")))
    assert session.hint
    session.play(Move(water=cells("b2-b4")))
    assert session.hint is None and session.attempt.hints == 1


def test_a_hint_with_no_reason_says_so(session, monkeypatch):
    monkeypatch.setattr(attempt_module, "deduce", lambda *_: iter(()))
    session.ask_hint()
    assert "comes from the solution. So a4 is ship." in tell_step(session.hint, named=True)


def test_the_ships_alone_solve_it_and_then_nothing_changes(session):
    session.play(Move(ship=cells(SMALL_FLEET)))
    assert session.attempt.solved and len(session.attempt.found) == 6
    with pytest.raises(MoveError, match="solved"):
        session.play(Move(clear=cells("a4")))


def test_a_given_cell_cannot_be_changed(session):
    with pytest.raises(MoveError, match="given"):
        session.play(Move(water=cells("a3")))


def test_check_knows_the_way_back_to_the_last_right_position(session):
    for move in (Move(water=cells("a4")), Move(ship=cells("a4")), Move(ship=cells("d1"))):
        session.play(move)
    session.play(Move(water=cells("d2")))
    assert (session.check(), session.attempt.moves_since_right) == (1, 2)


def test_a_saved_puzzle_comes_back_with_its_undo_and_redo(store):
    session = PuzzleSession.start(store, recipe())
    for _ in range(6):
        session.ask_hint()
    session.undo()
    again = PuzzleSession.resume(store, Puzzles(store).to_continue(None).id).attempt
    assert (again.moves, again.undone) == (session.attempt.moves, session.attempt.undone)
    assert (again.puzzle, again.recipe, again.hints) == (session.attempt.puzzle, recipe(), 3)


def test_only_the_time_with_the_puzzle_open_counts(store, monkeypatch):
    times = iter([0, 30, 40, 1000, 1005])
    monkeypatch.setattr(puzzle_module, "monotonic", lambda: next(times))
    session = small(store)
    session.play(Move(water=cells("a1")))
    session.close()
    PuzzleSession.resume(store, 1).play(Move(ship=cells(SMALL_FLEET)))
    assert puzzle_standings(Puzzles(store).history()) == [(None, 6, 1, 45, 45, 0)]


def test_two_windows_on_one_puzzle_lose_no_mark(store, session):
    session.play(Move(water=cells("a1")))
    other = PuzzleSession.resume(store, 1)
    session.play(Move(water=cells("d1")))
    other.play(Move(water=cells("d2")))
    saved = [PuzzleSession.resume(store, number).attempt.marks.water for number in (1, 2)]
    assert saved == [cells("a1 d1"), cells("a1 d2")]


def test_continue_goes_to_whichever_was_played_last(store, session):
    session.play(Move(water=cells("a1")))
    start(store, "solitaire").fire([cell("a1")])
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE puzzles SET saved = saved - 1")
    assert Puzzles(store).to_continue(store.to_continue()) is None
    session.play(Move(water=cells("a2")))
    assert Puzzles(store).to_continue(store.to_continue()).id == 1


def test_the_daily_puzzle_is_taken_up_where_it_was_left(store):
    PuzzleSession.daily(store, MONDAY).ask_hint()
    assert PuzzleSession.daily(store, MONDAY).attempt.hints == 1
    assert Puzzles(store).daily(MONDAY.replace(day=5)) is None


def test_an_outside_puzzle_with_two_solutions_is_not_played(store):
    with pytest.raises(RulesError, match="more than one solution"):
        PuzzleSession.outside(store, read_puzzle(AMBIGUOUS))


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
def test_a_damaged_puzzle_is_refused_in_a_sentence(store, session, damage):
    session.play(Move(water=cells("a1")))
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(f"UPDATE puzzles SET {damage}")
    with pytest.raises(StoreError, match=r"Puzzle 1 in .* cannot be read"):
        PuzzleSession.resume(store, 1)


def test_a_damaged_row_hides_no_other_puzzle(store):
    for _ in range(2):
        small(store).ask_hint()
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE puzzles SET started = 'x' WHERE id = 1")
    assert [entry.id for entry in Puzzles(store).history()] == [2]
    assert "Puzzle 1" in store.take_notice()


def test_play_goes_on_when_nothing_can_be_saved(store, session):
    store.path.parent.mkdir(parents=True)
    store.path.write_text("not a database")
    session.play(Move(water=cells("a1")))
    assert session.attempt.marks.water == cells("a1")
    assert store.take_notice().startswith("Not saving.")
