"""A list to choose from. It draws only the lines in view, so its length costs nothing."""

from collections.abc import Sequence

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size, clamp
from textual.message import Message

from .base import Part

_POINTER = "► "


class Picker(Part, can_focus=True):
    """Up and down move; down from the last line leads to the buttons.

    A click runs the screen's `on_click` action, or its `adjust` on a line's ◄ or ►.
    """

    BINDINGS = [
        Binding("up", "step(-1)", "Move", key_display="↑↓"),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "step(-10)", show=False),
        Binding("pagedown", "step(10)", show=False),
    ]

    class Moved(Message):
        """Another line is in hand."""

    def __init__(self, click_action: str = "", *, follows_mouse: bool = True) -> None:
        super().__init__()
        self.lines: Sequence[Content | str] = ()
        self.index = 0
        self._top = 0
        self._click_action = click_action
        self._follows_mouse = follows_mouse

    def show(self, lines: Sequence[Content | str], index: int | None = None) -> None:
        """Offer these lines. Plain strings stay text."""
        self.lines = lines
        self.index = max(0, min(self.index if index is None else index, len(lines) - 1))
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """One line each, where the stylesheet leaves the height open."""
        return len(self.lines)

    def render(self) -> Content:
        """The lines in view, among them the one in hand."""
        height, width = max(1, self.size.height), self.size.width
        self._top = clamp(self._top, max(0, self.index - height + 1), self.index)
        drawn = []
        for index, line in enumerate(self.lines[self._top : self._top + height], self._top):
            text = Content(line) if isinstance(line, str) else line
            if index == self.index:
                style = "bold reverse $accent on $background" if self.has_focus else "$accent"
                drawn.append(Content.styled((_POINTER + text.plain).ljust(width), style))
            else:
                drawn.append(Content(" " * len(_POINTER)) + text)
        return Content("\n").join(drawn)

    def action_step(self, step: int) -> None:
        """Move along the list."""
        self.app.guard.release()
        if step == 1 and self.index >= len(self.lines) - 1:
            self.screen.focus_next()
        elif step == -1 and self.index == 0:
            self.screen.focus_previous()
        else:
            self._select(self.index + step)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """The line under the mouse is in hand."""
        if self._follows_mouse:
            self._select(self._top + event.y)

    def on_mouse_scroll_down(self) -> None:
        """Move down a long list."""
        self._select(self.index + 3)

    def on_mouse_scroll_up(self) -> None:
        """Move up a long list."""
        self._select(self.index - 3)

    def on_click(self, event: events.Click) -> None:
        """Act on the line under the mouse. Without hover to select it, the first click does."""
        index, x = self._top + event.y, event.x - len(_POINTER)
        if index >= len(self.lines):
            return
        selected = self._follows_mouse or index == self.index
        self._select(index)
        near = str(self.lines[index])[max(0, x - 1) : max(0, x + 2)]
        if "◄" in near or "►" in near:
            self.run_on_screen(f"adjust({1 if '►' in near else -1})", event)
        elif selected and self._click_action:
            self.run_on_screen(self._click_action, event)

    def _select(self, index: int) -> None:
        index = max(0, min(index, len(self.lines) - 1))
        if index != self.index:
            self.index = index
            self.refresh()
            self.post_message(self.Moved())
