"""Shows why a shot was poor: the ships that could lie on its cell and on the better one."""

from itertools import chain, zip_longest
from typing import NamedTuple

from textual.content import Content

from ....coach.reasons import Reason, Spot
from ....engine import Ship
from ....engine.modes import Mode
from ....text.reasons import tell_ways
from ...board.looks import Finish, Heat, Looks
from ..position import position_looks


class _Side(NamedTuple):
    """How the ways at one of the two cells are drawn: their ship, their water and their words."""

    finish: Finish
    heat: int
    colour: str


_SIDES = (_Side("clash", 7, "$error"), _Side("held", 15, "$success"))


class Way(NamedTuple):
    """One ship on one of the two cells. `number` counts that cell's ways from 1."""

    spot: Spot
    number: int
    ship: Ship


def ways_in_turn(reason: Reason) -> list[Way]:
    """One way at the fired cell, then one at the best, and so on for as long as either lasts."""
    each = [
        [Way(spot, number, ship) for number, ship in enumerate(ships, start=1)]
        for spot, ships in reason.ways_compared.items()
    ]
    return [way for way in chain(*zip_longest(*each)) if way]


def way_looks(reason: Reason, way: Way) -> Looks:
    """The way's ship, over the water that any way at either cell reaches."""
    chart = reason.judgement.chart
    looks = position_looks(chart)
    for (spot, ships), side in zip(reason.ways_compared.items(), _SIDES, strict=True):
        reach = {cell for ship in ships for cell in ship.cells}
        looks.change(reach.difference(chart.hits, way.ship.cells), heat=Heat("", side.heat))
        if spot is way.spot:
            name = chart.names_afloat[chart.afloat.index(way.ship.length)]
            looks.add_ship(way.ship, name, side.finish)
    return looks


def way_lines(reason: Reason, way: Way, mode: Mode) -> list[Content]:
    """A line for each cell, which counts its ways."""
    return [
        Content.styled(
            tell_ways(reason, spot, way.number if spot is way.spot else None, mode),
            f"bold {side.colour}" if spot is way.spot else side.colour,
        )
        for spot, side in zip(reason.ways_compared, _SIDES, strict=True)
    ]
