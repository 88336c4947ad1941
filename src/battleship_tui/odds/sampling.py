"""The estimate: a fair sample of the layouts, for when there are too many to count.

A batch of fixed size grows as in the exact count, but each layout takes one random branch. Those
with more branches to choose from are copied, and those with fewer die out, which keeps it fair.
"""

from dataclasses import dataclass
from math import factorial, log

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
    kinds = np.bincount(berths.table.kind[berths.possible], minlength=len(berths.fleet))
    work = int((kinds + len(berths.table.tiles)) @ berths.fleet)
    return max(_FEWEST, int(effort * min(_MOST, _WORK / work)))


@dataclass(frozen=True, eq=False)
class Sample:
    """Complete layouts, drawn in proportion to their weights. Empty if all ran out of room.

    Attributes:
        log_evidence: The logarithm of an estimate of the total weight of all layouts that fit.
        ancestors: How many independent layouts the sample is worth. Copies of one count as one.
    """

    batch: Batch
    ancestors: float
    log_evidence: float


def sample(berths: Berths, size: int, rng: Generator) -> Sample:
    room = np.array([berths.weights[unhit].sum() + 1 for unhit in berths.unhit])
    guide, log_scale = _guide(berths, room)
    sampler = _Sampler(Batch.start(berths), size, rng)
    for hit in berths.hits:
        batch = sampler.batch
        covered = batch.covers(hit)
        if not covered.all():
            through = berths.through(hit)
            ships = batch.room_for(through) * batch.unlaid[batch.table.kind[through]]
            sampler.advance(through, np.vstack([ships * guide[through, None], covered]))
    for kind, unhit in enumerate(berths.unhit):
        while (due := sampler.batch.unlaid[kind] > 0).any():
            free = (sampler.batch.room_for(unhit) & due) * berths.weights[unhit, None].astype(
                np.float32
            )
            sampler.advance(unhit, np.vstack([free, ~due * room[kind]], dtype=np.float32))
            log_scale += log(room[kind])
    # The sampler tells equal ships apart, and so finds each layout in every order.
    log_orders = sum(log(factorial(ships)) for ships in berths.fleet)
    return Sample(sampler.batch, sampler.ancestors, sampler.log_growth - log_scale - log_orders)


def stir(berths: Berths, batch: Batch, rng: Generator) -> Floats:
    """The share of layouts that use each berth, judged by moving each ship of a sample in turn.

    A lifted ship could as well lie on any free berth as on the one it left. Crediting them all
    gives far smoother odds than the sample alone, and moving it tells the copies apart.
    """
    table = berths.table
    shares = np.zeros(len(berths.possible))
    # Each row is to hold one kind of ship. Within a kind, an order by position would be a bias.
    order = np.argsort(table.kind[batch.laid] + rng.random(batch.laid.shape), axis=0)
    for ship in np.take_along_axis(batch.laid, order, axis=0):
        choices = np.flatnonzero(berths.possible & (table.kind == table.kind[ship[0]]))
        batch.taken[:] ^= table.tiles.take(ship, 1)
        # A free berth with as many hits as the old one covers those very hits.
        fits = batch.room_for(choices) & (berths.damage[choices, None] == berths.damage[ship])
        weights = fits * berths.weights[choices, None].astype(np.float32)
        shares[choices] += weights @ (1 / weights.sum(0)) / len(batch)
        batch.taken[:] ^= table.tiles.take(choices[_choose(weights, rng)], 1)
    return shares


def _guide(berths: Berths, room: Floats) -> tuple[Floats, float]:
    """Each berth's weight, times a guess at how much it helps a layout to be completed.

    The guess is one factor for the ship and one for each hit on it. Every complete layout
    multiplies up the same factors, so a poor guess adds noise, but no bias. The logarithm of
    their product is returned too.
    """
    kind = berths.table.kind
    guide, log_scale = berths.weights / room[kind], -float(np.log(room) @ berths.fleet)
    ships = np.array(berths.fleet)[kind]
    throughs = [berths.through(hit) for hit in berths.hits]
    first_hit = np.zeros(len(kind), np.intp)
    for index, through in reversed(list(enumerate(throughs))):
        first_hit[through] = index
    for index, through in reversed(list(enumerate(throughs))):
        fresh = through[first_hit[through] == index]
        total = guide[fresh] @ ships[fresh] if len(fresh) else 1e-3
        guide[through] /= total
        log_scale -= log(total)
    return guide, log_scale


class _Sampler:
    """Grows a batch of fixed size, and keeps track of how much a full search would have grown."""

    def __init__(self, batch: Batch, size: int, rng: Generator) -> None:
        self.batch, self.size, self.rng = batch, size, rng
        self.log_growth = 0.0
        self.ancestor = np.arange(size)  # each layout's number after the first step

    @property
    def ancestors(self) -> float:
        """One over the chance that two of the layouts have the same ancestor, or 0 for none."""
        return len(self.batch) ** 2 / float(np.square(np.bincount(self.ancestor)).sum())

    def advance(self, berths: Ints, weights: NDArray[np.floating]) -> None:
        """Draw branches in proportion to `weights[berth, layout]`. The last row lays no ship."""
        totals = weights.sum(0).cumsum(dtype=np.float64)
        if not totals[-1]:
            self.batch = self.batch.select(np.arange(0))
            return
        self.log_growth += log(totals[-1] / len(totals))
        # Evenly spaced draws lose fewer layouts by chance than independent ones would.
        draws = (np.arange(1, self.size + 1) - self.rng.random()) / self.size
        parents = np.searchsorted(totals, draws * totals[-1])
        if len(self.batch) == self.size:
            self.ancestor = self.ancestor[parents]
        choices = _choose(weights.take(parents, 1), self.rng)
        self.batch = self.batch.grow(parents, np.append(berths, NO_BERTH)[choices])


def _choose(weights: NDArray[np.floating], rng: Generator) -> Ints:
    """For each column, a random row in proportion to its weight."""
    running = weights.copy()
    for row in range(1, len(running)):  # several times faster than cumsum down the columns
        running[row] += running[row - 1]
    draws = (1 - rng.random(weights.shape[1])) * running[-1]
    return np.asarray((running < draws.astype(running.dtype)).sum(0, dtype=np.int16), np.intp)
