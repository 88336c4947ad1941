"""Puzzles as rows of the history and the statistics, under the games' headings."""

from datetime import datetime

from ..saves.puzzles import PuzzleEntry, PuzzleStanding


def clock_time(seconds: int | None) -> str:
    """`4:07`, or `1:04:07`."""
    if seconds is None:
        return "-"
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def puzzle_history_row(entry: PuzzleEntry) -> tuple[str, ...]:
    result = f"solved {clock_time(entry.seconds)}" if entry.solved else "unfinished"
    return (
        f"p{entry.id}",
        f"{datetime.fromtimestamp(entry.started):%Y-%m-%d %H:%M}",
        "daily puzzle" if entry.daily else _kind(entry),
        *("-", "-"),
        f"{result}*" if entry.assisted else result,
        "-",
    )


def puzzle_stats_row(standing: PuzzleStanding) -> tuple[str, ...]:
    solved = str(standing.solved)
    times = clock_time(standing.best_seconds), clock_time(standing.mean_seconds)
    return _kind(standing), "-", solved, solved, "-", *times, str(standing.assisted)


def _kind(puzzle: PuzzleEntry | PuzzleStanding) -> str:
    return f"puzzle {puzzle.level or 'file'} {puzzle.size}x{puzzle.size}"
