"""Which cells of a board are in view, how large they are, and where each one lies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from textual.geometry import Offset, Region, Size, clamp

from ...engine import Location
from .lines import CellSize

LABEL_WIDTH = 2


@dataclass(frozen=True)
class Viewport:
    """The part of a board that is in view. Labels take its first line and its first two columns.

    Attributes:
        size: The cells along a side of the whole board.
        rows, columns: Those that are in view.
    """

    size: int
    cell: CellSize
    rows: range
    columns: range

    @staticmethod
    def whole(size: int, cell: CellSize) -> "Viewport":
        """Return a view of the whole board, with cells of this size."""
        return Viewport(size, cell, range(size), range(size))

    @staticmethod
    def fit(size: int, room: Size, cells: Sequence[CellSize]) -> "Viewport":
        """Return the whole board in the first cell size that fits the room.

        If none does, return as much of the board as fits, in small cells.
        """
        for cell in cells:
            view = Viewport.whole(size, cell)
            if view.fits(room):
                return view
        # Use the widest cell of one line in which every column fits, so that only the rows scroll.
        narrow = (c for c in cells if c.lines == 1 and LABEL_WIDTH + size * c.width <= room.width)
        cell = next(narrow, cells[-1])
        rows, columns = room.height - 1, (room.width - LABEL_WIDTH) // cell.width
        return Viewport(size, cell, range(clamp(rows, 1, size)), range(clamp(columns, 1, size)))

    @property
    def extent(self) -> Size:
        """The width and height that the view takes up, in characters."""
        width, lines = self.cell.width, self.cell.lines
        return Size(LABEL_WIDTH + len(self.columns) * width, 1 + len(self.rows) * lines)

    @property
    def is_whole(self) -> bool:
        return len(self.rows) == len(self.columns) == self.size

    def fits(self, room: Size) -> bool:
        return self.extent.width <= room.width and self.extent.height <= room.height

    def shows(self, cell: Location) -> bool:
        return cell.row in self.rows and cell.column in self.columns

    def region(self, cell: Location) -> Region:
        """Return the characters that a cell is drawn on."""
        row, column = cell.row - self.rows[0], cell.column - self.columns[0]
        width, lines = self.cell.width, self.cell.lines
        return Region(LABEL_WIDTH + column * width, 1 + row * lines, width, lines)

    def row_label(self, cell: Location) -> Region:
        """Return the characters that the label of a cell's row is drawn on."""
        return Region(0, 1 + self.cell.middle_line(cell.row - self.rows[0]), LABEL_WIDTH, 1)

    def column_label(self, cell: Location) -> Region:
        """Return the characters that the label of a cell's column is drawn on."""
        return Region(self.region(cell).x, 0, self.cell.width, 1)

    def cell_at(self, offset: Offset) -> Location | None:
        """Return the cell at a point, or None if there is none, as on the labels."""
        row = (offset.y - 1) // self.cell.lines
        column = (offset.x - LABEL_WIDTH) // self.cell.width
        cell = Location(self.rows[0] + row, self.columns[0] + column)
        return cell if self.shows(cell) else None

    def scrolled(self, rows: int, columns: int) -> "Viewport":
        """Return the view moved by so many rows and columns, or as far as the board goes."""

        def moved(span: range, by: int) -> range:
            start = clamp(span.start + by, 0, self.size - len(span))
            return range(start, start + len(span))

        return replace(self, rows=moved(self.rows, rows), columns=moved(self.columns, columns))

    def showing(self, cell: Location) -> "Viewport":
        """Return a view that has this cell in it.

        If it has to scroll, it centres the cell, so that it seldom has to scroll again.
        """

        def distance(index: int, span: range) -> int:
            return 0 if index in span else index - span[len(span) // 2]

        return self.scrolled(distance(cell.row, self.rows), distance(cell.column, self.columns))

    def panned(self) -> "Viewport":
        """Return the view of the next part of the board, in reading order and round again."""
        if self.columns.stop < self.size:
            return self.scrolled(0, len(self.columns))
        rows = len(self.rows) if self.rows.stop < self.size else -self.size
        return self.scrolled(rows, -self.size)

    def towards(self, label: Offset) -> "Viewport":
        """Return the view scrolled by half of itself, towards the end where a label was clicked."""
        rows, columns = len(self.rows) // 2, len(self.columns) // 2
        if label.y:
            return self.scrolled(rows if label.y > self.extent.height / 2 else -rows, 0)
        return self.scrolled(0, columns if label.x > self.extent.width / 2 else -columns)
