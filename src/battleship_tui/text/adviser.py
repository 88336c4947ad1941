"""The adviser's sentences, for both front ends."""

from collections.abc import Sequence

from ..coach.adviser import Adviser
from ..engine import Fleet, Location, Rules, Ship, Shot
from ..engine.modes import MODES
from ..engine.shot import write_shot
from ..judge import Judgement
from ..odds import Odds
from .hint import tell_why_not_likeliest
from .wording import counted, listed, tell_chance

IN_BRIEF = (
    "The best shots, for a game on paper or on a phone.",
    "Select any cell, and give or change its answer.",
    "Rules sets the board, and whether hits name their ship.",
)


def tell_best(odds: Odds, best: Sequence[Location]) -> str:
    """Such as `Best: f3 47.8%`, or that there is nothing left to fire at."""
    if not odds.best:
        return "Every ship is sunk."
    return f"Best: {tell_chance(odds, best[0], MODES['custom'])}"


def tell_status(adviser: Adviser) -> str:
    """The best shot; or that the advice is hidden, or the board cleared."""
    if adviser.finished:
        return f"Every ship is sunk, in {counted(len(adviser.chart.shots), 'shot')}."
    odds, best = adviser.judgement().odds, adviser.judgement().best
    return "The advice is hidden." if adviser.hides_advice else tell_best(odds, best)


def tell_news(adviser: Adviser, advice: Judgement | None) -> str:
    """The latest answer as it was understood, and what is to be said of the position."""
    lines = [f"Noted: {_answer(adviser, adviser.latest)}." if adviser.latest else ""]
    if adviser.applied:
        lines = [
            f"Corrected. Your answer {_answer(adviser, adviser.applied)} now fits, and is noted."
        ]
    elif adviser.refused:
        lines.append(f"Your answer {adviser.refused} still does not fit.")
    if adviser.finished and adviser.game_id:
        lines.append(f"The history has it as game {adviser.game_id}, for a review.")
    elif advice and adviser.answers:
        lines.append(tell_why_not_likeliest(advice))
    elif advice:
        hider = "a person, and people like the edge" if adviser.hider == "people" else "chance"
        lines.append(f"Fire, and enter the answer. The odds are for a fleet hidden by {hider}.")
    return "\n".join(filter(None, lines))


def tell_own_fleet(fleet: Fleet) -> str:
    """A fleet for the player's own board, and how it was hidden."""
    return f"Hidden as Nemesis would hide from a stranger: {fleet}"


def ask_answer(adviser: Adviser, cell: Location) -> str:
    """The question that asks for the answer at a cell, or offers to change it."""
    if cell in adviser.told.tried:
        return f"Change {_answer(adviser, cell)}?"
    return "" if adviser.finished else f"Miss, hit or sunk at {cell}?"


def name_wreck(ship: Ship, rules: Rules) -> str:
    """A ship that may have sunk, by the names that an opponent could call it, and its cells."""
    names = zip(rules.ship_names, rules.lengths, strict=True)
    fitting = dict.fromkeys(name for name, length in names if length == ship.length)
    return f"{ship}: {listed(list(fitting), 'or')}"


def ask_which_ship(adviser: Adviser) -> str:
    """The question after a sinking that could be any of several ships."""
    ships = (f"  {name_wreck(ship, adviser.rules)}" for ship in adviser.candidates)
    return "\n".join([f"Which ship sank: {listed(adviser.candidates, 'or')}?", *ships])


def tell_suspects(repairs: Sequence[Shot]) -> str:
    """The earlier answers that a refused one conflicts with; empty if no single one is to blame."""
    cells = sorted(shot.cell for shot in repairs)
    return (
        f"Check your {'answers' if len(cells) > 1 else 'answer'} at {listed(cells, 'and')}."
        if cells
        else ""
    )


def _answer(adviser: Adviser, cell: Location) -> str:
    """A cell with its answer, as it would be typed."""
    shots = (write_shot(shot, adviser.rules) for shot in adviser.chart.shots if shot.cell == cell)
    return next(shots, f"{cell} cleared")
