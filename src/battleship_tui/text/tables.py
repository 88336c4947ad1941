"""The history and the statistics as tables and plots of text, for both front ends."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

from ..engine import Rules
from ..engine.modes import MODES
from ..saves.entry import Entry
from ..saves.stats import Standing
from .wording import fleet_summary, friend_name

HISTORY_HEADINGS = ("Id", "Started", "Game", "Opponent", "Shots", "Result", "Cost")
STATS_HEADINGS = ("Game", "Opponent", "Games", "Wins", "Streak", "Best", "Mean", "Aided")
AIDED_NOTE = "* Aided by hints or revealed ships, so it sets no record."
_BARS = " ▁▂▃▄▅▆▇█"


def history_row(entry: Entry) -> tuple[str, ...]:
    """A game, under `HISTORY_HEADINGS`."""
    result = _result(entry)
    return (
        str(entry.id),
        f"{datetime.fromtimestamp(entry.started):%Y-%m-%d %H:%M}",
        "daily" if entry.daily else variant(entry.mode, entry.rules),
        _opponent(entry),
        str(entry.shots),
        f"{result}*" if entry.assisted else result,
        "-" if entry.shots_lost is None else f"{entry.shots_lost:.1f}",
    )


def _opponent(entry: Entry) -> str:
    if entry.opponent == "friend":
        return " v ".join(friend_name(name, seat) for seat, name in enumerate(entry.names))
    return entry.names[1] or entry.opponent or "-"


def _result(entry: Entry) -> str:
    if not entry.finished:
        return "unfinished"
    if entry.void:
        return "void"
    if entry.opponent == "friend":
        winner = 0 if entry.won else 1
        return f"{friend_name(entry.names[winner], winner)} won"
    return "won" if entry.won else "lost"


def stats_row(standing: Standing) -> tuple[str, ...]:
    """A standing, under `STATS_HEADINGS`."""
    return (
        variant(standing.mode, standing.rules),
        standing.opponent or "-",
        *map(str, (standing.games, standing.wins, standing.streak, standing.best or "-")),
        "-" if standing.mean is None else f"{standing.mean:.1f}",
        str(standing.assisted),
    )


def aligned(rows: Sequence[Sequence[str]], room: int) -> list[str]:
    """Rows as lines with their columns in line. The widest columns give way, to fit the room."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= room else 1
    while sum(widths) + gap * (len(widths) - 1) > room and max(widths) > 1:
        widths[widths.index(max(widths))] -= 1
    return [(" " * gap).join(map(_fitted, row, widths)).rstrip() for row in rows]


def _fitted(text: str, width: int) -> str:
    return text.ljust(width) if len(text) <= width else f"{text[: width - 1]}…"


def bars(shares: Sequence[float | None], height: int = 1) -> list[str]:
    """A bar chart of shares from 0 to 1, one column each, from the top line down.

    None leaves its column empty.
    """
    eighths = [0 if share is None else max(1, round(share * 8 * height)) for share in shares]
    return [
        "".join(_BARS[min(max(bar - 8 * line, 0), 8)] for bar in eighths)
        for line in reversed(range(height))
    ]


@lru_cache(maxsize=1024)
def variant(mode: str, rules: Rules) -> str:
    """A mode's name, with the ways in which these rules differ from its defaults."""
    usual = MODES[mode].rules()
    phrases = {
        "size": f"{rules.size}x{rules.size}",
        "lengths": f"ships {fleet_summary(rules)}",
        "max_shots": f"{rules.max_shots} shots",
        "touch": "touching" if rules.touch else "no touching",
        "marks": "marks" if rules.marks else "no marks",
        "sunk": f"sunk: {rules.sunk}",
        "salvo": "salvo",
        "shoot_again": "shoot again",
    }
    changes = [text for key, text in phrases.items() if getattr(rules, key) != getattr(usual, key)]
    return f"{mode} ({', '.join(changes)})" if changes else mode
