"""A fleet's ships by name: which are sunk, how damaged, and where they lie if that may be seen."""

from typing import NamedTuple

from ..engine import Chart, Fleet, Ship


class Vessel(NamedTuple):
    """One ship of a fleet.

    Attributes:
        ship: Where it lies, if that is known.
        damaged: Which of its cells are known to be hit, counted from the bow. Where the ship
            is not known, they are a tally of the hits that named it.
    """

    name: str
    length: int
    ship: Ship | None = None
    sunk: bool = False
    damaged: frozenset[int] = frozenset()


def roster(chart: Chart, fleet: Fleet | None = None) -> list[Vessel]:
    """A fleet's ships as the chart tells of them; or all of them, if `fleet` may be shown."""
    known = (fleet.placed or fleet.ships) if fleet else chart.wrecks
    survivors = (ship for ship in known if fleet and not chart.hits.issuperset(ship.cells))
    all_sunk = len(chart.sinkings) == len(chart.rules.lengths)
    vague = (shot for shot in chart.sinkings if all_sunk and not shot.length)
    vessels = []
    for identity, name in enumerate(chart.rules.ship_names):
        length = chart.rules.lengths[identity]
        if sinking := chart.sunk.get(identity) or next(vague, None):
            wreck = next((ship for ship in known if sinking.cell in ship.cells), None)
            vessels.append(Vessel(name, length, wreck, True, frozenset(range(length))))
        elif ship := next(survivors, None):
            damaged = frozenset(n for n, cell in enumerate(ship.cells) if cell in chart.hits)
            vessels.append(Vessel(name, length, ship, damaged=damaged))
        else:
            hits = [shot for shot in chart.named if shot.identity == identity]
            vessels.append(Vessel(name, length, damaged=frozenset(range(len(hits)))))
    return vessels
