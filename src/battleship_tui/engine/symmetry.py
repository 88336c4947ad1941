"""The eight ways in which a square board can be turned or mirrored."""

from typing import NamedTuple

from .location import Location
from .ship import Ship


class Symmetry(NamedTuple):
    """Some mirrorings of a board of this size. Any two of them together make a turn."""

    size: int
    flips_rows: bool
    flips_columns: bool
    transposes: bool

    def cell(self, cell: Location) -> Location:
        """Where a cell goes."""
        row = self.size - 1 - cell.row if self.flips_rows else cell.row
        column = self.size - 1 - cell.column if self.flips_columns else cell.column
        return Location(column, row) if self.transposes else Location(row, column)

    def ship(self, ship: Ship) -> Ship:
        """Where a ship goes."""
        return Ship(min(map(self.cell, ship.cells)), ship.length, ship.across != self.transposes)
