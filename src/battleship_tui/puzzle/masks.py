"""A set of cells as an int, with one bit for each cell. Shifting it moves all the cells at once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..engine import Fleet, Location, Ship
from ..engine.rules import SIZES
from ..engine.ship import placements

ROW = SIZES[-1] + 1  # bits; the spare one keeps a shift from wrapping into the next row


class Place(NamedTuple):
    """One way for a ship to lie: its cells, those that touch it, and the line that it is in."""

    ship: Ship
    length: int
    cells: int
    halo: int
    line: int  # an index into the rows followed by the columns


def mask_of(cells: Iterable[Location]) -> int:
    return sum({1 << cell.row * ROW + cell.column for cell in cells})


def fleet_mask(fleet: Fleet) -> int:
    return mask_of(cell for ship in fleet.ships for cell in ship.cells)


def cells_of(mask: int) -> list[Location]:
    """The cells of a mask, in reading order."""
    return [Location(*divmod(bit.bit_length() - 1, ROW)) for bit in bits(mask)]


def bits(mask: int) -> Iterator[int]:
    """Each bit of a mask as a mask of its own, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def left_and_right(mask: int) -> int:
    return mask << 1 | mask >> 1


def above_and_below(mask: int) -> int:
    return mask << ROW | mask >> ROW


def corners(mask: int) -> int:
    """The cells that are diagonally next to one of these, on the board or off it."""
    return above_and_below(left_and_right(mask))


def halo(mask: int) -> int:
    """The other cells that touch these, on the board or off it."""
    wider = mask | left_and_right(mask)
    return (wider | above_and_below(wider)) & ~mask


def runs(mask: int) -> Iterator[tuple[int, int]]:
    """Each straight run of cells, with the cells by which it could grow longer."""
    while mask:
        run = first = mask & -mask
        step = 1 if mask & first << 1 else ROW
        while mask & run << step & ~run:
            run |= run << step
        mask &= ~run
        if run == first:
            yield run, left_and_right(run) | above_and_below(run)
        else:
            yield run, (run << step | run >> step) & ~run


def cover(among: Iterable[Place]) -> int:
    """The cells of all these places."""
    cells = 0
    for place in among:
        cells |= place.cells
    return cells


@lru_cache(maxsize=64)
def places(size: int, length: int) -> tuple[Place, ...]:
    """Every place for a ship of this length on an empty board."""
    found = []
    for ship in placements(size, length):
        cells = mask_of(ship.cells)
        line = ship.bow.row if ship.across else size + ship.bow.column
        found.append(Place(ship, length, cells, halo(cells), line))
    return tuple(found)
