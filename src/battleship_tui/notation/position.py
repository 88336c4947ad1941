"""Reading a position, which is a list of shots or a grid. docs/positions.md describes both."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import reduce

from ..engine import Chart, NotationError, Rules, Shot
from ..engine.drawing import UNMARKED
from ..engine.lists import parse_lengths
from ..engine.location import Letters
from ..engine.ship import all_berths
from .grid import is_grid, read_grid
from .shots import PATROL_BOAT, add_shot, read_list, read_shots
from .spreadsheet import without_other_columns

# The lines that `engine.drawing` puts under a board, and those that plain mode prints around it.
_RULES = re.compile(r"(?im)^ *([0-9]{1,2})x\1, ships ([0-9 ]++)(, never touching)?[ \t,;]*$")
_HITS = re.compile(r"(?im)^ *in order:(.*)$")
_PROMPTS = re.compile(
    r"(?im)^ *(?:shot [0-9 of]+:[a-z .]*|you sank the [\w -]+\.|chances in per cent;.*)$"
)


def read_chart(text: str, rules: Rules, letters: Letters = "rows") -> Chart:
    """Read a position, written as a list of shots in the order fired or drawn as a grid.

    `letters` says whether the letters of a grid that has no labels run down its rows or along its
    columns. A caption under one of our own boards overrules `rules`.
    """
    text = without_other_columns(text)
    if UNMARKED in text:
        raise NotationError("This board does not show its misses: list the shots instead.")
    if told := _RULES.search(text):
        rules = Rules(size=int(told[1]), lengths=parse_lengths(told[2]), touch=not told[3])
    board = _PROMPTS.sub("", _HITS.sub("", _RULES.sub("", text)))
    if is_grid(board, rules.size):
        hits = [shot for line in _HITS.findall(text) for shot in read_shots(line, rules)]
        return Chart(rules, read_grid(board, rules, letters, reduce(add_shot, hits, ())))

    def read(listed: str) -> Chart:
        return Chart(rules, read_list(listed, rules))

    return read(with_destroyer_settled(_RULES.sub("", text), read))


def with_destroyer_settled(text: str, read: Callable[[str], Chart]) -> str:
    """A list of shots in which a destroyer has become a cruiser, if it is 3 cells long.

    It has 2 cells in the classic game, but 3 in the 2002 edition. That has no cruiser, and calls
    its ship of 2 a patrol boat. If neither of those is named, the shots themselves may tell, as
    `read` charts them. If both lengths fit, `NotationError` asks which it is.
    """
    text = text.lower()
    said, longer = re.sub("#.*", "", text), text.replace("destroyer", "cruiser")
    if re.search(PATROL_BOAT, said):
        return longer
    if "destroyer" not in said or "cruiser" in said or not _fits(longer, read):
        return text
    if _fits(text, read):
        raise NotationError(
            "A destroyer has 2 cells, or 3 in the 2002 edition: write its length in place of its"
            " name."
        )
    return longer


def _fits(text: str, read: Callable[[str], Chart]) -> bool:
    """Whether each ship that a text sinks or names has somewhere to lie."""
    with suppress(NotationError):
        chart = read(text)
        return all(map(chart.suspects, chart.sinkings)) and all(
            _can_lie(shot, chart) for shot in chart.named
        )
    return False


def _can_lie(shot: Shot, chart: Chart) -> bool:
    """Whether the ship that an answer names could cover its hits, and none of the misses."""
    misses = chart.tried - chart.hits
    return shot.identity is None or any(
        chart.could_be(ship, shot.identity) and misses.isdisjoint(ship.cells)
        for ship in all_berths(chart.rules.size, chart.rules.lengths[shot.identity])
    )
