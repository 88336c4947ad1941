"""The true odds: for each cell, the share of all layouts that fit a chart with a ship on it.

The names in `__all__` are public. The modules that define them are not. docs/odds.md has a worked
example. Start with `chances`, which counts a chart exactly if it can, and else estimates it.

1. `berths` finds the ways in which each ship could lie. All the rest works on its arrays.
2. `counting` covers the hits in every way, and adds the other ships, longest first. It counts the
   last three by a formula (`last_ships`), and the mirror images of a symmetric board only once.
3. `sweep` counts a crowded board that is too much for that, cell by cell.
4. Failing both, `deduction` rules berths out, `sampling` draws layouts at random, and `estimate`
   makes up for a poor sample.

For a fleet hidden by a person, `people` gives each berth a weight. A layout then counts for the
product of its berths' weights.

The inner loops write `values * flags` for "these values where the flags are set, and 0 elsewhere",
since it is about four times as fast as `np.where`.
"""

from .chances import Odds, true_odds

__all__ = ["Odds", "true_odds"]
