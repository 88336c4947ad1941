"""The one judge of a shot. Hints, the adviser, the review and practice all ask it."""

from .costs import Judgement, judge
from .hider import hider_for

__all__ = ["Judgement", "hider_for", "judge"]
