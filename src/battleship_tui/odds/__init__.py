"""True odds: the share of all layouts that fit a chart which put a ship on each cell.

The names in `__all__` are public. The modules that define them are not.
"""

from .chances import Odds, true_odds

__all__ = ["Odds", "true_odds"]
