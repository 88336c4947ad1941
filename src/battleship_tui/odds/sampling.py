"""The estimate: a fair sample of the layouts, for when there are too many to count.

A batch of fixed size grows as in the exact count, but each layout takes one random branch. Those
with more branches to choose from are copied, and those with fewer die out, which keeps it fair.
"""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .batch import NO_BERTH, Batch
from .berths import Berths, Floats, Ints

_WORK = 25_000_000  # tests of one berth in one layout, to lay every ship once
_MOST = 20_000
_FEWEST = 32


def sample_size(berths: Berths, effort: float) -> int:
    """How many layouts this much effort pays for."""
    kinds = np.bincount(berths.atlas.kind[berths.possible], minlength=len(berths.fleet))
    work = int((kinds + len(berths.atlas.tiles)) @ berths.fleet)
    return max(_FEWEST, int(effort * min(_MOST, _WORK / work)))


def sample(berths: Berths, size: int, rng: Generator) -> Batch:
    """This many complete layouts, or none if they all ran out of room."""
    batch = Batch.start(berths)
    room = np.array([len(unhit) + 1 for unhit in berths.unhit])
    appeal = _appeal(berths, room)
    for hit in berths.hits:
        covered = batch.covers(hit)
        if not covered.all():
            through = berths.through(hit)
            ships = batch.room_for(through) * batch.left[batch.atlas.kind[through]]
            weights = np.vstack([ships * appeal[through, None], covered])
            batch = _advance(batch, np.append(through, NO_BERTH), weights, size, rng)
    for kind, unhit in enumerate(berths.unhit):
        while (due := batch.left[kind] > 0).any():
            weights = np.vstack([batch.room_for(unhit) & due, ~due * room[kind]], dtype=np.float32)
            batch = _advance(batch, np.append(unhit, NO_BERTH), weights, size, rng)
    return batch


def stir(berths: Berths, batch: Batch, rng: Generator) -> Floats:
    """The share of layouts that use each berth, judged by moving each ship of a sample in turn.

    A lifted ship is as likely to lie on any berth open to it as on its own. Crediting them all
    gives far smoother odds than the sample alone, and moving it tells the copies apart.
    """
    atlas = berths.atlas
    shares = np.zeros(len(berths.possible))
    # Each row is to hold one kind of ship. Within a kind, an order by position would be a bias.
    order = np.argsort(atlas.kind[batch.laid] + rng.random(batch.laid.shape), axis=0)
    for ship in np.take_along_axis(batch.laid, order, axis=0):
        choices = np.flatnonzero(berths.possible & (atlas.kind == atlas.kind[ship[0]]))
        batch.taken[:] ^= atlas.tiles.take(ship, 1)
        # A free berth with as many hits as the old one covers those very hits.
        fits = batch.room_for(choices) & (berths.damage[choices, None] == berths.damage[ship])
        weights = fits.astype(np.float32)
        shares[choices] += weights @ (1 / weights.sum(0)) / len(batch)
        batch.taken[:] ^= atlas.tiles.take(choices[_choose(weights, rng)], 1)
    return shares


def _appeal(berths: Berths, room: Ints) -> Floats:
    """A guess at how much each berth helps a layout to be completed.

    It is one factor for the ship and one for each hit on it. Every complete layout multiplies up
    the same factors, so a poor guess adds noise, but no bias.
    """
    kind = berths.atlas.kind
    appeal = 1 / room[kind]
    ships = np.array(berths.fleet)[kind]
    throughs = [berths.through(hit) for hit in berths.hits]
    first_hit = np.zeros(len(kind), np.intp)
    for index, through in reversed(list(enumerate(throughs))):
        first_hit[through] = index
    for index, through in reversed(list(enumerate(throughs))):
        fresh = through[first_hit[through] == index]
        appeal[through] /= appeal[fresh] @ ships[fresh] if len(fresh) else 1e-3
    return appeal


def _advance(
    batch: Batch, berths: Ints, weights: NDArray[np.floating], size: int, rng: Generator
) -> Batch:
    """Draw `size` branches in proportion to `weights[berth, layout]`."""
    totals = weights.sum(0).cumsum(dtype=np.float64)
    if not totals[-1]:
        return batch.select(np.arange(0))
    # Evenly spaced draws lose fewer layouts by chance than independent ones would.
    parents = np.searchsorted(totals, (np.arange(1, size + 1) - rng.random()) / size * totals[-1])
    return batch.grow(parents, berths[_choose(weights.take(parents, 1), rng)])


def _choose(weights: NDArray[np.floating], rng: Generator) -> Ints:
    """For each column, a random row in proportion to its weight."""
    running = weights.copy()
    for row in range(1, len(running)):  # several times faster than cumsum down the columns
        running[row] += running[row - 1]
    draws = (1 - rng.random(weights.shape[1])) * running[-1]
    return np.asarray((running < draws.astype(running.dtype)).sum(0, dtype=np.int16), np.intp)
