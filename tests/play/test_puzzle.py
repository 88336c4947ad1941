from datetime import date

import pytest

from battleship_tui.engine import Fleet, MoveError, RulesError
from battleship_tui.engine.bitboard import ships_mask
from battleship_tui.notation.puzzle import read_puzzle, write_puzzle
from battleship_tui.play.launch import resume
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.puzzle.attempt import Moment, Move
from battleship_tui.puzzle.deductions import DIFFICULTIES, Deduction
from battleship_tui.puzzle.solving import Solutions
from battleship_tui.saves.puzzles import Puzzles
from battleship_tui.text.deductions import hint_name, tell_step
from battleship_tui.text.puzzle import tell_check, tell_times
from tests.puzzle.examples import AMBIGUOUS, SMALL, SMALL_FLEET, cells, recipe, small

MONDAY = date(2027, 1, 4)


@pytest.fixture
def session(store):
    return small(store)


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_hints_alone_solve_a_puzzle_each_with_a_reason(store, level):
    session = PuzzleSession.start(store, recipe(level, size=7))
    while not session.attempt.solved:
        session.ask_hint()
        assert isinstance(session.hint, Deduction)
        session.ask_hint()
    assert session.attempt.hints == len(session.attempt.moves)


def test_a_hint_points_out_the_oldest_wrong_mark_first_and_then_clears_it(session):
    session.play(Move(water=cells("f2")))
    session.play(Move(ship=cells("a1")))
    session.ask_hint()
    assert tell_step(session.hint) == "f2 is marked as water, and that is wrong."
    session.ask_hint()
    assert session.attempt.wrong == cells("a1")


def test_a_hint_stays_while_the_player_fills_it_in(session):
    session.ask_hint()
    assert session.hint.marks.water == cells("d1-d6")
    session.play(Move(water=cells("d1")))
    assert session.hint
    session.play(Move(water=cells("d2-d6")))
    assert session.hint is None and session.attempt.hints == 1 and session.attempt.assisted


def test_the_ships_alone_solve_it_and_then_nothing_changes(session):
    session.play(Move(ship=cells(SMALL_FLEET)))
    assert session.attempt.solved and len(session.attempt.glance.found) == 6
    with pytest.raises(MoveError, match="solved"):
        session.play(Move(clear=cells("a4")))


def test_a_given_cell_cannot_be_changed(session):
    with pytest.raises(MoveError, match="given"):
        session.play(Move(water=cells("a3")))


def test_a_drag_changes_only_the_cells_that_are_marked_like_its_first(session):
    session.play(Move(water=cells("a1 a2"), ship=cells("a4")))
    brush = session.attempt.brush
    assert brush(cells("a1"), ship=False) == Move(ship=cells("a1 a2"))
    assert brush(cells("a4"), ship=True) == Move(clear=cells("a4"))
    assert brush(cells("d1"), ship=False).within(cells("a1-a6")) == Move(water=cells("a5 a6"))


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
    again = resume(store).attempt
    assert (again.moves, again.undone) == (session.attempt.moves, session.attempt.undone)
    assert (again.puzzle, again.recipe, again.hints) == (session.attempt.puzzle, recipe(), 3)


def test_an_outside_puzzle_with_two_solutions_is_not_played(store):
    with pytest.raises(RulesError, match="more than one solution"):
        PuzzleSession.outside(store, read_puzzle(AMBIGUOUS))


def unproved(store, monkeypatch, found="a1 c3"):
    """A puzzle with two solutions, whose check ran out of work after the first."""
    puzzle = read_puzzle(AMBIGUOUS)
    solutions = Solutions(None, Fleet.parse(found, puzzle.rules) if found else None)
    monkeypatch.setattr("battleship_tui.play.puzzle.solve", lambda _: solutions)
    return PuzzleSession.outside(store, puzzle)


@pytest.mark.parametrize(
    ("ships", "solved"),
    [("a1 c3", True), ("a3 c1", True), ("a1 c1", False), ("a3", False), ("a3 c1 c3", False)],
)
def test_any_fleet_that_fits_solves_a_puzzle_not_proved_unique(store, monkeypatch, ships, solved):
    unproved(store, monkeypatch).play(Move(ship=cells(ships)))
    attempt = resume(store, "p1").attempt
    assert (attempt.solved, attempt.marks.ship) == (solved, cells(ships))


def test_no_mark_is_called_wrong_unless_that_is_proved(store, monkeypatch):
    session = unproved(store, monkeypatch)
    session.play(Move(ship=cells("a3")))
    session.ask_hint()
    said = hint_name(session.hint), tell_step(session.hint), tell_check(session.attempt)
    assert "wrong" not in " ".join(said) and "may not be the only" in said[2]
    assert said[2].startswith("1 mark differs from")
    found = ships_mask(session.attempt.solution.ships)
    session.play(Move(water=found))
    assert "marks differ from" in tell_check(session.attempt)


def test_a_puzzle_with_no_solution_found_is_not_played(store, monkeypatch):
    with pytest.raises(RulesError, match="too much work"):
        unproved(store, monkeypatch, found="")


def test_routine_water_follows_even_a_wrong_mark_in_one_move_and_is_no_aid(session):
    session.play(Move(ship=cells("f5")))
    session.play(session.attempt.routine())
    given, full, by_f5 = "a2 b2-b4 b5-b6 c5 d5-d6", "d1-d6 a5-e5", "e4 e6"
    assert session.attempt.marks.water == cells(f"{given} {full} {by_f5}")
    with pytest.raises(MoveError, match="no routine water"):
        session.attempt.routine()
    session.undo()
    assert not session.attempt.marks.water and not session.attempt.assisted


