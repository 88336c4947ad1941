"""A puzzle in progress, for either front end. Every change is saved at once."""

from dataclasses import replace
from datetime import date
from time import monotonic

from ..engine import BattleshipError, RulesError
from ..puzzle.attempt import Attempt, Move, move_for
from ..puzzle.deductions import Deduction
from ..puzzle.making import SIZES, Recipe, daily_recipe, make
from ..puzzle.puzzle import Puzzle
from ..puzzle.solving import solve
from ..saves.attempt import attempt_columns, read_attempt
from ..saves.puzzles import PuzzleRow, Puzzles
from ..saves.store import Store


class PuzzleSession:
    """The attempt as it stands, and the hint that is showing. A refusal changes nothing."""

    def __init__(self, store: Store, attempt: Attempt, row: PuzzleRow | None = None) -> None:
        self.store, self.attempt = store, attempt
        self.hint: Deduction | None = None
        self._puzzles, self._row = Puzzles(store), row
        self._clock = monotonic()

    @staticmethod
    def start(store: Store, recipe: Recipe) -> "PuzzleSession":
        """Make a puzzle, which may take a moment."""
        return PuzzleSession(store, Attempt(*make(recipe), recipe))

    @staticmethod
    def daily(store: Store, day: date) -> "PuzzleSession":
        """That day's puzzle, as it was left."""
        with store.tolerantly():
            if begun := Puzzles(store).daily(day):
                return PuzzleSession.resume(store, begun.id)
        return PuzzleSession.start(store, daily_recipe(day))

    @staticmethod
    def resume(store: Store, puzzle_id: int) -> "PuzzleSession":
        puzzles = Puzzles(store)
        record, row = puzzles.load(puzzle_id)
        try:
            return PuzzleSession(store, read_attempt(record), row)
        except BattleshipError as error:
            raise puzzles.unreadable(puzzle_id, error) from None

    @staticmethod
    def outside(store: Store, puzzle: Puzzle) -> "PuzzleSession":
        """Somebody else's puzzle, if it has one solution: only then is a mark right or wrong."""
        if puzzle.rules.size > SIZES[-1]:
            raise RulesError(f"The largest puzzle that can be played is {SIZES[-1]}x{SIZES[-1]}.")
        solutions, fleet, reason = solve(puzzle)
        if solutions is None:
            raise RulesError("This puzzle takes too much work to check, so it cannot be played.")
        if solutions != 1 or fleet is None:
            how_many = "more than one solution" if solutions else "no solution"
            raise RulesError(reason or f"This puzzle has {how_many}, so it cannot be played.")
        return PuzzleSession(store, Attempt(puzzle, fleet))

    def play(self, move: Move, *, instead_of_last: bool = False) -> None:
        """Make a move. A hint stays in view while the player is filling its cells in."""
        hint, before = self.hint, self.attempt.undo() if instead_of_last else self.attempt
        self._change(before.after(move))
        if hint and hint.kind != "wrong" and not move.cells & ~hint.marks.cells:
            marks = self.attempt.marks
            self.hint = None if marks.plus(hint.marks) == marks else hint

    def undo(self, moves: int = 1) -> None:
        self._change(self.attempt.undo(moves))

    def redo(self) -> None:
        self._change(self.attempt.redo())

    def ask_hint(self) -> None:
        """Show a hint, or fill in the one that is showing."""
        if self.hint:
            self._change(self.attempt.after(move_for(self.hint)))
        else:
            self._change(replace(self.attempt, hints=self.attempt.hints + 1))
            self.hint = self.attempt.hint()

    def check(self) -> int:
        """How many marks are wrong."""
        self._change(replace(self.attempt, checks=self.attempt.checks + 1))
        return self.attempt.wrong.bit_count()

    def close(self) -> None:
        """Count the time since the last move, if the puzzle is under way."""
        if self._row and not self.attempt.solved:
            self._change(self.attempt)

    def _change(self, attempt: Attempt) -> None:
        since, self._clock = self._clock, monotonic()
        self.attempt = replace(attempt, seconds=attempt.seconds + self._clock - since)
        self.hint = None
        with self.store.tolerantly():
            self._row = self._puzzles.write(attempt_columns(self.attempt), self._row)
