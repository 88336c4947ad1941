"""What can be proved about a chart without counting its layouts."""

import numpy as np

from .berths import Berths, Flags

_FEW = 20  # a hit with more berths is slow to test, and seldom rules anything out


def narrow(berths: Berths) -> Berths:
    """Without the berths whose ships are all sunk, or that would leave a hit with no ship."""
    table = berths.table
    is_wreck = berths.damage == table.length
    berths = berths.only(is_wreck | np.isin(table.length, berths.chart.afloat))
    while True:
        before = berths.possible.sum()
        for hit in berths.hits:
            through, possible = berths.through(hit), np.flatnonzero(berths.possible)
            if len(through) > _FEW:
                continue
            keep = np.zeros_like(berths.possible)
            keep[possible] = table.fit(possible, table.tiles[:, through]).any(1)
            keep[through] = True
            berths = berths.only(keep)
        if berths.possible.sum() == before:
            return berths


def proved_water(berths: Berths) -> Flags:
    """For each cell in reading order, whether no possible berth lies on it."""
    return np.equal(berths.table.on_cells(berths.possible.astype(float)), 0)


def proved_ships(berths: Berths) -> Flags:
    """For each cell in reading order, whether some hit's possible berths all lie on it."""
    area = berths.table.size**2
    proved = np.zeros(area, bool)
    for through in map(berths.through, berths.hits):
        on_cell = np.bincount(berths.table.cells[through].ravel(), minlength=area)[:area]
        proved |= on_cell == len(through)
    return proved
