"""A puzzle with some marks on it, and what can be read straight off them."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from ..engine.bitboard import Berth, runs
from .puzzle import Line, Marks, Puzzle


class Position:
    """A puzzle at one moment of solving it. It never changes: `plus` makes the next one.

    Attributes:
        ship, water, open: The cells that are marked as ship, marked as water, and not marked.
    """

    def __init__(self, puzzle: Puzzle, marks: Marks, among: Sequence[Berth] | None = None) -> None:
        """`among` saves work: it is the `berths` of an earlier position, which only get fewer."""
        self.puzzle, self.marks, self._among = puzzle, marks, among
        self.ship, self.water = marks
        self.open = puzzle.board & ~marks.cells

    def plus(self, marks: Marks) -> "Position":
        """The position with these marks added."""
        return Position(self.puzzle, self.marks.plus(marks), self._among)

    @cached_property
    def full_lines(self) -> tuple[Line, ...]:
        """The lines that have all their ship cells, but still have open cells."""
        lines = self.puzzle.lines
        return tuple(line for line in lines if line.cells & self.open and not line.needs(self.ship))

    @cached_property
    def found(self) -> list[int]:
        """The ships that are whole: each run of ship cells with no room to grow."""
        room = self.open | self.ship
        return [run for run, ends in runs(self.ship) if not ends & room]

    @cached_property
    def left(self) -> int:
        """The cells left for the ships still to find: all but the water and whole ships."""
        return (self.open | self.ship) & ~sum(self.found)

    @cached_property
    def parts(self) -> list[tuple[int, int]]:
        """Each run of ship cells that may yet grow, with the open cells by which it could."""
        return [(run, ends & self.open) for run, ends in runs(self.ship) if ends & self.open]

    @cached_property
    def missing(self) -> Counter[int]:
        """How many ships of each length are still to find, longest first.

        A number is negative if more such ships are found than the fleet has.
        """
        missing = Counter(self.puzzle.rules.lengths)
        missing.subtract(run.bit_count() for run in self.found)
        return missing

    @cached_property
    def berths(self) -> list[Berth]:
        """The berths on which a ship that is still to find could lie, longest ship first."""
        among = self.puzzle.berths if self._among is None else self._among
        fitting = self.puzzle.fitting(among, Marks(self.ship, self.water | sum(self.found)))
        missing = self.missing
        self._among = [berth for berth in fitting if missing[berth.length] > 0]
        return self._among

    def berths_for(self, length: int) -> list[Berth]:
        """The berths that are left for a ship of this length."""
        return [berth for berth in self.berths if berth.length == length]

    def berths_over(self, cells: int) -> list[Berth]:
        """The berths that are left which cover any of these cells."""
        return [berth for berth in self.berths if berth.cells & cells]
