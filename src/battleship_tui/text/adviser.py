"""The adviser's sentences, for both front ends."""

from collections.abc import Sequence

from ..coach.adviser import Adviser
from ..engine import Chart, Location, Ship
from ..engine.modes import MODES
from ..odds import Odds
from .wording import counted, tell_chance

IN_BRIEF = (
    "The adviser finds the best shot in a game on paper or on a phone.",
    "Fire where the cursor is, or anywhere, and enter the answer here.",
    "The Rules button sets the board, the fleet and who hid it.",
)


def tell_best(odds: Odds, best: Sequence[Location]) -> str:
    """Such as `Best: f3 47.8%`, or that there is nothing left to fire at."""
    if not odds.best:
        return "Every ship is sunk."
    return f"Best: {tell_chance(odds, best[0], MODES['custom'])}"


def tell_start(adviser: Adviser) -> str:
    hider = "a person, and people like the rim" if adviser.hider == "people" else "chance"
    return f"Fire there, and enter the answer. The odds are for a fleet hidden by {hider}."


def tell_answer(adviser: Adviser) -> str:
    """The last answer as it was understood, such as `e4 sunk e3-e4`."""
    return f"Noted: {adviser.answers[-1]}."


def tell_cleared(chart: Chart) -> str:
    return f"Every ship is sunk, in {counted(len(chart.shots), 'shot')}."


def ask_which_ship(candidates: Sequence[Ship]) -> str:
    """The question after a sinking that could be any of these ships."""
    *others, last = map(str, candidates)
    return f"Which ship sank: {', '.join(others)} or {last}?"
