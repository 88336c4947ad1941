"""The pictures of the ships, seen from above, at any scale.

The scale is the number of pixels along a cell's side. At two, ships differ only in length. At
four, each is a small bitmap. Above that it is rasterised from vector shapes: an outline, and the
fittings on its deck.

Every ship is drawn with its bow to the left; `sprites` turns one that lies down the board. A design
is measured in cells: `x` runs from the bow, and `y` from the keel.
"""

from functools import lru_cache
from itertools import pairwise
from math import hypot
from types import MappingProxyType
from typing import NamedTuple

from ..pixels import Bitmap, art


class Fitting(NamedTuple):
    """A box on the deck or, if it is `round`, a disc.

    `x` and `y` are its middle. It is drawn only at a scale of `scale` or more.
    """

    colour: str
    x: float
    length: float
    width: float
    y: float = 0
    round: bool = False
    scale: int = 0


class Design(NamedTuple):
    """One class of ship.

    Attributes:
        miniature: The ship at four pixels a cell, where every pixel must be chosen. Water is left
            below it and astern of it, which keeps ships that touch apart.
        outline: Pairs of an `x` and half the hull's width there, for the larger scales.
        deck: The colour inside the rim.
    """

    length: int
    miniature: tuple[str, ...]
    outline: tuple[tuple[float, float], ...]
    fittings: tuple[Fitting, ...]
    deck: str = "deck"


def _turret(x: float, facing: int, size: float = 0.36) -> tuple[Fitting, ...]:
    """Return the fittings of a gun turret, whose barrel faces the bow (-1) or the stern (1)."""
    return (
        Fitting("gun", x + facing * size * 0.8, size, 0.07, scale=9),
        Fitting("gun", x, size, size, round=True),
        Fitting("hull", x, size / 2.4, size / 2.4, round=True, scale=12),
    )


def _aircraft(x: float, y: float) -> tuple[Fitting, ...]:
    """Return the fittings that make a parked aircraft: its body and its wings."""
    return (
        Fitting("tower", x, 0.34, 0.06, y, scale=12),
        Fitting("tower", x - 0.03, 0.08, 0.24, y, scale=12),
    )


_BOAT = Design(
    1,
    (
        ".hh.",
        "dtd.",
        ".hh.",
    ),
    ((0.02, 0.04), (0.3, 0.27), (0.7, 0.29), (0.95, 0.22)),
    (Fitting("tower", 0.58, 0.3, 0.26), Fitting("gun", 0.48, 0.06, 0.2, scale=8)),
)
_DESTROYER = Design(
    2,
    (
        "..hhhhh.",
        "hdkdttd.",
        "..hhhhh.",
    ),
    ((0.05, 0.03), (0.6, 0.27), (1.6, 0.27), (1.9, 0.19)),
    (
        *_turret(0.62, -1, 0.26),
        Fitting("tower", 1.12, 0.5, 0.26),
        Fitting("gun", 1.22, 0.14, 0.14, round=True, scale=8),
        Fitting("gun", 1.62, 0.12, 0.2, scale=6),
    ),
)
_SUBMARINE = Design(
    3,
    (
        "...h......h.",
        "hhhtthhhhhh.",
        "...h......h.",
    ),
    ((0.1, 0.1), (0.3, 0.21), (2.0, 0.23), (2.5, 0.13), (2.55, 0.41), (2.75, 0.41), (2.9, 0.1)),
    (
        Fitting("gun", 1.12, 0.2, 0.8),
        Fitting("deck", 1.22, 0.7, 0.22),
        Fitting("tower", 1.12, 0.22, 0.2),
        Fitting("gun", 1.85, 0.1, 0.1, scale=7),
        Fitting("gun", 2.1, 0.1, 0.1, scale=7),
    ),
    deck="hull",
)
_CRUISER = Design(
    3,
    (
        "...hddddh...",
        "hdkdttttdkd.",
        "...hddddh...",
    ),
    ((0.05, 0.03), (0.7, 0.3), (1.0, 0.34), (1.1, 0.39), (2.0, 0.39), (2.1, 0.34), (2.9, 0.22)),
    (
        *_turret(0.75, -1, 0.3),
        Fitting("tower", 1.5, 0.75, 0.3),
        Fitting("gun", 1.45, 0.14, 0.14, round=True, scale=7),
        Fitting("gun", 1.7, 0.14, 0.14, round=True, scale=7),
        *_turret(2.3, 1, 0.3),
    ),
)
_BATTLESHIP = Design(
    4,
    (
        "..hhddddttddddh.",
        "hdkdkdttttttdkd.",
        "..hhddddttddddh.",
    ),
    ((0.05, 0.03), (0.55, 0.3), (1.0, 0.39), (3.2, 0.39), (3.6, 0.33), (3.9, 0.2)),
    (
        *_turret(0.85, -1),
        *_turret(1.45, -1),
        Fitting("tower", 2.25, 0.9, 0.32),
        Fitting("tower", 2.05, 0.3, 0.52, scale=6),
        Fitting("gun", 2.42, 0.2, 0.2, round=True, scale=6),
        *_turret(3.1, 1),
    ),
)
_CARRIER = Design(
    5,
    (
        ".hddddddddddttttddh.",
        "hkktkkktkkktkkktkkh.",
        ".hddddddddddddddddh.",
    ),
    ((0.1, 0.26), (0.5, 0.3), (0.7, 0.43), (4.6, 0.43), (4.7, 0.33), (4.9, 0.33)),
    (
        Fitting("gun", 2.5, 4.4, 0.34),
        *(Fitting("deck", cell + 0.5, 0.3, 0.07) for cell in range(5)),
        Fitting("tower", 3.0, 0.9, 0.22, y=-0.36),
        Fitting("hull", 3.1, 0.2, 0.1, y=-0.36, scale=8),
        *_aircraft(1.3, 0.29),
        *_aircraft(1.9, 0.29),
        *_aircraft(4.0, 0.29),
    ),
)
# A ship that is not the submarine is drawn by its length. A longer one is a stretched battleship.
_BY_LENGTH = MappingProxyType(
    {design.length: design for design in (_BOAT, _DESTROYER, _CRUISER, _BATTLESHIP, _CARRIER)}
)


