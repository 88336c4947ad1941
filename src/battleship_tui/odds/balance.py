"""The last resort, for a board so crowded that random layouts never get finished.

Instead of whole ships, lay a fraction of a ship on every berth. Scale the fractions again and
again, until each kind adds up to its number of ships, each hit is covered once, and no other tile
more than once. Unlike a sample this is only an approximation, but it needs no luck.
"""

import numpy as np

from .berths import Berths, Floats

_ROUNDS = 1000
_WORK = 60_000_000  # tiles of berths, over all rounds
_TOLERANCE = 0.25  # of a ship, too much or too little on some tile
_TINY = 1e-100  # keeps a share that dwindles from ever dividing by zero


def balance(berths: Berths) -> Floats | None:
    """Roughly the share of layouts that use each berth, or None if the fractions do not settle."""
    table = berths.table
    side = table.size + table.gap
    possible = np.flatnonzero(berths.possible)
    rows = table.tiles[:side, possible].T
    held = (rows[:, :, None] & (1 << np.arange(side, dtype=np.uint32))).astype(bool)
    holder, tile = np.nonzero(held.reshape(len(possible), -1))
    kind, tiles_held = table.kind[possible], np.bincount(holder)

    shares, water = berths.weights[possible], np.ones(side * side)
    water[[row * side + column for row, column in berths.hits]] = 0
    for _ in range(min(_ROUNDS, _WORK // len(tile))):
        shares *= (berths.fleet / np.bincount(kind, shares))[kind]
        load = np.bincount(tile, shares[holder], len(water)) + water
        crowding = np.bincount(holder, np.log(load)[tile]) / tiles_held
        shares = np.maximum(shares / np.exp(crowding), _TINY)
        water /= load
    if np.abs(load - 1).max() > _TOLERANCE:
        return None
    return np.asarray(np.bincount(possible, shares, len(berths.possible)), np.float64)
