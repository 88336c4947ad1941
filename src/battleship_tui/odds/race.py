"""The chance of winning a duel from some position: a logistic regression on how the race stands.

A duel is a race to clear a board. The misses that a side still needs grow with its *doubt*, which
is the logarithm of the number of layouts that fit its chart. They grow faster if a short ship is
afloat, and if the side wastes shots. A lead counts for less while much doubt is left.
"""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..engine import Chart
from .berths import Floats
from .chances import Odds


class Task(NamedTuple):
    """What one side has left to do. `shortest` is the length of the shortest ship to sink."""

    doubt: float
    shortest: int
    hits: int

    @staticmethod
    def of(chart: Chart, odds: Odds) -> "Task":
        """The task at a chart that has these odds. Under measured rules, they are always exact."""
        return Task(
            log(odds.layouts or 1), min(chart.afloat), sum(chart.rules.lengths) - len(chart.hits)
        )


class Waste(NamedTuple):
    """The share of a side's shots that were avoidable: of all, and of those that searched.

    The second tells a weak player who had little to sink from a better one.
    """

    overall: float
    searching: float

    @staticmethod
    def of(costs: Sequence[tuple[float, bool]]) -> "Waste":
        """The waste of some shots, from the cost of each and whether it was searching."""
        return Waste(fmean(c for c, _ in costs), fmean(c for c, searched in costs if searched))


class Race(NamedTuple):
    """The positions of one duel, each before a turn.

    Attributes:
        tasks: For each position, the `Task` of each seat.
        to_move: For each position, the seat that is to move.
    """

    tasks: ArrayLike
    to_move: ArrayLike
    waste: Sequence[Waste]

    def chances(self, weights: Sequence[float]) -> list[float]:
        """For each position, the chance that seat 0 wins."""
        return list(map(float, 1 / (1 + np.exp(-self.terms() @ weights))))

    def terms(self) -> Floats:
        """A row for each position. Every term changes its sign if the two seats change places."""
        tasks = np.asarray(self.tasks)
        own, own_variance = _shots_left(tasks[:, 0], self.waste[0].overall)
        other, other_variance = _shots_left(tasks[:, 1], self.waste[1].overall)
        lead = np.column_stack([other - own, 0.5 - np.asarray(self.to_move)])
        spread = np.sqrt(own_variance + other_variance)
        skill = np.tile(np.subtract(self.waste[1], self.waste[0]), (len(tasks), 1))
        return np.column_stack([lead / spread[:, None], skill])


def _shots_left(tasks: Floats, waste: float) -> tuple[Floats, Floats]:
    """The terms whose weighted sum stands for a side's shots left, and roughly their variance."""
    doubt, shortest, hits = tasks.T
    root = np.sqrt(doubt)
    clues = hits * root / (1 + root)  # while there is doubt, each hit to come will lessen it
    terms = [doubt, root, root / shortest, hits, clues, waste * doubt, waste * hits]
    return np.column_stack(terms), 0.1 + doubt + waste * (6 * doubt + 2)
