"""A cell of the board, read and printed as "a1"."""

import re
from functools import cache
from string import ascii_lowercase
from typing import Literal, NamedTuple

from .errors import NotationError
from .lists import require_latin, split_list

_NUMBER = r"(?<![0-9])[0-9]{1,2}(?![0-9])"
_GAP = r"(?: ?[,;] ?| - |[ -])"
CELL_PATTERN = rf"(?:[a-z]{_GAP}?{_NUMBER}|{_NUMBER}{_GAP}?[a-z]|{_NUMBER}{_GAP}{_NUMBER})"

# Which way a board's letters run when it is drawn. A cell's name is the same either way.
Letters = Literal["rows", "columns"]


class Location(NamedTuple):
    """A cell. Rows and columns count from zero, so `Location(0, 0)` is a1, at the top left."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{ascii_lowercase[self.row]}{self.column + 1}"

    @staticmethod
    def parse(text: str, size: int) -> "Location":
        """Read one cell of a board: `a1`, `A 1`, `a,1`, `a-1`, `1a` and `1 1` are the same."""
        cells = parse_cells(text, size)
        if len(cells) != 1:
            raise off_board(size)
        return cells[0]

    def is_on(self, size: int) -> bool:
        """Whether the cell is on a board of this size."""
        return 0 <= self.row < size and 0 <= self.column < size

    def moved(self, rows: int, columns: int) -> "Location":
        """The cell this many rows down and columns to the right, on the board or off it."""
        return Location(self.row + rows, self.column + columns)

    def sides(self) -> tuple["Location", ...]:
        """The four cells that share a side with this one, on the board or off it."""
        return self.moved(-1, 0), self.moved(0, -1), self.moved(0, 1), self.moved(1, 0)


@cache
def all_cells(size: int) -> tuple[Location, ...]:
    """Every cell of a board, in reading order."""
    return tuple(Location(row, column) for row in range(size) for column in range(size))


def parse_cells(text: str, size: int) -> tuple[Location, ...]:
    """Read one or more cells, such as the salvo `a1 b2 c3`."""
    cells = tuple(_read_cell(word) for word in split_list(text, CELL_PATTERN))
    if not cells and re.search("[0-9]", text):
        require_latin(text)
    if not cells or not all(cell.is_on(size) for cell in cells):
        raise off_board(size)
    return cells


def off_board(size: int) -> NotationError:
    """The error for anything that is not a cell of this board."""
    return NotationError(f"Choose a cell from a1 to {Location(size - 1, size - 1)}.")


def _read_cell(word: str) -> Location:
    """The cell that a match of `CELL_PATTERN` names. The letter, or else the first number, is the
    row.
    """
    letters = [ascii_lowercase.index(letter) for letter in re.findall("[a-z]", word)]
    numbers = [int(number) - 1 for number in re.findall("[0-9]+", word)]
    return Location(*letters, *numbers)
