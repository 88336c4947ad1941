"""Statistics over the history: wins, records and streaks, for games and puzzles alike."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from .games import GameEntry
from .history import Entry, finishing_order

_LATELY = 10  # games, whose mean efficiency a standing gives


@dataclass(frozen=True)
class Standing:
    """The finished games or puzzles of one group, newest first, and the figures over them.

    Aided ones count in `assisted`, and in no other figure.
    """

    entries: Sequence[Entry]

    @property
    def latest(self) -> Entry:
        """The entry that was finished last."""
        return self.entries[0]

    @cached_property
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
    def efficiency(self) -> float | None:
        """The mean efficiency of the last ten games that show the player's form, if any do."""
        figures = [game.efficiency or 0 for game in self.graded if game.shows_form][-_LATELY:]
        return sum(figures) / len(figures) if figures else None

    @property
    def _scores(self) -> list[int]:
        """The shots or seconds of each entry that could set a record."""
        return [entry.score for entry in self.entries if entry.score is not None]


def standings(history: Iterable[Entry]) -> list[Standing]:
    """One standing for each group in a history, from the one that was played last.

    A void game is left out.
    """
    groups: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in sorted(history, key=finishing_order, reverse=True):
        if entry.finished and not (isinstance(entry, GameEntry) and entry.void):
            groups[entry.group].append(entry)
    return [Standing(entries) for entries in groups.values()]


def standing_before(history: Iterable[Entry], entry: Entry) -> Standing:
    """The standing of an entry's group, as it was before that entry was finished."""
    earlier = (e for e in history if finishing_order(e) < finishing_order(entry))
    return Standing([e for e in earlier if e.finished and e.group == entry.group])


def is_personal_best(history: Sequence[Entry], row_id: int) -> bool:
    """Whether a game or a puzzle took fewer shots or seconds than every earlier one of its group.

    `history` is that of its own table. The first of a group beats nothing, so it is no best.
    """
    entry = next((entry for entry in history if entry.id == row_id), None)
    if entry is None or entry.score is None:
        return False
    best = standing_before(history, entry).best
    return best is not None and entry.score < best


def is_best_efficiency(alike: Sequence[GameEntry], game_id: int) -> bool:
    """Whether a game was more efficient than every earlier one of its group.

    `alike` is as `Games.under` gives it. Between two friends, neither is known to be the player.
    """
    entry = next((entry for entry in alike if entry.id == game_id), None)
    if entry is None or not entry.shows_form or entry.opponent == "friend":
        return False
    figures = [
        round(e.efficiency or 0) for e in standing_before(alike, entry).graded if e.shows_form
    ]
    return bool(figures) and round(entry.efficiency or 0) > max(figures)
