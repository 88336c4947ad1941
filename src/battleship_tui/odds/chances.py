"""The odds of each cell, as plain Python values."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from ..engine import Chart, Location, RulesError, Ship
from .counting import every_layout
from .estimate import with_doubt
from .styles import Style, people_style
from .survey import survey

Hider = Literal["random", "people"]

_TIE = 1e-12  # odds that differ by less are equal but for rounding
_DIGITS = 9  # decimal places that count when cells are ranked


@dataclass(frozen=True)
class Odds:
    """The chance of a ship on each cell, over all the layouts that fit a chart.

    Attributes:
        grid: The chances, as `grid[row][column]`: 1 on a hit and 0 on a miss.
        layouts: How many layouts fit, with ships of one length interchangeable. None if there
            was too much to count, and the chances are estimates. Those are 0 or 1 only where
            that is proved.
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


def true_odds(chart: Chart, *, effort: float = 1.0, hider: Hider = "random") -> Odds:
    """The odds on this chart. `RulesError` says why no layout fits it.

    `effort` scales the work spent on an estimate. It has no bearing on what is counted exactly.
    `hider` says who placed the fleet: `random` makes every layout equally likely, and `people`
    favours the rim as people do.
    """
    if hider not in get_args(Hider):
        raise RulesError("The hider must be random or people.")
    found = survey(chart, effort, _style(chart, hider))
    on_cells = found.berths.table.on_cells(found.shares).clip(0, 1)
    if found.layouts is None:
        on_cells = with_doubt(found.berths, on_cells)
    grid = on_cells.reshape(chart.rules.size, -1).tolist()
    for row, column in chart.hits:
        grid[row][column] = 1.0
    chances = {cell: grid[cell.row][cell.column] for cell in chart.targets}
    top = max(chances.values(), default=0)
    best = tuple(cell for cell, chance in chances.items() if chance > max(top - _TIE, 0))
    return Odds(tuple(map(tuple, grid)), found.layouts, best)


def weighed_layouts(chart: Chart, hider: Hider) -> dict[tuple[Ship, ...], float]:
    """Every layout that fits, and how much the hider favours it. It is for charts with few."""
    berths = survey(chart, 1, _style(chart, hider)).berths
    return {
        tuple(berths.table.ships[berth] for berth in layout): float(berths.weights[layout].prod())
        for layout in every_layout(berths).T
    }


def _style(chart: Chart, hider: Hider) -> Style | None:
    return people_style(chart.rules) if hider == "people" else None
