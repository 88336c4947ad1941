"""Pixel art in text: each character holds two square pixels, one above the other."""

from collections.abc import Iterable
from itertools import accumulate, groupby
from types import MappingProxyType
from typing import NamedTuple

from rich.segment import Segment

from .themes import paint

_BACKDROPS = frozenset({"page", "sea", "grid", "cursor", "splash", "cool", "warm", "hot"})
_ASCII = MappingProxyType(
    str.maketrans("·○◦■•▒◄►◀▶▲▼▀▄▐▌▗▖▝▘─│┼┌┐└┘═║", r'.o,OO#<><>^v"_||/\\/-|+++++=|')
)


class Dot(NamedTuple):
    """One character, with its two colours named as in `Palette`."""

    glyph: str
    ink: str
    paper: str


def stack(top: str, bottom: str) -> Dot:
    """Two pixels as a character. The backdrop is the paper, so shapes show without colour."""
    if top == bottom:
        return Dot(" ", "grid", top)
    return Dot("▄", bottom, top) if top in _BACKDROPS else Dot("▀", top, bottom)


def drawable(glyphs: str, ascii_only: bool) -> str:
    """The glyphs, or their look-alikes in ASCII."""
    return glyphs.translate(_ASCII) if ascii_only else glyphs


def segments(dots: Iterable[Dot], theme: str, ascii_only: bool) -> list[Segment]:
    """Dots as styled text. Runs of one style are merged, since each run costs escape codes."""
    backwards = accumulate(reversed(list(accumulate(dots, _blend))), _blend)
    runs = (
        (drawable("".join(dot.glyph for dot in run), ascii_only), *colours)
        for colours, run in groupby(reversed(list(backwards)), key=lambda dot: dot[1:])
    )
    return [Segment(text, paint(theme, ink, paper, text.isspace())) for text, ink, paper in runs]


def _blend(last: Dot, dot: Dot) -> Dot:
    """A blank shows no ink, so it can carry on the run beside it."""
    return Dot(" ", *last[1:]) if dot.glyph == " " and dot.paper == last.paper else dot
