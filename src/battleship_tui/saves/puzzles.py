"""The saved puzzles.

Listing them does not import the puzzle's own code, so the menu can do it and still open quickly.
"""

import time
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from .table import Row, Table, check_types

if TYPE_CHECKING:
    from .puzzle_record import PuzzleRecord

_TYPES = MappingProxyType(
    {"started": int, "saved": float, "ended": float | None, "size": int, "seconds": int}
    | {"stage": int | None, "level": str | None, "daily": str | None}
)


class PuzzleEntry(NamedTuple):
    """One puzzle in the history: the facts that lists need, without replaying it.

    Attributes:
        started, saved: When it began and when it was last written, as Unix times.
        ended: When it was solved or given up; None until then.
        difficulty: None for a puzzle that the player brought from elsewhere.
        won: It was solved.
        seen_before: The player had worked on the same puzzle before.
    """

    id: int
    started: int
    saved: float
    ended: float | None
    difficulty: str | None
    size: int
    daily: str | None
    stage: int | None
    seconds: int
    won: bool
    assisted: bool
    seen_before: bool

    @property
    def label(self) -> str:
        """What the history shows as its id, and what `resume` takes."""
        return f"p{self.id}"

    @property
    def finished(self) -> bool:
        """Whether it was solved, or given up."""
        return self.ended is not None

    @property
    def group(self) -> object:
        """What puzzles must have in common for their times to be compared."""
        return self.difficulty, self.size

    @property
    def score(self) -> int | None:
        """The seconds that it took to solve; None if the puzzle cannot set a record."""
        return self.seconds if self.won and not (self.assisted or self.seen_before) else None


class Puzzles(Table["PuzzleRecord", PuzzleEntry]):
    """The puzzles of a store."""

    name, noun = "puzzles", "puzzle"
    listed = """id, started, saved, ended, level, size, daily, stage, seconds, solved, assisted,
        seen_before"""

    def columns(self, record: "PuzzleRecord") -> dict[str, object]:
        """What is written of a puzzle: its record, and the facts from it that make its entry."""
        return record.columns() | {"ended": time.time() if record.attempt.finished else None}

    def record(self, row: Row) -> "PuzzleRecord":
        """Read a row's puzzle, with the player's moves."""
        from .puzzle_record import PuzzleRecord  # loads the puzzle's code

        check_types(row, {"started": int, "ended": float | None})
        return PuzzleRecord.read(row["record"], row["started"])

    def entry(self, row: Row) -> PuzzleEntry:
        """Read a row's entry."""
        check_types(row, _TYPES)
        return PuzzleEntry(
            **{name: row[name] for name in ("id", "started", "saved", "ended", "size", "daily")},
            difficulty=row["level"],
            stage=row["stage"],
            seconds=row["seconds"],
            won=bool(row["solved"]),
            assisted=bool(row["assisted"]),
            seen_before=bool(row["seen_before"]),
        )

    def unfinished(self) -> list[PuzzleEntry]:
        """The puzzles that are neither solved nor given up."""
        return self.entries("WHERE ended IS NULL")

    def any_solved(self) -> bool:
        """Whether the player has ever solved a puzzle."""
        return bool(self.entries("WHERE solved LIMIT 1"))

    def tries_at(self, puzzle: str) -> list[PuzzleEntry]:
        """The entries of the puzzle with this text, from the one that was played last."""
        return self.entries("WHERE puzzle = ? ORDER BY saved DESC", puzzle)
