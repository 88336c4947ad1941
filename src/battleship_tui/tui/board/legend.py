"""A key to the marks, drawn by the code that draws the boards."""

from collections.abc import Sequence

from textual.strip import Strip

from ..pixels import Canvas, Dot
from .glyphs import glyph_lines
from .lines import CellSize, draw_line
from .looks import Look


class Legend(Canvas):
    """One cell under another, each with its meaning, and its glyph if it is drawn in pixels."""

    def __init__(self, entries: Sequence[tuple[Look, str]]) -> None:
        super().__init__()
        self.entries = entries
        self.cell = CellSize(3, 2, pixels=False)

    def render_line(self, y: int) -> Strip:
        """A slice of a cell, and the meaning if the slice is through its middle."""
        row = 2 * y // self.cell.height
        if row >= len(self.entries):
            return self.strip([])
        dots = draw_line(y, self.cell, self._row)
        if y == self.cell.middle_line(row):
            look, meaning = self.entries[row]
            if self.cell.pixels:  # a smaller board on the same screen may be drawn in glyphs
                dots += [*_words(" "), *glyph_lines(look, 3, 1)[0]]
            dots += _words(f" {meaning}")
        return self.strip(dots)

    def _row(self, row: int) -> list[Look]:
        return [look._replace(swell=row % 2 == 0) for look, _ in self.entries[row : row + 1]]


def _words(text: str) -> list[Dot]:
    return [Dot(glyph, "text", "page") for glyph in text]
