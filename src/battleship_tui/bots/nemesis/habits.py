"""The habits of hiding that Nemesis looks out for in anyone."""

import numpy as np

from ...engine import Rules
from ...engine.location import all_cells
from ...odds.berths import BerthTable, Flags, Floats, berth_table
from ...odds.styles import people_style
from .areas import Area, blocks, corners, halves, rim
from .mixture import HidingHabit, lies_on

_APART, _TOGETHER = 0.03, 6.0  # values of `HidingHabit.touching`
_LAPSE = 0.01  # the weight of a berth that breaks a habit, against 1 for one that keeps it
_CORNER = 3.0  # the extra weight of a corner, for a ship that is tucked away on the rim
_STRAY = 0.5  # in a packed fleet, the shortest ship may be tucked away instead, with this weight


def common_habits(rules: Rules) -> list[HidingHabit]:
    """The habits, with shares that add up to 1.

    A trick needs only a small share, since a wreck or two give it away. Every share that is not
    for random fleets costs a little against them.
    """
    table, size = berth_table(rules), rules.size
    anywhere, people = np.ones(len(table.ships)), people_style(rules).weights
    on_rim = _mostly(_lies_within(table, rim(size)))
    inland = _mostly(~lies_on(table, rim(size)))
    shortest = table.length == min(rules.lengths)
    in_corner = _mostly(lies_on(table, corners(size, depth=1)))
    tucked = on_rim + _CORNER * in_corner  # where people put the ship that is slowest to find
    sides = [_mostly(_lies_within(table, half)) for half in halves(size).values()]
    packs = [_mostly(_lies_within(table, block)) for block in blocks(size)]
    across = np.array([ship.across for ship in table.ships])
    return [
        HidingHabit(0.59, anywhere),
        HidingHabit(0.03, anywhere, _TOGETHER),
        HidingHabit(0.04, people),
        HidingHabit(0.12, people, _APART),
        HidingHabit(0.015, on_rim),
        HidingHabit(0.015, on_rim, _APART),
        HidingHabit(0.07, np.where(shortest, tucked, anywhere)),
        HidingHabit(0.02, np.where(shortest, tucked, inland)),
        HidingHabit(0.02, _mostly(lies_on(table, rim(size)))),
        HidingHabit(0.01, _mostly(lies_on(table, corners(size)))),
        HidingHabit(0.01, _mostly(across)),
        HidingHabit(0.01, _mostly(~across)),
        *_one_of(sides, share=0.02),
        *_one_of([np.where(shortest, pack + _STRAY * tucked, pack) for pack in packs], share=0.03),
    ]


def _one_of(choices: list[Floats], share: float) -> list[HidingHabit]:
    """Habits with these weights, which divide a share equally."""
    return [HidingHabit(share / len(choices), weights) for weights in choices]


def _lies_within(table: BerthTable, area: Area) -> Flags:
    return ~lies_on(table, set(all_cells(table.size)) - area)


def _mostly(favoured: Flags) -> Floats:
    return np.where(favoured, 1.0, _LAPSE)
