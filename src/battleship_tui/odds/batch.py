"""Many partial layouts, grown together one ship at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..engine import Location
from .berths import Atlas, Berths, Bits, Flags, Ints

NO_BERTH = -1


@dataclass(frozen=True, eq=False)
class Batch:
    """Partial layouts. Each is one column of these arrays.

    Attributes:
        taken: The tiles that its ships take, as lines.
        left: How many ships of each kind it has yet to lay.
        laid: The berths of its ships, and `NO_BERTH` for each that is not laid.
    """

    atlas: Atlas
    taken: Bits
    left: NDArray[np.int8]
    laid: NDArray[np.int16]

    @staticmethod
    def start(berths: Berths) -> "Batch":
        """One layout, with no ship laid."""
        return Batch(
            berths.atlas,
            taken=berths.atlas.lines([])[:, None],
            left=np.array(berths.fleet, np.int8)[:, None],
            laid=np.full((sum(berths.fleet), 1), NO_BERTH, np.int16),
        )

    def __len__(self) -> int:
        return int(self.taken.shape[1])

    def select(self, layouts: Ints) -> "Batch":
        """A copy of these layouts, repeats allowed."""
        taken, left, laid = self.taken, self.left, self.laid
        return Batch(
            self.atlas, taken.take(layouts, 1), left.take(layouts, 1), laid.take(layouts, 1)
        )

    def view(self, layouts: slice) -> "Batch":
        """These layouts, not copied."""
        return Batch(
            self.atlas, self.taken[:, layouts], self.left[:, layouts], self.laid[:, layouts]
        )

    def covers(self, cell: Location) -> Flags:
        """Whether each layout has taken this tile."""
        return np.asarray(self.taken[cell.row] & 1 << cell.column, bool)

    def room_for(self, berths: Ints) -> Flags:
        """Whether each berth is free in each layout, as `room[berth, layout]`."""
        return self.atlas.fit(berths, self.taken)

    def grow(self, parents: Ints, berths: Ints) -> "Batch":
        """A copy of each parent, with a ship added on its berth unless that is `NO_BERTH`."""
        batch = self.select(parents)
        growing = berths != NO_BERTH
        batch.taken[:] |= self.atlas.tiles.take(berths, 1) * growing
        layouts, berths = np.flatnonzero(growing), berths[growing]
        batch.left[self.atlas.kind[berths], layouts] -= 1
        batch.laid[batch.left.sum(0)[layouts], layouts] = berths
        return batch

    def by_ships_left(self) -> Iterator[tuple[list[int], "Batch"]]:
        """The layouts in groups, each with the kinds of the ships that it has yet to lay."""
        order = np.lexsort(self.left)
        changes = np.flatnonzero(np.diff(self.left[:, order]).any(0)) + 1
        for group in np.split(order, changes) if len(self) else ():
            kinds = np.arange(len(self.left)).repeat(self.left[:, group[0]])
            yield kinds.tolist(), self.select(group)
