"""What the opponent's past fleets say about their next one."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ...engine import Rules, Ship
from ...odds.berths import BerthTable, Floats, Ints, berth_table
from ...odds.symmetry import mirror_images
from ...saves.memory import Memory
from .habits import common_habits
from .mixture import HidingHabit, Mixture

_FADE = 0.8  # what a duel counts for, against the one after it
_OPEN_MIND = 2.0  # the common habits keep their shares with the weight of this many duels
_SAME_FLEET, _SAME_BERTHS, _MIRRORED, _SAME_WATERS = 0.2, 0.05, 0.05, 0.1  # their shares
_MOVED = 0.1  # the chance that a ship is somewhere new, in a fleet that is otherwise the same


@lru_cache(maxsize=2)
def expect(rules: Rules, memory: Memory) -> Mixture:
    """The habits that this opponent may have, before the first shot."""
    common = common_habits(rules)
    stranger = Mixture(rules, common)
    if not memory.duels:
        return stranger
    fleets = [duel.fleet.ships for duel in memory.duels]
    recency = np.array([_FADE**age for age in reversed(range(len(fleets)))])
    shown = recency @ np.array([stranger.beliefs(ships) for ships in fleets])
    shares = (_OPEN_MIND * stranger.beliefs(()) + shown) / (_OPEN_MIND + recency.sum())
    learned = [replace(habit, share=share) for habit, share in zip(common, shares, strict=True)]
    own = _own_habits(berth_table(rules), fleets, recency / recency.sum())
    return Mixture(rules, learned + own)


def _own_habits(
    table: BerthTable, fleets: list[tuple[Ship, ...]], recency: Floats
) -> list[HidingHabit]:
    """A past fleet again; ships from any of them, as they lay or mirrored; and the same waters."""
    uses = [np.array([counts[ship] for ship in table.ships]) for counts in map(Counter, fleets)]
    again = np.array([_favouring(table, used) for used in uses])
    mirrored = np.array([_favouring(table, used[mirror_images(table)].sum(0)) for used in uses])
    visits = np.append(table.on_cells(recency @ again), 0)  # the 0 is for the padding in `cells`
    return [
        *(HidingHabit(_SAME_FLEET * share, row) for share, row in zip(recency, again, strict=True)),
        HidingHabit(_SAME_BERTHS, recency @ again),
        HidingHabit(_MIRRORED, recency @ mirrored),
        HidingHabit(_SAME_WATERS, visits[table.cells].sum(1) ** 2),
    ]


def _favouring(table: BerthTable, used: Ints) -> Floats:
    """The chance of each berth among those of its length, if it is most likely a used one."""
    same = used / np.bincount(table.kind, used)[table.kind]
    return np.asarray((1 - _MOVED) * same + _MOVED / np.bincount(table.kind)[table.kind])
