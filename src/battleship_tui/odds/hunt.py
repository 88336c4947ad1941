"""The chance of winning a one-ship game within its shot limit."""

from collections import Counter
from itertools import chain

from ..engine import Location, Rules
from ..engine.ship import placements


def win_chance(rules: Rules) -> float | None:
    """The chance of winning by always firing at the first of the best cells.

    None if the rules have several ships, or no limit.
    """
    if len(rules.lengths) > 1 or rules.max_shots is None:
        return None
    (length,) = rules.lengths
    berths = [frozenset(ship.cells) for ship in placements(rules.size, length)]
    return _wins(berths, rules.max_shots - length) / len(berths)


def _wins(berths: list[frozenset[Location]], spare_misses: int) -> int:
    """On how many of these berths the ship is sunk in time. Each is given by its unhit cells."""
    if len(berths) == 1 or not berths[0]:
        return len(berths)
    wins = 0
    counts = Counter(sorted(chain(*berths)))  # sorted, so that ties go to the first cell
    while berths and spare_misses >= 0:
        cell = max(counts, key=counts.__getitem__)
        struck = [berth for berth in berths if cell in berth]
        wins += _wins([berth - {cell} for berth in struck], spare_misses)
        berths = [berth for berth in berths if cell not in berth]
        counts.subtract(chain(*struck))
        spare_misses -= 1
    return wins
