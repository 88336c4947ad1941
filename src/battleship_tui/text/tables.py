"""The history and the statistics as tables and plots of text, for both front ends."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

from ..engine import Rules
from ..engine.modes import MODES
from ..saves.games import GameEntry
from ..saves.history import Entry
from ..saves.puzzles import PuzzleEntry
from ..saves.stats import LATELY, Standing, Trend
from ..voyage.stages import stage_numbered
from .wording import clock_time, fleet_summary, friend_name, per_cent

HISTORY_HEADINGS = ("Id", "Started", "Game", "Opponent", "Shots", "Result", "Efficiency")
STATS_HEADINGS = ("Game", "Opponent", "Games", "Wins", "Streak", "Best", "Average", "Aided")
AIDED_NOTE = "* Played with a hint or other help, so it sets no record."
_BARS = " ▁▂▃▄▅▆▇█"


def history_row(entry: Entry, *, with_time: bool = True) -> tuple[str, ...]:
    """A game or a puzzle, under `HISTORY_HEADINGS`."""
    started = datetime.fromtimestamp(entry.started)
    when = f"{started:%Y-%m-%d %H:%M}" if with_time else str(started.date())
    aided = "*" if entry.assisted else ""
    if isinstance(entry, PuzzleEntry):
        return entry.label, when, name_of(entry), "-", "-", _puzzle_result(entry) + aided, "-"
    efficiency = "-" if entry.efficiency is None else f"{per_cent(entry.efficiency / 100)}%"
    facts = _opponent(entry), str(entry.shots), _result(entry) + aided, efficiency
    return entry.label, when, name_of(entry), *facts


def name_of(entry: Entry) -> str:
    """The name that the player chose a game or a puzzle by."""
    if stage := stage_numbered(entry.stage):
        return stage.title
    if entry.daily:
        return "Daily board" if isinstance(entry, GameEntry) else "Daily puzzle"
    return _group_name(entry)


def _group_name(entry: Entry) -> str:
    """The mode and rules of a game, or the level and size of a puzzle."""
    if isinstance(entry, GameEntry):
        return variant(entry.mode, entry.rules)
    return f"{entry.difficulty or 'your own'} puzzle, {entry.size}x{entry.size}".capitalize()


def _puzzle_result(entry: PuzzleEntry) -> str:
    """How a puzzle ended, with its time if it was solved."""
    if entry.won:
        return f"solved {clock_time(entry.seconds)}"
    return "given up" if entry.finished else "unfinished"


def _opponent(entry: GameEntry) -> str:
    """Who a game was against, or both names if two friends played it."""
    if entry.opponent == "friend":
        return " v ".join(friend_name(name, seat) for seat, name in enumerate(entry.names))
    return entry.names[1] or entry.opponent or "-"


def _result(entry: GameEntry) -> str:
    """How a game ended."""
    if not entry.finished:
        return "unfinished"
    if entry.void:
        return "unverified" if entry.verdict == "unverified" else "void"
    if entry.opponent == "friend":
        winner = 0 if entry.won else 1
        return f"{friend_name(entry.names[winner], winner)} won"
    return "won" if entry.won else "lost"


def standing_name(standing: Standing) -> str:
    """The name that all of a standing's games were chosen by, or else their mode and rules."""
    names = {name_of(entry) for entry in standing.entries}
    return names.pop() if len(names) == 1 else _group_name(standing.entries[0])


def tell_form(games: Sequence[GameEntry]) -> str:
    """The latest and the best efficiency of some games, oldest first, and their trend."""
    figures = [per_cent((game.efficiency or 0) / 100) for game in games]
    trend = Trend.of(games) if len(games) >= LATELY else None
    return f"Latest {figures[-1]}%, best {max(figures, key=int)}%. {tell_trend(trend)}".rstrip()


def tell_trend(trend: Trend | None) -> str:
    """How the last five games compare with the five before; empty if there is no trend."""
    return f"Last five games: {trend.lately}%{trend.change}." if trend else ""


def stats_row(standing: Standing) -> tuple[str, ...]:
    """A standing, under `STATS_HEADINGS`. A puzzle's best and mean are times."""
    latest, best, mean = standing.entries[0], standing.best, standing.mean
    if best is None or mean is None:
        records = "-", "-"
    elif isinstance(latest, PuzzleEntry):
        records = clock_time(best), clock_time(round(mean))
    else:
        records = str(best), f"{mean:.1f}"
    opponent = latest.opponent if isinstance(latest, GameEntry) else None
    counts = map(str, (standing.games, standing.wins, standing.streak))
    return standing_name(standing), opponent or "-", *counts, *records, str(standing.assisted)


def aligned(rows: Sequence[Sequence[str]], room: int) -> list[str]:
    """Rows as lines with their columns in line. The widest columns give way, to fit the room."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= room else 1
    while sum(widths) + gap * (len(widths) - 1) > room and max(widths) > 1:
        widths[widths.index(max(widths))] -= 1
    return [(" " * gap).join(map(_fitted, row, widths)).rstrip() for row in rows]


def _fitted(text: str, width: int) -> str:
    """Text padded or cut to a width."""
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
        "lengths": fleet_summary(rules),
        "max_shots": f"{rules.max_shots} shots",
        "touch": "touching" if rules.touch else "no touching",
        "marks": "misses marked" if rules.marks else "misses not marked",
        "sunk": "wrecks shown" if rules.sunk == "reveal" else "wrecks not shown",
        "salvo": "salvo",
        "shoot_again": "shoot again",
    }
    changes = [text for key, text in phrases.items() if getattr(rules, key) != getattr(usual, key)]
    return f"{mode.capitalize()} ({', '.join(changes)})" if changes else mode.capitalize()
