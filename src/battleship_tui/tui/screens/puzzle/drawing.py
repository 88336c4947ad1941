"""A cell's look as pixels, or as characters where there is no room or no colour.

Whatever a colour tells is also told by a shape or a sign.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot, sin
from types import MappingProxyType

from ....puzzle.puzzle import BOTTOM, LEFT, MIDDLE, RIGHT, SINGLE, TOP, UNSHAPED
from ...board.lines import CellSize
from ...pixels import Dot, lines_of
from ...themes import READABLE
from .looks import ASKED, BROKEN, LIT, CellLook

_GLYPHS = MappingProxyType(
    {SINGLE: "◆", LEFT: "◄", RIGHT: "►", TOP: "▲", BOTTOM: "▼", MIDDLE: "#", UNSHAPED: "▪"}
)
# By whether a cell has the cursor, and whether it is lit.
_BRACKETS = MappingProxyType({(True, False): "[]", (False, True): "()", (True, True): "{}"})
# The way in which each end goes on, as x and y.
_ONWARD = MappingProxyType({LEFT: (1, 0), RIGHT: (-1, 0), TOP: (0, 1), BOTTOM: (0, -1)})


@lru_cache(maxsize=1024)
def cell_lines(look: CellLook, size: CellSize) -> Sequence[Sequence[Dot]]:
    """Return a cell's characters, as `dots[y][x]`. Two pixels a side are too few for a shape."""
    has_room = size.pixels and size.width > 2
    return _in_pixels(look, size.width) if has_room else _in_glyphs(look, size)


def _in_pixels(look: CellLook, scale: int) -> list[list[Dot]]:
    """Return a cell as square pixels, two to a character, with its sign written over them."""
    places = [(2 * index + 1) / scale - 1 for index in range(scale)]  # the edges are -1 and 1
    lines = lines_of([[_pixel(look, x, y, 2 / scale) for x in places] for y in places])
    if look.sign:
        paper = _plating(look) if look.piece else _ground(look)
        stands_out = look.sign == ASKED or (look.sign == LIT and look.pencil)
        # On an end, the sign keeps off the point.
        line, column = len(lines) - (look.piece != TOP), scale - (look.piece != LEFT)
        lines[line // 2][column // 2] = Dot(look.sign, READABLE, "glow" if stands_out else paper)
    return lines


def _pixel(look: CellLook, x: float, y: float, pixel: float) -> str:
    """Return the colour at a point of a cell. `pixel` is a pixel's width."""
    outwards, inwards = max(abs(x), abs(y)), min(abs(x), abs(y))
    if look.piece and not look.pencil:  # it shows the cursor by its colour, to keep its shape
        if not _covers(look, x, y):
            return _ground(look)
        # A stud pins a given piece down. In the smallest cell it is one pixel.
        is_stud = x == y == -0.25 if pixel == 0.5 else hypot(x, y) < 0.3
        return "hull" if look.given and is_stud else _plating(look)
    is_whole_frame = pixel == 0.5 and not (look.pencil or look.given)
    is_on_frame = outwards > 1 - max(0.14, pixel) and (is_whole_frame or inwards > 0.2 + pixel / 4)
    if look.cursor and is_on_frame:
        return "cursor"
    if look.sign == ASKED and (pixel == 0.5 or outwards < 1 - pixel):
        return "glow"
    if look.pencil:  # a ship is an empty frame, and water is a stroke
        is_drawn = 0.5 < outwards < 0.85 if look.piece else outwards < 0.5 and abs(x - y) < 0.3
        return _plating(look) if is_drawn else _ground(look)
    is_wave = abs(y - 0.25 * sin(6.3 * x)) < max(0.14, 0.3 * pixel)
    return "splash" if look.given and is_wave else _ground(look)


def _covers(look: CellLook, x: float, y: float) -> bool:
    """Whether a point is on a cell's piece.

    A middle fills its cell, an end is pointed and a one-cell ship is round. While a piece's shape
    is in doubt it is a small square, with an arm to each ship cell beside it.
    """
    if look.piece == UNSHAPED:
        reaches = (
            abs(x * down + y * right) <= 0.5 and x * right + y * down > 0
            for right, down in look.joins
        )
        return max(abs(x), abs(y)) <= 0.5 or any(reaches)
    if look.piece in _ONWARD:
        right, down = _ONWARD[look.piece]
        from_base = (1 - x * right - y * down) / 2
        return abs(x * down + y * right) < 1.1 - from_base**2
    return look.piece == MIDDLE or hypot(x, y) < 0.85


def _in_glyphs(look: CellLook, size: CellSize) -> list[list[Dot]]:
    """Return a cell as one glyph, between brackets if it has the cursor or a hint lights it.

    Otherwise a given piece stands between colons.
    """
    glyph, ink, paper = _face(look)
    if look.cursor:
        ink, paper = READABLE, "cursor"
    lines = [[Dot(" ", ink, paper)] * size.width for _ in range(size.height // 2)]
    sides = _BRACKETS.get((look.cursor, look.lit), "::" if look.given and look.piece else "  ")
    for line in lines:
        line[0], line[-1] = (Dot(side, ink, paper) for side in sides)
    lines[(len(lines) - 1) // 2][(size.width - 1) // 2] = Dot(glyph, ink, paper)
    return lines


def _face(look: CellLook) -> tuple[str, str, str]:
    """Return the glyph in the middle of a cell, its ink and the cell's paper."""
    paper = _plating(look) if look.piece else _ground(look)
    if look.sign not in ("", LIT):
        return look.sign, READABLE, "glow" if look.sign == ASKED else paper
    if look.piece:
        return "□" if look.pencil else _GLYPHS[look.piece], READABLE, paper
    if look.pencil:
        return "×", READABLE if look.lit else "pencil", paper
    if look.fog:
        return "·", "muted", paper
    return ("≈", "foam", paper) if look.given else ("~", "splash", paper)


def _ground(look: CellLook) -> str:
    """Return the colour that lies under whatever is drawn on a cell."""
    if look.lit:
        return "lit"
    if look.sign == BROKEN and not look.piece:
        return "fire"
    if look.fog or look.pencil:
        return "mist" if look.swell else "fog"
    return "swell" if look.swell else "sea"


def _plating(look: CellLook) -> str:
    """Return the colour of a cell's piece of ship, or of its pencil mark."""
    if look.pencil and look.sign != BROKEN:
        return "pencil"
    if look.cursor and not look.pencil:
        return "cursor"
    if look.sign == BROKEN:
        return "fire"
    if look.lit:
        return "glow"
    return "foam" if look.given else "deck"
