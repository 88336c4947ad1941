"""The days on which the daily board or the daily puzzle was done, and their streaks."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from .games import GameEntry, Games
from .history import Entry
from .puzzles import PuzzleEntry, Puzzles
from .store import Store

_Entry = TypeVar("_Entry", GameEntry, PuzzleEntry)
_DAY = timedelta(days=1)


class Days(NamedTuple):
    """The player's daily boards and daily puzzles, each under its date."""

    boards: dict[date, GameEntry]
    puzzles: dict[date, PuzzleEntry]

    @staticmethod
    def of(store: Store) -> "Days":
        """Read them from the store. If that fails there are none, and the player gets a notice."""
        with store.tolerantly():
            return Days(_by_date(Games(store).dailies()), _by_date(Puzzles(store).dailies()))
        return Days({}, {})

    @property
    def counted(self) -> set[date]:
        """The days that count for a streak."""
        boards = {day for day, board in self.boards.items() if counts_for_streak(board)}
        return boards | {day for day, puzzle in self.puzzles.items() if counts_for_streak(puzzle)}

    def streak(self, today: date) -> int:
        """The days in a row that count, up to today. Today is not lost until it ends."""
        counted = self.counted
        return _run_up_to(today if today in counted else today - _DAY, counted)

    @property
    def longest_streak(self) -> int:
        """The most days in a row that have ever counted."""
        counted = self.counted
        last_days = (day for day in counted if day + _DAY not in counted)
        return max((_run_up_to(day, counted) for day in last_days), default=0)


def counts_for_streak(entry: Entry | None) -> bool:
    """Whether a daily board was cleared, or a daily puzzle solved, with no aid."""
    return entry is not None and entry.won and not entry.assisted


def _by_date(entries: Iterable[_Entry]) -> dict[date, _Entry]:
    """Each date's entry. Where an import has made two, it is the one that got further."""
    dated = {}
    for entry in sorted(entries, key=lambda entry: (counts_for_streak(entry), entry.finished)):
        with suppress(ValueError):  # another program wrote something that is no date
            dated[date.fromisoformat(entry.daily or "")] = entry
    return dated


def _run_up_to(day: date, counted: set[date]) -> int:
    """How many days in a row count, going back from this one."""
    run = 0
    while day - run * _DAY in counted:
        run += 1
    return run
