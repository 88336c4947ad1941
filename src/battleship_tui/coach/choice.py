"""One shot, held against the one that the judge would have fired: its cost, its grade, and why."""

from dataclasses import dataclass, field
from functools import cached_property

from ..engine import Location
from ..judge import Judgement
from .lessons import Idea, slip
from .phase import Phase
from .reasons import CLEARLY_BEHIND, Fault, Reason, hits_in_line

# The least cost, in shots, that earns each grade.
GRADES = (("best", 0.0), ("good", 0.01), ("inaccuracy", 0.1), ("mistake", 0.3), ("blunder", 0.7))
POOR = ("inaccuracy", "mistake", "blunder")


def grade_of(cost: float) -> str:
    """The grade that a cost earns.

    The cost is first rounded to two places, as the player reads it.
    """
    return next(name for name, least in reversed(GRADES) if round(cost, 2) >= least)


@dataclass(frozen=True)
class Choice:
    """A shot at `cell`, where the judge would have fired at `advised`. They may be the same.

    Attributes:
        ideas: In a lesson, what the shot is held to. It is then poor only if it is a slip.
    """

    judgement: Judgement
    cell: Location
    advised: Location
    ideas: tuple[Idea, ...] = field(default=(), kw_only=True)

    @staticmethod
    def of(judgement: Judgement, cell: Location, ideas: tuple[Idea, ...] = ()) -> "Choice":
        """Weigh a shot that was the only one of its turn."""
        return Choice(judgement, cell, judgement.advice(1, preferring=[cell])[0], ideas=ideas)

    @property
    def phase(self) -> Phase:
        """What the player was doing: searching, or sinking a ship that had been hit."""
        return Phase.of(self.judgement.chart)

    @cached_property
    def cost(self) -> float:
        """How much longer this choice makes the game, from 0 to 1 shot."""
        return self.judgement.cost(self.cell, instead_of=self.advised)

    @cached_property
    def grade(self) -> str:
        """One of `GRADES`, or in a lesson either `slip` or `good`.

        A shot whose fault a person could not have seen is still good.
        """
        if self.ideas:
            return "slip" if self.reason else "good"
        grade = grade_of(self.cost)
        return "good" if grade in POOR and not self.reason else grade

    @property
    def is_poor(self) -> bool:
        """Whether the shot is graded below good."""
        return self.reason is not None

    @cached_property
    def is_praised(self) -> bool:
        """Whether the shot was a find: the only cell that was not poor, and not an obvious one.

        A sure hit is obvious, and so is the next cell in a line of hits.
        """
        if self.grade != "best":
            return False
        chart, odds = self.judgement.chart, self.judgement.odds
        others = [cost for cell, cost in self.judgement.costs.items() if cell != self.cell]
        is_obvious = round(odds[self.cell], 9) == 1 or len(hits_in_line(chart, self.cell)) > 1
        return bool(others) and not is_obvious and not self.cost and grade_of(min(others)) in POOR

    @cached_property
    def reason(self) -> Reason | None:
        """Why the shot was poor; None if it cost little, or its odds were close to the best."""
        if self.ideas:
            return slip(self.ideas, self.judgement.chart, self.cell)
        if grade_of(self.cost) not in POOR:
            return None
        reason, odds = Reason.of(self.judgement, self.cell, self.advised), self.judgement.odds
        is_close = odds[self.cell] > CLEARLY_BEHIND * odds[self.advised]
        return None if reason.fault is Fault.LONG_ODDS and is_close else reason
