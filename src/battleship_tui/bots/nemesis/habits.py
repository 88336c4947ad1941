"""The habits of hiding that Nemesis looks out for in anyone."""

from collections.abc import Collection

import numpy as np

from ...engine import Rules
from ...engine.location import all_cells
from ...odds.berths import BerthTable, Flags, Floats, berth_table
from ...odds.styles import people_style
from .areas import Area, blocks, corners, halves, rim
from .mixture import Habit, lies_on

_APART, _TOGETHER = 0.03, 6.0  # values of `Habit.touching`
_LAPSE = 0.01  # the weight of a berth that breaks a habit, against 1 for one that keeps it


def common_habits(rules: Rules) -> list[Habit]:
    """The habits, with shares that add up to 1.

    A trick needs only a small share, since a wreck or two give it away. Every share that is not
    for random fleets costs a little against them.
    """
    table, size = berth_table(rules), rules.size
    anywhere, people = np.ones(len(table.ships)), people_style(rules).weights
    on_rim = _mostly(_lies_within(table, rim(size)))
    inland = _mostly(~lies_on(table, rim(size)))
    shortest = table.length == min(rules.lengths)
    across = np.array([ship.across for ship in table.ships])
    return [
        Habit(0.61, anywhere),
        Habit(0.03, anywhere, _TOGETHER),
        Habit(0.04, people),
        Habit(0.12, people, _APART),
        Habit(0.015, on_rim),
        Habit(0.015, on_rim, _APART),
        Habit(0.05, np.where(shortest, on_rim, anywhere)),
        Habit(0.02, np.where(shortest, on_rim, inland)),
        Habit(0.02, _mostly(lies_on(table, rim(size)))),
        Habit(0.01, _mostly(lies_on(table, corners(size)))),
        Habit(0.01, _mostly(across)),
        Habit(0.01, _mostly(~across)),
        *_in_one_of(table, halves(size).values(), share=0.02),
        *_in_one_of(table, blocks(size), share=0.03),
    ]


def _in_one_of(table: BerthTable, areas: Collection[Area], share: float) -> list[Habit]:
    return [Habit(share / len(areas), _mostly(_lies_within(table, area))) for area in areas]


def _lies_within(table: BerthTable, area: Area) -> Flags:
    return ~lies_on(table, set(all_cells(table.size)) - area)


def _mostly(favoured: Flags) -> Floats:
    return np.where(favoured, 1.0, _LAPSE)
