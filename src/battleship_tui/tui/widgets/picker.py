"""Lists to choose from. Only the lines in view are drawn, so a long list is as quick as a short."""

from collections.abc import Mapping, Sequence

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size, clamp
from textual.message import Message
from textual.widget import Widget

from .clickable import clickable, clicked, meaning_of
from .text import SELECTED

POINTER = "► "


class Picker(Widget, can_focus=True):
    """A list with one selected item. Up and Down move, and pass the focus on at either end.

    With `follows_mouse`, pointing at an item selects it. Otherwise, arrows show where it scrolls.
    """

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
        self.lines_each = 1
        self._top: int | None = None
        self._follows_mouse = follows_mouse

    def show(self, lines: Sequence[Content | str]) -> None:
        """Show these lines. A plain string is never read as markup."""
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
        """Draw the items in view, scrolling just enough to keep the selected one among them."""
        height = max(1, self.size.height // self.lines_each)
        if self._top is None:  # the first drawing centres the selected line
            self._top = max(0, min(self.index - height // 2, len(self.lines) - height))
        self._top = clamp(self._top, max(0, self.index - height + 1), self.index)
        self._top = min(self._top, max(0, len(self.lines) - height))
        in_view = range(self._top, min(self._top + height, len(self.lines)))
        lines = [clickable(self.draw(index), index) for index in in_view]
        if in_view.start and not self._follows_mouse:
            lines[0] = self._with_arrow(lines[0], "▲", in_view.start - height)
        if in_view.stop < len(self.lines) and not self._follows_mouse:
            lines[-1] = self._with_arrow(lines[-1], "▼", in_view[-1] + height)
        return Content("\n").join(lines)

    def _with_arrow(self, line: Content, arrow: str, index: int) -> Content:
        """End a line in an arrow, which shows that there is more. A click selects that item."""
        button = clickable(
            Content.styled(f" {arrow} ", "$accent on $panel"), index, repeatable=True
        )
        return line.truncate(self.size.width - len(button)) + button

    def draw(self, index: int) -> Content:
        """Draw one item, which must take `lines_each` lines."""
        return self.marked(index, self.size.width)

    def marked(self, index: int, width: int) -> Content:
        """Draw an item's own line at this width, with a pointer and a bar if it is selected."""
        line = Content("") + self.lines[index]
        if index != self.index:
            return line.pad_left(len(POINTER)).truncate(width, ellipsis=True, pad=True)
        pointed = Content(POINTER + line.plain).truncate(width, ellipsis=True, pad=True)
        return pointed.stylize(SELECTED if self.has_focus else "$accent")

    def action_step(self, step: int) -> None:
        """Move along the list, or off either end of it."""
        if step == 1 and self.index >= len(self.lines) - 1:
            self.screen.focus_next()
        elif step == -1 and self.index == 0:
            self.screen.focus_previous()
        else:
            self.select(self.index + step)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._follows_mouse and (index := meaning_of(event.style)) is not None:
            self.select(index)

    def on_mouse_scroll_down(self) -> None:
        self.select(self.index + 3)

    def on_mouse_scroll_up(self) -> None:
        self.select(self.index - 3)

    def on_click(self, event: events.Click) -> None:
        """Select the clicked item, and report the click.

        Unless the selection follows the mouse, a click on an item that was not selected only
        selects it.
        """
        if (index := clicked(event)) is not None:
            was_selected = self._follows_mouse or index == self.index
            self.select(index)
            if was_selected:
                self.post_message(self.Clicked())


class Menu(Picker):
    """A list of labels, each with a description.

    The description is beside its label or, if `lines_each` is more than one, under it. There it
    may have several lines.
    """

    BINDINGS = [Binding("enter", "choose", "Choose")]

    def __init__(self) -> None:
        super().__init__(follows_mouse=True)
        self._descriptions: Sequence[Content | str] = ()

    def offer(self, entries: Mapping[str, Content | str], idle: str = "") -> None:
        """Show these labels, each with its description. The `idle` one leads nowhere just now."""
        self._descriptions = list(entries.values())
        self.show(
            [Content.styled(label, "$secondary" if label == idle else "bold") for label in entries]
        )
        self.refresh(layout=self.size.height != len(entries) * self.lines_each)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines) * self.lines_each

    def draw(self, index: int) -> Content:
        width = max(map(len, self.lines)) + len(POINTER) + 1
        about = Content("") + self._descriptions[index]
        about = about if index == self.index else about.stylize_before("$secondary")
        if self.lines_each == 1:
            return (self.marked(index, width) + " " + about).truncate(
                self.size.width, ellipsis=True, pad=True
            )
        under = (line.pad_left(len(POINTER)) for line in about.split())
        lines = [self.marked(index, width + 2), *under, *[Content(" ")] * self.lines_each]
        return Content("\n").join(
            line.truncate(self.size.width, pad=True) for line in lines[: self.lines_each]
        )

    def action_choose(self) -> None:
        self.post_message(self.Clicked())
