"""The chance that perfect play wins a one-ship game within its shot limit.

A shot splits the berths that are left into those that it hits and those that it misses. The search
tries every such split, and counts the berths on which the ship is sunk before the misses run out.
A set of berths is held as the bits of an `int`.
"""

from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction

from ..cancelling import checkpoint
from ..engine import Location, Rules
from ..engine.ship import all_berths
from .counting import TooManyError

_MOST_WORK = 1_500_000  # shots looked at, which takes about a second
_MOST_MISSES = 60  # each one makes the search a level deeper


def win_chance(rules: Rules) -> Fraction | None:
    """The chance that perfect play sinks the ship in time.

    It is None if the rules have several ships or no limit, or if there is too much to search.
    """
    if len(rules.lengths) > 1 or rules.max_shots is None:
        return None
    ships = all_berths(rules.size, rules.lengths[0])
    through: dict[Location, int] = defaultdict(int)
    for bit, ship in enumerate(ships):
        for cell in ship.cells:
            through[cell] |= 1 << bit
    known: dict[tuple[int, int], int] = {}
    work = 0

    def wins(berths: int, misses: int, shots: Collection[int]) -> int:
        """On how many of these berths the ship can be sunk, with at most this many misses.

        Each of `shots` is the set of berths that one cell would hit.
        """
        nonlocal work
        if not misses or berths.bit_count() <= misses + 1:
            return min(berths.bit_count(), misses + 1)
        if (berths, misses) in known:
            return known[berths, misses]
        checkpoint()
        if (work := work + len(shots)) > _MOST_WORK or misses > _MOST_MISSES:
            raise TooManyError
        shots = {berths & hit for hit in shots} - {0, berths}
        if_hit = {hit: wins(hit, misses, shots) for hit in shots}
        # After a miss, each later shot can do no better than the best one could do now.
        if_missed = sum(max(wins(hit, left, shots) for hit in shots) for left in range(misses))
        best = 0
        for hit in sorted(shots, key=if_hit.__getitem__, reverse=True):
            if best >= min(berths.bit_count(), if_hit[hit] + if_missed):
                break
            best = max(best, if_hit[hit] + wins(berths & ~hit, misses - 1, shots))
        known[berths, misses] = best
        return best

    try:
        won = wins(2 ** len(ships) - 1, rules.max_shots - rules.lengths[0], through.values())
    except TooManyError:
        return None
    return Fraction(won, len(ships))
