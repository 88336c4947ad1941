"""A fleet's ships by name: which are sunk, how damaged, and where they lie if that may be seen."""

from typing import NamedTuple

from ..engine import Chart, Fleet, Location, Ship


class Vessel(NamedTuple):
    """One ship of a fleet.

    Attributes:
        ship: Where it lies, if that is known.
        sunk_at: The cell of the shot that sank it.
        damaged: Which of its cells are known to be hit, counted from the bow.
    """

    name: str
    length: int
    ship: Ship | None = None
    sunk_at: Location | None = None
    damaged: frozenset[int] = frozenset()

    @property
    def sunk(self) -> bool:
        return self.sunk_at is not None


def own_roster(chart: Chart, fleet: Fleet) -> list[Vessel]:
    """A fleet that is in view from the start, so that each ship has its name from the start."""
    names = chart.rules.ship_names
    return [_seen(name, ship, chart) for name, ship in zip(names, fleet.ships, strict=True)]


def enemy_roster(chart: Chart, fleet: Fleet | None = None) -> list[Vessel]:
    """A hidden fleet, as the chart tells of it; or all of it, once `fleet` may be shown.

    Ships of one length cannot be told apart, so they take their names in the order sunk.
    """
    known = fleet.ships if fleet else chart.wrecks
    sinkings = list(chart.sinkings)
    all_sunk = len(sinkings) == len(chart.rules.lengths)
    survivors = list(fleet.afloat(chart)) if fleet else []
    vessels = []
    for name, length in zip(chart.rules.ship_names, chart.rules.lengths, strict=True):
        if sinking := next((shot for shot in sinkings if shot.length == length), None):
            sinkings.remove(sinking)
            wreck = next((ship for ship in known if sinking.cell in ship.cells), None)
            vessels.append(Vessel(name, length, wreck, sinking.cell, frozenset(range(length))))
        elif survivor := next((ship for ship in survivors if ship.length == length), None):
            survivors.remove(survivor)
            vessels.append(_seen(name, survivor, chart))
        elif all_sunk and (vague := next((shot for shot in sinkings if not shot.length), None)):
            sinkings.remove(vague)
            vessels.append(Vessel(name, length, None, vague.cell, frozenset(range(length))))
        else:
            vessels.append(Vessel(name, length))
    return vessels


def _seen(name: str, ship: Ship, chart: Chart) -> Vessel:
    sunk_at = next((shot.cell for shot in chart.sinkings if shot.cell in ship.cells), None)
    damaged = frozenset(part for part, cell in enumerate(ship.cells) if cell in chart.hits)
    return Vessel(name, ship.length, ship, sunk_at, damaged)
