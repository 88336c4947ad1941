"""Drawing one cell as square pixels, at any even scale.

The scale is the number of pixels along a cell's side. From the top, a cell's layers are a frame, a
mark, a hull and the sea; an effect takes the place of the first two. Each layer gives a pixel a
colour's name, or None where the layer below shows through.

At scales of two and four every pixel must be chosen, so the marks are bitmaps. Above that, a
pixel's colour is computed from its place in the cell, as in a pixel shader.
"""

from math import atan2, cos, hypot, sin
from types import MappingProxyType
from typing import NamedTuple

from ..pixels import art
from ..themes import HEAT
from .looks import Effect, Hull, Look
from .ships import ship_pixels

# What a ship's steel colours become in each other finish.
_FINISHES = MappingProxyType(
    {
        "steel": {},
        "wreck": {"hull": "rust", "deck": "soot", "tower": "ash", "gun": "wreck"},
        "held": {"hull": "good", "deck": "good"},
        "clash": {"hull": "fire", "deck": "fire", "tower": "flame"},
    }
)
# Each mark at a scale of two, and at four. A "wreck" lies on its hull; "debris" is a sinking whose
# other cells are not known.
_MINIATURES = MappingProxyType(
    {
        "water": {2: art(".. .."), 4: art(".... .... .... ....")},
        "clear": {2: art("~. .."), 4: art(".... .~.. .... ....")},
        "miss": {2: art("o. .."), 4: art(".~.. ~o~. .~.. ....")},
        "hit": {2: art("fr rf"), 4: art(".rr. rffr rffr .rr.")},
        "wreck": {2: art(".. .."), 4: art(".... .e.. .... ....")},
        "debris": {2: art("eu uu"), 4: art("uuu. ueu. uuu. ....")},
        "aim": {2: art("g. .g"), 4: art(".gg. gggg gggg .gg.")},
        "best": {2: art("c. .."), 4: art(".... .cc. .cc. ....")},
        "poor": {2: art("x. .x"), 4: art("x..x .xx. .xx. x..x")},
        "better": {2: art("gg gg"), 4: art(".... .gg. .gg. ....")},
    }
)


class _Point(NamedTuple):
    """The middle of a pixel, measured from the middle of its cell, whose edges are at -1 and 1.

    `pixel` is the pixel's width in the same units, so it is larger at smaller scales.
    """

    x: float
    y: float
    pixel: float

    @property
    def radius(self) -> float:
        return hypot(self.x, self.y)

    @property
    def angle(self) -> float:
        return atan2(self.y, self.x)


def sprite(look: Look, scale: int) -> tuple[tuple[str, ...], ...]:
    """Return a cell's colours, as `pixels[y][x]`, with `scale` pixels along each side."""
    return tuple(tuple(_colour(look, scale, x, y) for x in range(scale)) for y in range(scale))


def _colour(look: Look, scale: int, x: int, y: int) -> str:
    """Return one pixel's colour, from the topmost layer that covers it."""
    point = _Point((2 * x + 1) / scale - 1, (2 * y + 1) / scale - 1, 2 / scale)
    under = (look.hull and _hull(look.hull, scale, x, y)) or look.water
    if look.effect:
        return _effect(look.effect, point) or under
    if (look.cursor or look.latest) and _is_on_frame(look, scale, point):
        return _frame_colour(look)
    if look.figure:
        return under
    mark = "debris" if look.mark == "wreck" and not look.hull else look.mark
    return (_MINIATURES[mark][scale][y][x] if scale <= 4 else _mark(look, point)) or under


def _hull(hull: Hull, scale: int, x: int, y: int) -> str | None:
    """Return the colour of the ship at one pixel of its cell, in the ship's finish."""
    along, across = (x, y) if hull.across else (y, x)
    colour = ship_pixels(hull.name, hull.length, scale)[across][hull.part * scale + along]
    return colour and _FINISHES[hull.finish].get(colour, colour)


