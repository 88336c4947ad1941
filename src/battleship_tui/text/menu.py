"""What each line of the menu says is behind it."""

from datetime import date
from types import MappingProxyType
from typing import TYPE_CHECKING

from ..saves.days import Days
from ..saves.history import Entry
from ..saves.puzzles import PuzzleEntry
from ..voyage.stages import STAGES
from ..voyage.stars import MOST_STARS, Stars, has_every_star, waiting_stage

if TYPE_CHECKING:  # the menu opens sooner without it
    from ..coach.rank import Trend

LINES = MappingProxyType(
    {
        "Continue": "No unfinished game",
        "Voyage": "Lessons and duels, from a first game on",
        "Solo": "Play alone: Quick, Hunt, Fleet, Solitaire",
        "Duel": "The computer, or a friend near or far",
        "Puzzle": "Find the fleet by logic alone",
        "Today": "A board and a puzzle, the same for everyone",
        "Train": "Review, practice, advice for a paper game",
        "Record": "Your rank, history and bests",
    }
)
"""The menu's labels, with what each says until the player's own figures are known."""


def tell_unfinished(entry: Entry | None) -> str:
    """The game or puzzle that Continue would take up."""
    if entry is None:
        return LINES["Continue"]
    from .tables import name_of  # a menu with nothing to continue opens sooner without these
    from .wording import level_name

    name = name_of(entry, with_rules=False)
    if isinstance(entry, PuzzleEntry):
        return name
    if entry.opponent and not entry.stage:
        is_friend = entry.opponent in ("friend", "network")
        name += f" against {'a friend' if is_friend else level_name(entry.opponent)}"
    return f"{name}, at shot {entry.shots + 1}"


def tell_voyage(stars: Stars, *, is_home: bool) -> str:
    """Where the voyage has got to, and its stars."""
    if has_every_star(stars):
        return f"★ Finished, with all {MOST_STARS} stars ★"
    if not any(stars.values()):
        return f"Learn the game in {len(STAGES)} stages. Start here."
    stage = waiting_stage(stars)
    place = "Finished" if is_home else f"Stage {stage.number}, {stage.name}"
    return f"{place} · {sum(stars.values())} of {MOST_STARS} stars"


def tell_today(days: Days, today: date) -> str:
    """Which of today's board and puzzle are done, and the streak."""
    entries = days.boards.get(today), days.puzzles.get(today)
    board, puzzle = map(_state, entries)
    streak = days.streak(today)
    if board == puzzle == "to do" and not streak:
        return LINES["Today"]
    return f"Board {board} · puzzle {puzzle}" + (f" · {streak} days running" if streak > 1 else "")


def _state(daily: Entry | None) -> str:
    """How far one of today's two has got."""
    if not (daily and daily.finished):
        return "to do"
    return "done" if daily.won else "given up"


def tell_record(trend: "Trend") -> str:
    """The player's rank, if there is one."""
    if not trend.rank:
        return LINES["Record"]
    return f"Your rank: {trend.rank.name}" + (" · improving" if trend.direction == "up" else "")
