"""Counting the ways to lay the last three ships, without laying them.

Count every choice of berths, and correct for the pairs that clash by inclusion and exclusion.
The hard term is three ships that all clash, which is a signed sum over the parts of the board
(see `parts`). So the whole count is a few matrix products.
"""

from collections import Counter
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from .batch import Batch
from .berths import Berths, Flags, Floats, Ints
from .parts import held_parts, signs

LAST_SHIPS = 3
_CHUNK = 40_000  # berths times layouts at once, so that the arrays stay in the processor's cache
_BAND = 24  # rows of a matrix that are multiplied together

_Matrix = NDArray[np.floating]


def work(berths: Berths, kinds: list[int], layouts: int) -> int:
    """Roughly the work of `count_ways`, in tests of one berth in one layout."""
    choices = sum(len(berths.unhit[kind]) for kind in set(kinds))
    size = berths.table.size
    for_a_choice = (0, 2, 3 + size // 2, 4 * size)[len(kinds)]
    matrices = (len(kinds) - 1) * (200_000 + 3 * choices**2) if kinds else 0
    return matrices + layouts * choices * for_a_choice


def count_ways(berths: Berths, batch: Batch, kinds: list[int]) -> tuple[Floats, Floats]:
    """Count the ways to add ships of these kinds, as if all of them could be told apart.

    Returns the ways for each layout, and for each berth the ways that lay a new ship on it.
    Each way counts for the weight of the whole layout that it makes.
    """
    ways, uses = batch.weights(berths.weights), np.zeros(len(berths.possible))
    if kinds:
        formula = _Formula(berths, kinds)
        step = _CHUNK // (len(berths.unhit[kinds[-1]]) + 1)
        for start in range(0, len(batch), step):
            chunk = slice(start, start + step)
            for kind, counts in formula.counts(batch.view(chunk)).items():
                uses[berths.unhit[kind]] += kinds.count(kind) * (counts @ ways[chunk])
            ways[chunk] *= counts.sum(0, dtype=np.float64)
    return ways, uses


class _Formula:
    """The matrices for up to three ships. Ships of one kind share theirs, and their results."""

    def __init__(self, berths: Berths, kinds: list[int]) -> None:
        self.choices = {kind: berths.unhit[kind] for kind in kinds}
        # Single precision is faster, and exact for plain counts: each is a whole number < 2**24.
        dtype = np.float64 if berths.weighted else np.float32
        self.weights: dict[int, _Matrix] = {
            kind: berths.weights[berths.unhit[kind], None].astype(dtype) for kind in kinds
        }
        self.others = {a: list((Counter(kinds) - Counter([a])).elements()) for a in self.choices}
        self.clash = {
            (a, b): _Banded(
                ~berths.table.fit(self.choices[a], berths.table.tiles[:, self.choices[b]]), dtype
            )
            for a, b in set(permutations(kinds, 2))
        }
        self.parts, self.signed_sum = {}, {}
        if len(kinds) == 3:
            parts = {
                kind: held_parts(berths.table, choices) for kind, choices in self.choices.items()
            }
            shared = np.flatnonzero(np.all([held.any(1) for held in parts.values()], axis=0))
            sign = signs(shared)
            self.parts = {kind: _Banded(held[shared], dtype) for kind, held in parts.items()}
            self.signed_sum = {
                kind: _Banded(held[shared].T * sign, dtype) for kind, held in parts.items()
            }

    def counts(self, batch: Batch) -> dict[int, _Matrix]:
        """For each kind, the ways with a given ship of it on a berth, as `ways[berth, layout]`."""
        free = {a: self.weights[a] * batch.room_for(choices) for a, choices in self.choices.items()}
        total = {a: room.sum(0) for a, room in free.items()}
        # For each berth of kind a: the free berths of kind b that clash with it, and the rest.
        blocked = {(a, b): clash @ free[b] for (a, b), clash in self.clash.items()}
        spared = {(a, b): total[b] - blocked[a, b] for a, b in blocked}
        load = {a: parts @ free[a] for a, parts in self.parts.items()}
        counts = {}
        for a, others in self.others.items():
            if len(others) < 2:
                counts[a] = free[a] * spared[a, others[0]] if others else free[a]
                continue
            b, c = others
            # Take the pairs that avoid a, less the pairs that clash with each other...
            ways = spared[a, b] * spared[a, c]
            clashing = free[b] * blocked[b, c]
            ways -= clashing.sum(0)
            # ...but give back those in which b or c clashes with a, which were never taken...
            returned = self.clash[a, b] @ clashing
            ways += returned
            ways += returned if b == c else self.clash[a, c] @ (free[c] * blocked[c, b])
            # ...and only once where both of them do.
            ways -= self.signed_sum[a] @ (load[b] * load[c])
            ways *= free[a]
            counts[a] = ways
        return counts


class _Banded:
    """A matrix that skips most of its zeros. Berths are in reading order, and meet only nearby."""

    def __init__(self, matrix: Flags | Ints, dtype: type[np.floating]) -> None:
        self.height = len(matrix)
        self.bands = []
        for top in range(0, self.height, _BAND):
            rows = slice(top, top + _BAND)
            used = np.flatnonzero(matrix[rows].any(0))
            columns = slice(used[0], used[-1] + 1) if len(used) else slice(0)
            self.bands.append((rows, columns, matrix[rows, columns].astype(dtype)))

    def __matmul__(self, other: _Matrix) -> _Matrix:
        product = np.empty((self.height, other.shape[1]), other.dtype)
        for rows, columns, band in self.bands:
            np.matmul(band, other[columns], out=product[rows])
        return product
