"""Boards as lines of text."""

from collections.abc import Callable
from string import ascii_lowercase
from typing import TYPE_CHECKING

from ..engine import Chart, Fleet, Location

if TYPE_CHECKING:
    from ..odds import Odds


def draw_board(size: int, symbol: Callable[[Location], str], *, ruled: bool = False) -> str:
    """Any board, from what stands in each cell. Its columns line up at every size."""
    rows = [[symbol(Location(row, column)) for column in range(size)] for row in range(size)]
    numbers = [str(number) for number in range(1, size + 1)]
    width = max(len(text) for row in (numbers, *rows) for text in row)

    def line(cells: list[str], between: str) -> str:
        return between.join(cell.rjust(width) for cell in cells)

    if not ruled:
        body = [f"{ascii_lowercase[n]} {line(row, ' ')}" for n, row in enumerate(rows)]
        return "\n".join([f"  {line(numbers, ' ')}", *body])
    rule = "  " + "-" * ((width + 3) * size + 1)
    body = [f"{numbers[n]} | {line(row, ' | ')} |\n{rule}" for n, row in enumerate(rows)]
    return "\n".join([f"    {line(numbers, '   ')}", rule, *body])


def draw_chart(chart: Chart, fleet: Fleet | None = None, *, ruled: bool = False) -> str:
    """An ocean's hits and known water, and the ships of `fleet` if one is given."""
    hit, water, blank = ("X", "o", " ") if ruled else ("S", "X", "-")

    def symbol(cell: Location) -> str:
        if cell in chart.hits:
            return hit
        if chart.rules.marks and (cell in chart.tried or cell in chart.clear):
            return water
        return "#" if fleet and fleet.ship_at(cell) else blank

    return draw_board(chart.rules.size, symbol, ruled=ruled)


def draw_odds(chart: Chart, odds: "Odds") -> str:
    """The chance on each untried cell, in per cent, with a star on the best."""

    def symbol(cell: Location) -> str:
        if cell in chart.tried:
            return "S" if cell in chart.hits else "X"
        star = "*" if cell in odds.best else ""
        return f"{star}{100 * odds[cell]:.0f}"

    return draw_board(chart.rules.size, symbol)
