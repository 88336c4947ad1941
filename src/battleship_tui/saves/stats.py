"""Statistics over the history: wins, records and streaks, for games and puzzles alike."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from .games import GameEntry
from .history import Entry, finishing_order

LATELY = 5  # games, whose efficiency is held against that of as many before them


class Trend(NamedTuple):
    """The mean efficiency of the last five games, and of the five before if there are that many."""

    lately: int
    before: int | None

    @property
    def change(self) -> str:
        """How it has moved, to follow the figure: `, up from 84%`. Empty with no earlier five."""
        if self.before is None:
            return ""
        if self.before == self.lately:
            return ", as before"
        return f", {'up' if self.lately > self.before else 'down'} from {self.before}%"

    @staticmethod
    def of(games: Sequence[GameEntry]) -> "Trend | None":
        """The trend of some graded games, oldest first. With fewer than five, it is of them all."""
        figures = [game.efficiency for game in games if game.efficiency is not None]
        latest, earlier = figures[-LATELY:], figures[-2 * LATELY : -LATELY]
        before = round(sum(earlier) / LATELY) if len(earlier) == LATELY else None
        return Trend(round(sum(latest) / len(latest)), before) if latest else None


@dataclass(frozen=True)
class Standing:
    """The finished games or puzzles of one group, newest first, and the figures over them.

    Aided ones count in `assisted`, and in no other figure.
    """

    entries: Sequence[Entry]

    @property
    def unaided(self) -> list[Entry]:
        """The entries in which the player had no help."""
        return [entry for entry in self.entries if not entry.assisted]

    @property
    def games(self) -> int:
        """How many were played unaided."""
        return len(self.unaided)

    @property
    def assisted(self) -> int:
        """How many were aided."""
        return len(self.entries) - self.games

    @property
    def wins(self) -> int:
        """How many were won or solved."""
        return len([entry for entry in self.unaided if entry.won])

    @property
    def streak(self) -> int:
        """How many of the latest were won in a row."""
        return len(list(takewhile(lambda entry: entry.won, self.unaided)))

    @property
    def best(self) -> int | None:
        """The fewest shots or seconds; None if no entry has set a record."""
        return min(self._scores, default=None)

    @property
    def mean(self) -> float | None:
        """The average shots or seconds, over the entries that could set a record."""
        return sum(self._scores) / len(self._scores) if self._scores else None

    @property
    def graded(self) -> list[GameEntry]:
        """The unaided games that have been reviewed and were not all luck, oldest first."""
        games = (entry for entry in reversed(self.unaided) if isinstance(entry, GameEntry))
        return [game for game in games if game.efficiency is not None]

    @property
    def form(self) -> list[GameEntry]:
        """The games whose efficiency counts in bests and trends, oldest first."""
        return [game for game in self.graded if game.shows_form]

    @property
    def _scores(self) -> list[int]:
        """The shots or seconds of each entry that could set a record."""
        return [entry.score for entry in self.entries if entry.score is not None]


def standings(history: Iterable[Entry]) -> list[Standing]:
    """One standing for each group in a history, from the one that was played last.

    A game in which the other side was proved to have cheated is left out.
    """
    groups: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in sorted(history, key=finishing_order, reverse=True):
        if entry.finished and not (isinstance(entry, GameEntry) and entry.void):
            groups[entry.group].append(entry)
    return [Standing(entries) for entries in groups.values()]


def daily_streak(entries: Iterable[GameEntry], today: date) -> int:
    """The days in a row whose daily board was cleared unaided. Today is not lost until it ends."""
    cleared = {entry.daily for entry in entries if entry.cleared and not entry.assisted}
    day = today if today.isoformat() in cleared else today - timedelta(days=1)
    streak = 0
    while day.isoformat() in cleared:
        streak += 1
        day -= timedelta(days=1)
    return streak


def is_personal_best(history: Sequence[Entry], row_id: int) -> bool:
    """Whether a game or a puzzle took fewer shots or seconds than every earlier one of its group.

    `history` is that of its own table. The first of a group beats nothing, so it is no best.
    """
    entry = next((entry for entry in history if entry.id == row_id), None)
    if entry is None or entry.score is None:
        return False
    earlier = (e for e in history if finishing_order(e) < finishing_order(entry))
    best = Standing([e for e in earlier if e.group == entry.group]).best
    return best is not None and entry.score < best
