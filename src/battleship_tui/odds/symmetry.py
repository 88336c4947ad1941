"""A shortcut for the first shots of a game, which have the most layouts and are often symmetric.

If a turn or a flip of the board leaves a chart as it is, the longest ship has the same layouts
on a berth as on that berth's image. So count them for one berth of each such family.
"""

from functools import lru_cache

import numpy as np

from .berths import Berths, BerthTable, Floats, Ints
from .counting import count
from .last_ships import LAST_SHIPS


def count_by_symmetry(berths: Berths) -> tuple[float, Floats]:
    """Count every layout of a symmetric chart, with up to eight times less work."""
    if berths.hits or berths.fleet[0] > 1 or sum(berths.fleet) <= LAST_SHIPS + 1:
        return count(berths)
    images, every = _symmetries(berths), np.arange(len(berths.possible))
    family_size = len(images) // np.count_nonzero(images == every, axis=0)
    is_first, is_longest = images.min(0) == every, berths.table.kind == 0
    total: float = 0
    uses = np.zeros(len(every))
    for size in set(family_size[is_longest].tolist()):
        part, part_uses = count(berths.only(~is_longest | is_first & (family_size == size)))
        total, uses = total + size * part, uses + size * part_uses
    return total, uses[images].mean(0)


def _symmetries(berths: Berths) -> Ints:
    """The rows of `mirror_images` that take each possible berth to one of equal weight."""
    weights, images = np.where(berths.possible, berths.weights, 0), mirror_images(berths.table)
    return np.array([to for to in images if np.allclose(weights[to], weights, rtol=1e-12, atol=0)])


@lru_cache(maxsize=8)
def mirror_images(table: BerthTable) -> Ints:
    """Where each of the board's eight symmetries takes each berth, as `images[symmetry, berth]`."""
    grid = np.arange(table.size**2).reshape(table.size, -1)
    ends = np.array([table.cells[:, 0], table.cells[np.arange(len(table.ships)), table.length - 1]])
    between = np.zeros((grid.size, grid.size), np.intp)
    between[ends[0], ends[1]] = between[ends[1], ends[0]] = np.arange(len(table.ships))
    moved = [np.rot90(side, turns).ravel()[ends] for side in (grid, grid.T) for turns in range(4)]
    return np.array([between[bow, stern] for bow, stern in moved])
