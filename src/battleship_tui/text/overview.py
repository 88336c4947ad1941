"""The player's whole history in five lines: duels, solo games, puzzles, the voyage and the days."""

from collections.abc import Sequence
from datetime import date
from textwrap import fill

from ..bots.levels import LEVELS
from ..engine.modes import MODES
from ..saves.days import Days
from ..saves.games import GameEntry
from ..saves.puzzles import PuzzleEntry
from ..saves.stats import Standing
from ..voyage.stars import MOST_STARS, Stars
from .today import tell_streaks
from .wording import clock_time, counted

_LABEL_WIDTH = 11


def overview(table: Sequence[Standing], stars: Stars, days: Days, today: date) -> dict[str, str]:
    """Each line, under its label. `table` has every standing, of games and of puzzles."""
    games = [(row.latest, row) for row in table if isinstance(row.latest, GameEntry)]
    puzzles = [(row.latest, row) for row in table if isinstance(row.latest, PuzzleEntry)]
    return {
        "Duels": _duels(games),
        "Solo": _solo(games),
        "Puzzles": _puzzles(puzzles),
        "Voyage": f"{sum(stars.values())} of {MOST_STARS} stars",
        "Daily": tell_streaks(days, today),
    }


def labelled(label: str, text: str, width: int) -> str:
    """Some text after its label. If it is too wide, it goes on under itself."""
    first, later = label.ljust(_LABEL_WIDTH), " " * _LABEL_WIDTH
    return fill(text, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False)


def _duels(games: Sequence[tuple[GameEntry, Standing]]) -> str:
    """Wins and losses against each level and over the network, under any rules."""
    scores = []
    for opponent in (*LEVELS, "network"):
        rows = [row for game, row in games if game.opponent == opponent]
        wins, played = sum(row.wins for row in rows), sum(row.games for row in rows)
        if played:
            scores.append(f"{opponent.capitalize()} {wins}-{played - wins}")
    return f"won-lost: {' · '.join(scores)}" if scores else "no score yet"


def _solo(games: Sequence[tuple[GameEntry, Standing]]) -> str:
    """The fewest shots in each solo mode, under its usual rules."""
    bests = [
        f"{name.capitalize()} {row.best}"
        for name, mode in MODES.items()
        for game, row in games
        if game.mode == name != "custom" and not game.rules.duel
        if game.rules == mode.rules() and row.best
    ]
    return f"fewest shots: {' · '.join(bests)}" if bests else "no best yet at the usual settings"


def _puzzles(puzzles: Sequence[tuple[PuzzleEntry, Standing]]) -> str:
    """The best time at each difficulty and at entered puzzles, on the size solved most often."""
    bests = []
    for difficulty in ("easy", "medium", "hard", None):
        timed = [
            (row.wins, puzzle.size, row.best)
            for puzzle, row in puzzles
            if puzzle.difficulty == difficulty and row.best is not None
        ]
        if timed:
            _, size, seconds = max(timed)
            bests.append(f"{difficulty or 'your own'} {size}x{size} {clock_time(seconds)}")
    return f"best: {' · '.join(bests)}" if bests else "no best time yet"


def tell_totals(table: Sequence[Standing]) -> str:
    """How many games and puzzles have been finished."""
    games = sum(len(row.entries) for row in table if isinstance(row.latest, GameEntry))
    puzzles = sum(len(row.entries) for row in table) - games
    return f"{counted(games, 'game')} · {counted(puzzles, 'puzzle')}"
