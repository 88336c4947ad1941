"""A key to the marks, drawn by the code that draws the boards."""

from collections.abc import Sequence

from textual.strip import Strip

from ..pixels import Canvas, dots_of
from .glyphs import glyph_lines
from .lines import CellSize, cell_sizes, draw_line
from .looks import Look

_LARGEST_CELL = 8
_MEANING_WIDTH = 22  # with its glyph


class Legend(Canvas):
    """A column of sample cells, as large as fit, each beside its meaning.

    A cell that is drawn in pixels also has its glyph beside it.
    """

    def __init__(self, entries: Sequence[tuple[Look, str]], *, pixels: bool) -> None:
        super().__init__()
        self._entries, self._cells = entries, cell_sizes(pixels=pixels)

    def render_line(self, y: int) -> Strip:
        """Draw one line of a sample cell. The line through its middle also has the meaning."""
        cell = self._cell()
        row = y // cell.lines
        if row >= len(self._entries):
            return self.strip([])
        look, meaning = self._entries[row]
        dots = draw_line(y, cell, lambda _: [look._replace(swell=row % 2 == 0)])
        if y == cell.middle_line(row):
            if cell.pixels:  # the board itself may be drawn in glyphs
                dots += [*dots_of(" "), *glyph_lines(look, 3, 1)[0]]
            dots += dots_of(f" {meaning}")
        return self.strip(dots)

    def _cell(self) -> CellSize:
        """Return the largest size of cell that leaves room for every entry and its meaning."""
        widest = min(_LARGEST_CELL, self.size.width - _MEANING_WIDTH)
        most_lines = self.size.height // len(self._entries)
        fitting = (c for c in self._cells if c.width <= widest and c.lines <= most_lines)
        return next(fitting, self._cells[-2])
