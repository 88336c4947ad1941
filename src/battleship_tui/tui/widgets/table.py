"""Rows to choose from, under their headings and over a footer."""

from collections.abc import Sequence

from textual.containers import Vertical
from textual.geometry import Size, clamp

from ...text.tables import aligned
from .picker import Picker
from .text import Text

_WIDTHS = (60, 100)  # the most is also in the stylesheet
_FRAME = 4  # the padding, and the picker's pointer


class Table(Vertical):
    """The columns are lined up again only when the rows or the width change."""

    def __init__(self, headings: Sequence[str], picker: Picker, footer: Text) -> None:
        self._heading_line = Text(classes="headings")
        super().__init__(self._heading_line, picker, footer, classes="table")
        self._headings, self._picker = headings, picker
        self._rows: Sequence[Sequence[str]] = ()
        self.columns = 0

    def show(self, rows: Sequence[Sequence[str]]) -> None:
        """Offer these rows."""
        self._rows = rows
        headings, *lines = aligned([self._headings, *rows], self.columns)
        self._heading_line.show(headings)
        self._picker.show(lines)

    def fit(self, room: Size) -> None:
        """Fit the lines to the room."""
        columns = clamp(room.width, *_WIDTHS) - _FRAME
        if columns != self.columns:
            self.columns = columns
            self.show(self._rows)
