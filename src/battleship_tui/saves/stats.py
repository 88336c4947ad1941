"""Statistics over the history."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from ..engine import Rules
from .entry import Entry


class Standing(NamedTuple):
    """The finished games of one mode, opponent and set of rules.

    Games with hints or revealed ships count in `assisted` and nowhere else. `best` and `mean` are
    over the games in which the player sank the whole fleet. `skill` and `shots_lost` run from
    oldest to newest, over the games that have a skill.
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
    shots_lost: list[float]


def standings(history: Iterable[Entry]) -> list[Standing]:
    """One standing for each kind of game in a history that is newest first, in that order.

    A game in which the other side was proved to have cheated is left out.
    """
    groups: defaultdict[tuple[str, str | None, Rules], list[Entry]] = defaultdict(list)
    for entry in history:
        if entry.finished and not entry.void:
            groups[_kind(entry)].append(entry)
    return [_standing(entries) for entries in groups.values()]


def daily_streak(entries: Iterable[Entry], today: date) -> int:
    """The days in a row whose daily board was cleared unaided. Today is not lost until it ends."""
    cleared = {entry.daily for entry in entries if entry.cleared and not entry.assisted}
    day = today if today.isoformat() in cleared else today - timedelta(days=1)
    streak = 0
    while day.isoformat() in cleared:
        streak += 1
        day -= timedelta(days=1)
    return streak


def is_personal_best(history: Sequence[Entry], game_id: int) -> bool:
    """Whether this game is an unaided clear that beats every earlier one of its kind.

    The first of its kind beats nothing, so it is no personal best.
    """
    clears = [entry for entry in history if entry.cleared and not entry.assisted and not entry.void]
    game = next((entry for entry in clears if entry.id == game_id), None)
    if game is None:
        return False
    earlier = [
        entry.shots for entry in clears if entry.id < game_id and _kind(entry) == _kind(game)
    ]
    return bool(earlier) and game.shots < min(earlier)


def _kind(entry: Entry) -> tuple[str, str | None, Rules]:
    return entry.mode, entry.opponent, entry.rules


def _standing(entries: Sequence[Entry]) -> Standing:
    fair = [entry for entry in entries if not entry.assisted]
    shots = [entry.shots for entry in fair if entry.cleared]
    graded = [entry for entry in reversed(fair) if entry.skill is not None]
    return Standing(
        mode=entries[0].mode,
        opponent=entries[0].opponent,
        rules=entries[0].rules,
        games=len(fair),
        wins=len([entry for entry in fair if entry.won]),
        streak=len(list(takewhile(lambda entry: entry.won, fair))),
        best=min(shots, default=None),
        mean=sum(shots) / len(shots) if shots else None,
        assisted=len(entries) - len(fair),
        skill=[entry.skill for entry in graded if entry.skill is not None],
        shots_lost=[entry.shots_lost for entry in graded if entry.shots_lost is not None],
    )
