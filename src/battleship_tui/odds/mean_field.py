"""The estimate for very many ships, where a sample would descend from only a few layouts.

Instead of whole ships, lay a share of a ship on every berth, in proportion to its weight and to
the chance that its place is free. That chance is taken to be the product of the chances that its
tiles and corners are water, divided by those of its joints, since neighbouring tiles tend to be
free together. (This is Kikuchi's approximation, over the parts of the board.) Shares and water
depend on each other, so both are adjusted in small steps until they fill each part exactly once.
"""

import numpy as np

from .berths import Berths, Floats
from .parts import held_parts, part_at, signs

_ROUNDS = 1000
_FEWEST_ROUNDS = 500
_WORK = 100_000_000  # parts of berths, over all rounds
_JOINT_STEP = 0.5  # joints pull against their tiles, and at a full step the two would swing
_TINY = 1e-100  # keeps a share that dwindles from ever dividing by zero


def mean_field(berths: Berths, effort: float) -> tuple[Floats, float]:
    """Roughly the chance of a ship on each berth, and how far some part is from being just full."""
    table, possible = berths.table, np.flatnonzero(berths.possible)
    held = held_parts(table, possible)
    part, holder = np.nonzero(held)
    sign, kind = signs(np.arange(len(held))), table.kind[possible]
    # A berth feels the steps of all its tiles and corners at once.
    step = np.where(sign < 0, _JOINT_STEP, 1) / np.bincount(holder, sign[part] > 0).max()
    hits = [part_at(table, hit) for hit in berths.hits]

    log_water = np.zeros(len(held))
    for _ in range(max(_FEWEST_ROUNDS, int(effort * min(_ROUNDS, _WORK / len(part))))):
        log_free = np.bincount(holder, (sign * log_water)[part])
        shares = berths.weights[possible] * (np.exp(log_free - log_free.max()) + _TINY)
        shares *= (berths.fleet / np.bincount(kind, shares))[kind]
        water = np.exp(np.minimum(log_water, 1))
        water[hits] = 0  # there `log_water` only draws ships in, until the hit is covered
        filled = np.bincount(part, shares[holder], len(held)) + water
        log_water -= step * np.log(filled + _TINY)
    by_berth = np.bincount(possible, shares, len(berths.possible))
    return np.asarray(by_berth, np.float64), float(np.abs(filled - 1).max())
