"""The puzzle's board: counts stand where the labels would, and the cursor can rest on them."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from textual import events
from textual.geometry import Offset, Region, clamp
from textual.strip import Strip

from ....engine import Location
from ...board.viewport import LABEL_WIDTH
from ...board.widget import Board
from ...pixels import Dot
from ...themes import READABLE
from .drawing import tile_lines
from .tiles import Count, Tile

COUNTS = -1  # the row of the columns' counts, and the column of the rows'
# A count's sign, which shows without colour, and its ink and paper.
_LOOKS = MappingProxyType(
    {
        "open": ("", "text", "page"),
        "met": ("", "faint", "page"),
        "broken": ("!", READABLE, "fire"),
        "lit": ("*", READABLE, "accent"),
        "cursor": ("◄", READABLE, "cursor"),
    }
)


class PuzzleBoard(Board):
    """It is always in view whole. A click on a count is reported as one on a cell."""

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.tiles: Mapping[Location, Tile] = {}
        self.counts: Sequence[Count] = ()

    def show_tiles(self, tiles: Mapping[Location, Tile], counts: Sequence[Count]) -> None:
        self._repaint(cell for cell, tile in tiles.items() if tile != self.tiles.get(cell))
        if counts != self.counts:
            self.refresh(
                Region(0, 0, self.size.width, 1), Region(0, 0, LABEL_WIDTH, self.size.height)
            )
        self.tiles, self.counts = tiles, counts

    def action_move(self, rows: int, columns: int) -> None:
        """Move the cursor. Moving below the last row gives the focus to the buttons."""
        cell, last = self.cursor.moved(rows, columns), self.view.size - 1
        cell = Location(max(cell.row, COUNTS), clamp(cell.column, COUNTS, last))
        if cell.row > last:
            self.screen.focus_next()
        elif cell != (COUNTS, COUNTS):
            self._steer(cell)

    def on_click(self, event: events.Click) -> None:
        x, y = event.offset
        cell = self.view.cell_at(Offset(max(x, LABEL_WIDTH), max(y, 1)))
        if cell and self.can_focus and (x < LABEL_WIDTH) != (y == 0) and not self._trail:
            self._steer(cell._replace(row=COUNTS) if y == 0 else cell._replace(column=COUNTS))
            self.post_message(self.Clicked(self.cursor))

    def render_line(self, y: int) -> Strip:
        size, cell = self.view.size, self.view.cell
        row, part = divmod(y - 1, cell.height // 2)
        if not self.tiles or row >= size:
            return self.strip([])
        dots = [Dot(" ", "text", "page")] * LABEL_WIDTH
        if row == COUNTS:
            for column in range(size):
                dots += self._count(Location(COUNTS, column), cell.width)
            return self.strip(dots)
        if y - 1 == cell.middle_line(row):
            dots = self._count(Location(row, COUNTS), LABEL_WIDTH)
        for spot in (Location(row, column) for column in range(size)):
            dots += tile_lines(self.tiles[spot]._replace(cursor=spot == self._aim), cell)[part]
        return self.strip(dots).apply_meta({"repeatable": True})

    def _count(self, spot: Location, width: int) -> list[Dot]:
        total, state = self.counts[line_index(spot, self.view.size)]
        sign, ink, paper = _LOOKS[state]
        if spot == self._aim:
            sign, ink, paper = _LOOKS["cursor"]
        text = " " * ((width - len(str(total))) // 2) + f"{total}{sign}"
        if len(text) > width:
            text = str(total).rjust(width) if state != "broken" else sign * width
        return [Dot(glyph, ink, paper) for glyph in text.ljust(width)]


def line_index(count: Location, size: int) -> int:
    """Which of the rows, followed by the columns, a count belongs to."""
    return size + count.column if count.row == COUNTS else count.row
