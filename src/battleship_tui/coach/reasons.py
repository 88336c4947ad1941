"""Why one shot is worse than another, as facts that can be seen on the chart."""

from __future__ import annotations

from collections import Counter
from enum import Enum, auto
from functools import partial
from math import dist
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the menu imports this with the voyage's stages, and needs none of these
    from ..engine import Chart, Location, Ship
    from ..judge import Judgement

CLEARLY_BEHIND = 0.75
"""A cell with more than this share of another's berths or odds looks just as good to a person."""


class Fault(Enum):
    """What was wrong with a shot. The first that applies is the one given."""

    REPEAT = auto()  # the cell had been tried
    NO_ROOM = auto()  # no ship afloat has room to lie on it
    LEFT_HIT = auto()  # it is away from a damaged ship, and the best shot follows one
    LEFT_LINE = auto()  # the best shot lengthens a line of hits, and this does not
    TIGHT_SIDE = auto()  # both follow a hit, and clearly fewer berths through a hit reach this one
    CRAMPED = auto()  # clearly fewer berths cross it than cross the best cell
    OFF_COLOUR = auto()  # in a lesson, it leaves the colour of the chequerboard being searched
    # The rest take a count or a search to see.
    POOR_PLAN = auto()  # it is as likely to hit, but leaves more to do
    RULED_OUT = auto()  # a ship has room, but in no layout of the whole fleet
    LONG_ODDS = auto()  # only the count of whole layouts shows the difference

    @property
    def is_visible(self) -> bool:
        """Whether a player could have seen it at the board."""
        return self not in (Fault.POOR_PLAN, Fault.RULED_OUT, Fault.LONG_ODDS)


class Spot(NamedTuple):
    """What a player can see about one cell. Each ship is taken on its own, as if it were the last.

    Attributes:
        berths: How each ship afloat could lie on the cell, longest first. A berth that two ships
            could take is here twice, unless all the ships are alike.
        berths_through_hit: Those that also cover an open hit.
        open_hit: The nearest hit that one of them covers, and that no wreck could claim.
        hits: A hit beside the cell on a ship afloat, and then any more in line behind it.
    """

    cell: Location
    berths: tuple[Ship, ...] = ()
    berths_through_hit: tuple[Ship, ...] = ()
    open_hit: Location | None = None
    hits: tuple[Location, ...] = ()

    @staticmethod
    def of(chart: Chart, cell: Location) -> Spot:
        """Look at one cell of a chart. A cell that has been tried has no berths."""
        if cell in chart.tried:
            return Spot(cell)
        berths = tuple(berth for berth in _berths_afloat(chart) if cell in berth.cells)
        reached = sorted(chart.live_hits & {part for berth in berths for part in berth.cells})
        return Spot(
            cell,
            berths,
            tuple(berth for berth in berths if chart.open_hits.intersection(berth.cells)),
            open_hit=min(reached, key=partial(dist, cell), default=None),
            hits=hits_in_line(chart, cell),
        )


class Reason(NamedTuple):
    """Why the shot at `fired` was worse than one at `best`, on this chart.

    A fault that is not visible has the `judgement` that shows it.
    """

    fault: Fault
    chart: Chart
    fired: Spot
    best: Spot
    judgement: Judgement | None = None

    @staticmethod
    def of(judgement: Judgement, cell: Location, best_cell: Location) -> Reason:
        """Find why the judge prefers one cell to another."""
        chart = judgement.chart
        fired, best = Spot.of(chart, cell), Spot.of(chart, best_cell)
        return Reason(_fault(judgement, fired, best), chart, fired, best, judgement)

    @property
    def berths_compared(self) -> dict[Spot, tuple[Ship, ...]]:
        """The berths at the fired cell and at the best: through a hit, if the best follows one."""
        return {
            spot: spot.berths_through_hit if self.best.open_hit else spot.berths
            for spot in (self.fired, self.best)
        }


def room(chart: Chart) -> Counter[Location]:
    """For each cell, how many berths of the ships afloat cover it."""
    return Counter(cell for berth in _berths_afloat(chart) for cell in berth.cells)


def is_beside_open_hit(chart: Chart, cell: Location) -> bool:
    """Whether the cell shares a side with a hit that may be on a ship afloat."""
    return not chart.open_hits.isdisjoint(cell.sides())


def hits_in_line(chart: Chart, cell: Location) -> tuple[Location, ...]:
    """The longest straight run of open hits that starts beside this cell, nearest first."""
    lines = []
    for side in cell.sides():
        step, line = (side.row - cell.row, side.column - cell.column), []
        while side in chart.live_hits:
            line.append(side)
            side = side.moved(*step)
        lines.append(tuple(line))
    return max(lines, key=len)


def _berths_afloat(chart: Chart) -> list[Ship]:
    """Every berth of every ship afloat, longest first. Ships that are all alike count as one."""
    by_length = {length: chart.berths(length) for length in set(chart.afloat)}
    lengths = chart.afloat if len(by_length) > 1 else by_length
    return [berth for length in lengths for berth in by_length[length]]


def _fault(judgement: Judgement, fired: Spot, best: Spot) -> Fault:
    """The first fault that applies to the shot at `fired`."""
    chart, odds = judgement.chart, judgement.odds
    if fired.cell in chart.tried:
        return Fault.REPEAT
    if not fired.berths:
        return Fault.NO_ROOM
    if judgement.exact and round(odds[fired.cell] - odds[best.cell], 9) >= 0:
        return Fault.POOR_PLAN
    if best.open_hit and not is_beside_open_hit(chart, fired.cell):
        return Fault.LEFT_HIT
    if len(best.hits) > 1 and len(fired.hits) == 1:
        return Fault.LEFT_LINE
    is_tight = len(fired.berths_through_hit) <= CLEARLY_BEHIND * len(best.berths_through_hit)
    is_ruled_out = odds.exact and not odds[fired.cell]
    seems_to_fit = is_ruled_out and fired.berths_through_hit  # its ways would then mislead
    if best.open_hit and fired.hits and is_tight and not seems_to_fit:
        return Fault.TIGHT_SIDE
    if is_ruled_out:
        return Fault.RULED_OUT
    if not best.open_hit and len(fired.berths) <= CLEARLY_BEHIND * len(best.berths):
        return Fault.CRAMPED
    return Fault.LONG_ODDS
