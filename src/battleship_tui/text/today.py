"""What is said of the daily board, the daily puzzle and the streak that they keep."""

from datetime import date

from ..saves.days import Days
from ..saves.games import GameEntry
from ..saves.puzzles import PuzzleEntry
from .wording import EFFICIENCY, clock_time, counted, per_cent

THE_BOARD = "The same fleet for all."
HOW_IT_WORKS = (
    "Each day has one board and one puzzle, the same for everyone. They change at your midnight.",
    f"{EFFICIENCY} It shows how well you played. The number of shots is mostly luck.",
    "A day counts for your streak if you clear its board or solve its puzzle without help.",
)


def tell_rule(days: Days, today: date) -> str:
    """What the streak asks for today, or that it has been done."""
    if today in days.counted:
        return "Today counts for your streak."
    return "Do one a day, unaided, for a streak."


def tell_streak(days: int) -> str:
    """A streak, such as `6 days running`; empty if it is shorter than two days."""
    return f"{days} days running" if days > 1 else ""


def tell_streaks(days: Days, today: date) -> str:
    """The streak as it stands, and the longest that there has been."""
    streak, longest = days.streak(today), days.longest_streak
    if not longest:
        return "no streak yet"
    if streak == longest:
        return f"{counted(streak, 'day')} running, your longest streak"
    now = f"{counted(streak, 'day')} running" if streak else "no streak now"
    return f"{now}; your longest is {counted(longest, 'day')}"


def tell_longest(days: int) -> str:
    """The longest streak; empty if there has been none of two days."""
    return f"Longest streak: {days} days" if days > 1 else ""


def tell_admiral(par: int | None) -> str:
    """A finished board's par; empty while that is not known."""
    return f"The Admiral took {par} (par)." if par else ""


def tell_score(shots: int, efficiency: float | None, *, is_cleared: bool) -> str:
    """A finished board's efficiency, if that is given, and then its shots. It is in lower case."""
    fired = counted(shots, "shot")
    if not is_cleared:
        return f"not cleared after {fired}"
    if efficiency is None:
        return f"cleared in {fired}"
    return f"efficiency {per_cent(efficiency / 100)}% in {fired}"


def tell_board(board: GameEntry | None) -> str:
    """How far today's board has got, or what it scored."""
    if board is None:
        return "Still to do. One try."
    if not board.finished:
        return f"{counted(board.shots, 'shot')} fired so far."
    score = tell_score(board.shots, board.efficiency, is_cleared=board.cleared)
    return score.capitalize() + _aid(board)


def tell_puzzle(puzzle: PuzzleEntry | None) -> str:
    """How far today's puzzle has got, or how long it took."""
    if puzzle is None:
        return "Still to do."
    if puzzle.won:
        return f"Solved in {clock_time(puzzle.seconds)}{_aid(puzzle)}"
    return "Given up." if puzzle.finished else f"Begun: {clock_time(puzzle.seconds)} so far."


def _aid(entry: GameEntry | PuzzleEntry) -> str:
    """The line to add to a result that was aided."""
    return "\nYou had help." if entry.assisted else ""
