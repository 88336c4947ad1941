"""A bar chart round a zero line, in text, so that it reads without colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.message import Message
from textual.widget import Widget

from ...text.tables import bars
from .clickable import clickable, clicked

_AXIS_WIDTH = 6
_WIDEST_BAR = 4
_LEAST_RANGE = 2.0  # shots or hits; on a smaller scale a trifle would look like a disaster


class Plot(Widget):
    """A title over the bars. A column that stands for several values shows the largest."""

    @dataclass
    class Clicked(Message):
        """The bar of the value with this index was clicked."""

        index: int

    def __init__(self, above: str, below: str = "") -> None:
        super().__init__()
        self._colours = above, below
        self._title = ""
        self._values: Sequence[float] = ()
        self._marked: int | None = None

    def show(self, title: str, values: Sequence[float], marked: int | None = None) -> None:
        """Plot these values. One of them can be marked on the zero line."""
        self._title, self._values, self._marked = title, values, marked
        self.refresh()

    def render(self) -> Content:
        """The title, the bars above zero, the zero line and the bars below it."""
        title, rows = Content.styled(self._title, "$secondary"), self.size.height - 2
        if not self._values or rows < 1:
            return title
        spans = self._spans()
        shown = [max((self._values[n] for n in span), key=abs) for span in spans]
        high, low = max(0, *shown), min(0, *shown)
        high = max(high, low + _LEAST_RANGE)
        rows_below = 0 if low == 0 else clamp(ceil(rows * low / (low - high)), 1, rows)
        if high and rows_below == rows > 1:
            rows_below -= 1
        rows_above = rows - rows_below

        above = bars([value / high if value > 0 else None for value in shown], rows_above)
        below = [
            "".join(_hanging(value / low * rows_below - row) for value in shown)
            for row in range(rows_below)
        ]
        zero = "".join("◆" if self._marked in span else "─" for span in spans)
        labels = {0: f"{high:.1f}" if high else "", rows: f"{low:.1f}", rows_above: "0"}
        colours = [self._colours[0]] * rows_above + ["$secondary"] + [self._colours[1]] * rows_below
        rest_of_zero = Content.styled(
            "─" * (self.size.width - _AXIS_WIDTH - len(spans)), "$secondary"
        )
        lines = [title]
        for row, (glyphs, colour) in enumerate(zip([*above, zero, *below], colours, strict=True)):
            label = f"{labels.get(row, '')} ".rjust(_AXIS_WIDTH)
            columns = (
                clickable(Content(g), span[0]) for g, span in zip(glyphs, spans, strict=True)
            )
            lines.append(
                Content.styled(label, "$secondary") + Content("").join(columns).stylize(colour)
            )
        lines[1 + rows_above] += rest_of_zero
        return Content("\n").join(lines)

    def on_click(self, event: events.Click) -> None:
        if (index := clicked(event)) is not None:
            self.post_message(self.Clicked(index))

    def _spans(self) -> list[range]:
        """The indexes of the values that each column stands for."""
        count, room = len(self._values), max(1, self.size.width - _AXIS_WIDTH)
        width = count * min(_WIDEST_BAR, room // count) or room
        starts = [column * count // width for column in range(width)]
        ends = [*starts[1:], count]
        return [range(start, max(start + 1, end)) for start, end in zip(starts, ends, strict=True)]


def _hanging(depth: float) -> str:
    """One character of a bar that hangs this many characters into it."""
    if depth >= 0.75:
        return "█"
    return "▀" if depth >= 0.25 else " "
