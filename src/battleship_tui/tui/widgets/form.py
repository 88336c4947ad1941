"""Settings, one a line, each with arrows that step through its values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from .clickable import clickable, clicked, meaning_of
from .text import SELECTED

_LABEL_WIDTH = 14
_ARROW_WIDTH = 3


class Field(NamedTuple):
    """One setting: the `name` by which the screen knows it, and the label and value shown.

    Attributes:
        steps: The directions in which it can change from this value: -1, 1, both or neither.
        span: A number's range, as it is shown.
        is_rare: Few players change it, so it goes below the others, under a heading.
        is_typed: Enter or a click opens it, so that a value can be typed.
    """

    name: str
    label: str
    value: str
    steps: tuple[int, ...] = (-1, 1)
    span: str = ""
    is_rare: bool = False
    is_typed: bool = False


class Form(Widget, can_focus=True):
    """A column of fields. Up and Down select one, and Left and Right change it.

    The arrows keep their places whatever the value, so they never move from under the mouse.
    """

    BINDINGS = [
        Binding("up", "move(-1)", "Move", key_display="↑↓"),
        Binding("down", "move(1)", show=False),
        Binding("left", "step(-1)", "Change", key_display="←→", tooltip="Change the setting"),
        Binding("right", "step(1)", show=False),
    ]

    @dataclass
    class Stepped(Message):
        """The player wants a setting's next value (1) or its previous one (-1)."""

        name: str
        step: int

    class Clicked(Message):
        """The selected field was clicked, away from its arrows."""

    class Moved(Message):
        """Another field is selected."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: Sequence[Field] = ()
        self.index = 0
        self._gap = "\n"

    @property
    def selected(self) -> str:
        """The name of the selected field."""
        return self.fields[self.index].name if self.fields else ""

    def show(self, fields: Sequence[Field], *, spaced: bool = False) -> None:
        """Show these fields. If they are `spaced`, blank lines separate the usual ones."""
        self.fields, self._gap = fields, "\n\n" if spaced else "\n"
        self.index = min(self.index, len(fields) - 1)
        self.refresh(layout=True)

    def render(self) -> Content:
        """Draw the fields, the rare ones last."""
        lines = [self._line(index, field) for index, field in enumerate(self.fields)]
        usual = len([field for field in self.fields if not field.is_rare])
        parts = lines[:usual]
        if rare := lines[usual:]:
            parts.append(Content("\n").join([Content.styled(" More rules", "$secondary"), *rare]))
        return Content(self._gap).join(parts)

    def action_move(self, step: int) -> None:
        """Move along the form. Down from the last field leads to the bar."""
        if self.index + step == len(self.fields):
            self.screen.focus_next()
        else:
            self._select(max(0, self.index + step))

    def action_step(self, step: int) -> None:
        if step in self.fields[self.index].steps:
            self.post_message(self.Stepped(self.selected, step))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if target := meaning_of(event.style):
            self._select(target[0])

    def on_click(self, event: events.Click) -> None:
        if target := clicked(event):
            index, step = target
            self._select(index)
            self.post_message(self.Stepped(self.selected, step) if step else self.Clicked())

    def _line(self, index: int, field: Field) -> Content:
        """Draw a field. A click on any part means the field's index and a step: -1, 0 or 1."""

        def arrow(glyph: str, step: int) -> Content:
            if step not in field.steps:
                return clickable(Content(" " * _ARROW_WIDTH), (index, 0))
            return clickable(Content(glyph.center(_ARROW_WIDTH)), (index, step), repeatable=True)

        room = self.size.width - _LABEL_WIDTH - 2 * _ARROW_WIDTH
        value = f"{field.value} ({field.span})" if field.span else field.value
        line = Content.assemble(
            clickable(Content(f" {field.label}".ljust(_LABEL_WIDTH)), (index, 0)),
            arrow("◄", -1),
            clickable(Content(value.center(room)).truncate(room, ellipsis=True), (index, 0)),
            arrow("►", 1),
        )
        return line.stylize(SELECTED if self.has_focus and index == self.index else "on $panel")

    def _select(self, index: int) -> None:
        if index != self.index and index < len(self.fields):
            self.index = index
            self.refresh()
            self.post_message(self.Moved())
