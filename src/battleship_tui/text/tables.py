"""The history and the statistics as tables of text, for both front ends."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from ..engine import Rules
from ..engine.modes import DUEL_SIZES, MODES
from ..saves.games import GameEntry
from ..saves.history import Entry
from ..saves.puzzles import PuzzleEntry
from ..saves.stats import Standing
from ..voyage.stages import stage_numbered
from .wording import clock_time, fleet_summary, friend_name, per_cent

HISTORY_HEADINGS = ("Id", "Started", "Game", "Opponent", "Shots", "Result", "Efficiency")
STATS_HEADINGS = (
    "Game", "Opponent", "Games", "Wins", "Streak", "Best", "Average", "Aided", "Efficiency",
)  # fmt: skip
AIDED_NOTE = "* Played with a hint or other help, so it sets no record."
STATS_NOTE = "Best is shots to win, or a puzzle's time. Aided games count only as Aided."
_SPARE_COLUMNS = ("Streak", "Average", "Shots", "Started", "Aided")  # in the order in which they go
_LONGEST_NAME = 24  # a longer one spells out a game's own rules, and may be cut short


def history_row(entry: Entry, *, with_time: bool = True) -> tuple[str, ...]:
    """A game or a puzzle, under `HISTORY_HEADINGS`."""
    started = datetime.fromtimestamp(entry.started)
    when = f"{started:%Y-%m-%d %H:%M}" if with_time else str(started.date())
    aided = "*" if entry.assisted else ""
    if isinstance(entry, PuzzleEntry):
        return entry.label, when, name_of(entry), "-", "-", _puzzle_result(entry) + aided, "-"
    grade = "not yet" if entry.finished and not entry.graded else _share(entry.efficiency)
    if entry.opponent == "friend":  # only Player 1's is kept, and it would pass for the winner's
        grade = "-"
    facts = _opponent(entry), str(entry.shots), _result(entry) + aided, grade
    return entry.label, when, name_of(entry), *facts


def _share(efficiency: float | None) -> str:
    """An efficiency in a table."""
    return "-" if efficiency is None else f"{per_cent(efficiency / 100)}%"


def name_of(entry: Entry, *, with_rules: bool = True) -> str:
    """The name that the player chose a game or a puzzle by."""
    if stage := stage_numbered(entry.stage):
        return stage.title
    if entry.daily:
        return "Daily board" if isinstance(entry, GameEntry) else "Daily puzzle"
    return _group_name(entry, with_rules=with_rules)


def _group_name(entry: Entry, *, with_rules: bool = True) -> str:
    """The mode and rules of a game, or the level and size of a puzzle."""
    if isinstance(entry, GameEntry):
        return variant(entry.mode, entry.rules) if with_rules else entry.mode.capitalize()
    return f"{entry.difficulty or 'your own'} puzzle, {entry.size}x{entry.size}".capitalize()


def _puzzle_result(entry: PuzzleEntry) -> str:
    """How a puzzle ended, with its time if it was solved."""
    if entry.won:
        return f"solved {clock_time(entry.seconds)}"
    return "given up" if entry.finished else "unfinished"


def _opponent(entry: GameEntry) -> str:
    """Who a game was against, or both names if two friends played it."""
    if entry.opponent == "friend":
        both = " v ".join(friend_name(name, seat) for seat, name in enumerate(entry.names))
        return both if any(entry.names) else "friend"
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


def _standing_name(standing: Standing) -> str:
    """The voyage's stage, if all of a standing's games were tries at one; or else their rules."""
    stages = {entry.stage for entry in standing.entries}
    stage = stage_numbered(stages.pop()) if len(stages) == 1 else None
    return stage.title if stage else _group_name(standing.latest)


def stats_row(standing: Standing) -> tuple[str, ...]:
    """A standing, under `STATS_HEADINGS`. A puzzle's best and mean are times."""
    latest, best, mean = standing.latest, standing.best, standing.mean
    if best is None or mean is None:
        records = "-", "-"
    elif isinstance(latest, PuzzleEntry):
        records = clock_time(best), clock_time(round(mean))
    else:
        records = str(best), f"{mean:.1f}"
    opponent = latest.opponent if isinstance(latest, GameEntry) else None
    counts = map(str, (standing.games, standing.wins, standing.streak))
    rest = str(standing.assisted), _share(standing.efficiency)
    return _standing_name(standing), opponent or "-", *counts, *records, *rest


def without_spare_columns(table: Sequence[Sequence[str]], room: int) -> list[tuple[str, ...]]:
    """Some headings and their rows, less as many columns as it takes for the names to fit whole."""
    columns = {column[0]: column for column in zip(*table, strict=True)}
    widths = {name: min(max(map(len, column)), _LONGEST_NAME) for name, column in columns.items()}
    for spare in _SPARE_COLUMNS:
        if sum(widths.values()) + len(widths) - 1 > room:
            widths.pop(spare, None)
    return list(zip(*(columns[name] for name in widths), strict=True))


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


@lru_cache(maxsize=1024)
def variant(mode: str, rules: Rules) -> str:
    """A mode's name, with the ways in which these rules differ from its defaults."""
    usual = MODES[mode].rules()
    if usual.duel and rules.size in DUEL_SIZES:  # its fleet then goes without saying
        usual = replace(MODES[mode].at_size(rules.size), size=usual.size)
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