def _mark(look: Look, point: _Point) -> str | None:
    """Return the colour of the cell's mark at a point."""
    x, y = abs(point.x), abs(point.y)
    match look.mark:
        case "miss":
            return _ripple(point)
        case "hit":
            return _fireball(point, 0.85 if look.hull else 1)
        case "wreck":
            return _shell_hole(point) or ("soot" if point.radius < 0.8 and not look.hull else None)
        case "clear" if point.radius <= max(0.12, 0.75 * point.pixel):
            return "splash"
        case "aim" if min(x, y) <= max(0.1, 0.51 * point.pixel) and point.radius < 0.9:
            return "good"  # a crosshair
        case "poor" if abs(x - y) <= 0.2:
            return "enemy"  # a diagonal cross
        case "better" if x + y <= 0.8:
            return "good"  # a diamond
        case "best" if x + y <= 0.55:
            return "cursor"
    return None


def _ripple(point: _Point) -> str | None:
    """Return the colour of a miss: a drop of foam, in a ring if there is room for one."""
    if point.radius <= max(0.24, 0.75 * point.pixel):
        return "foam"
    if point.pixel > 0.3:
        return "splash" if point.radius < 0.55 else None
    return "splash" if abs(point.radius - 0.62) <= max(0.07, 0.5 * point.pixel) else None


def _shell_hole(point: _Point) -> str | None:
    """Return the colour of the smouldering hole that marks each cell of a wreck."""
    # The hole is half a pixel off the middle, so that its ember can be a single pixel.
    reach = hypot(point.x + point.pixel / 2, point.y + point.pixel / 2)
    if reach < max(0.14, point.pixel / 2):
        return "ember"
    return "wreck" if reach < 0.31 + 0.07 * cos(5 * point.angle) else None


def _fireball(point: _Point, size: float) -> str | None:
    """Return the colour of a hit: a white heart in a ball of flame, `size` times the usual radius.

    Its rim is ragged where there is room for that.
    """
    reach = point.radius / size
    if reach < 0.3:
        return "spark"
    if reach < 0.56:
        return "flame"
    tongues = 0.2 * cos(7 * point.angle + 0.6) if point.pixel < 0.3 else 0.1
    return "fire" if reach < 0.82 + tongues else None


def _is_on_frame(look: Look, scale: int, point: _Point) -> bool:
    """Whether a point is on the frame that shows the cursor or the latest shot.

    The frame is a whole border only where that hides no mark, and no figure.
    """
    outer, inner = max(abs(point.x), abs(point.y)), min(abs(point.x), abs(point.y))
    edge = 1 - max(0.14, point.pixel)
    if scale == 2 and look.mark == "miss" and not look.cursor:  # all but the drop of foam
        return max(point.x, point.y) > 0
    if scale == 2:  # two opposite corners, or the whole of an empty cell
        return point.x != point.y or (look.mark == "water" and not look.hull)
    if look.heat and scale <= 6:  # the sides
        return abs(point.x) > edge
    if scale > 4:  # a bracket at each corner
        return outer > edge and inner > 0.3
    is_answered = look.mark == "hit" or (look.cursor and look.mark in ("miss", "wreck"))
    return inner > edge if is_answered and not look.amid_heat else outer > edge


def _frame_colour(look: Look) -> str:
    """Return the frame's colour. On a heat map, the hottest cells are too near the cursor's own."""
    if look.amid_heat:
        return "foam"
    if look.heat and look.heat.step > 0.75 * len(HEAT):
        return "page"
    return "cursor" if look.cursor else "enemy"


def _effect(effect: Effect, point: _Point) -> str | None:
    """Return the colour of a splash, a burst or a blaze, in one frame of its animation."""
    progress = effect.progress
    if effect.kind == "splash":
        behind = 0.2 + 1.1 * progress - point.radius  # how far inside the spreading ring
        if behind < 0:
            return None
        if behind < max(0.3, point.pixel):
            return "foam" if progress < 0.6 else "splash"
        return _ripple(point) if progress > 0.4 else "splash"
    if effect.kind == "burst":
        if progress < 0.25:
            return "spark" if point.radius < 0.5 + 4 * progress else None
        return _fireball(point, 2.3 - 1.3 * progress)
    flicker = 0.2 * sin(5 * point.angle + 20 * progress) + 0.1 * sin(
        3 * point.angle - 31 * progress
    )
    return _fireball(point, max(0.1, 0.45 + 0.9 * sin(3 * progress) + flicker))