@lru_cache(maxsize=128)
def ship_pixels(name: str, length: int, scale: int) -> Bitmap:
    """Return a ship's colours, as `pixels[y][x]`, with None for the water round it."""
    design = _SUBMARINE if name == "submarine" else _BY_LENGTH.get(length, _BATTLESHIP)
    width = length * scale
    if scale == 2:  # a notch in the bow, and water astern, part two ships that lie end to end
        return art(f".{'d' * (width - 2)}. {'h' * (width - 1)}." if length > 1 else ".d hh")
    if scale == 4:
        stretched = [
            "".join(row[int((x + 0.5) / (width - 1) * (len(row) - 1))] for x in range(width - 1))
            for row in design.miniature
        ]
        return art(" ".join(row.ljust(width, ".") for row in (*stretched, "")))
    return [[_colour(design, length, scale, x, y) for x in range(width)] for y in range(scale)]


def _colour(design: Design, length: int, scale: int, column: int, row: int) -> str | None:
    """Return one pixel's colour from a design's shapes: a fitting, the rim, the deck or None."""
    pixel, stretch = 1 / scale, length / design.length
    x, y = (column + 0.5) * pixel, (row + 0.5) * pixel - 0.5
    for fitting in reversed(design.fittings):
        if scale >= fitting.scale and _covers(fitting, x - fitting.x * stretch, y, pixel):
            return fitting.colour
    half_width = _half_width(design, x / stretch)
    if abs(y) > half_width:
        return None
    narrowest = min(_half_width(design, (x + step) / stretch) for step in (-pixel, pixel))
    on_the_rim = abs(y) > min(narrowest, half_width - pixel)
    # At small scales the pixels along the keel are deck, or a slim ship would be all rim.
    return "hull" if on_the_rim and (abs(y) > 0.6 * pixel or scale > 6) else design.deck


def _covers(fitting: Fitting, x: float, y: float, pixel: float) -> bool:
    """Whether a point is on a fitting. `x` is measured from the fitting's middle.

    A fitting counts as at least one pixel long and wide, so that it never vanishes.
    """
    along = x / max(fitting.length / 2, 0.51 * pixel)
    across = (y - fitting.y) / max(fitting.width / 2, 0.51 * pixel)
    if fitting.round and pixel < 1 / 6:
        return hypot(along, across) <= 1.1
    return max(abs(along), abs(across)) <= 1


def _half_width(design: Design, x: float) -> float:
    """Return half the hull's width at `x`, interpolated along its outline; -1 beyond its ends."""
    for (start, first), (end, second) in pairwise(design.outline):
        if start <= x <= end:
            return first + (second - first) * (x - start) / (end - start)
    return -1
