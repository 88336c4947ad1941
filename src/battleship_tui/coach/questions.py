"""A position and one question: where would you fire?"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from ..engine import Chart, Fleet, Location, Rules
from ..odds import Odds
from .reasons import Reason, Spot, is_beside_open_hit
from .review import Step, grade_of, is_poor, quick_odds

_RULES = Rules()
_CLEAR_LEAD = 0.8  # in a made position, no lesser cell has more than this share of the best odds
_MOST_TIES = 2
_WARM_UP = range(5, 30)  # shots fired before a made game is looked at
_LATEST = 55  # shots, after which a board is too full to teach much


@dataclass(frozen=True)
class Verdict:
    """How an answer did. `reason` says why it is wrong, and is None if it is right."""

    odds: Odds
    fired: Spot
    best: Spot
    reason: Reason | None

    @property
    def right(self) -> bool:
        """Whether the answer's grade is best or good."""
        return self.reason is None

    @property
    def grade(self) -> str:
        """The grade that a review would give."""
        return grade_of(self.fired.chance / self.best.chance)


@dataclass(frozen=True)
class Question:
    """A position to fire into. `played` is the shot that the player once took in it, if any."""

    chart: Chart
    odds: Odds
    played: Location | None = None

    @staticmethod
    def retry(step: Step) -> "Question":
        """A shot of a review, to try again."""
        return Question(step.chart, step.odds, step.shot.cell)

    def judge(self, cell: Location) -> Verdict:
        """The verdict on a shot. A cell that no game would let you fire at raises `MoveError`."""
        self.chart.check_target(cell)
        best = cell if cell in self.odds.best else self.odds.best[0]
        if is_poor(self.odds[cell] / self.odds[best]):
            reason = Reason.of(self.chart, self.odds, cell, best)
            return Verdict(self.odds, reason.fired, reason.best, reason)
        fired = Spot.of(self.chart, self.odds, cell)
        return Verdict(self.odds, fired, Spot.of(self.chart, self.odds, best), None)


def make_question(rng: Random, *, hit_open: bool) -> Question:
    """A classic position whose best shot stands out, and can be found by counting berths."""
    while True:
        fleet, chart = Fleet.random(_RULES, rng), Chart(_RULES)
        warm_up = rng.choice(_WARM_UP)
        while chart.afloat and len(chart.shots) <= _LATEST:
            if len(chart.shots) >= warm_up and _is_worth_counting(chart, hit_open):
                question = Question(chart, quick_odds(chart))
                if _is_fair(question):
                    return question
            chart = chart.after(*fleet.answer(chart, [_casual_shot(chart, rng)]))


def _casual_shot(chart: Chart, rng: Random) -> Location:
    beside = [cell for cell in chart.targets if is_beside_open_hit(chart, cell)]
    return rng.choice(beside or chart.targets)


def _is_worth_counting(chart: Chart, hit_open: bool) -> bool:
    """A cheap first test: the position is of the kind asked for, and its berths show a leader."""
    if bool(chart.open_hits) != hit_open or len(chart.open_hits) > 2:
        return False
    return _leaders(_ways(chart)) is not None


def _is_fair(question: Question) -> bool:
    """Whether the true odds have clear leaders too, and the same ones."""
    chances = {cell: question.odds[cell] for cell in question.chart.targets}
    return question.odds.exact and _leaders(chances) == _leaders(_ways(question.chart))


def _ways(chart: Chart) -> Counter[Location]:
    """For each target, the berths that cross it and cover every open hit."""
    berths = {length: chart.berths(length) for length in set(chart.afloat)}
    return Counter(
        cell
        for length in chart.afloat
        for berth in berths[length]
        if chart.open_hits.issubset(berth.cells)
        for cell in berth.cells
        if cell not in chart.tried
    )


def _leaders(scores: Mapping[Location, float]) -> set[Location] | None:
    """The one or two cells that tie for the top score, if every other is well behind."""
    top = max(scores.values(), default=0)
    close = {cell for cell, score in scores.items() if score > _CLEAR_LEAD * top}
    tied = all(grade_of(scores[cell] / top) == "best" for cell in close)
    return close if tied and 0 < len(close) <= _MOST_TIES < len(scores) else None
