"""The parts of a board that is drawn as text. `notation` reads it back as the same position."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase

from .location import Letters, Location
from .rules import Rules
from .ship import Ship, are_joined
from .shot import Answer, Shot, write_shot

UNMARKED = "Misses are not marked."


def draw_grid(size: int, symbol: Callable[[Location], str], letters: Letters = "rows") -> str:
    """Draw a labelled grid, with `symbol` giving the text of each cell.

    `letters` says whether the rows or the columns are labelled with letters.
    """
    rows = [[symbol(Location(row, column)) for column in range(size)] for row in range(size)]
    top, side = [str(number + 1) for number in range(size)], list(ascii_lowercase[:size])
    if letters == "columns":
        rows, top, side = [list(column) for column in zip(*rows, strict=True)], side, top
    width = max(len(text) for row in (top, *rows) for text in row)
    return "\n".join(
        " ".join([label.rjust(len(side[-1])), *(text.rjust(width) for text in row)])
        for label, row in zip(["", *side], [top, *rows], strict=True)
    )


def rules_caption(rules: Rules) -> list[str]:
    """A line that gives the board and the fleet, unless they are the classic ones."""
    if Rules(size=rules.size, lengths=rules.lengths, touch=rules.touch) == Rules():
        return []
    apart = "" if rules.touch else ", never touching"
    return [f"{rules.size}x{rules.size}, ships {' '.join(map(str, rules.lengths))}{apart}"]


def hits_caption(rules: Rules, shots: Sequence[Shot], wrecks: Sequence[Ship]) -> list[str]:
    """A line that lists the hits in the order fired, if a grid would not tell all that they do.

    A grid cannot show a hit that names its ship, a sinking whose ship could lie in several ways, or
    where one wreck ends and the next begins.
    """
    is_vague = len(wrecks) < sum(shot.answer is Answer.SUNK for shot in shots)
    if is_vague or are_joined(wrecks) or any(shot.is_named_hit for shot in shots):
        return ["In order: " + ", ".join(write_shot(shot, rules) for shot in shots if shot.struck)]
    return []
