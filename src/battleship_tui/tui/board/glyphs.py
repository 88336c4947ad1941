"""Drawing one cell as characters, for when there is no room for pixels, or no colour.

Every mark has its own shape, and so has each end of a ship.
"""

from types import MappingProxyType

from ..pixels import Dot, dots_of
from ..themes import READABLE
from .looks import Hull, Look

_HATCHING = "/"  # fills a shaded cell
# Each mark's glyph, ink and paper. A paper of None is the colour of the water.
_MARKS = MappingProxyType(
    {
        "water": ("·", "splash", None),
        "clear": ("~", "splash", None),
        "miss": ("○", "foam", None),
        "hit": ("X", "spark", "fire"),
        "wreck": ("#", "ember", "wreck"),
        "aim": ("+", "gun", "good"),
        "best": ("*", "cursor", None),
        "poor": ("?", READABLE, "enemy"),
        "better": ("★", READABLE, "good"),
    }
)
# The paper under a ship in each finish.
_HULL_PAPERS = MappingProxyType(
    {"steel": "deck", "wreck": "wreck", "held": "good", "clash": "fire"}
)
# The paper of a cell in the first half of each effect, and in the second.
_FLASHES = MappingProxyType(
    {"splash": ("foam", "splash"), "burst": ("spark", "flame"), "blaze": ("flame", "fire")}
)


def glyph_lines(look: Look, width: int, height: int) -> list[list[Dot]]:
    """Return a cell's characters, as `dots[y][x]`.

    The glyph or the odds stand in the middle. Square brackets show the cursor, and round ones the
    latest shot.
    """
    glyph, ink, paper = _face(look)
    filling = _HATCHING if look.shaded and not (look.cursor or look.heat) else " "
    lines = [[Dot(filling, ink, paper)] * width for _ in range(height)]
    middle = lines[(height - 1) // 2]
    if look.figure:
        glyph = _fitted(look.figure, width, starred=look.mark == "best")
    start = (width - len(glyph)) // 2
    middle[start : start + len(glyph)] = dots_of(glyph, ink, paper)
    if look.cursor or look.latest:
        left, right = "[]" if look.cursor else "()"
        for line in lines:
            if line[0].glyph == " ":
                line[0] = Dot(left, ink, paper)
            if line[-1].glyph == " ":
                line[-1] = Dot(right, ink, paper)
    return lines


def _face(look: Look) -> tuple[str, str, str]:
    """Return the glyph in the middle of a cell, its ink and the cell's paper."""
    glyph, ink, paper = _MARKS[look.mark]
    if look.hull and look.mark == "water":
        glyph, ink, paper = _hull_glyph(look.hull), "gun", _HULL_PAPERS[look.hull.finish]
    elif look.shaded and look.mark == "water":
        glyph = _HATCHING
    if look.effect:
        early, late = _FLASHES[look.effect.kind]
        return glyph, READABLE, early if look.effect.progress < 0.5 else late
    if look.cursor:
        return glyph, READABLE, "text" if look.heat else "cursor"
    if look.latest:
        return glyph, READABLE, "fire" if look.mark == "hit" else "enemy"
    return glyph, READABLE if look.heat else ink, paper or look.water


def _hull_glyph(hull: Hull) -> str:
    """Return the glyph for one cell of a ship: an arrow at each end, and a square between."""
    if hull.finish == "clash":
        return "!"
    if hull.length == 1:
        return "◆"
    if hull.part == 0:
        return "◄" if hull.across else "▲"
    if hull.part == hull.length - 1:
        return "►" if hull.across else "▼"
    return "■"


def _fitted(figure: str, width: int, *, starred: bool) -> str:
    """Return the odds as they fit in a cell, with a blank to part them from the next cell's.

    Where a star and its figure do not both fit, the star stands alone.
    """
    room = max(2, width - 1)
    if starred:
        return f"{figure}*" if len(figure) < room else "*"
    return figure if len(figure) <= room else "!!"  # only 100 is too wide: a certain hit
