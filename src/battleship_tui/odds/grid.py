"""The odds of each cell, as plain Python values."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..engine import Chart, Location
from .survey import survey

_TIE = 1e-12  # odds that differ by less are equal but for rounding
_DIGITS = 9  # decimal places that count when cells are ranked


@dataclass(frozen=True)
class Odds:
    """The chance of a ship on each cell, all layouts that fit the chart being equally likely.

    Attributes:
        grid: The chances, as `grid[row][column]`: 1 on a hit and 0 on a miss.
        layouts: How many layouts fit, with ships of one length interchangeable. None if there
            was too much to count, and the chances are estimates.
        best: The untried cells with the highest odds, in reading order. Empty if no untried cell
            can hold a ship.
    """

    grid: tuple[tuple[float, ...], ...]
    layouts: int | None
    best: tuple[Location, ...]

    def __getitem__(self, cell: Location) -> float:
        return self.grid[cell.row][cell.column]

    @property
    def exact(self) -> bool:
        """Whether every layout was counted."""
        return self.layouts is not None

    def ranked(self, cells: Iterable[Location]) -> list[Location]:
        """These cells, best first. Cells with equal odds, up to rounding, keep the order given."""
        return sorted(cells, key=lambda cell: -round(self[cell], _DIGITS))


def true_odds(chart: Chart, *, effort: float = 1.0) -> Odds:
    """The odds on this chart, the same every time. `RulesError` says why no layout fits it.

    `effort` scales the work spent on an estimate. It has no bearing on what is counted exactly.
    """
    found = survey(chart, effort)
    size = chart.rules.size
    grid = found.berths.on_cells(found.shares).clip(0, 1).reshape(size, size).tolist()
    for row, column in chart.hits:
        grid[row][column] = 1.0
    chances = {cell: grid[cell.row][cell.column] for cell in chart.targets}
    top = max(chances.values(), default=0)
    best = tuple(cell for cell, chance in chances.items() if chance > max(top - _TIE, 0))
    return Odds(tuple(map(tuple, grid)), found.layouts, best)
