"""One shot, held against the judge's: its cost, its grade, and why."""

from dataclasses import dataclass
from functools import cached_property

from ..engine import Location
from ..judge import Judgement
from .reasons import Reason

# The least cost, in shots, that earns each grade.
GRADES = (("best", 0.0), ("good", 0.01), ("inaccuracy", 0.1), ("mistake", 0.3), ("blunder", 0.7))
POOR = ("inaccuracy", "mistake", "blunder")
SERIOUS = ("mistake", "blunder")


def grade_of(cost: float) -> str:
    """One of `GRADES`. It goes by the cost as the player reads it, to two places."""
    return next(name for name, least in reversed(GRADES) if round(cost, 2) >= least)


@dataclass(frozen=True)
class Choice:
    """A shot at `cell`, where the judge would have fired at `advised`. They may be the same."""

    judgement: Judgement
    cell: Location
    advised: Location

    @staticmethod
    def of(judgement: Judgement, cell: Location) -> "Choice":
        """The choice of a turn's only shot."""
        return Choice(judgement, cell, judgement.advice(1, preferring=[cell])[0])

    @cached_property
    def cost(self) -> float:
        """How much longer this choice makes the game, from 0 to 1 shot."""
        return self.judgement.cost(self.cell, instead_of=self.advised)

    @cached_property
    def grade(self) -> str:
        return grade_of(self.cost)

    @property
    def is_poor(self) -> bool:
        return self.grade in POOR

    @cached_property
    def is_praised(self) -> bool:
        """Whether it found the one cell that was not poor. A sure hit takes no finding."""
        others = [cost for cell, cost in self.judgement.costs.items() if cell != self.cell]
        is_sure = round(self.judgement.odds[self.cell], 9) == 1
        return bool(others) and not is_sure and not self.cost and grade_of(min(others)) in POOR

    @cached_property
    def reason(self) -> Reason | None:
        """Why the shot was poor, or None if it was not."""
        return Reason.of(self.judgement, self.cell, self.advised) if self.is_poor else None
