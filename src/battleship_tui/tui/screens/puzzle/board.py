"""The puzzle's board: counts stand where the labels would, and the cursor can rest on them."""

from types import MappingProxyType

from textual import events
from textual.geometry import Offset, Region, Size, clamp
from textual.strip import Strip

from ....engine import Location
from ...board.viewport import LABEL_WIDTH
from ...board.widget import Board
from ...pixels import Dot, dots_of
from ...themes import READABLE
from .drawing import cell_lines
from .looks import BROKEN, LIT, Picture

COUNTS = -1  # the row of the columns' counts, and the column of the rows'
# A count's sign, which shows without colour, and its ink and paper.
_STYLES = MappingProxyType(
    {
        "open": ("", "text", "page"),
        "met": ("", "faint", "page"),
        "broken": (BROKEN, READABLE, "fire"),
        "lit": (LIT, READABLE, "glow"),
        "cursor": ("◄", READABLE, "cursor"),
    }
)
_NARROWEST = 2  # columns to a cell, in which two figures would run into the next count


class PuzzleBoard(Board):
    """A board that is always in view whole. A click on a count is reported as one on a cell."""

    picture = Picture({}, [])

    def extent_in(self, room: Size) -> Size:
        """Return the size that the board takes, with a line below it if the counts need one."""
        width, height = super().extent_in(room)
        return Size(width, height + (width == LABEL_WIDTH + self.view.size * _NARROWEST))

    def show_picture(self, picture: Picture) -> None:
        """Show a picture of any size, repainting only what differs from the last."""
        self.set_size(len(picture.counts) // 2)
        (cells, counts), self.picture = self.picture, picture
        self._repaint(cell for cell, look in picture.cells.items() if look != cells.get(cell))
        if counts != picture.counts:
            width, height = self.size
            edges = (0, 0, width, 1), (0, height - 1, width, 1), (0, 0, LABEL_WIDTH, height)
            self.refresh(*(Region(*edge) for edge in edges))

    def count_index(self, spot: Location) -> int:
        """Which of the rows, followed by the columns, the count at a spot belongs to."""
        return self.view.size + spot.column if spot.row == COUNTS else spot.row

    def action_move(self, rows: int, columns: int) -> None:
        """Move the cursor. Moving off the top or the bottom passes the focus on."""
        spot, last = self.cursor.moved(rows, columns), self.view.size - 1
        if spot.row > last:
            self.screen.focus_next()
        elif spot.row < COUNTS:
            self.screen.focus_previous()
        elif spot.row == COUNTS >= spot.column:  # the corner is empty, so go round it
            self._steer(Location(COUNTS, 0) if rows else Location(0, COUNTS))
        else:
            self._steer(spot._replace(column=clamp(spot.column, COUNTS, last)))

    def on_click(self, event: events.Click) -> None:
        """Report a click on a count. `Board` reports those on cells."""
        x, y = event.offset
        cell = self.view.cell_at(Offset(max(x, LABEL_WIDTH), max(y, 1)))
        if cell and self.can_focus and (x < LABEL_WIDTH) != (y == 0) and not self._trail:
            self._steer(cell._replace(row=COUNTS) if y == 0 else cell._replace(column=COUNTS))
            self.post_message(self.Clicked(self.cursor))

    def render_line(self, y: int) -> Strip:
        """One line: the columns' counts, or a row's count and a slice of each of its cells."""
        size, cell = self.view.size, self.view.cell
        row, part = divmod(y - 1, cell.height // 2)
        if len(self.picture.cells) != size * size:
            return self.strip([])
        dots = [Dot(" ", "text", "page")] * LABEL_WIDTH
        if y - 1 == cell.middle_line(row) and 0 <= row < size:
            dots = self._count(Location(row, COUNTS), LABEL_WIDTH)
        for spot in (Location(row, column) for column in range(size)):
            if 0 <= row < size:
                look = self.picture.cells[spot]._replace(cursor=spot == self._aim)
                dots += cell_lines(look, cell)[part]
            else:
                dots += self._count(spot._replace(row=COUNTS), cell.width, below=row >= size)
        return self.strip(dots).apply_meta({"repeatable": True})

    def _is_in_line_with_cursor(self, spot: Location) -> bool:
        """Whether the count at a spot is that of the cursor's row or column."""
        aim = self._aim
        return aim is not None and spot in (aim._replace(row=COUNTS), aim._replace(column=COUNTS))

    def _count(self, spot: Location, width: int, *, below: bool = False) -> list[Dot]:
        """A count as characters.

        In the narrowest columns, a count of two figures stands `below` the board, and an arrow
        above points to it.
        """
        figure, state = self.picture.counts[self.count_index(spot)]
        sign, ink, paper = _STYLES["cursor" if spot == self._aim and not below else state]
        if self._is_in_line_with_cursor(spot) and paper == "page" and not below:
            ink, paper = "accent" if state == "open" else "muted", "panel"
        is_too_wide = spot.row == COUNTS and len(figure) == width == _NARROWEST
        if below and not is_too_wide:
            return [Dot(" ", "text", "page")] * width
        if is_too_wide and not below:
            figure = "↓"
        text = " " * ((width - len(figure)) // 2) + figure + sign
        return dots_of(text.ljust(width)[:width], ink, paper)
