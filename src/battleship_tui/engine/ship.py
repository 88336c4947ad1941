"""A ship: a straight line of cells, read and printed as "a1-a5"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from .errors import NotationError
from .lists import require_latin, split_list
from .location import CELL_PATTERN, Location, all_cells, parse_cells

SHIP_PATTERN = rf"{CELL_PATTERN}(?: ?[-–:] ?{CELL_PATTERN})?"


@dataclass(frozen=True, order=True)
class Ship:
    """A ship that lies across or down from its bow, which is its top left cell."""

    bow: Location
    length: int
    across: bool = True

    def __post_init__(self) -> None:
        if self.length == 1:  # one cell has no direction, so both spellings must be equal
            object.__setattr__(self, "across", True)

    def __str__(self) -> str:
        return f"{self.bow}-{self.cells[-1]}" if self.length > 1 else str(self.bow)

    @staticmethod
    def parse(text: str, size: int) -> "Ship":
        """Read a ship by its two ends, `a1-a5`, or by its only cell, `b5`."""
        if len(split_list(text, SHIP_PATTERN)) != 1:
            raise NotationError("Write a ship by its two ends, as in a1-a5.")
        ends = parse_cells(" ".join(re.findall(CELL_PATTERN, " ".join(text.lower().split()))), size)
        bow, stern = min(ends), max(ends)
        if bow.row != stern.row and bow.column != stern.column:
            raise NotationError(f"A ship lies across or down, and {bow}-{stern} does neither.")
        length = 1 + (stern.row - bow.row) + (stern.column - bow.column)
        return Ship(bow, length, across=bow.row == stern.row)

    @cached_property
    def cells(self) -> tuple[Location, ...]:
        """The ship's cells, from the bow."""
        rows, columns = (0, 1) if self.across else (1, 0)
        return tuple(self.bow.moved(rows * step, columns * step) for step in range(self.length))

    @cached_property
    def halo(self) -> frozenset[Location]:
        """The cells that touch the ship, even at a corner, on the board or off it."""
        steps = (-1, 0, 1)
        block = {
            cell.moved(down, right) for cell in self.cells for down in steps for right in steps
        }
        return frozenset(block.difference(self.cells))

    def is_on(self, size: int) -> bool:
        """Whether the whole ship is on a board of this size."""
        return self.bow.is_on(size) and self.cells[-1].is_on(size)

    def clashes(self, other: "Ship", *, touch: bool) -> bool:
        """Whether the two ships overlap, or touch where `touch` says that they may not."""
        return any(cell in self.cells or (not touch and cell in self.halo) for cell in other.cells)


def are_joined(ships: Sequence[Ship]) -> bool:
    """Whether any two of these ships share a side, so that a grid would show them as one shape."""
    ship_at = {cell: ship for ship in ships for cell in ship.cells}
    return any(ship_at.get(side, ship) != ship for c, ship in ship_at.items() for side in c.sides())


def parse_ships(text: str, size: int) -> tuple[Ship, ...]:
    """Read one or more ships, such as `a1-a5 c3-f3 b7`."""
    words = split_list(text, SHIP_PATTERN)
    if not words:
        require_latin(text)
        raise NotationError("Write each ship by its two ends, as in a1-a5 c3-f3.")
    return tuple(Ship.parse(word, size) for word in words)


@lru_cache(maxsize=64)
def all_berths(size: int, length: int) -> tuple[Ship, ...]:
    """Every way in which one ship can lie on an empty board. Seeds rely on this order."""
    directions = (True,) if length == 1 else (True, False)
    ships = (Ship(bow, length, across) for bow in all_cells(size) for across in directions)
    return tuple(ship for ship in ships if ship.is_on(size))
