"""A puzzle, and the marks that a solver makes on it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations
from string import ascii_lowercase
from typing import NamedTuple

from ..engine import Location, Rules
from ..engine.bitboard import ROW, Berth, corners, halo, mask_of, masked_berths
from ..engine.location import all_cells

# What a given cell can show: water, a one-cell ship, the middle of a ship, a ship cell whose shape
# is not told, or one of a ship's ends.
WATER, SINGLE, MIDDLE, UNSHAPED = "~", "o", "#", "*"
LEFT, RIGHT, TOP, BOTTOM = "<", ">", "^", "v"

HOW_TO_WRITE_A_FLEET = "Write the length of every ship, as in: ships 3 2 2 1 1 1"


class Marks(NamedTuple):
    """The cells that are marked as ship and as water. The others are called open."""

    ship: int = 0
    water: int = 0

    @property
    def cells(self) -> int:
        """The cells that are marked, either way."""
        return self.ship | self.water

    def plus(self, other: "Marks") -> "Marks":
        """These marks together with the others."""
        return Marks(self.ship | other.ship, self.water | other.water)


class Line(NamedTuple):
    """A row or a column, with its count.

    Attributes:
        total: The count: how many of its cells are ship in the solution.
        across: Whether it is a row.
        number: Which row or column it is, from zero. See also `Puzzle.uncounted`.
    """

    cells: int
    total: int
    across: bool
    number: int | None

    def __str__(self) -> str:
        """The line's name, such as `row b` or `column 4`."""
        if self.number is None:
            return f"the {'rows' if self.across else 'columns'} with no count"
        return f"row {ascii_lowercase[self.number]}" if self.across else f"column {self.number + 1}"

    def needs(self, ship: int) -> int:
        """How many more ship cells the line needs, besides these. It is negative if too many."""
        return self.total - (ship & self.cells).bit_count()


