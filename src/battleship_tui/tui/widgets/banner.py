"""The title screen's picture: the name, and a ship at sea."""

from math import sin
from types import MappingProxyType

from textual.geometry import Size
from textual.strip import Strip

from ..pixels import segments, stack
from .base import Part

_NAME = (
    "AAAA. .AAA. AAAAA AAAAA A.... AAAAA .AAAA A...A AAA AAAA.",
    "A...A A...A ..A.. ..A.. A.... A.... A.... A...A .A. A...A",
    "AAAA. AAAAA ..A.. ..A.. A.... AAAA. .AAA. AAAAA .A. AAAA.",
    "A...A A...A ..A.. ..A.. A.... A.... ....A A...A .A. A....",
    "FFFF. F...F ..F.. ..F.. FFFFF FFFFF FFFF. F...F FFF F....",
    "",
)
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


class Banner(Part):
    """As much of the picture as there is room for, and twice the size if there is room for that."""

    def __init__(self) -> None:
        super().__init__()
        self._art: tuple[str, ...] = _NAME
        self._zoom = self._squeeze = 1

    def fit(self, room: Size) -> None:
        """Choose the picture and its size."""
        whole, ascii_only = _NAME + _SHIP, self.app.ascii_only
        self._art = whole if 2 * room.height >= len(whole) and not ascii_only else _NAME
        self._zoom = 2 if room.height >= len(whole) and room.width >= 2 * len(_SHIP[0]) else 1
        self._squeeze = 1 if ascii_only else 2  # ASCII has no half blocks
        self.styles.height = len(self._art) * self._zoom // self._squeeze

    def render_line(self, y: int) -> Strip:
        """One line of pixels, or two."""
        top, bottom = self._squeeze * y, self._squeeze * (y + 1) - 1
        half, odd = divmod(self.size.width, 2)
        dots = (
            stack(self._pixel(x, top), self._pixel(x, bottom)) for x in range(-half, half + odd)
        )
        return Strip(segments(dots, self.app.theme, self.app.ascii_only))

    def _pixel(self, x: int, y: int) -> str:
        """The colour at a point; `x` counts from the middle."""
        row = min(y // self._zoom, len(self._art) - 1)
        line = self._art[row]
        column = x // self._zoom + len(line) // 2
        if 0 <= column < len(line) and line[column] in _COLOURS:
            return _COLOURS[line[column]]
        depth = row - (len(_NAME + _SHIP) - _SEA_DEPTH) - (sin(x / self._zoom * 0.55) < 0.2)
        return "page" if depth < 0 else "sea" if depth else "grid"
