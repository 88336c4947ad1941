"""True odds: the share of all layouts that fit a chart which put a ship on each cell.

The names in `__all__` are public. The modules that define them are not.
`docs/odds.md` has a glossary and a worked example.

The inner loops write `values * flags` for "these values where the flags are set, and 0 elsewhere",
since it is about four times as fast as `np.where`.
"""

from .chances import Odds, true_odds

__all__ = ["Odds", "true_odds"]
