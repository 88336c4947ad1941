"""A bar chart of shots lost, in text, so that it reads without colour."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from ...text.tables import bars
from .clickable import clickable, clicked

_AXIS_WIDTH = 6
_WIDEST_BAR = 4
_LEAST_RANGE = 2.0  # shots; on a smaller scale a trifle would look like a disaster


class Plot(Widget):
    """A title over the bars. A column that stands for several values shows the largest."""

    @dataclass
    class Clicked(Message):
        """The bar of the value with this index was clicked."""

        index: int

    def __init__(self) -> None:
        super().__init__()
        self._title = ""
        self._values: Sequence[float] = ()

    def show(self, title: str, values: Sequence[float] = ()) -> None:
        self._title, self._values = title, values
        self.refresh()

    def render(self) -> Content:
        title, rows = Content.styled(self._title, "$secondary"), self.size.height - 2
        if not self._values or rows < 1:
            return title
        spans = self._spans()
        shown = [max(self._values[n] for n in span) for span in spans]
        high = max(*shown, _LEAST_RANGE)
        lines = [title]
        for row, glyphs in enumerate(bars([value / high or None for value in shown], rows)):
            label = Content.styled(("" if row else f"{high:.1f} ").rjust(_AXIS_WIDTH), "$secondary")
            columns = (clickable(Content(g), s[0]) for g, s in zip(glyphs, spans, strict=True))
            lines.append(label + Content("").join(columns).stylize("$warning"))
        axis = "0 ".rjust(_AXIS_WIDTH).ljust(self.size.width, "─")
        return Content("\n").join([*lines, Content.styled(axis, "$secondary")])

    def on_click(self, event: events.Click) -> None:
        if (index := clicked(event)) is not None:
            self.post_message(self.Clicked(index))

    def _spans(self) -> list[range]:
        """The indexes of the values that each column stands for."""
        count, room = len(self._values), max(1, self.size.width - _AXIS_WIDTH)
        width = min(count * _WIDEST_BAR, room)
        starts = [column * count // width for column in range(width)]
        ends = [*starts[1:], count]
        return [range(start, max(start + 1, end)) for start, end in zip(starts, ends, strict=True)]
