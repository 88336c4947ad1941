"""Which cells of a board are in view, how large they are, and where each one lies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from textual.geometry import Offset, Region, Size, clamp

from ...engine import Location
from .lines import CellSize

LABEL_WIDTH = 2


@dataclass(frozen=True)
class Viewport:
    """A window on a board. The labels take its first line and its first two columns."""

    size: int
    cell: CellSize
    rows: range
    columns: range

    @staticmethod
    def whole(size: int, cell: CellSize) -> "Viewport":
        return Viewport(size, cell, range(size), range(size))

    @staticmethod
    def fit(size: int, room: Size, cells: Sequence[CellSize]) -> "Viewport":
        """The whole board in the first cell size that fits, or else as much of it as fits."""
        for cell in cells:
            view = Viewport.whole(size, cell)
            if view.fits(room):
                return view
        # If only the rows must scroll, the roomier of the two smallest cells may still do.
        cell = cells[-2] if LABEL_WIDTH + size * cells[-2].width <= room.width else cells[-1]
        rows, columns = room.height - 1, (room.width - LABEL_WIDTH) // cell.width
        return Viewport(size, cell, range(clamp(rows, 1, size)), range(clamp(columns, 1, size)))

    @property
    def extent(self) -> Size:
        """The characters that it takes up."""
        lines = ceil(len(self.rows) * self.cell.height / 2)
        return Size(LABEL_WIDTH + len(self.columns) * self.cell.width, 1 + lines)

    @property
    def is_whole(self) -> bool:
        return len(self.rows) == len(self.columns) == self.size

    def fits(self, room: Size) -> bool:
        return self.extent.width <= room.width and self.extent.height <= room.height

    def shows(self, cell: Location) -> bool:
        return cell.row in self.rows and cell.column in self.columns

    def region(self, cell: Location) -> Region:
        row, column = cell.row - self.rows[0], cell.column - self.columns[0]
        top, bottom = row * self.cell.height // 2, ceil((row + 1) * self.cell.height / 2)
        return Region(
            LABEL_WIDTH + column * self.cell.width, 1 + top, self.cell.width, bottom - top
        )

    def row_label(self, cell: Location) -> Region:
        return Region(0, 1 + self.cell.middle_line(cell.row - self.rows[0]), LABEL_WIDTH, 1)

    def column_label(self, cell: Location) -> Region:
        return Region(self.region(cell).x, 0, self.cell.width, 1)

    def cell_at(self, offset: Offset) -> Location | None:
        """The cell at a point, or None on the labels. A line that two rows share is the upper's."""
        row = 2 * (offset.y - 1) // self.cell.height
        column = (offset.x - LABEL_WIDTH) // self.cell.width
        cell = Location(self.rows[0] + row, self.columns[0] + column)
        return cell if self.shows(cell) else None

    def scrolled(self, rows: int, columns: int) -> "Viewport":
        """The window moved, as far as the board goes."""

        def moved(span: range, by: int) -> range:
            start = clamp(span.start + by, 0, self.size - len(span))
            return range(start, start + len(span))

        return replace(self, rows=moved(self.rows, rows), columns=moved(self.columns, columns))

    def showing(self, cell: Location) -> "Viewport":
        """The window with a cell in it. It jumps to centre the cell, so that it seldom moves."""

        def distance(index: int, span: range) -> int:
            return 0 if index in span else index - span[len(span) // 2]

        return self.scrolled(distance(cell.row, self.rows), distance(cell.column, self.columns))

    def panned(self) -> "Viewport":
        """The window on the next part of the board, in reading order and round again."""
        if self.columns.stop < self.size:
            return self.scrolled(0, len(self.columns))
        rows = len(self.rows) if self.rows.stop < self.size else -self.size
        return self.scrolled(rows, -self.size)

    def towards(self, label: Offset) -> "Viewport":
        """The window moved by half of itself, towards the end whose label was clicked."""
        rows, columns = len(self.rows) // 2, len(self.columns) // 2
        if label.y:
            return self.scrolled(rows if label.y > self.extent.height / 2 else -rows, 0)
        return self.scrolled(0, columns if label.x > self.extent.width / 2 else -columns)
