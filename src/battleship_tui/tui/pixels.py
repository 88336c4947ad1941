"""Pixel art in text: each character holds two square pixels, one above the other."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rich.segment import Segment
from textual.strip import Strip
from textual.widget import Widget

from .themes import HEAT, paint, palette_for

_BACKDROPS = frozenset({"page", "sea", "swell", *HEAT})


class Dot(NamedTuple):
    """One character, with its two colours named as in `Palette`."""

    glyph: str
    ink: str
    paper: str


def stack(top: str, bottom: str) -> Dot:
    """Two pixels as a character.

    The backdrop is the paper. A font whose blocks fall short then leaves no stray line on the sea.
    """
    if top == bottom:
        return Dot(" ", top, top)
    return Dot("▀", top, bottom) if bottom in _BACKDROPS else Dot("▄", bottom, top)


class Canvas(Widget):
    """A widget that draws its lines as dots."""

    def strip(self, dots: Iterable[Dot]) -> Strip:
        """Dots as a line of this widget, in the theme in use."""
        palette = palette_for(self.app.theme, self.app.console.color_system)
        segments = [Segment(run.text, paint(palette, run.ink, run.paper)) for run in _runs(dots)]
        return Strip(segments).adjust_cell_length(self.size.width, paint(palette, None, "page"))


@dataclass
class _Run:
    """Characters in one style. It has no ink for as long as they are all blank."""

    text: str
    ink: str | None
    paper: str


def _runs(dots: Iterable[Dot]) -> list[_Run]:
    """Dots in as few runs as may be, since each run costs some forty bytes of escape codes."""
    runs: list[_Run] = []
    for glyph, ink, paper in dots:
        last = runs[-1] if runs else _Run("", None, "")
        if paper == last.paper and glyph == " ":
            last.text += glyph
        elif paper == last.paper and last.ink in (None, ink):
            last.text, last.ink = last.text + glyph, ink
        else:
            runs.append(_Run(glyph, None if glyph == " " else ink, paper))
    return runs
