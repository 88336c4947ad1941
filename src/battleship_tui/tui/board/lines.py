"""The sizes in which a cell can be drawn, and rows of cells as lines of text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..pixels import Dot, stack
from ..themes import READABLE
from .glyphs import glyph_lines
from .looks import Look
from .sprites import sprite, water_colour


class CellSize(NamedTuple):
    """A cell's width in columns and its height in half lines, and whether it is drawn in pixels."""

    width: int
    height: int
    pixels: bool

    def middle_line(self, row: int) -> int:
        """The line of text that runs through the middle of this row of cells."""
        return (row * self.height + (self.height - 1) // 2) // 2


# An odd side spaces the rows' labels unevenly, which is worth it only where 4 does not fit.
_PIXEL_SIZES = tuple(CellSize(side, side, True) for side in (*range(32, 2, -2), 3))
_GLYPH_SIZES = tuple(
    CellSize(width, 2 * lines, False)
    for width, lines in ((19, 9), (15, 7), (11, 5), (9, 4), (7, 3), (5, 2), (4, 2), (3, 1), (2, 1))
)


def cell_sizes(*, pixels: bool) -> tuple[CellSize, ...]:
    """The sizes on offer, largest first. The last are glyphs even where pixels are allowed."""
    return _PIXEL_SIZES + _GLYPH_SIZES[-2:] if pixels else _GLYPH_SIZES


def draw_line(y: int, size: CellSize, row_of: Callable[[int], Sequence[Look]]) -> list[Dot]:
    """One line of a grid of cells. `row_of` gives a row's looks, or none below the last row."""
    row, upper = divmod(2 * y, size.height)
    if not size.pixels:
        tiles = (glyph_lines(look, size.width, size.height // 2) for look in row_of(row))
        return [dot for tile in tiles for dot in tile[upper // 2]]

    # A cell of an odd size ends half-way down a line, which then holds pixels of two rows.
    next_row, lower = divmod(2 * y + 1, size.height)
    looks = row_of(row)
    top = _pixel_row(looks, size, upper)
    bottom = _pixel_row(looks if next_row == row else row_of(next_row), size, lower)
    dots = list(map(stack, top, bottom or ["page"] * len(top)))
    if y == size.middle_line(row):
        for column, look in enumerate(looks):
            _write_odds(dots, column * size.width, size.width, look)
    return dots


def _pixel_row(looks: Sequence[Look], size: CellSize, y: int) -> list[str]:
    return [colour for look in looks for colour in sprite(look, size.width)[y]]


def _write_odds(dots: list[Dot], left: int, width: int, look: Look) -> None:
    if look.heat is None or look.mark == "aim":
        return
    figure = look.heat.figure
    start = left + (width - len(figure) + 1) // 2
    if look.mark == "best" and start + len(figure) < left + width and not look.cursor:
        figure += "*"
    paper = water_colour(look)
    dots[start : start + len(figure)] = [Dot(letter, READABLE, paper) for letter in figure]
