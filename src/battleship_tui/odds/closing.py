"""Counting the ways to lay the last three ships, without laying them.

Count every choice of berths, and correct for the pairs that clash by inclusion and exclusion.
The hard term is three ships that all clash. But ships are boxes of tiles, and boxes that meet in
pairs share a box, whose tiles - joints + corners is always 1. So that term is a signed sum over
those *parts* of the board, and the whole count is a few matrix products.
"""

from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from .batch import Batch
from .berths import Berths, Floats, Ints

SHIPS = 3
_CHUNK = 256  # layouts at a time, so that the products stay in the processor's cache

# Fast, and still exact: a count for one berth in one layout is a whole number below 2**24.
_Matrix = NDArray[np.float32]


def work(berths: Berths, kinds: list[int]) -> int:
    """Roughly the work of `close` for each layout, in tests of one berth."""
    choices = sum(len(berths.unhit[kind]) for kind in kinds)
    return choices + (0, 0, choices**2 // 100, choices**2 // 30)[len(kinds)]


def close(berths: Berths, batch: Batch, kinds: list[int]) -> tuple[Floats, Floats]:
    """Count the ways to add ships of these kinds, as if all of them could be told apart.

    Returns the ways for each layout, and for each berth the ways that lay a new ship on it.
    """
    ways, uses = np.ones(len(batch)), np.zeros(len(berths.possible))
    if not kinds:
        return ways, uses
    choices = [berths.unhit[kind] for kind in kinds]
    parts = [_parts(berths, ship) for ship in choices]
    sign = _signs(berths.atlas.size + berths.atlas.gap)
    pairs = permutations(range(len(kinds)), 2)
    clash = {(a, b): (parts[a] * sign) @ parts[b].T for a, b in pairs}
    for start in range(0, len(batch), _CHUNK):
        chunk = np.arange(start, min(start + _CHUNK, len(batch)))
        layouts = batch.select(chunk)
        free = [layouts.room_for(ship).astype(np.float32) for ship in choices]
        blocked = {(a, b): matrix @ free[b] for (a, b), matrix in clash.items()}
        for a, ship in enumerate(choices):
            others = [b for b in range(len(kinds)) if b != a]
            counts = free[a].copy()
            if len(others) == 1:
                counts *= free[others[0]].sum(0) - blocked[a, others[0]]
            elif others:
                b, c = others
                counts *= (
                    (free[b].sum(0) - blocked[a, b]) * (free[c].sum(0) - blocked[a, c])
                    - (free[b] * blocked[b, c]).sum(0)
                    + clash[a, b] @ (free[b] * blocked[b, c])
                    + clash[a, c] @ (free[c] * blocked[c, b])
                    - (parts[a] * sign) @ ((parts[b].T @ free[b]) * (parts[c].T @ free[c]))
                )
            uses[ship] += counts.sum(1, dtype=np.float64)
            ways[chunk] = counts.sum(0, dtype=np.float64)
    return ways, uses


def _parts(berths: Berths, ship: Ints) -> _Matrix:
    """Whether each berth holds each part: even points are tiles, and odd ones lie between."""
    side = berths.atlas.size + berths.atlas.gap
    lines = berths.atlas.tiles[:, ship].T > 0
    points = np.arange(2 * side - 1)
    rows = lines[:, points // 2] & lines[:, (points + 1) // 2]
    columns = lines[:, side + points // 2] & lines[:, side + (points + 1) // 2]
    held = rows[:, :, None] & columns[:, None, :]
    return held.reshape(len(ship), len(points) ** 2).astype(np.float32)


@cache
def _signs(side: int) -> _Matrix:
    return np.resize(np.array([1, -1], np.float32), (2 * side - 1) ** 2)
