"""Several habits of hiding at once, each believed as far as it explains the answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ...engine import Location, Rules, Ship
from ...odds.berths import Berths, BerthTable, Flags, Floats, berth_table

_TINY = 1e-100  # stands in for 0, to be divided by or to have a logarithm


@dataclass(frozen=True, eq=False)
class HidingHabit:
    """One way of hiding a fleet.

    Attributes:
        share: How many hiders have this habit, relative to the other habits.
        weights: How much they favour each berth of `berth_table(rules)`; all above 0.
        touching: What a berth's weight is multiplied by, for each ship that it would touch.
    """

    share: float
    weights: Floats
    touching: float = 1.0


class Mixture:
    """Habits as arrays, with one row for each. Every ship is counted on its own, for speed."""

    def __init__(self, rules: Rules, habits: Sequence[HidingHabit]) -> None:
        self._table = berth_table(rules)
        self._shares = np.array([habit.share for habit in habits])
        self._weights = np.array([habit.weights for habit in habits])
        self._touching = np.array([[habit.touching if rules.touch else 0.0] for habit in habits])
        self._index = {ship: berth for berth, ship in enumerate(self._table.ships)}
        # `weights @ self._is_kind` adds up the weights of the berths of each length.
        self._is_kind = np.eye(len(set(rules.lengths)))[self._table.kind]

    def beliefs(self, ships: Iterable[Ship]) -> Floats:
        """For each habit, the chance that whoever laid these ships has it."""
        evidence, _ = self._lay(ships)
        return self._believe(evidence)

    def chances(self, berths: Berths) -> Floats:
        """For each berth, the chance of a ship afloat on it, by the misses and the wrecks."""
        chart, table = berths.chart, self._table
        evidence, weights = self._lay(chart.wrecks)
        before = weights @ self._is_kind + _TINY
        weights[:, ~berths.possible | (berths.damage == table.length)] = 0
        left = weights @ self._is_kind + _TINY
        afloat = np.array([chart.afloat.count(length) for length in berths.lengths], np.float64)
        # A habit explains the misses as far as its ships would all have kept out of their way.
        beliefs = self._believe(evidence + np.log(left / before) @ afloat)
        by_kind = weights.T @ (beliefs[:, None] * afloat / left)
        return np.asarray((by_kind * self._is_kind).sum(1))

    def _lay(self, ships: Iterable[Ship]) -> tuple[Floats, Floats]:
        """For each habit, the log of the chance of these ships, and its weights for the next."""
        table, weights = self._table, self._weights.copy()
        evidence = np.zeros(len(weights))
        for ship in ships:
            berth = self._index[ship]
            total = weights @ self._is_kind[:, table.kind[berth]]
            evidence += np.log(weights[:, berth] / total)
            weights[:, lies_on(table, ship.cells)] = 0
            weights[:, lies_on(table, ship.halo)] *= self._touching
        return evidence, weights

    def _believe(self, evidence: Floats) -> Floats:
        beliefs = self._shares * np.exp(evidence - evidence.max())
        return np.asarray(beliefs / beliefs.sum())


def lies_on(table: BerthTable, cells: Iterable[Location]) -> Flags:
    """Whether each berth lies on any of these cells. Cells off the board are ignored."""
    lines = table.lines(cell for cell in cells if cell.is_on(table.size))
    return np.asarray(lines[table.line] & table.cell_mask, bool)
