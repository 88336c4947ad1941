"""Statistics over the history."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from ..engine import Rules
from .store import Entry


class Standing(NamedTuple):
    """The finished games of one mode, opponent and set of rules.

    Games with hints or revealed ships count in `assisted` and nowhere else. `best` and `mean` are
    over the games in which the player sank the whole fleet. `skill` runs from oldest to newest.
    """

    mode: str
    opponent: str | None
    rules: Rules
    games: int
    wins: int
    streak: int
    best: int | None
    mean: float | None
    assisted: int
    skill: list[float]


def standings(history: Iterable[Entry]) -> list[Standing]:
    """One standing for each kind of game in a history that is newest first, in that order."""
    groups: defaultdict[tuple[str, str | None, Rules], list[Entry]] = defaultdict(list)
    for entry in history:
        if entry.finished:
            groups[entry.mode, entry.opponent, entry.rules].append(entry)
    return [_standing(entries) for entries in groups.values()]


def daily_streak(entries: Iterable[Entry], today: date) -> int:
    """The days in a row whose daily board was cleared unaided. Today is not lost until it ends."""
    cleared = {entry.daily for entry in entries if entry.cleared and not entry.assisted}
    last = today if today.isoformat() in cleared else today - timedelta(1)
    days = ((last - timedelta(back)).isoformat() for back in count())
    return len(list(takewhile(cleared.__contains__, days)))


def _standing(entries: Sequence[Entry]) -> Standing:
    fair = [entry for entry in entries if not entry.assisted]
    shots = [entry.shots for entry in fair if entry.cleared]
    return Standing(
        mode=entries[0].mode,
        opponent=entries[0].opponent,
        rules=entries[0].rules,
        games=len(fair),
        wins=sum(entry.won for entry in fair),
        streak=len(list(takewhile(lambda entry: entry.won, fair))),
        best=min(shots, default=None),
        mean=sum(shots) / len(shots) if shots else None,
        assisted=len(entries) - len(fair),
        skill=[entry.skill for entry in reversed(fair) if entry.skill is not None],
    )
