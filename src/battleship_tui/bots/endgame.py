"""The endgame search: try each promising shot against every layout that is left.

After the first shot, each trial plays on greedily to the end. All the trials run in step, one a
row. Rows that have heard the same answers are in the same *branch*, and so must fire alike.
Every shot that hits has to be fired anyway, so only the misses are counted.
"""

from collections.abc import Collection, Sequence

import numpy as np

from ..engine import Location
from ..odds.berths import Berths, Floats, Ints
from ..odds.counting import every_layout
from .cover import COVER_BONUS


def expected_misses(
    berths: Berths, first_shots: Sequence[Location], cover: Collection[Location]
) -> Floats:
    """For each first shot, the mean misses to the end. Until a hit, `cover` gets its bonus."""
    table, area = berths.table, berths.table.size**2
    cells, ships = _cells_to_hit(berths)
    layouts = len(cells)
    told = table.length if berths.chart.rules.sunk == "name" else np.arange(len(table.ships))
    bonus = COVER_BONUS * np.isin(np.arange(area), _numbers(berths, cover))

    trial = branch = np.arange(len(first_shots)).repeat(layouts)
    cells, ships = (np.tile(table, (len(first_shots), 1)) for table in (cells, ships))
    aim, hunting = _numbers(berths, first_shots), np.ones(len(trial), bool)
    misses = np.zeros(len(first_shots))
    while len(trial):
        struck = cells == aim[branch, None]
        cells[struck] = area  # off the board: no longer to be hit
        hit, ship, left = struck.any(1), (ships * struck).sum(1), cells < area
        sunk = hit & ~(left & (ships == ship[:, None])).any(1)
        misses += np.bincount(trial[~hit], minlength=len(misses))

        heard = branch * (len(told) + area) + np.where(sunk, 2 + told[ship], hit)
        _, branch, sizes = np.unique(heard, return_inverse=True, return_counts=True)
        going = (sizes[branch] > 1) & left.any(1)  # a layout that is known costs no more misses
        trial, cells, ships = trial[going], cells[going], ships[going]
        hunting = (hunting & ~hit)[going]
        _, member, branch = np.unique(branch[going], return_index=True, return_inverse=True)

        odds = _odds_by_branch(branch, cells, area)
        aim = (odds + np.outer(hunting[member], bonus) * (odds > 0)).argmax(1)
    return misses / layouts


def _cells_to_hit(berths: Berths) -> tuple[Ints, Ints]:
    """For each layout, its cells that are not yet hit, and the berth that holds each of them."""
    layouts = every_layout(berths).T
    cells = berths.table.cells[layouts]
    unhit = np.isin(cells, _numbers(berths, berths.chart.targets))
    ships = np.broadcast_to(layouts[:, :, None], cells.shape)
    return cells[unhit].reshape(len(layouts), -1), ships[unhit].reshape(len(layouts), -1)


def _odds_by_branch(branch: Ints, cells: Ints, area: int) -> Floats:
    sizes = np.bincount(branch)
    slots = branch[:, None] * (area + 1) + cells
    counts = np.bincount(slots.ravel(), minlength=len(sizes) * (area + 1))
    return counts.reshape(-1, area + 1)[:, :area] / sizes[:, None]


def _numbers(berths: Berths, cells: Collection[Location]) -> Ints:
    return np.array([row * berths.table.size + column for row, column in cells], np.intp)
