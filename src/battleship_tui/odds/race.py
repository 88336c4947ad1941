"""The chance of winning a duel from some position: a logistic regression on how the race stands.

A duel is a race to clear a board. The misses that a side still needs grow with its *doubt*, which
is the logarithm of the number of layouts that fit its chart. They grow faster if a short ship is
afloat, and if the side wastes shots. A lead counts for less while much doubt is left.
"""

from collections.abc import Sequence
from math import log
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


class Race(NamedTuple):
    """The positions of one duel, each before a turn.

    Attributes:
        tasks: For each position, the `Task` of each seat.
        waste: For each seat, the share of its shots that were avoidable over the whole duel.
        to_move: For each position, the seat that is to move; or a half, to favour neither.
    """

    tasks: ArrayLike
    waste: tuple[float, float]
    to_move: ArrayLike

    def chances(self, weights: Sequence[float]) -> list[float]:
        """For each position, the chance that seat 0 wins."""
        return list(map(float, 1 / (1 + np.exp(-self.terms() @ weights))))

    def terms(self) -> Floats:
        """A row for each position. Every term changes its sign if the two seats change places."""
        sides = (_shots_left(np.asarray(self.tasks)[:, seat], self.waste[seat]) for seat in (0, 1))
        (own, own_spread), (other, other_spread) = sides
        lead = np.column_stack([other - own, 1 - 2 * np.asarray(self.to_move)])
        spread = np.sqrt(0.5 + own_spread + other_spread)
        skill = np.full_like(spread, self.waste[1] - self.waste[0])
        return np.column_stack([lead / spread[:, None], skill])


def _shots_left(tasks: Floats, waste: float) -> tuple[Floats, Floats]:
    """The terms whose weighted sum stands for a side's shots left, and the variance of that."""
    doubt, shortest, hits = tasks.T
    root = np.sqrt(doubt)
    wasted = waste * np.column_stack([doubt, hits, np.ones_like(hits)])
    return np.column_stack([doubt, root, root / shortest, hits, wasted]), doubt
