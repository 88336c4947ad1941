"""The grid: one widget that draws an ocean, and reports which cell the player means."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase

from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.strip import Strip

from ...engine import Location
from ..looks import Looks
from ..pixels import Dot, segments
from ..sprites import FLASH_FRAMES, draw
from ..viewport import LABEL_WIDTH, Viewport
from .base import Part

_FRAME_SECONDS = 0.07


@dataclass
class CellMessage(Message):
    """Something that the player did at a cell."""

    cell: Location


class Board(Part, can_focus=True):
    """A board with labels and a cursor. Only the cells that change are repainted."""

    BINDINGS = [
        Binding("up", "move(-1, 0)", "Move", key_display="←↑↓→"),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", show=False),
        Binding("enter", "press", "Pick up or drop"),
    ]

    class Moved(CellMessage):
        """The player moved the cursor, by a key or with the mouse."""

    class Pressed(CellMessage):
        """Enter or a click, and not the repeat of one."""

    class Dragged(CellMessage):
        """The mouse button came up, away from where it went down."""

    class RightClicked(CellMessage):
        """A click of the right button."""

    def __init__(self, size: int, *, numbered: bool = False, playable: bool = True) -> None:
        super().__init__()
        self.can_focus = playable
        self.cursor = Location((size - 1) // 2, (size - 1) // 2)
        self.view = Viewport.fit(size, Size(0, 0))
        self.looks = Looks()
        self._numbered = numbered
        self._flashes: dict[Location, int] = {}
        self._drag_start: Location | None = None

    def fit(self, room: Size, size: int | None = None) -> None:
        """Grow or shrink the cells to suit the room, and perhaps change the board's size."""
        self.view = Viewport.fit(size or self.view.size, room).showing(self.cursor)
        self.styles.width, self.styles.height = self.view.extent
        self.refresh()

    def show(self, looks: Looks) -> None:
        """Draw these looks in place of the last."""
        old, self.looks = self.looks, looks
        self._repaint(cell for cell in old.keys() | looks.keys() if old[cell] != looks[cell])

    def flash(self, cells: Iterable[Location], frame: int = 1) -> None:
        """Play a short splash or burst. It holds nothing up."""
        cells = list(cells)
        self._flashes.update(dict.fromkeys(cells, frame if frame <= FLASH_FRAMES else 0))
        self._repaint(cells)
        if frame <= FLASH_FRAMES:
            self.set_timer(_FRAME_SECONDS, partial(self.flash, cells, frame + 1))

    def point_at(self, cell: Location) -> None:
        """Move the cursor, scrolling if need be."""
        old, self.cursor = self.cursor, cell
        self._look_through(self.view.showing(cell))
        if cell == old:
            return
        unruled = (0, self.view.scale.gap, self.view.scale.gap, 0)  # the cursor is inside the lines
        self.refresh(*(self.view.region(c).shrink(unruled) for c in (old, cell)))
        if cell.row != old.row:
            self.refresh(self.view.row_label(old), self.view.row_label(cell))
        if cell.column != old.column:
            self.refresh(self.view.column_label(old), self.view.column_label(cell))

    def action_move(self, rows: int, columns: int) -> None:
        """Aim. Down from the last row leads to the buttons."""
        self.app.guard.release()
        cell = self.cursor.moved(rows, columns)
        if cell.row == self.view.size:
            self.screen.focus_next()
        else:
            self._steer(Location(*(clamp(n, 0, self.view.size - 1) for n in cell)))

    def action_press(self) -> None:
        """Report the cell under the cursor."""
        if not self.app.guard.swallows():
            self.app.guard.arm()
            self.post_message(self.Pressed(self.cursor))

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        """The cursor follows the mouse."""
        cell = self.view.cell_at(event.offset)
        if self.can_focus and cell is not None and cell != self.cursor:
            self.app.guard.follow(event)
            self._steer(cell)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Press a cell, or scroll towards a label."""
        self.on_mouse_move(event)
        self._drag_start = cell = self.view.cell_at(event.offset)
        if cell is None:
            self._look_through(self.view.towards(event.offset))
        elif self.can_focus and event.button == 3:
            self._drag_start = None
            self.post_message(self.RightClicked(cell))
        elif self.can_focus:
            self.action_press()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """End a drag."""
        self.on_mouse_move(event)
        start, self._drag_start = self._drag_start, None
        if self.can_focus and start not in (None, self.cursor):
            self.post_message(self.Dragged(self.cursor))

    def on_mouse_scroll_down(self) -> None:
        """Scroll a board that does not fit."""
        self._look_through(self.view.scrolled(2, 0))

    def on_mouse_scroll_up(self) -> None:
        """Scroll a board that does not fit."""
        self._look_through(self.view.scrolled(-2, 0))

    def watch_mouse_hover(self) -> None:
        """The cursor shows under the mouse even while the keys are on the buttons."""
        if self.can_focus and not self.has_focus:
            self.refresh()

    def render_line(self, y: int) -> Strip:
        """One line: the column labels, or a row's label and a slice of each of its cells."""
        dots = self._cells_line(y - 1) if y else self._labels_line()
        return Strip(segments(dots, self.app.theme, self.app.ascii_only))

    @property
    def _aim(self) -> Location | None:
        return self.cursor if self.can_focus and (self.has_focus or self.mouse_hover) else None

    def _labels_line(self) -> Iterator[Dot]:
        view, aim = self.view, self._aim
        width = view.scale.pitch[0]
        yield from _label(("◄" if view.columns[0] else "").ljust(LABEL_WIDTH))
        for column in view.columns:
            text = str(column + 1).rjust(view.scale.width // 2 + 1).ljust(width)
            if column == view.columns[-1] < view.size - 1:
                text = text[:-1] + "►"
            yield from _label(text, lit=aim is not None and aim.column == column)

    def _cells_line(self, y: int) -> list[Dot]:
        view, aim = self.view, self._aim
        index, line = divmod(y, view.scale.pitch[1])
        row, label = view.rows[0] + index, ""
        if line == view.scale.height // 2 and row in view.rows:
            more = "▲" * (0 < row == view.rows[0]) + "▼" * (row == view.rows[-1] < view.size - 1)
            label = (str(row + 1) if self._numbered else ascii_lowercase[row]) + more
        dots = _label(label.ljust(LABEL_WIDTH), lit=bool(label and aim and aim.row == row))
        for cell in (Location(row, column) for column in view.columns):
            look = self.looks[cell]
            if cell == aim or cell in self._flashes:
                look = look._replace(cursor=cell == aim, flash=self._flashes.get(cell, 0))
            dots += draw(look, view.scale, wave=(cell.row + 2 * cell.column) % 5 == 1)[line]
        return dots[: view.extent.width]

    def _steer(self, cell: Location) -> None:
        if cell != self.cursor:
            self.post_message(self.Moved(cell))
        self.point_at(cell)

    def _look_through(self, view: Viewport) -> None:
        if view != self.view:
            self.view = view
            self.refresh()

    def _repaint(self, cells: Iterable[Location]) -> None:
        regions: list[Region] = [self.view.region(cell) for cell in cells if self.view.shows(cell)]
        if regions:
            self.refresh(*regions)


class TargetBoard(Board):
    """The board that is fired at: the same keys, under other names."""

    BINDINGS = [
        Binding("up", "move(-1, 0)", "Aim", key_display="←↑↓→", tooltip="Aim; down to the buttons"),
        Binding("enter", "press", "Fire", tooltip="Fire at the cell"),
    ]


class SalvoBoard(TargetBoard):
    """The board that is fired at, where Enter only marks."""

    BINDINGS = [Binding("enter", "press", "Mark", tooltip="Mark or unmark a target")]


def _label(text: str, lit: bool = False) -> list[Dot]:
    return [Dot(glyph, "accent" if lit else "muted", "page") for glyph in text]
