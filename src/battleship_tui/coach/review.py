"""The review of a game: each shot weighed by the judge, and an account of where the shots went."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from math import isclose

from ..engine import Game, Location, RulesError, Shot
from ..judge import Judgement, judge
from ..odds.chances import Hider
from ..saves.games import efficiency
from .choice import GRADES, Choice
from .lessons import Idea
from .phase import Phase
from .reasons import Fault, Reason

_WORST = 5  # shots that are picked out of one game
_WORTH_NAMING = 1.0  # shots that a habit must cost


@dataclass(frozen=True)
class Step(Choice):
    """One shot of a game, with its answer.

    Attributes:
        likeliest: The cell that the odds alone would have chosen.
        is_graded: False for a shot that was fired on an answer which was later corrected.
    """

    shot: Shot
    likeliest: Location
    is_graded: bool = True

    def excused(self) -> "Step":
        """The same shot, with no grade and no cost."""
        return replace(self, advised=self.cell, likeliest=self.cell, is_graded=False)

    @property
    def taken(self) -> float:
        """The chance that this shot had of hitting; 0 for a repeat."""
        return 0.0 if self.cell in self.judgement.chart.tried else self.judgement.odds[self.cell]

    @property
    def on_offer(self) -> float:
        """The chance that the likeliest cell had."""
        return self.judgement.odds[self.likeliest]

    @property
    def was_a_toss_up(self) -> bool:
        """Whether every target was as likely as any other."""
        chances = [self.judgement.odds[cell] for cell in self.judgement.chart.targets]
        return isclose(min(chances), max(chances), rel_tol=1e-6)


@dataclass(frozen=True)
class Account:
    """Where a game's shots went: shots = expected + choices + luck.

    Attributes:
        expected: What the judge's own play needs on average. None if that is not known, or the
            fleet was not cleared.
        choices: The avoidable shots, which are the sum of all the shots' costs.
    """

    shots: int
    expected: float | None
    choices: float

    @property
    def luck(self) -> float | None:
        """The shots that nothing else explains. Good luck is negative."""
        return None if self.expected is None else self.shots - self.expected - self.choices


@dataclass(frozen=True)
class Review:
    """One player's shots in one game. `expected` is as in `Account`."""

    steps: tuple[Step, ...]
    hider: Hider = "random"
    expected: float | None = None

    @cached_property
    def was_all_luck(self) -> bool:
        """Whether no cell was ever likelier than another, so that only a repeat could cost."""
        return all(step.was_a_toss_up for step in self.steps)

    @property
    def is_lesson(self) -> bool:
        """Whether the shots are judged by a lesson's ideas, and not by what they cost."""
        return any(step.ideas for step in self.steps)

    @cached_property
    def grades(self) -> list[str | None]:
        """Each shot's grade. A game that was all luck has none, unless it is a lesson."""
        has_grades = self.is_lesson or not self.was_all_luck
        return [step.grade if step.is_graded and has_grades else None for step in self.steps]

    @property
    def grade_counts(self) -> dict[str, int]:
        """How many shots earned each of `GRADES`, from the best down."""
        return {name: self.grades.count(name) for name, _ in GRADES}

    @property
    def waste(self) -> dict[Phase, float]:
        """The avoidable shots of each phase."""
        return {
            phase: sum((step.cost for step in self.steps if step.phase is phase), 0.0)
            for phase in Phase
        }

    @cached_property
    def account(self) -> Account:
        """Where the shots went: to what anyone needs, to avoidable shots and to luck."""
        return Account(len(self.steps), self.expected, sum((s.cost for s in self.steps), 0.0))

    @cached_property
    def habits(self) -> dict[Fault, float]:
        """What each kind of poor shot cost in all."""
        costs: dict[Fault, float] = defaultdict(float)
        for step in self.steps:
            if step.reason:
                costs[step.reason.fault] += step.cost
        return costs

    @property
    def efficiency(self) -> float | None:
        """The share of the shots that were not avoidable, from 0 to 100.

        It is None if the game was all luck, and for a lesson, which is judged by its slips.
        """
        if self.was_all_luck or self.is_lesson:
            return None
        return efficiency(len(self.steps), self.account.choices)

    @property
    def to_work_on(self) -> Fault | None:
        """The fault of the habit that cost most; None if that cost less than a whole shot.

        Searching cramped water is named `OFF_COLOUR` instead, if one colour of the chequerboard
        would have helped. That is so when those shots fell on both colours, and most fell beside a
        miss with no one-cell ship afloat.
        """
        fault = max(self.habits, key=self.habits.__getitem__, default=None)
        if fault is None or round(self.habits[fault], 2) < _WORTH_NAMING:
            return None
        poor = [step.reason for step in self.steps if step.reason and step.reason.fault is fault]
        crowded = [
            reason
            for reason in poor
            if min(reason.chart.afloat) > 1
            and (reason.chart.tried - reason.chart.hits).intersection(reason.fired.cell.sides())
        ]
        colours = {sum(reason.fired.cell) % 2 for reason in poor}
        needs_a_pattern = 2 * len(crowded) > len(poor) and len(colours) > 1
        return Fault.OFF_COLOUR if fault is Fault.CRAMPED and needs_a_pattern else fault

    @property
    def hits(self) -> int:
        """How many of the shots struck a ship."""
        return len([step for step in self.steps if step.shot.struck])

    @property
    def expected_hits(self) -> float:
        """The hits that these shots make on average."""
        return sum(step.taken for step in self.steps)

    @cached_property
    def poor_shots(self) -> list[int]:
        """The indexes of the shots that are graded below good, costliest first."""
        poor = [n for n, step in enumerate(self.steps) if self.grades[n] and step.is_poor]
        return sorted(poor, key=lambda n: -self.steps[n].cost)

    @property
    def worst(self) -> list[int]:
        """The indexes of up to five of the costliest shots, worst first."""
        return self.poor_shots[:_WORST]

    @cached_property
    def instructive(self) -> dict[int, Reason]:
        """The poor shots that teach something, by index and costliest first, with their reasons.

        If the better cell was the very next shot, only the order differed, and that teaches
        nothing. But a shot that could not hit is wrong in any order. If one better cell was passed
        over again and again, only the costliest time is kept. A lesson keeps all its slips.
        """
        found: dict[int, Reason] = {}
        for index in self.poor_shots:
            step = self.steps[index]
            later = (each for each in self.steps[index:] if each.judgement is not step.judgement)
            next_turn = next(groupby(later, lambda each: each.judgement.chart), (None, ()))[1]
            only_order = step.taken and any(each.cell == step.advised for each in next_turn)
            is_told = any(reason.best.cell == step.advised for reason in found.values())
            if step.reason and (step.ideas or not (only_order or is_told)):
                found[index] = step.reason
        return found

    @property
    def to_learn_from(self) -> list[int]:
        """The indexes of the three costliest instructive shots, in the order fired.

        A fault that could be seen at the board comes before one that takes a count to see. In a
        lesson, one slip of each kind comes before a second of any.
        """
        faults = {index: reason.fault for index, reason in self.instructive.items()}
        costliest = {fault: index for index, fault in reversed(faults.items())}

        def matters_less(index: int) -> bool:
            fault = faults[index]
            return index != costliest[fault] if self.is_lesson else not fault.is_visible

        return sorted(sorted(faults, key=matters_less)[:3])