def test_the_finish_gives_the_best_and_the_usual_of_the_earlier_times(store, wait):
    told = []
    for seed, seconds, size in [(1, 60, 6), (2, 5, 7), (3, 120, 6), (4, 30, 6)]:
        session = PuzzleSession.start(store, recipe(seed=seed, size=size))
        wait(seconds)
        session.play(Move(ship=cells(str(session.attempt.solution))))
        told.append(tell_times(session.earlier(), is_a_best=session.is_personal_best()))
    assert told == [
        *("", "", "Your best is 1:00."),
        "A personal best! Your best was 1:00, and you usually take 1:30.",
    ]


def test_redo_makes_the_undone_moves_again_in_their_first_order(session):
    for name in ("a1", "d1", "d2"):
        session.play(Move(water=cells(name)))
    session.undo()
    session.undo(2)
    for expected in ("a1", "a1 d1", "a1 d1 d2"):
        session.redo()
        assert session.attempt.marks.water == cells(expected)


def in_a_trial(session):
    """Water at a1 and d1 in ink. Then, in pencil, ship at a1 and a4, and d1 cleared."""
    session.play(Move(water=cells("a1 d1")))
    session.play(session.attempt.trying())
    session.play(Move(ship=cells("a1 a4"), clear=cells("d1")))
    return session


def test_dropping_a_trial_puts_back_the_marks_from_before_it(session):
    assert in_a_trial(session).attempt.pencil == cells("a1 a4")
    session.play(session.attempt.dropping())
    assert session.attempt.marks == (cells("a3 c6"), cells("a1 d1"))
    assert not (session.attempt.in_trial or session.attempt.assisted)


def test_keeping_a_trial_inks_it_in_and_undo_works_back_through_it(session):
    session.play(in_a_trial(session).attempt.keeping())
    assert (session.attempt.marks.ship, session.attempt.pencil) == (cells("a1 a3 a4 c6"), 0)
    session.undo()
    assert session.attempt.pencil == cells("a1 a4")
    session.undo()
    assert session.attempt.in_trial and not session.attempt.pencil
    session.undo()
    assert not session.attempt.in_trial and session.attempt.marks.water == cells("a1 d1")


def test_a_trial_is_saved_with_each_mark(store, session):
    in_a_trial(session)
    again = resume(store, "p1")
    assert again.attempt.pencil == cells("a1 a4")
    again.play(again.attempt.dropping())
    assert not resume(store, "p1").attempt.in_trial


def test_there_is_one_trial_at_a_time(session):
    for move in (session.attempt.keeping, session.attempt.dropping):
        with pytest.raises(MoveError, match="No trial"):
            move()
    with pytest.raises(MoveError, match="keep it or drop it"):
        in_a_trial(session).attempt.trying()


def test_restart_clears_the_board_and_can_be_undone_while_the_clock_runs_on(wait, session):
    in_a_trial(session)
    wait(40)
    session.play(session.attempt.restarting())
    assert (session.attempt.marks, session.attempt.in_trial) == ((cells("a3 c6"), 0), False)
    wait(2)
    session.undo()
    assert (session.attempt.pencil, session.seconds) == (cells("a1 a4"), 42)


def test_a_puzzle_given_up_shows_its_solution_and_is_finished_aided_and_not_solved(store, session):
    in_a_trial(session).give_up()
    attempt, (entry,) = resume(store, "p1").attempt, Puzzles(store).history()
    assert (attempt.marks.ship, attempt.pencil, attempt.solved) == (cells(SMALL_FLEET), 0, False)
    assert (entry.finished, entry.assisted, entry.won) == (True, True, False)
    with pytest.raises(MoveError, match="over"):
        session.play(Move(water=cells("d2")))


def test_the_clock_stops_when_it_is_told_to_and_at_the_finish(wait, session):
    wait(5)
    session.clock.tick(is_seen=False)
    wait(100)
    session.clock.tick(is_seen=True)
    wait(7)
    session.play(Move(ship=cells(SMALL_FLEET)))
    wait(100)
    assert session.seconds == 12


def test_a_move_replays_none_of_the_moves_before_it(session, monkeypatch):
    for _ in range(50):
        session.play(session.attempt.cycling(cells("a1")))
    made, after = [], Moment.after
    monkeypatch.setattr(Moment, "after", lambda *both: made.append(both) or after(*both))
    session.play(session.attempt.cycling(cells("a1")))
    assert len(made) == 1


def test_both_new_clues_are_saved(store):
    text = SMALL.replace(". . . . . . 1", "* . . . . . ?", 1).replace("2 1 3 1", "? 1 3 1")
    session = PuzzleSession.outside(store, read_puzzle(text))
    session.play(Move(water=cells("a1")))
    assert write_puzzle(resume(store, "p1").attempt.puzzle) == text
    with pytest.raises(MoveError, match="not given"):
        session.attempt.filling(session.attempt.puzzle.counts[1])


def test_a_given_end_that_a_full_line_hems_in_is_not_a_ship_found(store):
    puzzle = read_puzzle("ships 2 1\n< . . 2\n. . . 0\n. . . 1\n1 1 1")
    session = PuzzleSession.outside(store, puzzle)
    session.play(Move(ship=cells("c2")))  # wrong, and it fills the column that a1 must go on into
    assert session.attempt.glance.found == [cells("c2")]
