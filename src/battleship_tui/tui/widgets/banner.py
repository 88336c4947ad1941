"""Large lettering in the game's pixel font, and the title screen's picture."""

from collections.abc import Mapping, Sequence
from math import sin
from types import MappingProxyType
from typing import Literal

from textual.geometry import Region, Size, clamp
from textual.strip import Strip

from ..pixels import Canvas, Dot, stack
from ..themes import HEAT
from .room import room_for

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
        "M": "#...# ##.## #.#.# #...# #...#",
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
_NARROW_FONT = MappingProxyType(
    _FONT
    | {
        "A": ".##. #..# #### #..# #..#",
        "C": ".### #... #... #... .###",
        "D": "###. #..# #..# #..# ###.",
        "E": "#### #... ###. #... ####",
        "F": "#### #... ###. #... #...",
        "I": "# # # # #",
        "L": "#... #... #... #... ####",
        "O": ".##. #..# #..# #..# .##.",
        "R": "###. #..# ###. #.#. #..#",
        "S": ".### #... .##. ...# ###.",
        "T": "### .#. .#. .#. .#.",
    }
)
# In a picture, each letter is a pixel of the colour that `_COLOURS` gives it.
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
    | {"L": "good", "T": "tower"}
)
_LIGHTHOUSE = (
    "A A A",
    " AAA ",
    " HHH ",
    " RRR ",
    " WWW ",
    " RRR ",
    " WWW ",
    " RRR ",
    "WWWWW",
    "LLLLLL",
    "LLLLLLL",
)
_SEA_DEPTH = 3


class Banner(Canvas):
    """A word in large letters: the first of `words` that fits, drawn as large as fits.

    With a `scene`, a ship sails under the word: on the open sea at night, or home towards a
    lighthouse at sunset. A `grim` word is red. Without `pixels` there is only the word, in whole
    characters.
    """

    def __init__(
        self,
        *words: str,
        pixels: bool,
        grim: bool = False,
        scene: Literal["sea", "home"] | None = None,
    ) -> None:
        super().__init__()
        colours = "TTTTT" if scene == "home" and pixels else "AAAAF"
        if grim:
            colours = "RRRRF"
        self._words = [
            _lettering(word, font, colours) for word in words for font in (_FONT, _NARROW_FONT)
        ]
        self._word = self._words[0]
        self._pixels = pixels
        self._scene = scene if pixels else None
        self.is_starry = False
        self._art: Sequence[str] = self._word
        self._zoom = 1

    def fit(self, room: Size) -> Size:
        """Choose the word, the picture and the zoom for this room, and return the size taken."""
        fitting = (word for word in self._words if len(word[0]) <= room.width)
        self._word = next(fitting, self._words[-1])
        headroom = ("", "") if self._scene == "home" else ()
        picture = (*headroom, *self._word, *_SHIP)
        self._art = picture if self._scene and 2 * room.height >= len(picture) else self._word
        width, height = max(map(len, self._art)), len(self._art) // (2 if self._pixels else 1)
        self._zoom = max(1, min(room.width // width, room.height // height))
        return Size(width * self._zoom, height * self._zoom)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.fit(room_for(self, container, viewport)).width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.fit(room_for(self, container, viewport).with_width(width)).height

    def render_lines(self, crop: Region) -> list[Strip]:
        self.fit(self.size)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        half = self.size.width // 2
        columns = range(-half, self.size.width - half)
        if not self._pixels:
            inks = (self._pixel(x, y - self._margin(1)) for x in columns)
            return self.strip(Dot(" " if ink == "page" else "█", ink, "page") for ink in inks)
        top = 2 * y - self._margin(2)
        return self.strip(stack(self._pixel(x, top), self._pixel(x, top + 1)) for x in columns)

    def _margin(self, rows_a_line: int) -> int:
        """Return the rows of pixels to leave above the picture, so that it is centred."""
        return (self.size.height * rows_a_line - len(self._art) * self._zoom + 1) // 2

    def _pixel(self, x: int, y: int) -> str:
        """Return the colour at a point. `x` is from the middle, and `y` from the picture's top."""
        row = y // self._zoom
        width = len(self._art[row]) if 0 <= row < len(self._art) else 0
        if colour := _colour_in(self._art, row, (x + width * self._zoom // 2) // self._zoom):
            return colour
        if self._art is self._word:
            return "page"
        surface = len(self._art) - _SEA_DEPTH
        if sin(x / self._zoom * 0.55) < 0.2:  # the trough of a wave
            surface += 1
        if row == surface:
            return "splash"
        return "sea" if row > surface else self._sky(x // self._zoom, row)

    def _sky(self, x: int, row: int) -> str:
        """Return the colour of the sky, the lighthouse or a star, at an unzoomed pixel."""
        if self._scene == "home":
            across = x - self.size.width // 2 // self._zoom + len(_LIGHTHOUSE[-1])
            top = len(self._art) - _SEA_DEPTH - len(_LIGHTHOUSE) + 1
            if colour := _colour_in(_LIGHTHOUSE, row - top, across):
                return colour
        if (
            self.is_starry
            and row < len(self._art) // 2
            and (x * x + 31 * x * row + 7 * row) % 47 == 1  # a fixed scatter that looks random
        ):
            return "spark"
        if self._scene == "home":
            return HEAT[clamp(row * len(HEAT) // (len(self._art) - _SEA_DEPTH), 0, len(HEAT) - 1)]
        return "page"


def _colour_in(picture: Sequence[str], row: int, column: int) -> str | None:
    """Return the colour of a picture's pixel; None where it is blank, or outside the picture."""
    if 0 <= row < len(picture) and 0 <= column < len(picture[row]):
        return _COLOURS.get(picture[row][column])
    return None


def _lettering(word: str, font: Mapping[str, str], row_colours: str) -> tuple[str, ...]:
    """Return a word as rows of the letters in `_COLOURS`, with a blank row under it.

    `row_colours` has the colour of each of the font's five rows.
    """
    rows = (
        " ".join(font[letter].split()[row] for letter in word).replace("#", colour)
        for row, colour in enumerate(row_colours)
    )
    return (*rows, "")
