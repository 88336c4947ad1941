"""The text beside the puzzle."""

from collections import Counter
from functools import partial
from string import ascii_lowercase

from textual.content import Content

from ....engine import Location
from ....puzzle.attempt import Attempt, PuzzleHint
from ....puzzle.puzzle import Puzzle
from ....text.deductions import advice_for, hint_name, presses, tell_breach, what_it_does
from ....text.puzzle import GIVEN_NAMES, TRIAL
from ...widgets.text import Block
from ..status import status
from .board import COUNTS


def muted(words: str) -> Content:
    """Words that matter less than those round them."""
    return Content.styled(words, "$secondary")


def ship_shape(length: int) -> str:
    """A ship in characters, with the same pointed ends as on the board."""
    return f"◄{'■' * (length - 2)}►" if length > 1 else "●"


def fleet_to_find(attempt: Attempt) -> list[Block]:
    """Each length on a line of its own. A ship that is found is ticked off."""
    fleet, missing = Counter(attempt.puzzle.rules.lengths), attempt.glance.missing
    lines = (partial(_ships, length, ships, missing[length]) for length, ships in fleet.items())
    return [(2, Content.styled("To find", "bold")), *((2, line) for line in lines)]


def board_news(attempt: Attempt) -> list[Block]:
    """The first broken rule, and the trial, if there are any."""
    broken = (tell_breach(breach, named=False) for breach in attempt.glance.breaches[:1])
    news: list[Block] = [(0, status(words, "refusal")) for words in broken]
    return [*news, (0, status("Trying", "act")), (1, TRIAL)] if attempt.in_trial else news


def hint_news(hint: PuzzleHint, press: int) -> list[list[Block]]:
    """One press of a hint under the hint's name, and what the next press will do."""
    shown, name = presses(hint), hint_name(hint)
    reasons = [slide for slide in shown if not slide.is_nudge]
    number, advice = press + 1 - len(shown) + len(reasons), ""
    if shown[press].is_nudge:
        name, advice, onward = f"Hint: {name}", advice_for(hint), "Hint again to see more."
    elif shown[press + 1 :]:
        name, onward = f"{name} · {number} of {len(reasons)}", "Hint goes on; Undo goes back."
    else:
        name += f" · {number} of {number}" if number > 1 else ""
        onward = f"Hint again to {what_it_does(hint)}."
    return [
        [(0, status(name, "right")), (0, shown[press].words)],
        [(1, advice)],
        [(1, muted(onward))],
    ]


def cursor_line(spot: Location, puzzle: Puzzle) -> str:
    """Where the cursor is, and what is given there, such as `Cursor: a3, left end`."""
    if spot.row == COUNTS:
        return f"Cursor: column {spot.column + 1}"
    if spot.column == COUNTS:
        return f"Cursor: row {ascii_lowercase[spot.row]}"
    given = dict(puzzle.givens).get(spot)
    return f"Cursor: {spot}, {GIVEN_NAMES[given]}" if given else f"Cursor: {spot}"


def _ships(length: int, ships: int, missing: int, width: int) -> Content:
    """The ships of one length, or their number if they do not fit the width."""
    if ships * (length + 2) > width:
        return Content(f"{ship_shape(length)}  {missing} of {ships}")
    done = Content.styled(f"{'✓'.rjust(length, '─')}  " * (ships - missing), "$success")
    return done + f"{ship_shape(length)}  " * missing
