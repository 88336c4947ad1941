"""The widget that shows an ocean, and reports which cell the player means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.timer import Timer

from ...engine import Location, Shot
from ...engine.modes import Mode
from ..pixels import Canvas, Dot, dots_of
from ..widgets.clickable import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON
from ..widgets.room import room_for
from .lines import CellSize, cell_sizes, draw_line
from .looks import FRAME_SECONDS, Cue, Look, Looks, cues_for
from .viewport import LABEL_WIDTH, Viewport

LETTERS = tuple(ascii_lowercase)
NUMBERS = tuple(str(number) for number in range(1, len(LETTERS) + 1))
_CROWDED = 22  # cells along a side; the stylesheet gives a larger board more of the width


def row_labels(mode: Mode) -> Sequence[str]:
    """The labels of a board's rows in this mode: letters, or numbers if its grid is ruled."""
    return NUMBERS if mode.ruled else LETTERS


@dataclass
class CellMessage(Message):
    """Something that the player did at a cell."""

    cell: Location


class Board(Canvas):
    """A board with labels and a cursor. Only the cells that change are repainted.

    Its cells are as large as fit the room that the stylesheet gives it. If even the smallest do not
    fit, it scrolls.

    Args:
        pixels: The terminal can show pixel art.
        miniature: It is only to be looked at, so it stays in pixels however small it is.
        rows, columns: The labels.
        playable: It takes keys and clicks. Setting `can_focus` changes this later.
        follows_mouse: The cursor goes wherever the mouse points, without a click.
        drags: The left button picks things up, such as ships, and `Dragged` reports the drop.
    """

    BINDINGS = [
        Binding("up", "move(-1, 0)", "Move", key_display="←↑↓→", tooltip="Move the cursor"),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", show=False),
    ]

    row_labels: reactive[Sequence[str]] = reactive(LETTERS)
    column_labels: reactive[Sequence[str]] = reactive(NUMBERS)

    class Resized(Message):
        """The board has fitted its cells to another size."""

    class Moved(CellMessage):
        """The player moved the cursor, by a key or with the mouse."""

    class Clicked(CellMessage):
        """A left click on a cell.

        A board that `drags` posts it as the button goes down, and any other on release.
        """

    class RightClicked(CellMessage):
        """A right click, or Ctrl+click as on a Mac."""

    @dataclass
    class Swept(CellMessage):
        """A drag has reached a cell. The cell where it began is reported too, with `first` set."""

        first: bool
        right_button: bool

    class Dragged(CellMessage):
        """A drag with the left button has ended on the board."""

    def __init__(
        self,
        size: int,
        *,
        pixels: bool,
        miniature: bool = False,
        rows: Sequence[str] = LETTERS,
        columns: Sequence[str] = NUMBERS,
        playable: bool = True,
        follows_mouse: bool = True,
        drags: bool = False,
    ) -> None:
        super().__init__()
        self.can_focus = playable
        self.cursor = Location((size - 1) // 2, (size - 1) // 2)
        self.view = Viewport.whole(size, CellSize(2, 2, pixels=False))
        self.looks = Looks()
        self.row_labels, self.column_labels = rows, columns
        self._follows_mouse, self._drags = follows_mouse, drags
        self._cells = [
            cell for cell in cell_sizes(pixels=pixels) if cell.pixels or not (miniature and pixels)
        ]
        self._fitted_to = Size()
        self.set_class(size > _CROWDED, "-crowded")
        self._cues: dict[Location, Cue] = {}
        self._frame = 0
        self._clock: Timer | None = None
        self._trail: list[Location] = []  # the cells passed since a button went down

    def set_size(self, size: int) -> None:
        """Become a board with this many cells along a side."""
        if size != self.view.size:
            self.look_through(Viewport.whole(size, self.view.cell))
            self._fitted_to = Size()
            self.refresh(layout=True)

    def extent_in(self, room: Size) -> Size:
        """Return the size that the board takes, if it is given this much room."""
        return Viewport.fit(self.view.size, room, self._cells).extent

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.extent_in(room_for(self, container, viewport)).width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.extent_in(room_for(self, container, viewport)).height

    def on_resize(self) -> None:
        """Fit the cells to the size that the board has been given, with the cursor in view."""
        if self.size and self.size != self._fitted_to:
            self._fitted_to = self.size
            self.view = Viewport.fit(self.view.size, self.size, self._cells).showing(self.cursor)
            self.post_message(self.Resized())

    def render_lines(self, crop: Region) -> list[Strip]:
        self.on_resize()  # Textual may paint a widget before it tells it of its new size
        return super().render_lines(crop)

    def look_through(self, view: Viewport) -> None:
        """Show this much of the board, at this size."""
        if view != self.view:
            self.view = view
            self.cursor = Location(*(min(index, view.size - 1) for index in self.cursor))
            self.refresh()

    def show(self, looks: Looks) -> None:
        """Show these looks, repainting the cells that differ from the last."""
        old, self.looks = self.looks, looks
        self._repaint(cell for cell in old.keys() | looks.keys() if old[cell] != looks[cell])

    def point_at(self, cell: Location) -> None:
        """Move the cursor, scrolling if need be."""
        old, self.cursor = self.cursor, cell
        self.look_through(self.view.showing(cell))
        if cell != old:
            self._repaint((old, cell))
        if cell.row != old.row:
            self.refresh(self.view.row_label(old), self.view.row_label(cell))
        if cell.column != old.column:
            self.refresh(self.view.column_label(old), self.view.column_label(cell))

    def play(self, shots: Sequence[Shot], *, scroll: bool = True) -> None:
        """Start the animation of a turn whose results already show, and return at once.

        With `scroll`, the last shot is brought into view.
        """
        self.settle()
        if scroll:
            self.look_through(self.view.showing(shots[-1].cell))
        if self.app.animation_level == "full":
            self._cues, self._frame = cues_for(shots, self.looks), 0
            self._clock = self.set_interval(FRAME_SECONDS, self._next_frame)
            self._repaint(self._cues)

    def settle(self) -> None:
        """Stop any animation, and show the cells as they are."""
        if self._clock:
            self._clock.stop()
            self._repaint(self._cues)
            self._clock, self._cues = None, {}

    def action_move(self, rows: int, columns: int) -> None:
        """Move the cursor. Moving below the last row gives the focus to the bar."""
        cell, last = self.cursor.moved(rows, columns), self.view.size - 1
        if cell.row > last:
            self.screen.focus_next()
        else:
            self._steer(Location(clamp(cell.row, 0, last), clamp(cell.column, 0, last)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Move the cursor with the mouse, and report the cells of a drag."""
        cell = self.view.cell_at(event.offset)
        if self._follows_mouse and self.can_focus and cell is not None:
            self._steer(cell)
        if event.button:
            self._sweep(event)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Begin a click or a drag, or scroll towards a label."""
        cell = self.view.cell_at(event.offset)
        self._trail = [cell] if cell and self.can_focus else []
        if cell is None:
            self.look_through(self.view.towards(event.offset))
        elif self._trail and self._picks_up(event):
            self._steer(cell)
            self.post_message(self.Clicked(cell))

    def on_click(self, event: events.Click) -> None:
        """Report a click or, if the mouse has left the cell that was pressed, a drag's end."""
        cell, button = self.view.cell_at(event.offset), _button(event)
        if cell is None or not self._trail:
            return
        self._sweep(event)
        if len(self._trail) > 1:
            if self._picks_up(event):
                self._steer(cell)
                self.post_message(self.Dragged(cell))
        elif button != MIDDLE_BUTTON and not self._picks_up(event):
            self._steer(cell)
            self.post_message(
                self.RightClicked(cell) if button == RIGHT_BUTTON else self.Clicked(cell)
            )

    def on_mouse_scroll_down(self) -> None:
        self.look_through(self.view.scrolled(2, 0))

    def on_mouse_scroll_up(self) -> None:
        self.look_through(self.view.scrolled(-2, 0))

    def watch_mouse_hover(self) -> None:
        """Repaint as the mouse comes or goes: the cursor shows under it, even without focus."""
        if self.can_focus and not self.has_focus:
            self.refresh()

    def render_line(self, y: int) -> Strip:
        """Draw one line: the column labels, or a row's label and a slice of each of its cells."""
        if y == 0:
            return self.strip(self._column_line())
        return self.strip(self._row_label(y - 1) + draw_line(y - 1, self.view.cell, self._row))

    @property
    def _aim(self) -> Location | None:
        """The cell on which the cursor is drawn; None while it is hidden."""
        shows = self.has_focus or self.mouse_hover or not self._follows_mouse
        return self.cursor if self.can_focus and shows else None

    def _row(self, index: int) -> list[Look]:
        """Return the looks of this row of the view, with the cursor and any animation added."""
        if index >= len(self.view.rows):
            return []
        row, aim = self.view.rows[index], self._aim
        looks = []
        for column in self.view.columns:
            cell = Location(row, column)
            look = self.looks[cell]
            look = look._replace(swell=(row + column) % 2 == 0, cursor=look.cursor or cell == aim)
            looks.append(
                self._cues[cell].applied(look, self._frame) if cell in self._cues else look
            )
        return looks

    def _column_line(self) -> list[Dot]:
        """Draw the column labels. An arrow at either end shows that there is more to scroll to."""
        view, aim = self.view, self._aim
        dots = _label("◄" if view.columns[0] else "", LABEL_WIDTH)
        for column in view.columns:
            text = self.column_labels[column]
            if column == view.columns[-1] and column < view.size - 1:
                text = "►"
            lit = aim is not None and aim.column == column
            if view.cell.width == len(text) and column % 2 == 0:
                text = "▼" if lit else ""  # two-digit labels would run together
            indent = (view.cell.width - len(text)) // 2
            dots += _label(" " * indent + text, view.cell.width, lit=lit)
        return dots

    def _row_label(self, y: int) -> list[Dot]:
        """Draw the label beside one line of cells. An arrow shows that there are more rows."""
        view, aim = self.view, self._aim
        index = y // view.cell.lines
        if index >= len(view.rows) or y != view.cell.middle_line(index):
            return _label("", LABEL_WIDTH)
        row = view.rows[0] + index
        text = self.row_labels[row]
        if row == view.rows[0] and row > 0:
            text += "▲"
        elif row == view.rows[-1] and row < view.size - 1:
            text += "▼"
        return _label(text[-LABEL_WIDTH:], LABEL_WIDTH, lit=aim is not None and aim.row == row)

    def _picks_up(self, event: events.MouseEvent) -> bool:
        """Whether this is the left button, on a board where it drags things."""
        return self._drags and _button(event) == LEFT_BUTTON

    def _sweep(self, event: events.MouseEvent) -> None:
        """Report each cell between a drag's last and the mouse, since a quick drag skips some."""
        goal, right_button = self.view.cell_at(event.offset), _button(event) == RIGHT_BUTTON
        while goal and self._trail and (last := self._trail[-1]) != goal:
            if len(self._trail) == 1:
                self.post_message(self.Swept(last, first=True, right_button=right_button))
            step = clamp(goal.row - last.row, -1, 1), clamp(goal.column - last.column, -1, 1)
            self._trail.append(last.moved(*step))
            self.post_message(self.Swept(self._trail[-1], first=False, right_button=right_button))

    def _steer(self, cell: Location) -> None:
        """Move the cursor for the player, and tell the screen."""
        if cell != self.cursor:
            self.point_at(cell)
            self.post_message(self.Moved(cell))

    def _next_frame(self) -> None:
        self._frame += 1
        self._repaint(self._cues)
        if all(self._frame >= cue.frames.stop for cue in self._cues.values()):
            self.settle()

    def _repaint(self, cells: Iterable[Location]) -> None:
        if regions := [self.view.region(cell) for cell in cells if self.view.shows(cell)]:
            self.refresh(*regions)


def _button(event: events.MouseEvent) -> int:
    """Return the button of a mouse event. Ctrl and the left button count as the right one."""
    return RIGHT_BUTTON if event.ctrl and event.button == LEFT_BUTTON else event.button


def _label(text: str, width: int, *, lit: bool = False) -> list[Dot]:
    """Draw a label at this width, in the accent colour if it is `lit`."""
    return dots_of(text.ljust(width), "accent" if lit else "muted")
