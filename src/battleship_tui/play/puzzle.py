"""A puzzle in progress, for either front end. Every change is saved at once."""

from dataclasses import replace
from datetime import date
from time import time

from ..engine import RulesError
from ..notation.puzzle import write_puzzle
from ..puzzle.attempt import Attempt, Move, PuzzleHint, WrongMark, move_for
from ..puzzle.drafts import playable
from ..puzzle.flaws import explain_flaw
from ..puzzle.making import Recipe, daily_recipe, make
from ..puzzle.puzzle import Puzzle
from ..puzzle.solving import solve
from ..saves.puzzle_record import PuzzleRecord
from ..saves.puzzles import Puzzles
from ..saves.stats import Standing, is_personal_best, standing_before
from ..saves.store import Store
from ..saves.table import Slot
from .clock import Clock


class PuzzleSession:
    """A puzzle in progress: its record, its clock and the hint that is showing.

    A move that is refused raises `BattleshipError`, and changes nothing.
    """

    def __init__(self, record: PuzzleRecord, slot: Slot[PuzzleRecord]) -> None:
        self.record, self._slot, self.store = record, slot, slot.store
        self.hint: PuzzleHint | None = None
        self.clock = Clock(self.store, self._clock_name, record.attempt.seconds)

    @staticmethod
    def start(
        store: Store, recipe: Recipe, *, afresh: bool = False, stage: int | None = None
    ) -> "PuzzleSession":
        """Make the puzzle of a recipe, which may take a moment, and open it.

        If the same puzzle was left half solved, that attempt goes on, unless `afresh`.
        """
        return _open(store, Attempt(*make(recipe), recipe), afresh=afresh, stage=stage)

    @staticmethod
    def daily(store: Store, day: date) -> "PuzzleSession":
        """Open that day's puzzle: as it was left if it has been begun, or else new."""
        puzzles = Puzzles(store)
        with store.tolerantly():
            begun = puzzles.daily(day)
            for entry in sorted(begun, key=lambda one: (one.finished, one.saved), reverse=True):
                with store.tolerantly():
                    return PuzzleSession(*puzzles.load(entry.id))
        return PuzzleSession.start(store, daily_recipe(day), afresh=True)

    @staticmethod
    def outside(store: Store, puzzle: Puzzle, *, afresh: bool = False) -> "PuzzleSession":
        """Open a puzzle that came from a file, a link or the editor.

        If it was left half solved, that attempt goes on, unless `afresh`. The search must find
        a solution, and no second one; otherwise `RulesError` says what is wrong.
        """
        solutions, fleet, _ = solve(playable(puzzle))
        if solutions is None and fleet is None:
            raise RulesError("This puzzle takes too much work to check, so it cannot be played.")
        if solutions == 2 or fleet is None:
            how_many = "more than one solution" if solutions else "no solution"
            flaw = "" if solutions else explain_flaw(puzzle)
            raise RulesError(f"This puzzle has {how_many}, so it cannot be played. {flaw}".strip())
        return _open(store, Attempt(puzzle, fleet, unique=solutions == 1), afresh=afresh)

    @property
    def attempt(self) -> Attempt:
        """The puzzle, and the player's work on it so far."""
        return self.record.attempt

    @property
    def stage(self) -> int | None:
        """The number of the voyage stage that this puzzle is played for, or None."""
        return self.record.stage

    @property
    def seconds(self) -> float:
        """The time on the clock."""
        return self.attempt.seconds if self.attempt.finished else self.clock.read()

    @property
    def timed_record(self) -> PuzzleRecord:
        """The record, with the time that has passed since the last move."""
        return replace(self.record, attempt=replace(self.attempt, seconds=self.seconds))

    def is_personal_best(self) -> bool:
        """Whether this puzzle was solved unaided, faster than any of its difficulty and size."""
        with self.store.tolerantly():
            return is_personal_best(Puzzles(self.store).history(), self._slot.id or 0)
        return False

    def earlier(self) -> Standing:
        """The puzzles of this difficulty and size that were finished before this one."""
        with self.store.tolerantly():
            finished = Puzzles(self.store).finished()
            for entry in finished:
                if entry.id == self._slot.id:
                    return standing_before(finished, entry)
        return Standing([])

    def is_new_to_puzzles(self) -> bool:
        """Whether the player has yet to solve a puzzle."""
        with self.store.tolerantly():
            return not Puzzles(self.store).any_solved()
        return True

    def play(self, move: Move, *, instead_of_last: bool = False) -> None:
        """Make a move. With `instead_of_last` it replaces the last one, as when a drag grows.

        A hint stays in view while the player is filling its cells in.
        """
        hint = self.hint
        before = self.attempt.undo() if instead_of_last else self.attempt
        self._change(before.after(move))
        if hint and not isinstance(hint, WrongMark) and not move.cells & ~hint.marks.cells:
            marks = self.attempt.marks
            self.hint = None if marks.plus(hint.marks) == marks else hint

    def undo(self, moves: int = 1) -> None:
        """Take the last moves back."""
        self._change(self.attempt.undo(moves))

    def redo(self) -> None:
        """Make the move that was last undone."""
        self._change(self.attempt.redo())

    def ask_hint(self, found: PuzzleHint | None = None) -> None:
        """Show a hint, or fill in the one that is showing.

        `found` is the result of `attempt.hint()`, from a caller that has worked it out already.
        """
        if self.hint:
            self._change(self.attempt.after(move_for(self.hint)))
        else:
            self._change(replace(self.attempt, hints=self.attempt.hints + 1))
            self.hint = found or self.attempt.hint()

    def check(self) -> int:
        """Count a check as an aid, and return how many marks are wrong."""
        self._change(replace(self.attempt, checks=self.attempt.checks + 1))
        return self.attempt.wrong.bit_count()

    def give_up(self) -> None:
        """End the puzzle unsolved, so that the board shows the solution."""
        self._change(replace(self.attempt, given_up=True))

    def close(self) -> None:
        """Leave the puzzle, keeping its clock. If its last write failed, it is tried once more."""
        self._slot.retry()
        self.clock.keep()

    @property
    def _clock_name(self) -> str | None:
        """What the clock is kept under: the puzzle's id or, until it has one, its text."""
        if self.attempt.finished:
            return None
        return str(self._slot.id or write_puzzle(self.attempt.puzzle))

    def _change(self, attempt: Attempt) -> None:
        """Move on to this attempt, add the time since the last change, and save."""
        timed = replace(attempt, seconds=self.seconds)
        self.record, self.hint = replace(self.record, attempt=timed), None
        self._slot.save(self.record)
        if self._slot.holds(self.record):
            self.clock.rename(self._clock_name)


def _open(
    store: Store, attempt: Attempt, *, afresh: bool, stage: int | None = None
) -> PuzzleSession:
    """Return a session on the puzzle of a new attempt.

    An unfinished attempt at the same puzzle goes on in its place, unless `afresh`.
    """
    puzzles, earlier = Puzzles(store), []
    with store.tolerantly():
        earlier = puzzles.tries_at(write_puzzle(attempt.puzzle))
    for entry in earlier:
        if not (afresh or entry.finished):
            with store.tolerantly():
                return PuzzleSession(*puzzles.load(entry.id))
    record = PuzzleRecord(attempt, int(time()), stage, seen_before=bool(earlier))
    return PuzzleSession(record, Slot(puzzles))
