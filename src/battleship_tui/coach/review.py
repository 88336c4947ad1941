"""Grades a game against the true odds, and so tells skill from luck."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from math import isclose

from ..engine import Chart, Game, Location, RulesError, Shot
from ..odds import Odds, true_odds

# The least share of the best odds on offer that earns each grade.
GRADES = (("best", 0.999), ("good", 0.9), ("inaccuracy", 0.7), ("mistake", 0.4), ("blunder", 0.0))
_EFFORT = 0.25  # a game has many positions, so those that must be sampled get a smaller budget


@dataclass(frozen=True)
class Step:
    """One shot, with the chart and the odds as they stood when its turn began."""

    chart: Chart
    odds: Odds
    shot: Shot
    best: Location

    @property
    def taken(self) -> float:
        """The chance that this shot had."""
        return 0.0 if self.shot.cell in self.chart.tried else self.odds[self.shot.cell]

    @property
    def on_offer(self) -> float:
        """The chance that the best shot had."""
        return self.odds[self.best]

    @property
    def was_a_toss_up(self) -> bool:
        """Whether every target was as good as any other."""
        chances = [self.odds[cell] for cell in self.chart.targets]
        return isclose(min(chances), max(chances), rel_tol=1e-6)

    @property
    def share(self) -> float:
        """The odds taken, as a share of the best on offer."""
        return self.taken / self.on_offer if self.on_offer else 1.0

    @property
    def grade(self) -> str:
        """One of `GRADES`."""
        return next(name for name, least in GRADES if self.share >= least)


@dataclass(frozen=True)
class Review:
    """One player's shots in one game."""

    steps: tuple[Step, ...]

    @property
    def skill(self) -> float | None:
        """All the odds taken over all the best on offer, or None if the game was all luck."""
        if all(step.was_a_toss_up for step in self.steps):
            return None
        return sum(step.taken for step in self.steps) / sum(step.on_offer for step in self.steps)

    @property
    def grades(self) -> list[str | None]:
        """Each shot's grade. A game that was all luck has none."""
        graded = self.skill is not None
        return [step.grade if graded else None for step in self.steps]

    @property
    def hits(self) -> int:
        """The hits made."""
        return sum(step.shot.struck for step in self.steps)

    @property
    def expected_hits(self) -> float:
        """The hits that these shots make on average."""
        return sum(step.taken for step in self.steps)

    @property
    def luck_so_far(self) -> list[float]:
        """After each shot, the hits made less the hits expected."""
        return list(accumulate(step.shot.struck - step.taken for step in self.steps))

    @property
    def worst(self) -> list[int]:
        """The indexes of up to five shots that gave away the most odds, worst first."""
        if self.skill is None:
            return []
        poor = [n for n, step in enumerate(self.steps) if step.grade not in ("best", "good")]
        return sorted(poor, key=lambda n: self.steps[n].taken - self.steps[n].on_offer)[:5]


def steps(game: Game, seat: int = 0) -> Iterator[Step]:
    """Weigh a player's shots one by one, so that the caller can show progress or stop."""
    chart, weighed = Chart(game.rules), None
    for turn in game.turns:
        if turn.seat != seat:
            continue
        if chart is not weighed:  # a repeated shot leaves the chart, and so the odds, as they were
            try:
                odds, weighed = true_odds(chart, effort=_EFFORT), chart
            except RulesError:  # a network opponent lied, and from here on there are no true odds
                return
        # A salvo is held against the best set. Its shots that belong to that set are the best.
        ranked = sorted(chart.targets, key=lambda c: (-round(odds[c], 9), c not in turn.cells))
        ideal = ranked[: len(turn.shots)]
        passed_over = (cell for cell in ideal if cell not in turn.cells)
        for shot in turn.shots:
            yield Step(chart, odds, shot, shot.cell if shot.cell in ideal else next(passed_over))
        chart = chart.after(*turn.shots)
