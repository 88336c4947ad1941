"""Turns all that the app draws into ASCII, on its way to the terminal."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from ..text.stand_ins import STAND_INS


class AsciiFilter(LineFilter):
    """Replaces each glyph by its stand-in, or else by question marks. Its width stays the same."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text="".join(map(_plain, segment.text))) for segment in segments]


def _plain(glyph: str) -> str:
    """Return the ASCII for one character."""
    return glyph if glyph.isascii() else STAND_INS.get(ord(glyph), "??")[: cell_len(glyph)]
