"""Draws one cell, at any scale: water, then a hull, then a splash or a burst, then glyphs."""

from functools import lru_cache
from math import atan2, cos, hypot
from types import MappingProxyType
from typing import NamedTuple

from .looks import Hull, Look
from .pixels import Dot, stack
from .themes import SOLID

FLASH_FRAMES = 3
_GLYPHS = MappingProxyType(
    {
        "water": ("·", "grid"),
        "clear": ("◦", "foam"),
        "miss": ("○", "foam"),
        "hit": ("X", "wreck"),
        "wreck": ("▒", "fire"),
        "ship": ("•", "sea"),
        "aim": ("+", "sea"),
        "clash": ("!", "wreck"),
    }
)

Tile = list[list[Dot]]


class Scale(NamedTuple):
    """A cell's size in characters, both odd so that it has a centre, and 1 if a line rules it."""

    width: int
    height: int
    gap: int

    @property
    def pitch(self) -> tuple[int, int]:
        """From one cell to the next, across and down."""
        return self.width + self.gap, self.height + self.gap


SCALES = tuple(
    Scale(*numbers)
    for numbers in ((3, 1, 0), (3, 1, 1), (7, 3, 0), (7, 3, 1), (11, 5, 1), (15, 7, 1), (19, 9, 1))
)


