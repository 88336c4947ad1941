"""Large lettering in the game's pixel font, and the title screen's picture."""

from collections.abc import Sequence
from math import sin
from types import MappingProxyType

from textual.geometry import Size
from textual.strip import Strip

from ..pixels import Canvas, Dot, stack

_FONT = MappingProxyType(
    {
        "A": ".###. #...# ##### #...# #...#",
        "B": "####. #...# ####. #...# ####.",
        "C": ".#### #.... #.... #.... .####",
        "D": "####. #...# #...# #...# ####.",
        "E": "##### #.... ####. #.... #####",
        "F": "##### #.... ####. #.... #....",
        "H": "#...# #...# ##### #...# #...#",
        "I": "### .#. .#. .#. ###",
        "L": "#.... #.... #.... #.... #####",
        "N": "#...# ##..# #.#.# #..## #...#",
        "O": ".###. #...# #...# #...# .###.",
        "P": "####. #...# ####. #.... #....",
        "R": "####. #...# ####. #..#. #...#",
        "S": ".#### #.... .###. ....# ####.",
        "T": "##### ..#.. ..#.. ..#.. ..#..",
        "V": "#...# #...# #...# .#.#. ..#..",
        "W": "#...# #...# #.#.# ##.## #...#",
        "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    }
)
"""Each letter's five rows of pixels, from the top."""
_SHIP = (
    "                         HRR   GG G                       ",
    "                        DDD   G                           ",
    "                      DDADAD  HH  HH                      ",
    "             HHHHDD   DDDDDD  DD  DD   DDHHHH             ",
    "       HHHHDDD  DDDD DDDDDDDDDDDDDDDD DDDD  DDDHHHH       ",
    "  HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH  ",
    "    HHHHHHGHHHGHHHGHHHGHHHGHHHGHHHGHHHGHHHGHHHGHHHHHHHH   ",
    "    WWHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHWWW ",
    "",
    "",
)
_COLOURS = MappingProxyType(
    {"A": "accent", "F": "flame", "H": "hull", "D": "deck", "R": "fire", "G": "panel", "W": "foam"}
)
_SEA_DEPTH = 3


class Banner(Canvas):
    """The first of some words that fits, as large as may be.

    Without `pixels` it is drawn in whole characters.
    """

    def __init__(self, *words: str, pixels: bool, grim: bool = False, at_sea: bool = False) -> None:
        super().__init__()
        self._words = [_lettering(word, "RRRRF" if grim else "AAAAF") for word in words]
        self._word = self._words[0]
        self._pixels, self._at_sea = pixels, at_sea and pixels
        self._art: Sequence[str] = self._word
        self._zoom = 1

    def fit(self, room: Size) -> Size:
        """Choose the picture and its size, and give the characters that it takes up."""
        fitting = (word for word in self._words if len(word[0]) <= room.width)
        self._word = next(fitting, self._words[-1])
        rows_a_line, picture = 2 if self._pixels else 1, (*self._word, *_SHIP)
        self._art = picture if self._at_sea and 2 * room.height >= len(picture) else self._word
        width, height = max(map(len, self._art)), len(self._art) // rows_a_line
        self._zoom = max(1, min(room.width // width, room.height // height))
        self.refresh()
        return Size(width * self._zoom, height * self._zoom)

    def render_line(self, y: int) -> Strip:
        half = self.size.width // 2
        columns = range(-half, self.size.width - half)
        if not self._pixels:
            inks = (self._pixel(x, y - self._margin(1)) for x in columns)
            return self.strip(Dot(" " if ink == "page" else "█", ink, "page") for ink in inks)
        top = 2 * y - self._margin(2)
        return self.strip(stack(self._pixel(x, top), self._pixel(x, top + 1)) for x in columns)

    def _margin(self, rows_a_line: int) -> int:
        return (self.size.height * rows_a_line - len(self._art) * self._zoom + 1) // 2

    def _pixel(self, x: int, y: int) -> str:
        """The colour at a point; `x` counts from the middle."""
        row = y // self._zoom
        line = self._art[row] if 0 <= row < len(self._art) else ""
        column = (x + len(line) * self._zoom // 2) // self._zoom
        if 0 <= column < len(line) and line[column] in _COLOURS:
            return _COLOURS[line[column]]
        if self._art is self._word:
            return "page"
        surface = len(self._art) - _SEA_DEPTH
        if sin(x / self._zoom * 0.55) < 0.2:  # the trough of a wave
            surface += 1
        if row == surface:
            return "splash"
        return "sea" if row > surface else "page"


def _lettering(word: str, row_colours: str) -> tuple[str, ...]:
    rows = (
        " ".join(_FONT[letter].split()[row] for letter in word).replace("#", colour)
        for row, colour in enumerate(row_colours)
    )
    return (*rows, "")
