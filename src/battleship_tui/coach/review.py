"""Grades a game against the true odds, and accounts for its shots."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, groupby
from math import isclose

from ..engine import Chart, Game, Location, RulesError, Shot
from ..odds import Odds, true_odds
from .reasons import Fault, Reason, is_beside_open_hit

# The least share of the best odds on offer that earns each grade.
GRADES = (("best", 0.999), ("good", 0.9), ("inaccuracy", 0.7), ("mistake", 0.4), ("blunder", 0.0))
_WORST = 5  # shots that are picked out of one game
# A game has many positions, so those that must be sampled get a smaller budget.
quick_odds = partial(true_odds, effort=0.25)

# What odds given away cost, in shots. `scripts.calibrate_review` holds these against real games.
_SEARCHING = 0.4  # for all of the best odds, with no hit open
_SEARCHING_FOR_ONE_CELL = 0.15  # the same while a one-cell ship floats, which any shot may find
_BESIDE_HIT = 1.1  # for a whole hit's worth of odds, beside an open hit
_AWAY_FROM_HIT = 0.3  # the same elsewhere: the damaged ship will wait, and the shot still searches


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
        return grade_of(self.share)

    @property
    def cost(self) -> float:
        """An estimate of how much longer this choice made the game, from 0 to 1 shot."""
        given_away = self.on_offer - self.taken
        if self.grade == "best":
            return 0.0
        if not self.taken:  # its answer was known, so the whole shot was wasted
            return 1.0
        if not self.chart.open_hits:
            rate = _SEARCHING_FOR_ONE_CELL if 1 in self.chart.afloat else _SEARCHING
            return rate * (1 - self.share)
        if is_beside_open_hit(self.chart, self.shot.cell):
            return min(_BESIDE_HIT * given_away, 1.0)
        return _AWAY_FROM_HIT * given_away

    @cached_property
    def reason(self) -> Reason | None:
        """Why the shot was poor, or None if it was not."""
        if not is_poor(self.share):
            return None
        return Reason.of(self.chart, self.odds, self.shot.cell, self.best)


@dataclass(frozen=True)
class Account:
    """Where a game's shots went: shots = expected + choices + luck.

    `expected` is what best-odds play needs on average, or None if that is not known or the fleet
    was not cleared. `choices` is the sum of the shots' costs.
    """

    shots: int
    expected: float | None
    choices: float

    @property
    def luck(self) -> float | None:
        """The shots that nothing else explains. Good luck is negative."""
        return None if self.expected is None else self.shots - self.expected - self.choices


@dataclass(frozen=True)
class Habit:
    """One kind of poor shot: how many there were, and what they cost together."""

    fault: Fault
    shots: int
    cost: float


@dataclass(frozen=True)
class Review:
    """One player's shots in one game.

    Attributes:
        expected: As in `Account`.
        cunning_fleet: The fleet was hidden from this player on purpose, so the odds, which assume
            a random one, are only a guide.
    """

    steps: tuple[Step, ...]
    expected: float | None = None
    cunning_fleet: bool = False

    @cached_property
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
    def grade_counts(self) -> dict[str, int]:
        """How many shots earned each of `GRADES`, from the best down."""
        counts = Counter(self.grades)
        return {name: counts[name] for name, _ in GRADES}

    @property
    def account(self) -> Account:
        """Where the shots went."""
        return Account(len(self.steps), self.expected, sum((s.cost for s in self.steps), 0.0))

    @property
    def habit(self) -> Habit | None:
        """The kind of poor shot that cost most, if any shot was poor."""
        costs = defaultdict(list)
        for step in self.steps:
            if step.reason:
                costs[step.reason.fault].append(step.cost)
        habits = (Habit(fault, len(each), sum(each)) for fault, each in costs.items())
        return max(habits, key=lambda habit: habit.cost, default=None)

    @property
    def hits(self) -> int:
        """The hits made."""
        return len([step for step in self.steps if step.shot.struck])

    @property
    def expected_hits(self) -> float:
        """The hits that these shots make on average."""
        return sum(step.taken for step in self.steps)

    @property
    def luck_so_far(self) -> list[float]:
        """After each shot, the hits made less the hits expected."""
        return list(accumulate(1 - s.taken if s.shot.struck else -s.taken for s in self.steps))

    @property
    def lost_so_far(self) -> list[float]:
        """After each shot, the shots lost to choices."""
        return list(accumulate(step.cost for step in self.steps))

    @property
    def dry_spell(self) -> range:
        """The indexes of the longest run of shots that hit nothing."""
        runs = groupby(range(len(self.steps)), key=lambda index: self.steps[index].shot.struck)
        longest = max((list(run) for struck, run in runs if not struck), key=len, default=None)
        return range(longest[0], longest[-1] + 1) if longest else range(0)

    @property
    def worst(self) -> list[int]:
        """The indexes of up to five shots that gave away the most odds, worst first."""
        return self._poor_shots()[:_WORST]

    @property
    def to_practise(self) -> list[int]:
        """Like `worst`, but with no slip of memory, and no two with the same best shot."""
        by_best: dict[Location, int] = {}
        for index in self._poor_shots():
            step = self.steps[index]
            if step.shot.cell not in step.chart.tried:
                by_best.setdefault(step.odds.best[0], index)
        return [] if self.cunning_fleet else list(by_best.values())[:_WORST]

    def _poor_shots(self) -> list[int]:
        if self.skill is None:
            return []
        poor = [index for index, step in enumerate(self.steps) if is_poor(step.share)]
        return sorted(poor, key=lambda n: self.steps[n].taken - self.steps[n].on_offer)


def grade_of(share: float) -> str:
    """The one of `GRADES` that this share of the best odds earns."""
    return next(name for name, least in GRADES if share >= least)


def is_poor(share: float) -> bool:
    """Whether this share of the best odds is worse than good."""
    return grade_of(share) not in ("best", "good")


def steps(
    game: Game, seat: int = 0, odds_of: Callable[[Chart], Odds] = quick_odds
) -> Iterator[Step]:
    """Weigh a player's shots one by one, so that the caller can show progress or stop."""
    chart, weighed = Chart(game.rules), None
    for turn in game.turns:
        if turn.seat != seat:
            continue
        if chart is not weighed:  # a repeated shot leaves the chart, and so the odds, as they were
            try:
                odds, weighed = odds_of(chart), chart
            except RulesError:  # a network opponent lied, and from here on there are no true odds
                return
        yield from weigh_turn(chart, odds, turn.shots)
        chart = chart.after(*turn.shots)


def weigh_turn(chart: Chart, odds: Odds, shots: Sequence[Shot]) -> Iterator[Step]:
    """Hold a turn's shots against as many of the best cells."""
    cells = {shot.cell for shot in shots}
    fired = [cell for cell in chart.targets if cell in cells]
    others = [cell for cell in chart.targets if cell not in cells]
    ideal = odds.ranked(fired + others)[: len(shots)]  # the fired cells win any tie
    passed_over = (cell for cell in ideal if cell not in cells)
    for shot in shots:
        yield Step(chart, odds, shot, shot.cell if shot.cell in ideal else next(passed_over))
