"""Why one shot is worse than another, as facts that can be seen on the chart."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from math import dist

from ..engine import Chart, Location, Ship
from ..judge import Judgement


class Fault(Enum):
    """What was wrong with a shot. The first that applies is the one given."""

    REPEAT = auto()  # the cell had been tried
    NO_ROOM = auto()  # no ship afloat has room to lie on it
    POOR_PLAN = auto()  # it is as likely to hit, but a search shows that it leaves more to do
    LEFT_HIT = auto()  # it is away from a damaged ship, and the best shot follows one
    LEFT_LINE = auto()  # the best shot lengthens a line of hits, and this does not
    RULED_OUT = auto()  # a ship has room, but in no layout of the whole fleet
    TIGHT_SIDE = auto()  # both follow a hit, and fewer berths through a hit reach this one
    CRAMPED = auto()  # fewer berths cross it than cross the best cell
    LONG_ODDS = auto()  # only the count of whole layouts shows the difference


@dataclass(frozen=True)
class Spot:
    """What a player can see about one cell. Each ship is taken on its own, as if it were the last.

    Attributes:
        ways: How each ship afloat could lie on the cell, longest first. A berth that two ships
            could take is here twice.
        ways_through_hit: Those of the ways that also cover an open hit.
        open_hit: The nearest hit that one of those ways covers, and that no wreck could claim.
        hits: A hit beside the cell on a ship afloat, and then any more in line behind it.
    """

    cell: Location
    chance: float
    ways: tuple[Ship, ...]
    ways_through_hit: tuple[Ship, ...]
    open_hit: Location | None
    hits: tuple[Location, ...]

    @staticmethod
    def of(judgement: Judgement, cell: Location) -> "Spot":
        chart = judgement.chart
        if cell in chart.tried:
            return Spot(cell, 0.0, (), (), None, ())
        berths = {length: chart.berths(length) for length in set(chart.afloat)}
        ways = tuple(way for length in chart.afloat for way in berths[length] if cell in way.cells)
        reached = sorted(chart.live_hits & {part for way in ways for part in way.cells})
        return Spot(
            cell,
            judgement.odds[cell],
            ways,
            ways_through_hit=tuple(way for way in ways if chart.open_hits.intersection(way.cells)),
            open_hit=min(reached, key=partial(dist, cell), default=None),
            hits=max((_line_of_hits(chart, cell, side) for side in cell.sides()), key=len),
        )

    def ships(self, chart: Chart) -> list[int]:
        """The lengths of the ships afloat that have room to lie on the cell."""
        return [length for length in chart.afloat if any(w.length == length for w in self.ways)]


@dataclass(frozen=True)
class Reason:
    """Why the shot at `fired` was worse than one at `best`."""

    judgement: Judgement
    fired: Spot
    best: Spot

    @staticmethod
    def of(judgement: Judgement, cell: Location, best_cell: Location) -> "Reason":
        return Reason(judgement, Spot.of(judgement, cell), Spot.of(judgement, best_cell))

    @property
    def fault(self) -> Fault:
        chart, fired, best = self.judgement.chart, self.fired, self.best
        if fired.cell in chart.tried:
            return Fault.REPEAT
        if not fired.ways:
            return Fault.NO_ROOM
        if self.judgement.exact and round(fired.chance - best.chance, 9) >= 0:
            return Fault.POOR_PLAN
        if best.open_hit and not is_beside_open_hit(chart, fired.cell):
            return Fault.LEFT_HIT
        if len(best.hits) > 1 and len(fired.hits) == 1:
            return Fault.LEFT_LINE
        if self.judgement.odds.exact and not fired.chance:
            return Fault.RULED_OUT
        if (
            best.open_hit
            and fired.hits
            and len(fired.ways_through_hit) < len(best.ways_through_hit)
        ):
            return Fault.TIGHT_SIDE
        if not best.open_hit and len(fired.ways) < len(best.ways):
            return Fault.CRAMPED
        return Fault.LONG_ODDS

    @property
    def ways_compared(self) -> dict[Spot, tuple[Ship, ...]]:
        """The ways at the fired cell and at the best: from a hit, if the best follows one."""
        return {
            spot: spot.ways_through_hit if self.best.open_hit else spot.ways
            for spot in (self.fired, self.best)
        }


def is_beside_open_hit(chart: Chart, cell: Location) -> bool:
    """Whether the cell shares a side with a hit that may be on a ship afloat."""
    return not chart.open_hits.isdisjoint(cell.sides())


def _line_of_hits(chart: Chart, cell: Location, side: Location) -> tuple[Location, ...]:
    """The unbroken line of live hits that starts at `side` and runs away from `cell`."""
    step = side.row - cell.row, side.column - cell.column
    line = []
    while side in chart.live_hits:
        line.append(side)
        side = side.moved(*step)
    return tuple(line)
