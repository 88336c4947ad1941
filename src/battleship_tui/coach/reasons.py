"""Why one shot is worse than another, as facts that can be seen on the chart."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine import Chart, Location
from ..odds import Odds


class Fault(Enum):
    """What was wrong with a shot. The first that applies is the one given."""

    REPEAT = auto()  # the cell had been tried
    NO_ROOM = auto()  # no ship afloat has room to lie on it
    LEFT_HIT = auto()  # it is away from a damaged ship, and the best shot is beside one
    LEFT_LINE = auto()  # the best shot lengthens a line of hits, and this does not
    RULED_OUT = auto()  # a ship has room, but in no layout of the whole fleet
    TIGHT_SIDE = auto()  # both are beside a hit, and fewer berths through a hit reach this one
    CRAMPED = auto()  # fewer berths cross it than cross the best cell
    LONG_ODDS = auto()  # only the count of whole layouts shows the difference


@dataclass(frozen=True)
class Spot:
    """What a player can see about one cell. Each ship is taken on its own, as if it were the last.

    Attributes:
        ships: The lengths of the ships afloat that have room to lie on the cell, longest first.
        ways: In how many ways they can, added up over those ships.
        ways_through_hit: How many of those ways also cover an open hit.
        hits: A hit beside the cell on a ship afloat, and then any more in line behind it.
    """

    cell: Location
    chance: float
    ships: tuple[int, ...]
    ways: int
    ways_through_hit: int
    hits: tuple[Location, ...]

    @staticmethod
    def of(chart: Chart, odds: Odds, cell: Location) -> "Spot":
        """Look at a cell of the chart."""
        if cell in chart.tried:
            return Spot(cell, 0.0, (), 0, 0, ())
        by_length = {
            length: [berth for berth in chart.berths(length) if cell in berth.cells]
            for length in set(chart.afloat)
        }
        berths = [berth for length in chart.afloat for berth in by_length[length]]
        return Spot(
            cell,
            odds[cell],
            ships=tuple(length for length in chart.afloat if by_length[length]),
            ways=len(berths),
            ways_through_hit=len([b for b in berths if chart.open_hits.intersection(b.cells)]),
            hits=max((_line_of_hits(chart, cell, side) for side in cell.sides()), key=len),
        )


@dataclass(frozen=True)
class Reason:
    """Why the shot at `fired` was worse than one at `best`, on this chart."""

    fault: Fault
    chart: Chart
    fired: Spot
    best: Spot

    @staticmethod
    def of(chart: Chart, odds: Odds, cell: Location, best_cell: Location) -> "Reason":
        """Compare a shot with one that has better odds."""
        fired, best = Spot.of(chart, odds, cell), Spot.of(chart, odds, best_cell)
        return Reason(_fault(chart, odds, fired, best), chart, fired, best)


def is_beside_open_hit(chart: Chart, cell: Location) -> bool:
    """Whether the cell shares a side with a hit that may be on a ship afloat."""
    return not chart.open_hits.isdisjoint(cell.sides())


def _fault(chart: Chart, odds: Odds, fired: Spot, best: Spot) -> Fault:
    if fired.cell in chart.tried:
        return Fault.REPEAT
    if not fired.ships:
        return Fault.NO_ROOM
    if best.hits and not is_beside_open_hit(chart, fired.cell):
        return Fault.LEFT_HIT
    if len(best.hits) > 1 and len(fired.hits) == 1:
        return Fault.LEFT_LINE
    if odds.exact and not fired.chance:
        return Fault.RULED_OUT
    if best.hits and fired.hits and fired.ways_through_hit < best.ways_through_hit:
        return Fault.TIGHT_SIDE
    if not best.hits and fired.ways < best.ways:
        return Fault.CRAMPED
    return Fault.LONG_ODDS


def _line_of_hits(chart: Chart, cell: Location, side: Location) -> tuple[Location, ...]:
    """The unbroken line of live hits that starts at `side` and runs away from `cell`."""
    step = side.row - cell.row, side.column - cell.column
    line = []
    while side in chart.live_hits:
        line.append(side)
        side = side.moved(*step)
    return tuple(line)
