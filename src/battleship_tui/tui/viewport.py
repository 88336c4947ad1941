"""Which cells of a board are in view, how large they are, and where each one lies."""

from dataclasses import dataclass, replace

from textual.geometry import Offset, Region, Size, clamp

from ..engine import Location
from .sprites import SCALES, Scale

LABEL_WIDTH = 2


@dataclass(frozen=True)
class Viewport:
    """A window on a board. The labels take its first line and its first two columns."""

    size: int
    scale: Scale
    rows: range
    columns: range

    @staticmethod
    def fit(size: int, room: Size) -> "Viewport":
        """The whole board at the largest scale that fits, or as much as fits at the smallest."""
        tallest = max(5, room.height // 4)  # a cursor that fills the screen is slow to repaint
        for scale in (scale for scale in reversed(SCALES) if scale.height <= tallest):
            view = Viewport(size, scale, range(size), range(size))
            if view.extent.width <= room.width and view.extent.height <= room.height:
                return view
        rows, columns = room.height - 1, (room.width - LABEL_WIDTH) // scale.width
        return Viewport(size, scale, range(clamp(rows, 1, size)), range(clamp(columns, 1, size)))

    @property
    def extent(self) -> Size:
        """The characters that it takes up. The last cells have no ruled line after them."""
        (width, height), gap = self.scale.pitch, self.scale.gap
        return Size(
            LABEL_WIDTH + len(self.columns) * width - gap, 1 + len(self.rows) * height - gap
        )

    def shows(self, cell: Location) -> bool:
        """Whether a cell is in view."""
        return cell.row in self.rows and cell.column in self.columns

    def region(self, cell: Location) -> Region:
        """Where a cell is drawn, with the ruled lines to its right and below it."""
        width, height = self.scale.pitch
        x, y = (cell.column - self.columns[0]) * width, (cell.row - self.rows[0]) * height
        return Region(LABEL_WIDTH + x, 1 + y, width, height)

    def row_label(self, cell: Location) -> Region:
        """Where the label of a cell's row is drawn."""
        return Region(0, self.region(cell).y + self.scale.height // 2, LABEL_WIDTH, 1)

    def column_label(self, cell: Location) -> Region:
        """Where the label of a cell's column is drawn."""
        return Region(self.region(cell).x, 0, self.scale.pitch[0], 1)

    def cell_at(self, offset: Offset) -> Location | None:
        """The cell at a point, or None on the labels."""
        width, height = self.scale.pitch
        row, column = (offset.y - 1) // height, (offset.x - LABEL_WIDTH) // width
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
        rows, columns = (
            0 if index in span else index - span[len(span) // 2]
            for index, span in zip(cell, (self.rows, self.columns), strict=True)
        )
        return self.scrolled(rows, columns)

    def towards(self, label: Offset) -> "Viewport":
        """The window moved by half of itself, towards the end whose label was clicked."""
        if label.y:
            return self.scrolled(
                len(self.rows) // (2 if label.y > self.extent.height / 2 else -2), 0
            )
        return self.scrolled(0, len(self.columns) // (2 if label.x > self.extent.width / 2 else -2))
