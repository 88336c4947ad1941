"""What the history and the statistics share: rows to choose from, under their headings."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.geometry import Region, Size

from ...text.tables import aligned
from ..widgets.picker import POINTER, Picker
from ..widgets.text import Text
from .layout import centred
from .page import Context, Page, place

_WIDEST = 100


class TablePage(Page):
    """A table over a note."""

    def __init__(self, context: Context, headings: Sequence[str]) -> None:
        super().__init__(context)
        self.picker, self.note = Picker(), Text(classes="muted")
        self._headings, self._heading_line = headings, Text(classes="line muted")
        self._width = 0

    def compose_body(self) -> ComposeResult:
        yield from (self._heading_line, self.picker, self.note)

    def place_table(self, body: Region, lines_below: int) -> Region:
        """Place the table, and give the region under it."""
        whole = centred(Size(min(body.width - 2, _WIDEST), body.height), body).shrink((1, 0, 0, 0))
        heading, rest = whole.split_horizontal(1)
        rows, below = rest.split_horizontal(-lines_below)
        place(self._heading_line, heading.shrink((0, 0, 0, len(POINTER))))
        place(self.picker, rows)
        self._width = whole.width - len(POINTER)
        return below

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        headings, *lines = aligned([self._headings, *rows], self._width)
        self._heading_line.show(headings)
        self.picker.show(lines)
