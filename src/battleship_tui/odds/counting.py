"""The exact count: cover the hits in every way, then lay the other ships in every way."""

from collections import Counter
from math import comb, factorial, prod

import numpy as np

from . import closing
from .batch import NO_BERTH, Batch
from .berths import Berths, Flags, Floats, Ints

# Work is measured in tests of one berth in one layout, which take about a nanosecond each.
_WORK = 250_000_000
_STEP_WORK = 100_000  # numpy's overhead for one step, however small the batch
_STEP_LIMIT = 40_000_000  # bounds the memory


class TooManyError(Exception):
    """There are too many layouts to go through within the budget."""


def count(berths: Berths) -> tuple[int, Floats]:
    """How many layouts fit, and for each berth the number of them that use it."""
    search = _Search(berths)
    total, uses = 0, np.zeros(len(berths.possible))
    for kinds, batch in search.cover_hits().by_ships_left():
        layouts, group_uses = search.finish(batch, kinds)
        total += layouts
        uses += group_uses
    return total, uses


def every_layout(berths: Berths) -> Ints:
    """All the layouts that fit, as `layouts[ship, layout]`, which is that ship's berth."""
    search = _Search(berths)
    found = []
    for kinds, batch in search.cover_hits().by_ships_left():
        for index, kind in enumerate(kinds):
            batch = search.lay(batch, kind)
            if kind in kinds[:index]:  # ships of one kind are interchangeable: keep one order
                newest = len(kinds) - index - 1
                batch = batch.select(np.flatnonzero(batch.laid[newest] > batch.laid[newest + 1]))
        found.append(batch.laid)
    return np.concatenate(found, axis=1, dtype=np.intp)


class _Search:
    """Grows layouts in every possible way, until its budget runs out."""

    def __init__(self, berths: Berths) -> None:
        self.berths = berths
        self.budget = _WORK

    def cover_hits(self) -> Batch:
        """Every way to lay some of the ships so that each is hit, and every hit is on one."""
        batch = Batch.start(self.berths)
        for hit in self.berths.hits:
            covered = batch.covers(hit)
            if not covered.all():
                through = self.berths.through(hit)
                self._spend(len(batch) * len(through), _STEP_LIMIT)
                fits = batch.room_for(through) & (batch.left[batch.atlas.kind[through]] > 0)
                batch = self._branch(
                    batch, np.append(through, NO_BERTH), np.vstack([fits, covered])
                )
        return batch

    def lay(self, batch: Batch, kind: int) -> Batch:
        """Every way to add one ship that has not been hit."""
        unhit = self.berths.unhit[kind]
        self._spend(len(batch) * len(unhit), _STEP_LIMIT)
        return self._branch(batch, unhit, batch.room_for(unhit))

    def finish(self, batch: Batch, kinds: list[int]) -> tuple[int, Floats]:
        """Like `count`, for layouts that cover the hits and lack ships of these kinds."""
        berths = self.berths
        last = len(berths.lengths) - 1
        singles = kinds.count(last) if berths.lengths[last] == 1 and not batch.atlas.gap else 0
        kinds = kinds[: len(kinds) - singles]
        for kind in kinds[: -closing.SHIPS]:
            batch = self.lay(batch, kind)
        self._spend(closing.work(berths, kinds[-closing.SHIPS :], len(batch)))
        ways, uses = closing.close(berths, batch, kinds[-closing.SHIPS :])
        for ship in batch.laid[singles + min(len(kinds), closing.SHIPS) :]:
            uses += np.bincount(ship, ways, minlength=len(uses))
        orders = prod(map(factorial, Counter(kinds).values()))
        layouts, uses = int(ways.sum()) // orders, uses / orders
        return self._scatter(singles, layouts, uses) if singles and layouts else (layouts, uses)

    def _scatter(self, singles: int, layouts: int, uses: Floats) -> tuple[int, Floats]:
        """Add one-cell ships that may touch. Every layout leaves them the same number of cells."""
        chart, berths = self.berths.chart, self.berths.unhit[-1]
        free = len(berths) - (sum(chart.rules.lengths) - len(chart.hits) - singles)
        if free < singles:
            return 0, uses * 0
        vacant = layouts - self.berths.on_cells(uses)[self.berths.atlas.cells[berths, 0]]
        uses[berths] = np.rint(vacant) * singles / free
        return layouts * comb(free, singles), uses * float(comb(free, singles))

    def _branch(self, batch: Batch, berths: Ints, allowed: Flags) -> Batch:
        words = len(batch.taken) + len(batch.laid)
        self._spend(4 * words * int(np.count_nonzero(allowed)), 2 * _STEP_LIMIT)
        choices, parents = np.nonzero(allowed)
        return batch.grow(parents, berths[choices])

    def _spend(self, work: int, limit: int = _WORK) -> None:
        self.budget -= work + _STEP_WORK
        if self.budget < 0 or work > limit:
            raise TooManyError
