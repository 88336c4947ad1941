"""A list to choose from. It draws only the lines in view, so its length costs nothing."""

from collections.abc import Sequence

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import clamp
from textual.message import Message
from textual.widget import Widget

from .clickable import clickable, clicked, pointed_at
from .text import SELECTED

POINTER = "► "


class Picker(Widget, can_focus=True):
    """Up and down move; down from the last line leads to the buttons."""

    BINDINGS = [
        Binding("up", "step(-1)", "Move", key_display="↑↓"),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "step(-10)", show=False),
        Binding("pagedown", "step(10)", show=False),
    ]

    class Moved(Message):
        """Another line is selected."""

    class Clicked(Message):
        """The selected line was clicked."""

    def __init__(self, *, follows_mouse: bool = False) -> None:
        super().__init__()
        self.lines: Sequence[Content | str] = ()
        self.index = 0
        self._top: int | None = None
        self._follows_mouse = follows_mouse

    def show(self, lines: Sequence[Content | str]) -> None:
        """Offer these lines. Plain strings stay text."""
        self.lines = lines
        self.select(self.index)
        self.refresh()

    def select(self, index: int) -> None:
        """Select a line, or the nearest that there is."""
        index = max(0, min(index, len(self.lines) - 1))
        if index != self.index:
            self.index = index
            self.refresh()
            self.post_message(self.Moved())

    def render(self) -> Content:
        height, width = max(1, self.size.height), self.size.width
        if self._top is None:  # a list that opens part-way down opens round the selected line
            self._top = max(0, min(self.index - height // 2, len(self.lines) - height))
        self._top = clamp(self._top, max(0, self.index - height + 1), self.index)
        drawn = []
        for index, line in enumerate(self.lines[self._top : self._top + height], self._top):
            text = Content(line) if isinstance(line, str) else line
            if index == self.index:
                text = Content.styled(POINTER + text.plain, "" if self.has_focus else "$accent")
            else:
                text = text.pad_left(len(POINTER))
            text = text.truncate(width, ellipsis=True, pad=True)
            if index == self.index and self.has_focus:
                text = text.stylize(SELECTED)
            drawn.append(clickable(text, index))
        return Content("\n").join(drawn)

    def action_step(self, step: int) -> None:
        """Move along the list, or off either end of it."""
        if step == 1 and self.index >= len(self.lines) - 1:
            self.screen.focus_next()
        elif step == -1 and self.index == 0:
            self.screen.focus_previous()
        else:
            self.select(self.index + step)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._follows_mouse and (index := pointed_at(event)) is not None:
            self.select(index)

    def on_mouse_scroll_down(self) -> None:
        self.select(self.index + 3)

    def on_mouse_scroll_up(self) -> None:
        self.select(self.index - 3)

    def on_click(self, event: events.Click) -> None:
        """Report a click. Where the selection does not follow the mouse, the first one selects."""
        if (index := clicked(event)) is not None:
            was_selected = self._follows_mouse or index == self.index
            self.select(index)
            if was_selected:
                self.post_message(self.Clicked())
