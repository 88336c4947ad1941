"""The pictures on the voyage's chart, as rows of colour names. None is open water."""

from collections.abc import Sequence
from types import MappingProxyType

from ....engine import Rules
from ....voyage.stages import STAGES, Stage
from ...board.ships import ship_pixels

Picture = Sequence[Sequence[str | None]]

OWN_SHIP = "...dc.. ..wd... .wwwww. rrrrrrr .rrrrr."
_COLOURS = MappingProxyType(
    {"s": "spark", "g": "good", "w": "tower", "r": "fire", "f": "flame", "d": "deck", "h": "hull"}
    | {"k": "gun", "b": "ember", "c": "cursor", "~": "splash"}
)
_SHORE = "..ggggggg.. ~sssssssss~"
_LANDMARKS = MappingProxyType(
    {
        "Quick": ".gg.gg. g.ggg.g ...b... ...b...",
        "Hunt": "ssscsss ..rrr.. ..www.. ..rrr..",
        "Fleet": ".r..... rrr..r. www.rrr wkw.www",
        "The line": "f..f..f r..r..r w..w..w bbbbbbb",
        "Open water": "...w... ..wwd.. .ddddh. dddhhhh",
        "Chequers": "dwkwk dkwkw dwkwk d....",
        "Puzzle": "d.d.d.d ddddddd .dhchd. .dhkhd.",
    }
)
_LEVELS = tuple(stage for stage in reversed(STAGES) if stage.opponent)
_WRECK = MappingProxyType({"hull": "rust", "deck": "soot", "tower": "ember", "gun": "wreck"})
_NEMESIS = MappingProxyType({"hull": "wreck", "deck": "gun", "tower": "flame", "gun": "fire"})


def stage_picture(stage: Stage, stars: int, zoom: int, scale: int) -> Picture:
    """An island; or, for each level, a ship of the classic fleet, which is a wreck once beaten."""
    if stage.name in _LANDMARKS:
        return enlarged(f"{_LANDMARKS[stage.name]} {_SHORE}", zoom)
    ship = _LEVELS.index(stage)
    finish = _WRECK if stars else _NEMESIS if stage == STAGES[-1] else {}
    pixels = ship_pixels(Rules().ship_names[ship], Rules().lengths[ship], scale)
    return [[colour and finish.get(colour, colour) for colour in row] for row in pixels]


def enlarged(art: str, zoom: int) -> Picture:
    rows = [[_COLOURS.get(letter) for letter in row for _ in range(zoom)] for row in art.split()]
    return [row for row in rows for _ in range(zoom)]