@dataclass(frozen=True)
class Puzzle:
    """The clues of a puzzle.

    Attributes:
        rules: The size of the board, and the fleet.
        rows: Each row's count of ship cells, from the top. It is None if it is not given.
        columns: Each column's count, from the left.
        givens: The cells that are shown at the start, each with its symbol.
    """

    rules: Rules
    rows: tuple[int | None, ...]
    columns: tuple[int | None, ...]
    givens: tuple[tuple[Location, str], ...] = ()

    @cached_property
    def board(self) -> int:
        """All the cells."""
        return mask_of(all_cells(self.rules.size))

    @cached_property
    def counts(self) -> tuple[Line | None, ...]:
        """The rows, and then the columns, with None for each whose count is not given."""
        size = self.rules.size
        top, left = (1 << size) - 1, mask_of(Location(row, 0) for row in range(size))
        rows = [(top << n * ROW, total, True, n) for n, total in enumerate(self.rows)]
        columns = [(left << n, total, False, n) for n, total in enumerate(self.columns)]
        return tuple(
            None if total is None else Line(cells, total, across, number)
            for cells, total, across, number in rows + columns
        )

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The rows and the columns that have a count."""
        return tuple(filter(None, self.counts))

    @cached_property
    def uncounted(self) -> list[Line]:
        """The rows that have no count, as if they were one line; and the same for the columns.

        Such a line's total is what the other lines leave of the fleet. Its number is None.
        """
        groups = []
        for across in (True, False):
            counted = [line for line in self.lines if line.across == across]
            if cells := self.board - sum(line.cells for line in counted):
                total = sum(self.rules.lengths) - sum(line.total for line in counted)
                groups.append(Line(cells, total, across, None))
        return groups

    @cached_property
    def neighbours(self) -> list[tuple[Line, Line]]:
        """Each two rows, and each two columns, that lie side by side. One may be `uncounted`."""
        pairs = combinations((*self.lines, *self.uncounted), 2)
        return [(a, b) for a, b in pairs if a.across == b.across and halo(a.cells) & b.cells]

    @property
    def adds_up(self) -> bool:
        """Whether the rows, and the columns, can come to the number of cells in the fleet."""
        fleet = sum(self.rules.lengths)
        return all(
            0 <= fleet - sum(filter(None, totals)) <= totals.count(None) * self.rules.size
            for totals in (self.rows, self.columns)
        )

    @cached_property
    def pieces(self) -> tuple[tuple[int, str], ...]:
        """The given cells that are ship, each as a mask with its symbol."""
        return tuple((mask_of([cell]), symbol) for cell, symbol in self.givens if symbol != WATER)

    @cached_property
    def start(self) -> Marks:
        """The marks that the given cells make, before the solver has made any."""
        given = mask_of(cell for cell, _ in self.givens)
        ship = sum(cell for cell, _ in self.pieces)
        return Marks(ship, given & ~ship)

    @cached_property
    def berths(self) -> list[Berth]:
        """The berths that the counts and the given cells allow, longest ship first."""
        empty = 0
        for line in self.lines:
            if line.total == 0:
                empty |= line.cells
        size, lengths = self.rules.size, dict.fromkeys(self.rules.lengths)
        every = (berth for length in lengths for berth in masked_berths(size, length))
        return [
            berth
            for berth in self.fitting(every, self.start.plus(Marks(water=empty)))
            if not berth.cells & self.start.ship or self._matches_the_pieces(berth)
        ]

    def with_given(self, cell: Location, symbol: str | None) -> "Puzzle":
        """The puzzle with this symbol given at a cell; or, for None, with nothing given there."""
        givens = dict(self.givens) | {cell: symbol}
        return replace(self, givens=tuple(sorted((at, it) for at, it in givens.items() if it)))

    def with_count(self, index: int, total: int | None) -> "Puzzle":
        """The puzzle with one count changed. The index is as in `counts`."""
        totals = [*self.rows, *self.columns]
        totals[index], size = total, self.rules.size
        return replace(self, rows=tuple(totals[:size]), columns=tuple(totals[size:]))

    def fitting(self, among: Iterable[Berth], marks: Marks) -> list[Berth]:
        """Those of some berths on which a ship could lie, beside these marks.

        Such a ship crosses no water, touches no other ship, and keeps to the count of the line
        that it lies along. The counts of the lines that it crosses are not looked at.
        """
        (ship, water), lines = marks, self.counts
        return [
            berth
            for berth in among
            if not (berth.cells & water or berth.halo & ship)
            and ((line := lines[berth.line]) is None or line.needs(ship | berth.cells) >= 0)
        ]

    def _matches_the_pieces(self, berth: Berth) -> bool:
        """Whether a ship on this berth has the right shape at each given cell that it covers."""
        covered = ((cell, symbol) for cell, symbol in self.pieces if cell & berth.cells)
        return all(symbol in (UNSHAPED, symbol_at(cell, berth.cells)) for cell, symbol in covered)


def usual_fleet(size: int) -> tuple[int, ...]:
    """The lengths of the fleet that puzzles of this size mostly have.

    It is one longest ship, two of the next length, and so on down to one cell.
    """
    longest = 2 if size <= 5 else 3 if size <= 7 else 4 if size <= 11 else 5
    return tuple(longest - n for n in range(longest) for _ in range(n + 1))


def symbol_at(cell: int, ships: int) -> str:
    """The symbol that a cell shows, if `ships` are all the ship cells."""
    if not cell & ships:
        return WATER
    neighbours = halo(cell) & ships
    ends = {cell << 1: LEFT, cell >> 1: RIGHT, cell << ROW: TOP, cell >> ROW: BOTTOM, 0: SINGLE}
    return ends.get(neighbours, MIDDLE)


@lru_cache(maxsize=256)
def implied_by(cell: int, symbol: str) -> Marks:
    """The marks that a given ship cell forces round it, on the board or off it."""
    if symbol in (MIDDLE, UNSHAPED):
        return Marks(water=corners(cell))
    onward = {LEFT: cell << 1, RIGHT: cell >> 1, TOP: cell << ROW, BOTTOM: cell >> ROW, SINGLE: 0}
    return Marks(onward[symbol], halo(cell) & ~onward[symbol])
