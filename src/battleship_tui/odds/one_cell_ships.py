"""Counting the ways to add one-cell ships that may touch: any choice of the free cells will do."""

from math import comb

import numpy as np

from .batch import Batch
from .berths import Berths, Floats


def add(berths: Berths, ships: int, layouts: int, uses: Floats) -> tuple[int, Floats]:
    """Add the ships to a count without weights. Every layout leaves them equally many cells."""
    chart, cells = berths.chart, berths.unhit[-1]
    free = len(cells) - (sum(chart.rules.lengths) - len(chart.hits) - ships)
    if not layouts or free < ships:
        return 0, np.zeros_like(uses)
    vacant = layouts - berths.table.on_cells(uses)[berths.table.cells[cells, 0]]
    uses[cells] = np.rint(vacant) * ships / free
    return layouts * comb(free, ships), uses * float(comb(free, ships))


def work(berths: Berths, ships: int, layouts: int) -> int:
    """Roughly the work of `weigh_ways`, in tests of one berth in one layout."""
    return 12 * len(berths.unhit[-1]) * (ships + 1) * layouts


def weigh_ways(berths: Berths, batch: Batch, ships: int) -> tuple[Floats, Floats]:
    """Count the ways to complete layouts that lack only these interchangeable ships."""
    cells, laid = berths.unhit[-1], batch.weights(berths.weights)
    free = np.where(batch.room_for(cells), berths.weights[cells, None], 0)
    before, after = _choices(free, ships), _choices(free[::-1], ships)[::-1]
    # With a ship on one cell, some of the rest lie on the cells before it, and the others after.
    rest = sum(before[:-1, early] * after[1:, ships - 1 - early] for early in range(ships))
    uses = np.zeros(len(berths.possible))
    uses[cells] = (free * rest) @ laid
    return before[-1, ships] * laid, uses


def _choices(free: Floats, most: int) -> Floats:
    """The total weight of the ways to take k of the first n cells, as `ways[n, k, layout]`."""
    ways = np.zeros((len(free) + 1, most + 1, free.shape[1]))
    ways[:, 0] = 1
    for taken in range(1, most + 1):
        ways[1:, taken] = np.cumsum(free * ways[:-1, taken - 1], axis=0)
    return ways
