"""The title screen's entries: columns under headings, with up to two more above them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from .clickable import clickable, clicked, pointed_at
from .picker import POINTER
from .text import SELECTED

_GAP = 2


class MenuItem(NamedTuple):
    """A label, a line about it, and where it leads."""

    label: str
    about: str
    destination: Any


class Menu(Widget, can_focus=True):
    """The arrows move among the entries; down from the last of a column leads to the buttons."""

    BINDINGS = [
        Binding("up", "move(0, -1)", "Move", key_display="←↑↓→"),
        Binding("down", "move(0, 1)", show=False),
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("enter", "choose", "Choose"),
    ]

    class Moved(Message):
        """Another entry is selected."""

    class Chosen(Message):
        """The player wants the selected entry."""

    def __init__(self, columns: Mapping[str, Sequence[MenuItem]]) -> None:
        super().__init__()
        self._headings, self._columns = list(columns), list(columns.values())
        self._leads: Sequence[MenuItem] = ()  # their rows are -2 and -1
        self._column = self._row = 0

    @property
    def lines(self) -> int:
        """Its height: two entries above the columns, their headings and the longest of them."""
        return 3 + max(map(len, self._columns))

    @property
    def selected(self) -> MenuItem:
        return (self._leads if self._row < 0 else self._columns[self._column])[self._row]

    def lead_with(self, entries: Sequence[MenuItem]) -> None:
        """Offer one or two entries above the columns."""
        self._leads = entries
        self._select(self._column, self._row)
        self.refresh()

    def render(self) -> Content:
        count, gap = len(self._columns), Content(" " * _GAP)
        width = (self.size.width - _GAP * (count - 1)) // count
        headings = (
            Content.assemble((f"{heading.upper()} ", "bold $accent"), ("─" * width, "$secondary"))
            for heading in self._headings
        )
        leads, whole = [None, None, *self._leads], count * (width + _GAP) - _GAP
        lines = [self._face(leads[row], self._column, row, whole) for row in (-2, -1)]
        lines += [gap.join(heading.truncate(width) for heading in headings)]
        for row in range(self.lines - len(lines)):
            entries = (column[row] if row < len(column) else None for column in self._columns)
            lines.append(gap.join(self._face(e, n, row, width) for n, e in enumerate(entries)))
        return Content("\n").join(lines)

    def action_move(self, columns: int, rows: int) -> None:
        if self._row + rows == len(self._columns[self._column]):
            self.screen.focus_next()
        else:
            self._select((self._column + columns) % len(self._columns), self._row + rows)

    def action_choose(self) -> None:
        self.post_message(self.Chosen())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if place := pointed_at(event):
            self.focus()
            self._select(*place)

    def on_click(self, event: events.Click) -> None:
        if place := clicked(event):
            self._select(*place)
            self.action_choose()

    def _face(self, entry: MenuItem | None, column: int, row: int, width: int) -> Content:
        if entry is None:
            return Content(" " * width)
        if self.has_focus and entry is self.selected:
            face = Content.styled((POINTER + entry.label).ljust(width), SELECTED)
        else:
            label = " " * len(POINTER) + entry.label
            face = Content.styled(label.ljust(width), "bold $success" if row < 0 else "")
        return clickable(face, (column, row))

    def _select(self, column: int, row: int) -> None:
        first, last = -len(self._leads), len(self._columns[column]) - 1
        if (column, row) != (self._column, self._row) or row < first:
            self._column, self._row = column, max(first, min(row, last))
            self.refresh()
            self.post_message(self.Moved())