def steps(
    game: Game, seat: int = 0, hider: Hider = "random", ideas: tuple[Idea, ...] = ()
) -> Iterator[Step]:
    """Weigh a player's shots one by one, so that the caller can show progress or stop.

    `ideas` are those of the lesson that the game was played for, if any.
    """
    for chart, turn in game.turns_of(seat):
        try:
            judgement = judge(chart, hider)
        except RulesError:  # a network opponent lied, and from here on there are no true odds
            return
        yield from (replace(step, ideas=ideas) for step in weigh_turn(judgement, turn.shots))


def weigh_turn(judgement: Judgement, shots: Sequence[Shot]) -> Iterator[Step]:
    """Weigh each shot of one turn against the judge's own choice of as many cells.

    Where cells tie, the judge is taken to have chosen those that were fired.
    """
    cells = [shot.cell for shot in shots]
    fired_first = sorted(judgement.chart.targets, key=lambda cell: cell not in cells)
    advised = _paired(cells, judgement.advice(len(cells), preferring=cells))
    likeliest = _paired(cells, judgement.odds.ranked(fired_first)[: len(cells)])
    for shot in shots:
        yield Step(judgement, shot.cell, advised[shot.cell], shot, likeliest[shot.cell])


def _paired(fired: list[Location], ideal: list[Location]) -> dict[Location, Location]:
    """Map each fired cell to itself if it is an ideal one, or else to an ideal one that was passed
    over.
    """
    passed_over = (cell for cell in ideal if cell not in fired)
    return {cell: cell if cell in ideal else next(passed_over) for cell in fired}
