"""The ways in which a person counts the room that is left for the ships still to find.

Ships never touch, so no two of them share a point where grid lines cross, and no two have cells in
one block of 2x2. `room` makes the same counts for the search, on berths instead of marks.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..engine.bitboard import ROW, Berth, first_bit, with_gap
from .position import Position
from .puzzle import Line


class Cover(NamedTuple):
    """Blocks and lines that hold every cell that is left.

    Attributes:
        blocks: The cells that are left in each block of 2x2. No cell is in two.
        lines: Lines that need so few ship cells that it is better to count each one as a block.
        room: The number of blocks, with those ship cells.
    """

    blocks: tuple[int, ...] = ()
    lines: tuple[Line, ...] = ()
    room: int = 0

    def thrifty(self, berths: Iterable[Berth]) -> list[Berth]:
        """Those of some berths that waste no room: all cells but an odd one pair off in blocks."""
        across = sum(block & block >> 1 for block in self.blocks)
        down = sum(block & block >> ROW for block in self.blocks)

        def pairs(cells: int) -> int:
            return (cells & (cells >> 1 & across | cells >> ROW & down)).bit_count()

        return [berth for berth in berths if pairs(berth.cells) == berth.length // 2]


class Seam(NamedTuple):
    """A grid line whose points cannot all be taken, since the counts beside it are so low.

    Attributes:
        lines: The two rows or columns that it parts, or the one that it edges.
        points: Those of its points that are left.
        cells: How many cells the ships still to find have in those lines. Each takes two at most.
    """

    lines: tuple[Line, ...]
    points: int
    cells: int

    @property
    def empty(self) -> int:
        """How many of its points must stay empty."""
        return self.points.bit_count() - 2 * self.cells


class Neighbours(NamedTuple):
    """Two lines that lie side by side, cut into blocks.

    Attributes:
        lines: Two rows or two columns. One may stand for all those that have no count.
        cells: How many cells the ships still to find have in them.
        blocks: The cells that are left of them in each block of 2x2.
    """

    lines: tuple[Line, ...] = ()
    cells: int = 0
    blocks: tuple[int, ...] = ()

    @property
    def room(self) -> int:
        """How many ship cells the blocks can hold."""
        return sum(map(room_in, self.blocks))


def points_needed(lengths: Iterable[int]) -> int:
    """How many points where grid lines cross lie round ships of these lengths."""
    return sum(2 * (length + 1) for length in lengths)


def points_round(cells: int) -> int:
    """The points round these cells, as a mask. A point goes by the cell below it on its right."""
    return with_gap(cells, 1)


def points_to_take(position: Position, seams: Iterable[Seam]) -> int:
    """How many points are left, less those that must stay empty on these seams."""
    return points_round(position.left).bit_count() - sum(seam.empty for seam in seams)


def seams_of(position: Position) -> Iterator[tuple[Seam, ...]]:
    """The seams to allow for in a count of points: first none, then the rows', then the columns'.

    No count has both, since two seams that cross may leave the same point empty.
    """
    size, counts = position.puzzle.rules.size, position.puzzle.counts
    left, found = points_round(position.left), sum(position.found)
    top, side = (2 << size) - 1, sum(1 << row * ROW for row in range(size + 1))
    yield ()
    for lines, first, apart in ((counts[:size], top, ROW), (counts[size:], side, 1)):
        seams = []
        for number in range(size + 1):
            sides = lines[max(number - 1, 0) : number + 1]
            if all(sides):
                beside = tuple(filter(None, sides))
                cells = sum(line.needs(found) for line in beside)
                seams.append(Seam(beside, left & first << number * apart, cells))
        if wasteful := tuple(seam for seam in seams if seam.empty > 0):
            yield wasteful


def cells_at(point: int) -> int:
    """The cells that meet at a point, on the board or off it."""
    pair = point | point >> 1
    return pair | pair >> ROW


def blocks_needed(lengths: Iterable[int]) -> int:
    """The fewest blocks that can hold ships of these lengths, at two cells to a block."""
    return sum((length + 1) // 2 for length in lengths)


def room_in(block: int) -> int:
    """How many ship cells a block can hold: two if it has two side by side, and otherwise one."""
    return 2 if block & (block >> 1 | block >> ROW) else 1


def covers(position: Position) -> Iterator[Cover]:
    """The smallest cover that goes by bands of rows, and then the smallest by bands of columns."""
    size, counts = position.puzzle.rules.size, position.puzzle.counts
    found = sum(position.found)
    yield _smallest_cover(position.left, found, counts[:size], across=True)
    yield _smallest_cover(position.left, found, counts[size:], across=False)


def crowded_neighbours(position: Position) -> Iterator[Neighbours]:
    """The neighbouring lines that need all the room in their blocks, or more."""
    found, no_counts = sum(position.found), (None,) * position.puzzle.rules.size
    for one, other in position.puzzle.neighbours:
        left = position.left & (one.cells | other.cells)
        cells = one.needs(found) + other.needs(found)
        if 0 < left.bit_count() <= 2 * cells:  # a block can hold at least half of its cells
            blocks = _smallest_cover(left, 0, no_counts, across=one.across).blocks
            if (neighbours := Neighbours((one, other), cells, blocks)).room <= cells:
                yield neighbours


@lru_cache(maxsize=1024)
def _smallest_cover(
    left: int, found: int, counts: tuple[Line | None, ...], *, across: bool
) -> Cover:
    """Cut the cells that are `left` into bands of one line or two, by dynamic programming.

    `counts` has a place for each row or each column, and `found` is the cells of the whole ships.
    """
    apart, along = (ROW, 1) if across else (1, ROW)
    first, best = sum(1 << n * along for n in range(len(counts))), [Cover()]
    for number, line in enumerate(counts):
        before, cells = best[-1], first << number * apart
        ways = [_with_band(before, cells & left, cells, apart)]
        if number:
            ways.append(_with_band(best[-2], (cells | cells >> apart) & left, cells, apart))
        if line:
            ways.append(
                Cover(before.blocks, (*before.lines, line), before.room + line.needs(found))
            )
        best.append(min(ways, key=lambda cover: (cover.room, len(cover.lines))))
    return best[-1]


def _with_band(cover: Cover, band: int, last_line: int, apart: int) -> Cover:
    """A cover with blocks added for the cells of a band, each from the first cell not yet held."""
    blocks, along = [], ROW + 1 - apart
    while band:
        first = first_bit((band | band << apart) & last_line)
        pair = first | first >> apart
        blocks.append((pair | pair << along) & band)
        band &= ~blocks[-1]
    return Cover((*cover.blocks, *blocks), cover.lines, cover.room + len(blocks))
