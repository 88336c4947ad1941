"""The exact count: cover the hits in every way, then lay the other ships in every way."""

from collections import Counter
from math import comb, factorial, prod

import numpy as np

from . import closing
from .batch import NO_BERTH, Batch
from .berths import Berths, Flags, Floats, Ints

# Work is measured in tests of one berth in one layout, which take about a nanosecond each.
_WORK = 260_000_000
_STEP_LIMIT = 60_000_000  # for one step that grows a batch, which bounds the memory
_STEP_WORK = 100_000  # numpy's overhead for one step, however small the batch


class TooManyError(Exception):
    """There are too many layouts to go through within the budget."""


def count(berths: Berths) -> tuple[int, Floats]:
    """How many layouts fit, and for each berth the number of them that use it."""
    search = _Search(berths)
    groups = []
    for kinds, batch in search.cover_hits().by_ships_left():
        # One-cell ships that may touch need no search, and nor do the last three of the others.
        singles = sum(berths.lengths[kind] == 1 for kind in kinds) if not batch.atlas.gap else 0
        others = kinds[: len(kinds) - singles]
        for kind in others[: -closing.SHIPS]:
            batch = search.lay(batch, kind)
        search.spend(closing.work(berths, others[-closing.SHIPS :], len(batch)))
        groups.append((batch, others, singles))
    # The slow part comes only now that all of it is known to be within the budget.
    counts = [_scatter(berths, n, *_finish(berths, batch, kinds)) for batch, kinds, n in groups]
    nothing = np.zeros(len(berths.possible))
    return sum(layouts for layouts, _ in counts), sum((uses for _, uses in counts), nothing)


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


def _finish(berths: Berths, batch: Batch, kinds: list[int]) -> tuple[int, Floats]:
    """Like `count`, for a batch that has laid all but the last three of these unhit ships."""
    ways, uses = closing.close(berths, batch, kinds[-closing.SHIPS :])
    for ship in batch.laid:
        if NO_BERTH not in ship:
            uses += np.bincount(ship, ways, minlength=len(uses))
    orders = prod(map(factorial, Counter(kinds).values()))  # equal ships came in every order
    return int(ways.sum()) // orders, uses / orders


def _scatter(berths: Berths, singles: int, layouts: int, uses: Floats) -> tuple[int, Floats]:
    """Add one-cell ships that may touch. Every layout leaves them the same number of cells."""
    if not singles or not layouts:
        return layouts, uses
    chart, cells = berths.chart, berths.unhit[-1]
    free = len(cells) - (sum(chart.rules.lengths) - len(chart.hits) - singles)
    if free < singles:
        return 0, uses * 0
    vacant = layouts - berths.on_cells(uses)[berths.atlas.cells[cells, 0]]
    uses[cells] = np.rint(vacant) * singles / free
    return layouts * comb(free, singles), uses * float(comb(free, singles))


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
                self._pay_to_grow(2 * len(batch) * len(through))
                fits = batch.room_for(through) & (batch.left[batch.atlas.kind[through]] > 0)
                allowed = np.vstack([fits, covered])
                batch = self._branch(batch, np.append(through, NO_BERTH), allowed)
        return batch

    def lay(self, batch: Batch, kind: int) -> Batch:
        """Every way to add one ship that has not been hit."""
        unhit = self.berths.unhit[kind]
        self._pay_to_grow(3 * len(batch) * len(unhit))
        return self._branch(batch, unhit, batch.room_for(unhit))

    def spend(self, work: int) -> None:
        """Pay for a step before it is taken, or raise `TooManyError`."""
        self.spent += work + _STEP_WORK
        if self.spent > _WORK:
            raise TooManyError

    def _pay_to_grow(self, work: int) -> None:
        if work > _STEP_LIMIT:
            raise TooManyError
        self.spend(work)

    def _branch(self, batch: Batch, berths: Ints, allowed: Flags) -> Batch:
        self._pay_to_grow(6 * (len(batch.taken) + len(batch.laid)) * int(np.count_nonzero(allowed)))
        choices, parents = np.nonzero(allowed)
        return batch.grow(parents, berths[choices])
