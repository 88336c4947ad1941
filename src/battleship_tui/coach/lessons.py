"""The ideas that the lessons teach, each as a rule for which cells it allows.

A rule is given a chart and some cells, and returns those of the cells that it allows. If it has
nothing to say about the position, it returns none.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from .reasons import Fault, Reason, Spot, hits_in_line, is_beside_open_hit, room

if TYPE_CHECKING:  # the menu imports this with the stages, and needs none of these
    from ..engine import Chart, Game, Location

Cells = Sequence["Location"]

MARGIN = 0.5
"""A search is in open water if its cell has at least this share of the best cell's berths."""


class Idea(NamedTuple):
    """One thing that a lesson teaches.

    Attributes:
        in_brief: The idea in a few words, by which Help lists it in later lessons.
        allows: Picks the cells that keep to it.
        fault: What is wrong with a shot at any other cell.
    """

    in_brief: str
    allows: Callable[[Chart, Cells], Cells]
    fault: Fault


def _any_target(chart: Chart, cells: Cells) -> Cells:
    """Every cell. The cells that an idea is given are targets, so none has been fired at."""
    return cells


def _beside_a_hit(chart: Chart, cells: Cells) -> Cells:
    """The cells beside a hit on a ship afloat."""
    return [cell for cell in cells if is_beside_open_hit(chart, cell)]


def _with_room(chart: Chart, cells: Cells) -> Cells:
    """The cells on which some ship afloat has room to lie."""
    berths = room(chart)
    return [cell for cell in cells if berths[cell]]


def _in_line(chart: Chart, cells: Cells) -> Cells:
    """The cells that lengthen a line of two hits or more, where a ship has room to."""
    return [cell for cell in _with_room(chart, cells) if len(hits_in_line(chart, cell)) > 1]


def _in_open_water(chart: Chart, cells: Cells) -> Cells:
    """With no hit to follow, the cells that have nearly as much room as the best of them."""
    berths = room(chart)
    least = MARGIN * max(berths[cell] for cell in cells)
    return [] if chart.open_hits else [cell for cell in cells if berths[cell] >= least]


def _on_one_colour(chart: Chart, cells: Cells) -> Cells:
    """With no hit to follow, the cells on the first shot's colour of the chequerboard."""
    if chart.open_hits or not chart.shots:
        return []
    colour = sum(chart.shots[0].cell) % 2
    return [cell for cell in cells if sum(cell) % 2 == colour]


NO_REPEATS = Idea("never repeat a shot", _any_target, Fault.REPEAT)
BESIDE_A_HIT = Idea("fire beside a hit", _beside_a_hit, Fault.LEFT_HIT)
ROOM = Idea("fire where a ship has room", _with_room, Fault.NO_ROOM)
THE_LINE = Idea("follow a line of hits", _in_line, Fault.LEFT_LINE)
OPEN_WATER = Idea("search open water", _in_open_water, Fault.CRAMPED)
ONE_COLOUR = Idea("search one colour", _on_one_colour, Fault.OFF_COLOUR)

COURSE = MappingProxyType(
    {1: NO_REPEATS, 2: BESIDE_A_HIT, 3: ROOM, 4: THE_LINE, 5: OPEN_WATER, 7: ONE_COLOUR}
)
"""The idea that each lesson adds, by the number of its stage in the voyage."""


def ideas_at(stage: int | None) -> tuple[Idea, ...]:
    """What a shot must keep to at a stage: its own idea and all the earlier ones.

    There are none if the stage is no lesson, or the game is not part of the voyage.
    """
    if stage is None or stage not in COURSE:
        return ()
    return tuple(idea for number, idea in COURSE.items() if number <= stage)


def allowed(ideas: Sequence[Idea], chart: Chart) -> Cells:
    """The cells that these ideas allow. Where two of them disagree, the later one wins."""
    cells: Cells = chart.targets
    for idea in reversed(ideas):
        cells = idea.allows(chart, cells) or cells
    return cells


@lru_cache(maxsize=256)  # a lesson's panel counts all its slips again after every shot
def slip(ideas: tuple[Idea, ...], chart: Chart, cell: Location) -> Reason | None:
    """Why a shot at this cell breaks one of these ideas; None if it breaks none."""
    if cell in (good := allowed(ideas, chart)):
        return None
    best = max((Spot.of(chart, one) for one in good), key=partial(_promise, chart))
    # The latest idea that rules the cell out is the one that was broken.
    broken = next(
        ideas[n] for n in reversed(range(len(ideas))) if cell not in allowed(ideas[n:], chart)
    )
    fired = Spot.of(chart, cell)
    if cell in chart.tried:
        return Reason(Fault.REPEAT, chart, fired, best)
    has_no_room = ROOM in ideas and not fired.berths
    return Reason(Fault.NO_ROOM if has_no_room else broken.fault, chart, fired, best)


def _promise(chart: Chart, spot: Spot) -> tuple[int, int, int]:
    """How good a cell looks: first by the most hits that one ship on it would cover."""
    covered = (len(chart.open_hits.intersection(berth.cells)) for berth in spot.berths_through_hit)
    return max(covered, default=0), len(spot.berths_through_hit), len(spot.berths)


def slips(ideas: tuple[Idea, ...], game: Game) -> list[Reason | None]:
    """For each shot of a solo game, the reason why it was a slip, or None."""
    return [slip(ideas, chart, turn.cells[0]) for chart, turn in game.turns_of(0)]
