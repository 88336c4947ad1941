"""The saved puzzles. Listing them needs none of the puzzle's own code, so the menu may."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from ..engine import NotationError
from .entry import Entry
from .errors import StoreError
from .fields import field, optional_field
from .store import Store

_COUNTS = range(33 * 10**9)  # as seconds, up to the year 3015: every system can show such a date


class PuzzleEntry(NamedTuple):
    """One puzzle in the history. One from a file has no `level`."""

    id: int
    started: int
    level: str | None
    size: int
    daily: str | None
    solved: bool
    seconds: int
    hints: int
    checks: int

    @property
    def assisted(self) -> bool:
        return self.hints + self.checks > 0


class PuzzleStanding(NamedTuple):
    """The solved puzzles of one level and size. Aided ones count in `assisted` and nowhere else."""

    level: str | None
    size: int
    solved: int
    best_seconds: int | None
    mean_seconds: int | None
    assisted: int


class PuzzleRow(NamedTuple):
    """Where a puzzle is saved, how often it had been written when last seen, and its start."""

    id: int | None
    revision: int
    started: int


class Puzzles:
    """The puzzles of a store. One bad row affects only itself."""

    def __init__(self, store: Store) -> None:
        self.store, self._database = store, store.database

    def history(self) -> list[PuzzleEntry]:
        """Every puzzle, newest first."""
        return self._entries("ORDER BY started DESC, id DESC")

    def daily(self, day: date) -> PuzzleEntry | None:
        """That day's puzzle, if it has been begun."""
        return next(iter(self._entries("WHERE daily = ? ORDER BY solved DESC", str(day))), None)

    def to_continue(self, game: Entry | None) -> PuzzleEntry | None:
        """The unfinished puzzle that was played last, unless this game was played after it."""
        later = "saved >= coalesce((SELECT saved FROM games WHERE id = ?), 0)"
        clause = f"WHERE NOT solved AND {later} ORDER BY saved DESC"
        return next(iter(self._entries(clause, game.id if game else None)), None)

    def load(self, puzzle_id: int) -> tuple[str, PuzzleRow]:
        """A puzzle's record, and its row."""
        with self._database.transaction() as db:
            query = """SELECT CAST(record AS TEXT), CAST(revision AS INTEGER), started
                FROM puzzles WHERE id = ?"""
            row = db.execute(query, (puzzle_id,)).fetchone()
        if row is None:
            raise StoreError(f"There is no puzzle {puzzle_id}.")
        return row[0], PuzzleRow(puzzle_id, row[1], row[2])

    def write(self, columns: dict[str, object], row: PuzzleRow | None) -> PuzzleRow:
        row_id, revision, started = row or PuzzleRow(None, 0, int(time.time()))
        values = columns | {"started": started}
        return PuzzleRow(*self._database.save("puzzles", values, row_id, revision), started)

    def delete(self, puzzle_id: int) -> None:
        with self._database.transaction(write=True) as db:
            db.execute("DELETE FROM puzzles WHERE id = ?", (puzzle_id,))

    def _entries(self, clause: str, *values: object) -> list[PuzzleEntry]:
        with self._database.transaction() as db:
            query = f"SELECT {', '.join(PuzzleEntry._fields)} FROM puzzles {clause}"
            rows = db.execute(query, values).fetchall()
        entries = []
        for row in rows:
            with self.store.tolerantly():
                entries.append(self._read_entry(row))
        return entries

    def _read_entry(self, row: sqlite3.Row) -> PuzzleEntry:
        data = dict(row)
        try:
            optional_field(data, "level", str)
            optional_field(data, "daily", str)
            for key in ("started", "size", "seconds", "hints", "checks"):
                count_field(data, key)
        except NotationError as error:
            raise self.unreadable(row["id"], error) from None
        return PuzzleEntry(**data)._replace(solved=bool(row["solved"]))

    def unreadable(self, puzzle_id: int, error: Exception) -> StoreError:
        return StoreError(f"Puzzle {puzzle_id} in {self.store.path} cannot be read. {error}")


def count_field(data: object, key: str) -> int:
    if (count := field(data, key, int)) not in _COUNTS:
        raise NotationError(f'"{key}" is out of range.')
    return count


def puzzle_standings(history: Iterable[PuzzleEntry]) -> list[PuzzleStanding]:
    groups: defaultdict[tuple[str | None, int], list[PuzzleEntry]] = defaultdict(list)
    for entry in history:
        if entry.solved:
            groups[entry.level, entry.size].append(entry)
    standings = []
    for kind, entries in groups.items():
        times = [entry.seconds for entry in entries if not entry.assisted]
        mean = round(sum(times) / len(times)) if times else None
        assisted = len(entries) - len(times)
        standings.append(
            PuzzleStanding(*kind, len(times), min(times, default=None), mean, assisted)
        )
    return standings
