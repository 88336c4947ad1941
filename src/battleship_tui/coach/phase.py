"""The two things that a player does, which are scored and practised apart."""

from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the menu opens sooner without it
    from ..engine import Chart


class Phase(StrEnum):
    """Looking for a ship, or sinking one that has been hit. Stored reviews use the values."""

    SEARCHING = "searching"
    SINKING = "finishing"

    @staticmethod
    def of(chart: "Chart") -> "Phase":
        """The phase that a position is in: sinking if a hit is open, or else searching."""
        return Phase.SINKING if chart.open_hits else Phase.SEARCHING
