"""A cell's look as pixels, or as characters where there is no room or no colour.

Whatever a colour tells is also told by a shape or a sign.
"""

from functools import lru_cache
from math import hypot, sin
from types import MappingProxyType

from ....puzzle.puzzle import BOTTOM, LEFT, MIDDLE, RIGHT, SINGLE, TOP, UNSHAPED
from ...board.lines import CellSize
from ...board.looks import Look
from ...board.sprites import sprite
from ...pixels import Dot, stack
from ...themes import READABLE
from .looks import ASKED, BROKEN, LIT, CellLook

_GLYPHS = MappingProxyType(
    {SINGLE: "◆", LEFT: "◄", RIGHT: "►", TOP: "▲", BOTTOM: "▼", MIDDLE: "#", UNSHAPED: "▪"}
)
# By whether a cell has the cursor, and whether it is lit.
_BRACKETS = MappingProxyType(
    {(False, False): "  ", (True, False): "[]", (False, True): "()", (True, True): "{}"}
)
_BOLDER = MappingProxyType({"hull": "deck", "deck": "foam"})
# The way in which each end goes on, as x and y.
_ONWARD = MappingProxyType({LEFT: (1, 0), RIGHT: (-1, 0), TOP: (0, 1), BOTTOM: (0, -1)})


@lru_cache(maxsize=1024)
def cell_lines(look: CellLook, size: CellSize) -> tuple[tuple[Dot, ...], ...]:
    """A cell's characters, as `dots[y][x]`. In pixels, its size must be even."""
    lines = _in_pixels(look, size.width) if size.pixels else _in_glyphs(look, size)
    return tuple(map(tuple, lines))


def _in_pixels(look: CellLook, scale: int) -> list[list[Dot]]:
    """A cell as square pixels, two to a character, with its sign written over them."""
    rows = [[_pixel(look, scale, x, y) for x in range(scale)] for y in range(scale)]
    lines = [list(map(stack, *pair)) for pair in zip(rows[::2], rows[1::2], strict=True)]
    if look.sign:
        paper = _plating(look) if look.piece else _ground(look)
        stands_out = look.sign == ASKED or (look.sign == LIT and look.pencil)
        sign = Dot(look.sign, READABLE, "glow" if stands_out else paper)
        lines[(len(lines) - 1) // 2][(scale - 1) // 2] = sign
    return lines


def _pixel(look: CellLook, scale: int, column: int, row: int) -> str:
    """The colour of one pixel of a cell."""
    x, y = (2 * column + 1) / scale - 1, (2 * row + 1) / scale - 1  # the edges are -1 and 1
    outwards, rim = max(abs(x), abs(y)), 1 - max(0.14, 2 / scale)
    if look.cursor and outwards > rim and min(abs(x), abs(y)) > 0.2 + 0.5 / scale:
        return "cursor"
    if look.pencil:  # a ship is an empty frame, and water is a stroke
        is_stroke = outwards < 0.5 and abs(x - y) < 0.3
        is_drawn = 0.5 < outwards < 0.85 if look.piece else is_stroke
        return _plating(look) if is_drawn else _ground(look)
    # A boat's sprite would pass for an end, so it stays a plain piece.
    if look.hull and look.hull.length > 1 and not (look.sign or look.lit):
        afloat = Look(hull=look.hull, swell=look.swell)
        if (colour := sprite(afloat, scale)[row][column]) != afloat.water:
            return _BOLDER.get(colour, colour) if look.given else colour
    elif look.piece == MIDDLE and outwards < 0.4:
        return "hull"  # a hatch, which tells a middle from a one-cell ship
    elif look.piece:
        if _covers(look.piece, x, y):
            return _plating(look)
    elif look.given and abs(y - 0.25 * sin(6.3 * x)) < max(0.14, 0.6 / scale):
        return "splash"
    return _ground(look)


def _covers(piece: str, x: float, y: float) -> bool:
    """Whether a point is on a piece. An end is round, but flat where its ship goes on."""
    if piece == UNSHAPED:
        return max(abs(x), abs(y)) <= 0.5
    if piece == MIDDLE:
        return max(abs(x), abs(y)) < 0.85
    onward_x, onward_y = _ONWARD.get(piece, (0, 0))
    is_flat_half = x * onward_x + y * onward_y > 0
    return hypot(x, y) < 0.85 or (is_flat_half and abs(x * onward_y + y * onward_x) < 0.85)


def _in_glyphs(look: CellLook, size: CellSize) -> list[list[Dot]]:
    """A cell as one glyph, between brackets if it has the cursor or is one of "the lit cells"."""
    glyph, ink, paper = _face(look)
    if look.cursor:
        ink, paper = READABLE, "cursor"
    lines = [[Dot(" ", ink, paper)] * size.width for _ in range(size.height // 2)]
    left, right = tuple(_BRACKETS[look.cursor, look.lit])
    for line in lines:
        line[0], line[-1] = Dot(left, ink, paper), Dot(right, ink, paper)
    lines[(len(lines) - 1) // 2][(size.width - 1) // 2] = Dot(glyph, ink, paper)
    return lines


def _face(look: CellLook) -> tuple[str, str, str]:
    """The glyph in the middle of a cell, its ink and the cell's paper."""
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
    """The colour that lies under whatever is drawn on a cell."""
    if look.lit:
        return "lit"
    if look.sign == BROKEN and not look.piece:
        return "fire"
    if look.fog or look.pencil:
        return "mist" if look.swell else "fog"
    return Look(swell=look.swell).water


def _plating(look: CellLook) -> str:
    """The colour of a cell's piece of ship, or of its pencil mark."""
    if look.sign == BROKEN:
        return "fire"
    if look.pencil:
        return "pencil"
    if look.lit:
        return "glow"
    return "foam" if look.given else "deck"
