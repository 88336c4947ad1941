"""Pixel art in text: each character holds two square pixels, one above the other."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from rich.segment import Segment
from textual.strip import Strip
from textual.widget import Widget

from .themes import HEAT, paint, palette_for

_BACKDROPS = frozenset({"page", "sea", "swell", *HEAT})
# The colour that each letter of a bitmap stands for.
_LETTERS = MappingProxyType(
    {"~": "splash", "o": "foam", "c": "cursor", "g": "good", "x": "enemy"}
    | {"h": "hull", "d": "deck", "t": "tower", "k": "gun", "u": "soot", "e": "ember"}
    | {"r": "fire", "f": "flame", "s": "spark"}
)

Bitmap = Sequence[Sequence[str | None]]
"""The name of each pixel's colour, as `pixels[y][x]`. None lets what is behind show through."""


class Dot(NamedTuple):
    """One character on the screen, with its colour (`ink`) and its background (`paper`).

    Both colours are named as in `Palette`.
    """

    glyph: str
    ink: str
    paper: str


def dots_of(text: str, ink: str = "text", paper: str = "page") -> list[Dot]:
    """Return a dot for each character of a text."""
    return [Dot(glyph, ink, paper) for glyph in text]


def stack(top: str, bottom: str) -> Dot:
    """Return the character that shows two pixels, one above the other: a half block or a blank.

    Where one of them is a backdrop, such as the sea, that one is the paper. A font whose blocks do
    not fill their line then leaves no stray stripe of a ship's colour on the sea.
    """
    if top == bottom:
        return Dot(" ", top, top)
    return Dot("▀", top, bottom) if bottom in _BACKDROPS else Dot("▄", bottom, top)


def lines_of(pixels: Sequence[Sequence[str]]) -> list[list[Dot]]:
    """Return an even number of rows of pixels as lines of characters."""
    return [list(map(stack, *pair)) for pair in zip(pixels[::2], pixels[1::2], strict=True)]


def art(letters: str) -> Bitmap:
    """Return the bitmap that has a row for each word of `letters`. A dot is an empty pixel."""
    return tuple(tuple(map(_LETTERS.get, row)) for row in letters.split())


class Canvas(Widget):
    """A widget that draws its lines as dots."""

    def strip(self, dots: Iterable[Dot]) -> Strip:
        """Turn dots into a line of this widget, in the colours of the theme in use."""
        palette = palette_for(self.app.theme, self.app.console.color_system)
        segments = [Segment(text, paint(palette, ink, paper)) for text, ink, paper in _runs(dots)]
        return Strip(segments).adjust_cell_length(self.size.width, paint(palette, None, "page"))


def _runs(dots: Iterable[Dot]) -> Iterator[tuple[str, str | None, str]]:
    """Yield the text, ink and paper of as few runs as possible, which is run-length encoding.

    Each run costs some forty bytes of escape codes. A blank needs no ink, so it joins any run on
    the same paper.
    """
    for paper, on_paper in groupby(dots, key=lambda dot: dot.paper):
        text, ink = "", None
        for dot in on_paper:
            if dot.glyph != " " and ink not in (None, dot.ink):
                yield text, ink, paper
                text = ""
            text, ink = text + dot.glyph, ink if dot.glyph == " " else dot.ink
        yield text, ink, paper
