"""The voyage as a picture: a route that runs across the sea like lines across a page."""

from collections.abc import Sequence
from math import ceil, cos, tau
from types import MappingProxyType

from textual.geometry import Offset
from textual.strip import Strip

from ....bots.levels import LEVELS
from ....engine import Rules
from ....text.voyage import draw_stars
from ....voyage.stages import FINALE, STAGES, Stage
from ....voyage.stars import Stars, waiting_stage
from ...board.ships import ship_pixels
from ...pixels import Canvas, Dot, stack

Picture = Sequence[Sequence[str | None]]

OWN_SHIP = "...dc.. ..wd... .wwwww. rrrrrrr .rrrrr."
_COLOURS = MappingProxyType(
    {"s": "spark", "g": "good", "w": "tower", "r": "fire", "f": "flame", "d": "deck", "h": "hull"}
    | {"k": "gun", "b": "ember", "c": "cursor", "~": "splash"}
)
_SHORE = "..ggggggg.. ~sssssssss~"
_LANDMARKS = MappingProxyType(
    {
        "No repeats": ".gg.gg. g.ggg.g ...b... ...b...",
        "After a hit": "ssscsss ..rrr.. ..www.. ..rrr..",
        "Room to fit": ".r..... rrr..r. www.rrr wkw.www",
        "The line": "f..f..f r..r..r w..w..w bbbbbbb",
        "Open water": "...w... ..wwd.. .ddddh. dddhhhh",
        "Chequers": "dwkwk dkwkw dwkwk d....",
        "Puzzle": "d.d.d.d ddddddd .dhchd. .dhkhd.",
    }
)
_WRECK = MappingProxyType({"hull": "rust", "deck": "soot", "tower": "ember", "gun": "wreck"})
_NEMESIS = MappingProxyType({"hull": "wreck", "deck": "gun", "tower": "flame", "gun": "fire"})


def stage_picture(stage: Stage, stars: int, zoom: int, scale: int) -> Picture:
    """A stage's picture, as rows of colour names in which None is open water.

    A solo stage is an island, with a palm if it has no landmark of its own. A duel is a ship of the
    classic fleet, larger for a harder level, and a wreck once it has given a star.
    """
    if stage.opponent is None:
        return enlarged(f"{_LANDMARKS.get(stage.name, _LANDMARKS['Quick'])} {_SHORE}", zoom)
    ship = max(len(Rules().lengths) - 1 - list(LEVELS).index(stage.opponent), 0)
    finish = _WRECK if stars else _NEMESIS if stage == FINALE else {}
    pixels = ship_pixels(Rules().ship_names[ship], Rules().lengths[ship], scale)
    return [[colour and finish.get(colour, colour) for colour in row] for row in pixels]


def enlarged(art: str, zoom: int) -> Picture:
    """A picture from its rows of colour letters, with each pixel `zoom` times as wide and high."""
    rows = [[_COLOURS.get(letter) for letter in row for _ in range(zoom)] for row in art.split()]
    return [row for row in rows for _ in range(zoom)]


COLUMNS = 4
ROWS = ceil(len(STAGES) / COLUMNS)


class VoyageMap(Canvas, can_focus=True):
    """The map. Each stage has an equal `slot` of it."""

    def __init__(self, *, pixels: bool) -> None:
        super().__init__()
        self._has_pixels, self.slot = pixels, Offset(1, 1)  # the characters that each stage has
        self._pixels: dict[tuple[int, int], str] = {}
        self._glyphs: dict[tuple[int, int], Dot] = {}

    def show(self, stars: Stars, selected: Stage) -> None:
        """Draw every stage, with its stars."""
        self._pixels, self._glyphs = {}, {}
        for stage in STAGES:
            self._draw(stage, stars[stage], waiting_stage(stars), is_selected=stage == selected)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        def pixel(x: int, y: int) -> str:
            is_wave = (x + 17 * y * y + 5 * y) % 67 < 3
            return self._pixels.get((x, y), "swell" if is_wave and self._has_pixels else "sea")

        return self.strip(
            self._glyphs.get((x, y)) or stack(pixel(x, 2 * y), pixel(x, 2 * y + 1))
            for x in range(self.size.width)
        )

    def _draw(self, stage: Stage, stars: int, waiting: Stage, *, is_selected: bool) -> None:
        """Draw one stage: its part of the route, its picture, the player's ship and its label."""
        (width, height), (row, column) = self.slot, divmod(stage.number - 1, COLUMNS)
        zoom = max(1, min(width // 18, height // 5))
        left, middle = column * width, column * width + width // 2
        line = (row + 1) * height - 1 - max(0, height - 4 * zoom) // 3
        picture = stage_picture(stage, stars, zoom, width // 5)
        for x in range(left, left + width, 2):
            leg = stage.number + (0.5 if x > middle else -0.5)
            if 1 < leg < len(STAGES) and abs(x - middle) > len(picture[-1]) // 2:
                ink = "cursor" if leg < waiting.number else "splash"
                bend = round(2 * (zoom - 1) * cos(tau * (x - middle) / width))
                self._put([[ink]], ".", ink, x, 2 * line - 2 * zoom + 1 + bend)
        self._put(picture, "<=#=#=]" if stage.opponent else "_.-^-._", "foam", middle, 2 * line)
        if stage == waiting:
            keel = 2 * line - 2 * zoom  # clear of a shore, and of an enemy's deck
            self._put(enlarged(OWN_SHIP, zoom), "\\_|_/", "cursor", left + 3 * zoom, keel)
        label = f"{stage.name} {draw_stars(stars)}"
        label = f"[{label}]" if is_selected else label
        for x, glyph in enumerate(label, start=max(0, middle - (len(label) + 1) // 2)):
            plain = Dot(glyph, "cursor" if glyph == "★" else "foam", "sea")
            self._glyphs[x, line] = Dot(glyph, "page", "accent") if is_selected else plain

    def _put(self, picture: Picture, glyphs: str, ink: str, middle: int, bottom: int) -> None:
        """Stand a picture on a row of pixels or, in a terminal without them, its glyphs."""
        if not self._has_pixels:
            for x, glyph in enumerate(glyphs, start=middle - len(glyphs) // 2):
                self._glyphs[x, (bottom - 1) // 2] = Dot(glyph, ink, "sea")
            return
        for y, row in enumerate(picture, start=bottom - len(picture)):
            start = middle - len(row) // 2
            self._pixels |= {(x, y): colour for x, colour in enumerate(row, start) if colour}
