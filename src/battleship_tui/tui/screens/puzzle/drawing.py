"""A tile as pixels, or as characters where there is no room or no colour."""

from functools import lru_cache
from math import hypot, sin
from types import MappingProxyType

from ....puzzle.puzzle import BOTTOM, LEFT, MIDDLE, RIGHT, SINGLE, TOP
from ...board.lines import CellSize
from ...board.looks import Look
from ...board.sprites import sprite, water_colour
from ...pixels import Dot, stack
from ...themes import READABLE
from .tiles import ASKED, UNSHAPED, Tile

_GLYPHS = MappingProxyType(
    {SINGLE: "◆", LEFT: "◄", RIGHT: "►", TOP: "▲", BOTTOM: "▼", MIDDLE: "#", UNSHAPED: "▪"}
)
# By whether a tile has the cursor, and whether it is lit.
_BRACKETS = MappingProxyType(
    {(False, False): "  ", (True, False): "[]", (False, True): "()", (True, True): "{}"}
)
_BOLDER = MappingProxyType({"hull": "deck", "deck": "foam"})
# The way in which each end goes on, as x and y.
_ONWARD = MappingProxyType({LEFT: (1, 0), RIGHT: (-1, 0), TOP: (0, 1), BOTTOM: (0, -1)})


@lru_cache(maxsize=1024)
def tile_lines(tile: Tile, size: CellSize) -> tuple[tuple[Dot, ...], ...]:
    """A tile's characters, as `dots[y][x]`. In pixels, its size must be even."""
    lines = _in_pixels(tile, size.width) if size.pixels else _in_glyphs(tile, size)
    if size.pixels and (sign := "!" if tile.clash else tile.figure):
        line = lines[(len(lines) - 1) // 2]
        paper = _plating(tile) if tile.piece else _ground(tile)
        line[(size.width - 1) // 2] = Dot(sign, READABLE, paper)
    return tuple(map(tuple, lines))


def _in_pixels(tile: Tile, scale: int) -> list[list[Dot]]:
    rows = [[_pixel(tile, scale, x, y) for x in range(scale)] for y in range(scale)]
    return [list(map(stack, *pair)) for pair in zip(rows[::2], rows[1::2], strict=True)]


def _pixel(tile: Tile, scale: int, column: int, row: int) -> str:
    x, y = (2 * column + 1) / scale - 1, (2 * row + 1) / scale - 1  # the edges are -1 and 1
    rim = 1 - max(0.14, 2 / scale)
    if tile.cursor and max(abs(x), abs(y)) > rim and min(abs(x), abs(y)) > 0.2 + 0.5 / scale:
        return "cursor"
    # A boat's sprite would pass for an end, so it stays a plain piece.
    if tile.hull and tile.hull.length > 1 and not (tile.clash or tile.lit):
        look = Look(hull=tile.hull, swell=tile.swell)
        if (colour := sprite(look, scale)[row][column]) != water_colour(look):
            return _BOLDER.get(colour, colour) if tile.given else colour
    elif tile.piece:
        if _covers(tile.piece, x, y):
            return _plating(tile)
    elif tile.given and abs(y - 0.25 * sin(6.3 * x)) < max(0.14, 0.6 / scale):
        return "splash"
    return _ground(tile)


def _covers(piece: str, x: float, y: float) -> bool:
    """Whether a point is on a piece. An end is round, but flat where its ship goes on."""
    if piece == UNSHAPED:
        return max(abs(x), abs(y)) <= 0.5
    if piece == MIDDLE:
        return max(abs(x), abs(y)) < 0.85
    onward_x, onward_y = _ONWARD.get(piece, (0, 0))
    is_flat_half = x * onward_x + y * onward_y > 0
    return hypot(x, y) < 0.85 or (is_flat_half and abs(x * onward_y + y * onward_x) < 0.85)


def _in_glyphs(tile: Tile, size: CellSize) -> list[list[Dot]]:
    glyph, ink, paper = _face(tile)
    if tile.cursor:
        ink, paper = READABLE, "cursor"
    lines = [[Dot(" ", ink, paper)] * size.width for _ in range(size.height // 2)]
    left, right = tuple(_BRACKETS[tile.cursor, tile.lit])
    for line in lines:
        line[0], line[-1] = Dot(left, ink, paper), Dot(right, ink, paper)
    lines[(len(lines) - 1) // 2][(size.width - 1) // 2] = Dot(glyph, ink, paper)
    return lines


def _face(tile: Tile) -> tuple[str, str, str]:
    """The glyph in the middle of a tile, its ink and the tile's paper."""
    paper = _plating(tile) if tile.piece else _ground(tile)
    if tile.clash or tile.figure:
        return tile.figure or "!", READABLE, paper
    if tile.piece:
        return _GLYPHS[tile.piece], READABLE, paper
    if tile.fog:
        return "·", "muted", paper
    return ("≈", "foam", paper) if tile.given else ("~", "splash", paper)


def _ground(tile: Tile) -> str:
    if tile.lit or tile.figure == ASKED:
        return "lit"
    if tile.fog:
        return "mist" if tile.swell else "fog"
    return water_colour(Look(swell=tile.swell))


def _plating(tile: Tile) -> str:
    if tile.clash:
        return "fire"
    if tile.lit:
        return "accent"
    return "foam" if tile.given else "deck"
