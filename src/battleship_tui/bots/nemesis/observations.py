"""The habits that a memory shows beyond reasonable doubt, which Nemesis can tell the player.

Each possible habit gets a significance test: count how often it held, and ask how likely so high a
count would be in random play.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import exp, log, prod
from statistics import fmean
from typing import TypeVar

from ...engine import Fleet, Location, Rules, Ship
from ...engine.ship import all_berths
from ...saves.memory import Memory
from .areas import Area, blocks, corners, halves, rim

_COINCIDENCE = 0.005  # at most this often does one observation arise from random play

_T = TypeVar("_T")


@dataclass(frozen=True)
class Observation:
    """A habit that held `count` times out of `total`.

    Attributes:
        kind: Its name, by which `text` finds the sentence for it.
        chance: How often it would hold in random play.
    """

    kind: str
    count: int
    total: int
    chance: float

    @property
    def coincidence(self) -> float:
        """Chernoff's upper bound on the chance of so high a count in random play."""
        share = self.count / self.total
        if share <= self.chance or not self.chance:
            return 1.0
        pairs = ((share, self.chance), (1 - share, 1 - self.chance))
        return exp(self.total * sum(seen * log(due / seen) for seen, due in pairs if seen))


def observations(rules: Rules, memory: Memory) -> list[Observation]:
    """The habits that held at least half of the time and are hardly a coincidence, surest first."""
    fleets = [duel.fleet for duel in memory.duels]
    if not fleets:
        return []
    found = [*_of_ships(rules, fleets), *_of_fleets(rules, fleets), *_of_shots(rules, memory)]
    usual = [one for one in found if 2 * one.count >= one.total]
    sure = [one for one in usual if one.coincidence <= _COINCIDENCE]
    if any(one.kind == "rim" for one in sure):  # which says the same, and more
        sure = [one for one in sure if one.kind != "shore"]
    return sorted(sure, key=lambda one: one.coincidence)


def _of_ships(rules: Rules, fleets: Sequence[Fleet]) -> Iterator[Observation]:
    """What may be observed of single ships: where they lay, and which way round."""
    ships = [ship for fleet in fleets for ship in fleet.ships]
    edge, corner_cells = rim(rules.size), corners(rules.size)

    def tally(kind: str, holds: Callable[[Ship], bool]) -> Observation:
        return Observation(kind, _count(ships, holds), len(ships), fmean(_shares(rules, holds)))

    yield tally("rim", lambda ship: edge.issuperset(ship.cells))
    yield tally("shore", lambda ship: not edge.isdisjoint(ship.cells))
    yield tally("inland", lambda ship: edge.isdisjoint(ship.cells))
    yield tally("corner", lambda ship: not corner_cells.isdisjoint(ship.cells))
    yield tally("across", lambda ship: ship.across and ship.length > 1)
    yield tally("down", lambda ship: not ship.across)
    for name, half in halves(rules.size).items():
        yield tally(name, _within(half))


def _of_fleets(rules: Rules, fleets: Sequence[Fleet]) -> Iterator[Observation]:
    """What may be observed of whole fleets: ships left in place, packed together, or apart."""
    lengths, areas = rules.lengths, blocks(rules.size)
    if len(fleets) > 1:
        kept = sum(len(set(one.ships) & set(other.ships)) for one, other in pairwise(fleets))
        chance = fmean(lengths.count(n) / len(all_berths(rules.size, n)) for n in lengths)
        yield Observation("again", kept, len(lengths) * (len(fleets) - 1), chance)

    packed = _count(fleets, lambda fleet: any(all(map(_within(a), fleet.ships)) for a in areas))
    chance = len(areas) * prod(_shares(rules, _within(areas[0])))
    yield Observation("packed", packed, len(fleets), chance)

    if rules.touch:
        pairs = (combinations(fleet.ships, 2) for fleet in fleets)
        apart = _count(pairs, lambda ships: not any(a.clashes(b, touch=False) for a, b in ships))
        yield Observation("apart", apart, len(fleets), _chance_apart(rules, fleets[-1]))


def _of_shots(rules: Rules, memory: Memory) -> Iterator[Observation]:
    """What may be observed of the first shots: the same opening, and the rim first or last."""
    searches = [duel.shots for duel in memory.duels if duel.shots]
    if len(searches) > 1:
        openings = [shots[0] for shots in searches]
        same = len([cell for before, cell in pairwise(openings) if cell == before])
        yield Observation("opening", same, len(searches) - 1, 1 / rules.size**2)
        early = [cell for shots in searches for cell in shots[: rules.size]]
        edge = rim(rules.size)
        on_rim, chance = _count(early, lambda cell: cell in edge), len(edge) / rules.size**2
        yield Observation("rim first", on_rim, len(early), chance)
        yield Observation("rim last", len(early) - on_rim, len(early), 1 - chance)


def _count(things: Iterable[_T], holds: Callable[[_T], bool]) -> int:
    """Of how many of these things the test holds."""
    return len([thing for thing in things if holds(thing)])


def _within(area: Area) -> Callable[[Ship], bool]:
    """The test of whether a ship lies wholly in this area."""
    return lambda ship: area.issuperset(ship.cells)


def _shares(rules: Rules, holds: Callable[[Ship], bool]) -> list[float]:
    """For each ship of the fleet, the share of its berths of which this holds."""
    berths = {length: all_berths(rules.size, length) for length in rules.lengths}
    shares = {length: _count(ships, holds) / len(ships) for length, ships in berths.items()}
    return [shares[length] for length in rules.lengths]


def _chance_apart(rules: Rules, fleet: Fleet) -> float:
    """Roughly the chance that no two ships of a random fleet touch.

    It lays this fleet's ships in turn, and multiplies the chances that each would have kept clear
    of those before it.
    """
    chance, taken, near = 1.0, set[Location](), set[Location]()
    for ship in fleet.ships:
        free = [b for b in all_berths(rules.size, ship.length) if taken.isdisjoint(b.cells)]
        chance *= _count(free, lambda berth: near.isdisjoint(berth.cells)) / len(free)
        taken.update(ship.cells)
        near.update(ship.halo)
    return chance
