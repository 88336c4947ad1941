"""The exact count: cover the hits in every way, then lay the other ships in every way."""

from collections import Counter
from math import factorial, prod

import numpy as np

from . import last_ships, one_cell_ships
from .batch import NO_BERTH, Batch
from .berths import Berths, Flags, Floats, Ints
from .last_ships import LAST_SHIPS

# Work is measured in tests of one berth in one layout, which take about a nanosecond each.
_WORK = 260_000_000
_STEP_LIMIT = 60_000_000  # for one step that grows a batch, which bounds the memory
_STEP_WORK = 100_000  # numpy's overhead for one step, however small the batch


class TooManyError(Exception):
    """There are too many layouts to go through within the budget."""


def count(berths: Berths) -> tuple[float, Floats]:
    """The total weight of the layouts that fit, and for each berth that of those that use it.

    Without weights, the total is the number of layouts, as an exact `int`.
    """
    search = _Search(berths)
    groups = []
    for kinds, batch in search.cover_hits().by_unlaid_ships():
        # One-cell ships that may touch need no search, and nor do the last three of the others.
        others = [kind for kind in kinds if berths.lengths[kind] > 1 or batch.table.gap]
        singles = len(kinds) - len(others)
        # But with weights, what is left for the one-cell ships depends on where the others lie.
        last = [] if singles and berths.weighted else others[-LAST_SHIPS:]
        for kind in others[: len(others) - len(last)]:
            batch = search.lay(batch, kind)
        search.spend(last_ships.work(berths, last, len(batch)))
        if singles and berths.weighted:
            search.spend_on_step(one_cell_ships.work(berths, singles, len(batch)))
        groups.append((batch, others, singles))
    # The slow part comes only now that all of it is known to be within the budget.
    finish = _finish_weighted if berths.weighted else _finish
    counts = [finish(berths, *group) for group in groups]
    nothing = np.zeros(len(berths.possible))
    return sum(total for total, _ in counts), sum((uses for _, uses in counts), nothing)


def every_layout(berths: Berths) -> Ints:
    """All the layouts that fit, as `layouts[ship, layout]`, which is that ship's berth."""
    search = _Search(berths)
    found = []
    for kinds, batch in search.cover_hits().by_unlaid_ships():
        for index, kind in enumerate(kinds):
            batch = search.lay(batch, kind)
            if kind in kinds[:index]:  # ships of one kind are interchangeable: keep one order
                newest = len(kinds) - index - 1
                batch = batch.select(np.flatnonzero(batch.laid[newest] > batch.laid[newest + 1]))
        found.append(batch.laid)
    return np.concatenate(found, axis=1, dtype=np.intp)


def _finish(berths: Berths, batch: Batch, kinds: list[int], singles: int) -> tuple[float, Floats]:
    """Count the layouts of a batch that lacks the last three of these kinds, and one-cell ships."""
    ways, uses = last_ships.count_ways(berths, batch, kinds[-LAST_SHIPS:])
    layouts, uses = int(ways.sum()) // _orders(kinds), (uses + batch.uses(ways)) / _orders(kinds)
    return one_cell_ships.add(berths, singles, layouts, uses) if singles else (layouts, uses)


def _finish_weighted(
    berths: Berths, batch: Batch, kinds: list[int], singles: int
) -> tuple[float, Floats]:
    """Weigh a batch's layouts. One that lacks one-cell ships has laid all of these kinds."""
    if singles:
        ways, uses = one_cell_ships.weigh_ways(berths, batch, singles)
    else:
        ways, uses = last_ships.count_ways(berths, batch, kinds[-LAST_SHIPS:])
    return ways.sum() / _orders(kinds), (uses + batch.uses(ways)) / _orders(kinds)


def _orders(kinds: list[int]) -> int:
    """How often the search finds each layout, since it lays equal ships in every order."""
    return prod(map(factorial, Counter(kinds).values()))


class _Search:
    """Grows layouts in every possible way, until its budget runs out."""

    def __init__(self, berths: Berths) -> None:
        self.berths = berths
        self.spent = 0

    def cover_hits(self) -> Batch:
        """Every way to lay some of the ships so that each is hit, and every hit is on one."""
        batch = Batch.start(self.berths)
        for hit in self.berths.hits:
            covered = batch.covers(hit)
            if not covered.all():
                through = self.berths.through(hit)
                self.spend_on_step(2 * len(batch) * len(through))
                fits = batch.room_for(through) & (batch.unlaid[batch.table.kind[through]] > 0)
                allowed = np.vstack([fits, covered])
                batch = self._branch(batch, np.append(through, NO_BERTH), allowed)
        return batch

    def lay(self, batch: Batch, kind: int) -> Batch:
        """Every way to add one ship that has not been hit."""
        unhit = self.berths.unhit[kind]
        self.spend_on_step(3 * len(batch) * len(unhit))
        return self._branch(batch, unhit, batch.room_for(unhit))

    def spend(self, work: int) -> None:
        """Pay for a step before it is taken, or raise `TooManyError`."""
        self.spent += work + _STEP_WORK
        if self.spent > _WORK:
            raise TooManyError

    def spend_on_step(self, work: int) -> None:
        """Pay for a step that needs memory in proportion to its work."""
        if work > _STEP_LIMIT:
            raise TooManyError
        self.spend(work)

    def _branch(self, batch: Batch, berths: Ints, allowed: Flags) -> Batch:
        self.spend_on_step(
            6 * (len(batch.taken) + len(batch.laid)) * int(np.count_nonzero(allowed))
        )
        choices, parents = np.nonzero(allowed)
        return batch.grow(parents, berths[choices])
