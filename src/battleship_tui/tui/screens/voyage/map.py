"""The voyage as a picture: a route that runs across the sea like lines across a page."""

from math import ceil, cos, tau
from types import MappingProxyType

from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from ....bots.levels import LEVELS
from ....engine import Rules
from ....text.voyage import draw_stars
from ....voyage.stages import FINALE, STAGES, Stage
from ....voyage.stars import Stars, waiting_stage
from ...board.ships import ship_pixels
from ...pixels import Bitmap, Canvas, Dot, art, stack

COLUMNS = 4
_ROWS = ceil(len(STAGES) / COLUMNS)
_OWN_SHIP = "...dc.. ..td... .ttttt. rrrrrrr .rrrrr."
_SHORE = "..ggggggg.. ~sssssssss~"
_PALM = ".gg.gg. g.ggg.g ...e... ...e..."
# What stands on an island, by its stage's number.
_LANDMARKS = MappingProxyType(
    {
        2: "ssscsss ..rrr.. ..ttt.. ..rrr..",
        3: ".r..... rrr..r. ttt.rrr tkt.ttt",
        4: "f..f..f r..r..r t..t..t eeeeeee",
        5: "...t... ..ttd.. .ddddh. dddhhhh",
        7: "dtktk dktkt dtktk d....",
        9: "d.d.d.d ddddddd .dhchd. .dhkhd.",
    }
)
_WRECK = MappingProxyType({"hull": "rust", "deck": "soot", "tower": "ember", "gun": "wreck"})
_NEMESIS = MappingProxyType({"hull": "wreck", "deck": "gun", "tower": "flame", "gun": "fire"})


def _stage_picture(stage: Stage, stars: int, zoom: int, scale: int) -> Bitmap:
    """Return a stage's picture.

    A solo stage is an island, with a palm if it has no landmark of its own. A duel is a ship of the
    classic fleet, larger for a harder level, and a wreck once it has given a star.
    """
    if stage.opponent is None:
        return _enlarged(f"{_LANDMARKS.get(stage.number, _PALM)} {_SHORE}", zoom)
    ship = max(len(Rules().lengths) - 1 - list(LEVELS).index(stage.opponent), 0)
    finish = _WRECK if stars else _NEMESIS if stage == FINALE else {}
    pixels = ship_pixels(Rules().ship_names[ship], Rules().lengths[ship], scale)
    return [[colour and finish.get(colour, colour) for colour in row] for row in pixels]


def _enlarged(letters: str, zoom: int) -> Bitmap:
    """Return a picture from its letters, with each pixel `zoom` times as wide and high."""
    rows = ([colour for colour in row for _ in range(zoom)] for row in art(letters))
    return [row for row in rows for _ in range(zoom)]


class VoyageMap(Canvas, can_focus=True):
    """The map. Each stage has an equal part of it."""

    def __init__(self, stars: Stars, selected: Stage, *, pixels: bool) -> None:
        super().__init__()
        self._has_pixels = pixels
        self._pixels: dict[tuple[int, int], str] = {}
        self._glyphs: dict[tuple[int, int], Dot] = {}
        self.show(stars, selected)

    def show(self, stars: Stars, selected: Stage) -> None:
        """Show every stage, with its stars."""
        self._stars, self._selected = stars, selected
        self.refresh()

    def index_at(self, spot: Offset) -> int:
        """Return the index in `STAGES` of the stage whose part of the map has this spot."""
        return spot.y // self._part.height * COLUMNS + min(spot.x // self._part.width, COLUMNS - 1)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Take four fifths of the room, so that every row of stages has as many lines."""
        return container.height * 4 // 5 // _ROWS * _ROWS

    def render_lines(self, crop: Region) -> list[Strip]:
        self._pixels, self._glyphs = {}, {}
        for stage in (*STAGES, self._selected):  # again, so that no other label lies over its own
            self._draw(stage)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        def pixel(x: int, y: int) -> str:
            is_wave = (x + 17 * y * y + 5 * y) % 67 < 3
            return self._pixels.get((x, y), "swell" if is_wave and self._has_pixels else "sea")

        return self.strip(
            self._glyphs.get((x, y)) or stack(pixel(x, 2 * y), pixel(x, 2 * y + 1))
            for x in range(self.size.width)
        )

    @property
    def _part(self) -> Size:
        """The characters that each stage has."""
        return Size(self.size.width // COLUMNS, self.size.height // _ROWS)

    def _draw(self, stage: Stage) -> None:
        """Draw one stage: its part of the route, its picture, the player's ship and its label."""
        (width, height), (row, column) = self._part, divmod(stage.number - 1, COLUMNS)
        stars, waiting = self._stars[stage], waiting_stage(self._stars)
        zoom = max(1, min(width // 18, height // 5))
        left, middle = column * width, column * width + width // 2
        line = (row + 1) * height - 1 - max(0, height - 4 * zoom) // 3
        picture = _stage_picture(stage, stars, zoom, max(2, width // 5))
        for x in range(left, left + width, 2):
            leg = stage.number + (0.5 if x > middle else -0.5)
            if 1 < leg < len(STAGES) and abs(x - middle) > len(picture[-1]) // 2:
                ink = "cursor" if leg < waiting.number else "splash"
                bend = round(2 * (zoom - 1) * cos(tau * (x - middle) / width))
                self._put([[ink]], ".", ink, x, 2 * line - 2 * zoom + 1 + bend)
        self._put(picture, "<=#=#=]" if stage.opponent else "_.-^-._", "foam", middle, 2 * line)
        if stage == waiting:
            keel = 2 * line - 2 * zoom  # clear of a shore, and of an enemy's deck
            self._put(_enlarged(_OWN_SHIP, zoom), "\\_|_/", "cursor", left + 3 * zoom, keel)
        label = f"{stage.name}{' ' if len(stage.name) < width - 6 else ''}{draw_stars(stars)}"
        is_selected = stage == self._selected
        label = f"[{label}]" if is_selected else label
        for x, glyph in enumerate(label, start=max(0, middle - (len(label) + 1) // 2)):
            plain = Dot(glyph, "cursor" if glyph == "★" else "foam", "sea")
            self._glyphs[x, line] = Dot(glyph, "page", "accent") if is_selected else plain

    def _put(self, picture: Bitmap, glyphs: str, ink: str, middle: int, bottom: int) -> None:
        """Stand a picture on a row of pixels or, in a terminal without them, its glyphs."""
        if not self._has_pixels:
            for x, glyph in enumerate(glyphs, start=middle - len(glyphs) // 2):
                self._glyphs[x, (bottom - 1) // 2] = Dot(glyph, ink, "sea")
            return
        for y, row in enumerate(picture, start=bottom - len(picture)):
            start = middle - len(row) // 2
            self._pixels |= {(x, y): colour for x, colour in enumerate(row, start) if colour}