@lru_cache(maxsize=4096)
def draw(look: Look, scale: Scale, wave: bool = False) -> Tile:
    """A cell's lines, with the ruled lines to its right and below it. Do not change the result."""
    width, height = scale.pitch
    tile = [[_background(look, scale, x, y) for x in range(width)] for y in range(height)]
    if look.hull and scale.height == 1:
        _draw_small_hull(tile, look.hull, _water(look))
    if wave and scale.height > 1 and look == Look():
        _write(tile, 1, scale.height // 4, "~~", "grid")
    _draw_glyphs(tile, look, scale)
    if look.cursor:
        _draw_cursor(tile, look, scale)
    return tile


def _water(look: Look) -> str:
    return "cursor" if look.cursor else look.heat[1] if look.heat else "sea"


def _background(look: Look, scale: Scale, x: int, y: int) -> Dot:
    top, bottom = (_pixel(look, scale, x, 2 * y + half) for half in (0, 1))
    ruled = (x == scale.width) + 2 * (y == scale.height)
    return Dot(" │─┼"[ruled], "grid", "sea") if top == bottom == "sea" else stack(top, bottom)


def _pixel(look: Look, scale: Scale, x: int, y: int) -> str:
    """The colour of one pixel of a cell."""
    inside = x < scale.width and y < 2 * scale.height
    water = _water(look) if inside else "sea"
    if scale.height == 1:
        return water
    # From the middle of the cell, in cell radii.
    across, down = (x + 0.5) / scale.width * 2 - 1, (y + 0.5) / scale.height - 1
    burst = _burst(look, abs(across), abs(down)) if inside else None
    return burst or (look.hull and _hull_pixel(look.hull, scale, x, y)) or water


def _burst(look: Look, across: float, down: float) -> str | None:
    radius = hypot(across, down)
    if look.flash:
        reach = 1.2 * look.flash / FLASH_FRAMES
        colour = "foam" if look.mark == "miss" else "flame"
        if reach - 0.45 < radius < reach:
            return colour
    if look.mark == "hit":
        star = 0.66 + 0.6 * abs(cos(4 * atan2(down, across))) ** 3  # eight points
        radius *= 1.4 if look.hull else 1  # smaller on a ship, so that the ship still shows
        return "flame" if radius < 0.4 else "fire" if radius < star else None
    if look.mark == "wreck" and not look.hull:
        return "wreck" if radius < 0.7 else None
    if look.mark in ("miss", "aim") and radius < 0.7:
        return "splash" if look.mark == "miss" else "accent"
    return None


def _hull_pixel(hull: Hull, scale: Scale, x: int, y: int) -> str | None:
    """A ship from above: a sharp bow, a blunt stern, and a deck inside the hull."""
    axes = [(x, scale.width, scale.gap), (y, 2 * scale.height, 2 * scale.gap)]
    (along, long, gap), (side, breadth, _) = axes if hull.across else reversed(axes)
    from_bow = hull.part * (long + gap) + along
    from_stern = hull.length * (long + gap) - gap - 1 - from_bow
    widest = max(2, (0.36 if hull.length > 1 else 0.25) * breadth)
    half_beam = min(widest, 0.5 + 0.5 * from_bow, max(1, 0.55 * widest) + 0.8 * from_stern)
    off_keel, off_centre = abs(side + 0.5 - breadth / 2), along + 0.5 - long / 2
    if off_keel > half_beam or from_stern < 0:
        return None
    rail = half_beam - off_keel < 1 or from_stern == 0
    turret = scale.height > 3 and hypot(off_keel, off_centre) < 0.55 * widest
    return hull.colour if rail or turret or hull.colour != "hull" else "deck"


def _draw_small_hull(tile: Tile, hull: Hull, water: str) -> None:
    """A line of text is too low for pixels, so this ship is made of glyphs."""
    bow, stern = hull.part == 0, hull.part == hull.length - 1
    plate = Dot("▒", "fire", "wreck") if hull.colour == "wreck" else Dot(" ", "sea", hull.colour)
    edge = "fire" if hull.colour == "wreck" else hull.colour
    if hull.across:
        tile[0][:3] = (
            Dot("◀", edge, water) if bow else plate,
            plate,
            Dot("▶", edge, water) if stern else plate,
        )
        if not stern:
            tile[0][3:] = [plate] * len(tile[0][3:])
        return
    for y, line in enumerate(tile[:1] if stern else tile):
        paper = "sea" if y else water
        port, starboard = "▗▖" if bow and not y else "▝▘" if stern else "▐▌"
        line[:3] = Dot(port, hull.colour, paper), plate, Dot(starboard, hull.colour, paper)


def _draw_glyphs(tile: Tile, look: Look, scale: Scale) -> None:
    x, y = scale.width // 2, scale.height // 2
    glyph, ink = _GLYPHS[look.mark]
    if scale.height == 1:
        if fill := _small_fill(look):
            span = (x,) if look.hull and not look.flash else (x - 1, x, x + 1)
            for column in span:
                tile[y][column] = Dot(" ", "sea", fill)
    elif look.mark == "ship" and look.hull and look.hull.part:  # a gun, trained on the bow
        for step in range(1, (x if look.hull.across else y) // 2 + 2):
            gun = (x - step, y, "═") if look.hull.across else (x, max(0, y - step), "║")
            _write(tile, *gun, ink)
    if look.heat and look.mark != "aim":
        _write(tile, x - 1, y, look.heat[0].rjust(2) + "*" * look.starred, "foam")
    elif look.starred and look.mark == "water":
        _write(tile, x, y, "*", "accent")
    else:
        _write(tile, x, y, glyph, "foam" if look.cursor and look.mark == "water" else ink)
    if look.latest and not look.heat:
        for column, bracket in ((x - 1, "("), (x + 1, ")")):
            _write(tile, column, y, bracket, "sea" if tile[y][column].paper in SOLID else "foam")


def _small_fill(look: Look) -> str | None:
    if look.flash:
        return ("foam", "cursor", "splash")[look.flash - 1] if look.mark == "miss" else "flame"
    return {"hit": "fire", "aim": "accent", "wreck": "wreck"}.get(look.mark)


def _draw_cursor(tile: Tile, look: Look, scale: Scale) -> None:
    right, bottom = scale.width - 1, scale.height - 1
    if bottom:
        corners = [(0, 0, "┌"), (right, 0, "┐"), (0, bottom, "└"), (right, bottom, "┘")]
    else:
        corners = [(right, 0, "◄")] if look.heat else [(0, 0, "["), (right, 0, "]")]
    for x, y, glyph in corners:
        tile[y][x] = Dot(glyph, "foam", "cursor")


def _write(tile: Tile, x: int, y: int, text: str, ink: str) -> None:
    for column, glyph in enumerate(text, start=x):
        tile[y][column] = Dot(glyph, ink, tile[y][column].paper)
