"""What each cell of an ocean should look like, worked out from the engine's values.

After a turn, cues change the looks of a few cells from frame to frame. That is the animation:
splashes, bursts, and fire spreading along a sinking hull.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from ...engine import Answer, Chart, Location, Ship, Shot
from ...text.roster import Vessel
from ...text.wording import per_cent
from ..themes import HEAT, HEAT_STEPS

Mark = Literal["water", "clear", "miss", "hit", "wreck", "aim", "best", "poor", "better"]
Finish = Literal["steel", "wreck", "held", "clash"]
EffectKind = Literal["splash", "burst", "blaze"]

FRAME_SECONDS = 0.05
_SHOT_FRAMES = 8
_BLAZE_FRAMES = 10
_SPREAD_FRAMES = 2  # for the fire to reach the next cell
_LONGEST_SPREAD = 12  # frames after which all of even the longest ship is alight


class Hull(NamedTuple):
    """The part of a ship that lies on one cell.

    Attributes:
        part: Which of the ship's cells this is, counting from 0 at the bow.
        finish: How it is painted: as `steel`, as a `wreck`, or, while it is being placed, as
            `held` where it may lie and `clash` where it may not.
    """

    name: str
    part: int
    length: int
    across: bool
    finish: Finish = "steel"


class Heat(NamedTuple):
    """A cell's odds: the figure to write on it, and its step on the heat map."""

    figure: str
    step: int


class Effect(NamedTuple):
    """One frame of an animation. `progress` runs from 0 to 1."""

    kind: EffectKind
    progress: float


class Look(NamedTuple):
    """Everything that shows on one cell.

    Attributes:
        latest: The cell was fired at in the latest turn.
        swell: It is one of the lighter squares of the chequered sea.
        shaded: It is left in the dark, so that the cells that are worth a shot stand out.
        amid_heat: It is a hit on a heat map, where a frame needs a colour that stands out.
    """

    mark: Mark = "water"
    hull: Hull | None = None
    heat: Heat | None = None
    latest: bool = False
    cursor: bool = False
    effect: Effect | None = None
    swell: bool = False
    amid_heat: bool = False
    shaded: bool = False

    @property
    def water(self) -> str:
        """The colour behind the cell: its step on the heat map, or its square of the sea."""
        if self.heat:
            return HEAT[self.heat.step]
        return "page" if self.shaded else "swell" if self.swell else "sea"

    @property
    def figure(self) -> str:
        """The odds to write on the cell, if any. A salvo's mark takes their place."""
        return self.heat.figure if self.heat and self.mark != "aim" else ""


class Looks(dict[Location, Look]):
    """The looks of a board, built up layer by layer. A cell that is not listed is open water."""

    def __missing__(self, cell: Location) -> Look:
        return Look()

    @staticmethod
    def of(chart: Chart, vessels: Iterable[Vessel]) -> "Looks":
        """Return the looks of a chart, with each of the vessels whose place may be seen."""
        looks = Looks()
        if chart.rules.marks:
            looks.change(chart.clear, mark="clear")
            looks.change(chart.tried, mark="miss")
        looks.change(chart.hits, mark="wreck")
        looks.change(chart.open_hits, mark="hit")
        for vessel in vessels:
            if vessel.ship:
                looks.add_ship(vessel.ship, vessel.name, "wreck" if vessel.sunk else "steel")
                if vessel.sunk:
                    looks.change(vessel.ship.cells, mark="wreck")
        return looks

    def add_ship(self, ship: Ship, name: str, finish: Finish = "steel") -> None:
        """Draw a ship on its cells."""
        for part, cell in enumerate(ship.cells):
            self.change([cell], hull=Hull(name, part, ship.length, ship.across, finish))

    def add_misses(self, shots: Iterable[Shot]) -> None:
        """Show these shots' misses, even where the rules leave misses unmarked."""
        self.change((shot.cell for shot in shots if shot.answer is Answer.MISS), mark="miss")

    def add_heat(self, chances: Mapping[Location, float]) -> None:
        """Write the chance on each of these cells, and colour it: the higher, the warmer."""
        best = max(chances.values(), default=0)
        # If all the chances are equal, every cell gets the middle colour and not the hottest.
        hottest = best if len({round(chance, 6) for chance in chances.values()}) > 1 else 2 * best
        for cell, chance in chances.items():
            step = 2 + round(chance / hottest * (HEAT_STEPS - 3)) if chance else 0
            self.change([cell], heat=Heat(_figure(chance), step))
        self.change([cell for cell, look in self.items() if look.mark == "hit"], amid_heat=True)

    def transposed(self) -> "Looks":
        """Return a copy with rows and columns swapped, for a board lettered along the top."""
        turned = Looks()
        for cell, look in self.items():
            hull = look.hull and look.hull._replace(across=not look.hull.across)
            turned[Location(cell.column, cell.row)] = look._replace(hull=hull)
        return turned

    def change(self, cells: Iterable[Location], **changes: Any) -> None:
        """Set these fields of `Look` on each of the cells."""
        for cell in cells:
            self[cell] = self[cell]._replace(**changes)


def _figure(chance: float) -> str:
    """Return a chance in per cent, to write on a cell.

    Only a certainty reads 100. No chance at all is a dash, since a 0 would look like a miss.
    """
    if not chance:
        return "-"
    return "<1" if chance < 0.005 else per_cent(chance)


class Cue(NamedTuple):
    """An effect on one cell, and the frames in which it plays."""

    kind: EffectKind
    frames: range

    def applied(self, look: Look, frame: int) -> Look:
        """Return a cell's look in this frame of the animation.

        A sunk ship is drawn as steel until half-way through its fire, and only then as a wreck.
        """
        progress = (frame - self.frames.start) / len(self.frames)
        if progress >= 1:
            return look
        if look.hull and look.hull.finish == "wreck" and progress < 0.5:
            look = look._replace(mark="hit", hull=look.hull._replace(finish="steel"))
        return look if progress < 0 else look._replace(effect=Effect(self.kind, progress))


def cues_for(shots: Iterable[Shot], looks: Looks) -> dict[Location, Cue]:
    """Return the cue of each cell that these shots animate. `looks` already has their results."""
    cues: dict[Location, Cue] = {}
    for shot in shots:
        kind: EffectKind = "splash" if shot.answer is Answer.MISS else "burst"
        cues.setdefault(shot.cell, Cue(kind, range(_SHOT_FRAMES)))
        if shot.answer is Answer.SUNK:
            for distance, cell in _hull_cells(shot.cell, looks):
                start = min(distance * _SPREAD_FRAMES, _LONGEST_SPREAD)
                cues[cell] = Cue("blaze", range(start, start + _BLAZE_FRAMES))
    return cues


def _hull_cells(struck: Location, looks: Looks) -> list[tuple[int, Location]]:
    """Return each cell of the ship drawn on the struck cell, after its distance from that cell."""
    hull = looks[struck].hull
    if hull is None:
        return [(0, struck)]
    steps = range(-hull.part, hull.length - hull.part)
    return [(abs(n), struck.moved(0, n) if hull.across else struck.moved(n, 0)) for n in steps]
