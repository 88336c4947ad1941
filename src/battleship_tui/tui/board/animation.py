"""What plays on a board after a turn: splashes, bursts, and fire along a sinking hull."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ...engine import Answer, Location, Shot
from .looks import Effect, Look, Looks

FRAME_SECONDS = 0.05
_SHOT_FRAMES = 8
_BLAZE_FRAMES = 10
_SPREAD_FRAMES = 2  # for the fire to reach the next cell
_LONGEST_SPREAD = 12


class Cue(NamedTuple):
    """An effect on one cell, and the frames in which it plays."""

    kind: Literal["splash", "burst", "blaze"]
    frames: range

    def applied(self, look: Look, frame: int) -> Look:
        """The cell's look in this frame. A ship turns into a wreck only as the fire dies down."""
        progress = (frame - self.frames.start) / len(self.frames)
        if progress >= 1:
            return look
        if look.hull and look.hull.finish == "wreck" and progress < 0.5:
            look = look._replace(mark="hit", hull=look.hull._replace(finish="steel"))
        return look if progress < 0 else look._replace(effect=Effect(self.kind, progress))


def cues_for(shots: Iterable[Shot], looks: Looks) -> dict[Location, Cue]:
    """The animation of a turn's shots, on a board that already shows their results."""
    cues: dict[Location, Cue] = {}
    for shot in shots:
        kind: Literal["splash", "burst"] = "splash" if shot.answer is Answer.MISS else "burst"
        cues.setdefault(shot.cell, Cue(kind, range(_SHOT_FRAMES)))
        if shot.answer is Answer.SUNK:
            for distance, cell in _hull_cells(shot.cell, looks):
                start = min(distance * _SPREAD_FRAMES, _LONGEST_SPREAD)
                cues[cell] = Cue("blaze", range(start, start + _BLAZE_FRAMES))
    return cues


def _hull_cells(struck: Location, looks: Looks) -> list[tuple[int, Location]]:
    """The cells of the ship that is drawn on this one, each with its distance from it."""
    hull = looks[struck].hull
    if hull is None:
        return [(0, struck)]
    steps = range(-hull.part, hull.length - hull.part)
    return [(abs(n), struck.moved(0, n) if hull.across else struck.moved(n, 0)) for n in steps]
