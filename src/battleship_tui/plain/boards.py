"""Drawing boards as lines of ASCII text, which `battleship odds` reads back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..engine import Chart, Fleet, Location, Rules
from ..engine.drawing import UNMARKED, draw_grid, hits_caption, rules_caption
from ..engine.location import Letters
from ..text.wording import per_cent

if TYPE_CHECKING:
    from ..odds import Odds

ODDS_KEY = "Chances in per cent; * best, S hit, # sunk, X miss."


def draw_chart(chart: Chart, fleet: Fleet | None = None, letters: Letters = "rows") -> str:
    """Draw an ocean's hits, wrecks and known water, and the ships of `fleet` if one is given."""

    def unhit(cell: Location) -> str:
        if chart.rules.marks and (cell in chart.tried or cell in chart.clear):
            return "X"
        return "=" if fleet and fleet.ship_at(cell) else "-"

    drawn = _draw(chart, unhit, letters)
    return drawn if chart.rules.marks else f"{drawn}\n{UNMARKED}"


def draw_odds(chart: Chart, odds: "Odds", letters: Letters = "rows") -> str:
    """Draw the chance of a ship on each untried cell, in per cent, with a star on the best."""

    def unhit(cell: Location) -> str:
        star = "*" if cell in odds.best else ""
        return "X" if cell in chart.tried else f"{star}{per_cent(odds[cell])}"

    return _draw(chart, unhit, letters)


def draw_ruled(chart: Chart) -> str:
    """Draw a board with lines between its cells, numbers on both sides, and X on a found ship."""
    numbers = range(chart.rules.size)
    marks = dict.fromkeys(chart.tried | chart.clear, "o" if chart.rules.marks else " ")
    marks |= dict.fromkeys(chart.hits, "X")
    rule = "  " + "-" * (4 * len(numbers) + 1)
    lines = ["    " + "   ".join(str(column + 1) for column in numbers), rule]
    for row in numbers:
        cells = " | ".join(marks.get(Location(row, column), " ") for column in numbers)
        lines += [f"{row + 1} | {cells} |", rule]
    return "\n".join(lines)


def _draw(chart: Chart, unhit: Callable[[Location], str], letters: Letters) -> str:
    """Draw `S` on a hit, `#` on a wreck and `unhit` elsewhere, above what else a reader needs.

    With one ship, or only one-cell ships, the hits show which have sunk, so they are drawn alone.
    """
    rules, marks = chart.rules, dict.fromkeys(chart.hits, "S")
    is_simple = len(rules.lengths) == 1 or rules.lengths[0] == 1
    captions = []
    if not is_simple or rules.size == Rules().size:  # or it would pass for a classic board
        captions += rules_caption(rules)
    if not is_simple:
        marks |= dict.fromkeys(chart.hits - chart.open_hits, "#")
        captions += hits_caption(rules, chart.shots, chart.wrecks)
    grid = draw_grid(rules.size, lambda cell: marks.get(cell) or unhit(cell), letters)
    return "\n".join([grid, *captions])
