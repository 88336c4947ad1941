"""The positions that practice asks about: made ones, and the player's own."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from ..engine import Chart, Fleet, Location, Rules
from ..engine.symmetry import Symmetry
from ..judge import Judgement, judge
from ..saves.record import Record
from .choice import POOR, Choice, grade_of
from .lessons import Idea
from .phase import Phase
from .reasons import CLEARLY_BEHIND, Fault, is_beside_open_hit
from .review import Review

_RULES = Rules()
_MOST_RIGHT = 4  # answers to a made position
_WARM_UP = range(5, 30)  # shots fired before a made game is looked at
_LATEST = 55  # shots, after which a board is too full to teach much


@dataclass(frozen=True)
class Question:
    """A position to fire into.

    Attributes:
        ideas: In a lesson's position, what the answer is held to.
        source: The player's game that it comes from, if that is worth telling.
        is_turned: The board has been turned or mirrored.
    """

    judgement: Judgement
    ideas: tuple[Idea, ...] = ()
    source: Record | None = None
    is_turned: bool = False

    @property
    def chart(self) -> Chart:
        """The position as the player sees it."""
        return self.judgement.chart

    def answer(self, cell: Location) -> Choice:
        """Weigh a shot at this cell. A cell that cannot be fired at raises `MoveError`."""
        self.chart.check_target(cell)
        return Choice.of(self.judgement, cell, self.ideas)

    def turned(self, shown: Location) -> "Question | None":
        """The same position, turned or mirrored so that the cell which was shown lies elsewhere.

        If any way of turning it leaves no right answer on that spot, that way is chosen. It is None
        for the middle cell of the board, which no turn moves.
        """
        chart = self.chart
        right = [cell for cell in chart.targets if not self.answer(cell).is_poor]
        moves = (Symmetry(chart.rules.size, *flips) for flips in product((True, False), repeat=3))
        useful = [move for move in moves if move.cell(shown) != shown]
        if not useful:
            return None
        move = min(useful, key=lambda move: shown in map(move.cell, right))
        shots = tuple(
            replace(shot, cell=move.cell(shot.cell), ship=shot.ship and move.ship(shot.ship))
            for shot in chart.shots
        )
        judgement = judge(Chart(chart.rules, shots), self.judgement.hider)
        return replace(self, judgement=judgement, is_turned=True)


def to_practise(review: Review) -> list[Question]:
    """A review's shots to learn from, as questions that do not ask for the cell just shown.

    A repeat is left out: the board that is shown would give it away.
    """
    reasons = ((review.steps[n], review.instructive[n]) for n in review.to_learn_from)
    questions = (
        Question(step.judgement, step.ideas).turned(reason.best.cell)
        for step, reason in reasons
        if reason.fault is not Fault.REPEAT
    )
    return [question for question in questions if question]


def make_question(rng: Random, phase: Phase) -> Question:
    """Make a classic position that has a few right answers, which counting berths can find.

    It plays casual games until one reaches such a position in the wanted phase.
    """
    while True:
        fleet, chart = Fleet.random(_RULES, rng), Chart(_RULES)
        warm_up = rng.choice(_WARM_UP)
        while chart.afloat and len(chart.shots) <= _LATEST:
            if len(chart.shots) >= warm_up and Phase.of(chart) is phase and _is_fair(chart):
                return Question(judge(chart, "random"))
            chart = chart.after(*fleet.answer(chart, [_casual_shot(chart, rng)]))


def _casual_shot(chart: Chart, rng: Random) -> Location:
    """A shot as a casual player would choose it: beside an open hit if there is one, or
    anywhere.
    """
    beside = [cell for cell in chart.targets if is_beside_open_hit(chart, cell)]
    return rng.choice(beside or chart.targets)


def _is_fair(chart: Chart) -> bool:
    """Whether a position makes a fair question.

    It does if a few cells have clearly the most berths, and the judge grades just those as good.
    """
    berths = _berths_through(chart)
    leaders = {cell for cell in berths if berths[cell] > CLEARLY_BEHIND * max(berths.values())}
    if len(chart.open_hits) > 2 or not 0 < len(leaders) <= _MOST_RIGHT < len(berths):
        return False
    if chart.open_hits and len(leaders) > 2:  # any side of a lone hit would do
        return False
    costs = judge(chart, "random").costs
    return leaders == {cell for cell in costs if grade_of(costs[cell]) not in POOR}


def _berths_through(chart: Chart) -> Counter[Location]:
    """For each target, how many berths cross it and also cover every open hit."""
    return Counter(
        cell
        for length in chart.afloat
        for berth in chart.berths(length)
        if chart.open_hits.issubset(berth.cells)
        for cell in berth.cells
        if cell not in chart.tried
    )
