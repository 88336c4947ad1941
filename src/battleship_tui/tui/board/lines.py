"""The sizes in which a cell can be drawn, and the drawing of rows of cells as lines of text."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..pixels import Dot, dots_of, lines_of
from ..themes import READABLE
from .glyphs import glyph_lines
from .looks import Look
from .sprites import sprite


class CellSize(NamedTuple):
    """A cell's width in columns and its height in half lines, and whether it is drawn in pixels.

    The height is even, so that every row of cells takes whole lines.
    """

    width: int
    height: int
    pixels: bool

    @property
    def lines(self) -> int:
        """The lines of text that a cell takes."""
        return self.height // 2

    def middle_line(self, row: int) -> int:
        """Return the line of text that runs through the middle of this row of cells."""
        return (row * self.height + (self.height - 1) // 2) // 2


_GLYPH_SIZES = tuple(
    CellSize(width, 2 * lines, pixels=False)
    for width, lines in (
        (19, 9), (15, 7), (11, 5), (9, 4), (7, 3), (6, 3), (5, 2), (4, 2), (3, 1), (2, 1),
    )
)  # fmt: skip
_PIXEL_SIZES = (
    *(CellSize(side, side, pixels=True) for side in range(32, 2, -2)),
    CellSize(3, 2, pixels=False),  # unlike the next, it keeps one cell's odds apart from another's
    CellSize(2, 2, pixels=True),
)


def cell_sizes(*, pixels: bool) -> tuple[CellSize, ...]:
    """Return the sizes that a cell may take, largest first.

    The second smallest is drawn in glyphs, even where `pixels` are allowed.
    """
    return _PIXEL_SIZES if pixels else _GLYPH_SIZES


def draw_line(y: int, size: CellSize, row_of: Callable[[int], Sequence[Look]]) -> list[Dot]:
    """Draw line `y` of a grid of cells. `row_of` gives the looks of a row of cells."""
    row, line = divmod(y, size.height // 2)
    looks = row_of(row)
    if size.width == 2 and any(len(look.figure) > 1 for look in looks):
        looks = [_thinned(look) for look in looks]
    return [dot for look in looks for dot in _cell_lines(look, size)[line]]


def _thinned(look: Look) -> Look:
    """Leave the figure off every other cell, so that figures as wide as their cells stay apart."""
    if look.swell or look.mark == "best" or not look.heat:
        return look
    return look._replace(heat=look.heat._replace(figure=""))


@lru_cache(maxsize=4096)
def _cell_lines(look: Look, size: CellSize) -> Sequence[Sequence[Dot]]:
    """Return a cell's characters, as `dots[y][x]`. In the smallest, odds leave no pixel free."""
    if not size.pixels or (look.figure and size.width == 2):
        return glyph_lines(look, size.width, size.height // 2)
    lines = lines_of(sprite(look, size.width))
    figure = look.figure
    start = (size.width - len(figure) + 1) // 2
    if figure and look.mark == "best" and start + len(figure) < size.width:
        figure += "*"
    lines[size.middle_line(0)][start : start + len(figure)] = dots_of(figure, READABLE, look.water)
    return lines
