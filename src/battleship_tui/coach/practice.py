"""Practice: rounds of questions from the player's own worst shots, and from made positions."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from ..engine import BattleshipError, Chart, Fleet, Location, Rules
from ..judge import Judgement, hider_for, judge
from ..saves.database import StoreError
from ..saves.games import GameEntry, Games
from ..saves.store import Store
from ..saves.typed import convert
from .choice import POOR, Choice, grade_of
from .mistakes import PhaseMistakes, kept_mistakes
from .phase import Phase
from .reasons import CLEARLY_BEHIND, is_beside_open_hit

_RULES = Rules()
_MOST_RIGHT = 4  # answers to a made position
_WARM_UP = range(5, 30)  # shots fired before a made game is looked at
_LATEST = 55  # shots, after which a board is too full to teach much


@dataclass(frozen=True)
class Question:
    """A position to fire into. `played` is the shot that the player once took in it, if any."""

    judgement: Judgement
    played: Location | None = None

    @property
    def chart(self) -> Chart:
        """The position as the player sees it."""
        return self.judgement.chart

    def answer(self, cell: Location) -> Choice:
        """Weigh a shot at this cell. A cell that cannot be fired at raises `MoveError`."""
        self.chart.check_target(cell)
        return Choice.of(self.judgement, cell)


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


ROUND_LENGTH = 10
_KEY = "practice"
_LATEST_GAMES = 20  # whose mistakes are set
_APART = 4  # shots between two questions from one game, or they would look the same
_REMEMBERED = 500  # solved mistakes; far more than those games can hold


@dataclass(frozen=True, order=True)
class Mistake:
    """A poor shot in a saved game: the game's id, and the shot's number, from 0."""

    game: int
    shot: int


@dataclass(frozen=True)
class Progress:
    """All the practice so far.

    Attributes:
        solved: The mistakes that were put right, and are not set again.
        missed: The mistakes that were got wrong again, and come back however old they are.
    """

    asked: int = 0
    right: int = 0
    solved: tuple[Mistake, ...] = ()
    missed: tuple[Mistake, ...] = ()

    @staticmethod
    def load(store: Store) -> "Progress":
        """The progress that the store has kept."""
        return Progress.from_json(store.recall(_KEY, dict))

    @staticmethod
    def from_json(data: object) -> "Progress":
        """The progress that `to_json` wrote, or a fresh start if that cannot be read."""
        with suppress(BattleshipError):
            return convert(data, Progress)
        return Progress()

    def to_json(self) -> dict[str, object]:
        """The progress as JSON. Only the latest mistakes are kept."""
        return {
            "asked": self.asked,
            "right": self.right,
            "solved": [vars(mistake) for mistake in self.solved[-_REMEMBERED:]],
            "missed": [vars(mistake) for mistake in self.missed[-_REMEMBERED:]],
        }

    def after(self, mistake: Mistake | None, *, right: bool) -> "Progress":
        """The progress after one more answer. `mistake` is None if the position was a made one."""
        own = (mistake,) if mistake else ()
        missed = tuple(other for other in self.missed if other != mistake)
        if right:
            return Progress(self.asked + 1, self.right + 1, self.solved + own, missed)
        return Progress(self.asked + 1, self.right, self.solved, missed + own)


@dataclass(frozen=True)
class Round:
    """`ROUND_LENGTH` questions, and whether each answer so far was right.

    Each of `plan` is a mistake of the player's own, or else the phase of a position to make.
    """

    seed: int
    plan: tuple[Mistake | Phase, ...] = ()
    results: tuple[bool, ...] = ()

    @staticmethod
    def start(store: Store, seed: int) -> "Round":
        """Plan a round from the player's latest games.

        Mistakes that were got wrong again come first. The other questions are shared between
        searching and finishing, by what each cost. Each share is filled with that phase's costliest
        mistakes, and then with made positions.
        """
        progress, history = Progress.load(store), list[GameEntry]()
        with suppress(StoreError):  # made positions need no history
            history = [entry for entry in Games(store).history() if entry.graded]
        games = {entry.id for entry in history}
        plan: list[Mistake | Phase] = [each for each in progress.missed if each.game in games]
        latest = {entry.id: kept_mistakes(store, entry.id) for entry in history[:_LATEST_GAMES]}
        lost, due = {}, {}
        for phase in Phase:
            by_game = {game: kept[phase] for game, kept in latest.items() if kept}
            lost[phase] = sum(found.lost for found in by_game.values())
            due[phase] = iter(_costliest(by_game, progress.solved + progress.missed))
        plan += [next(due[phase], phase) for phase in _share_out(lost, ROUND_LENGTH - len(plan))]
        return Round(seed, tuple(plan[:ROUND_LENGTH]))

    @property
    def number(self) -> int:
        """The number of the question that is due, from 1."""
        return len(self.results) + 1

    @property
    def mistake(self) -> Mistake | None:
        """The player's own shot that is due, or None if a made position is."""
        due = self.plan[len(self.results)]
        return due if isinstance(due, Mistake) else None

    @property
    def score(self) -> int:
        """How many answers were right."""
        return self.results.count(True)

    @property
    def over(self) -> bool:
        """Whether every question has been answered."""
        return len(self.results) == ROUND_LENGTH

    def question(self, store: Store) -> Question:
        """The question that is due. It is made now, which takes a moment."""
        due = self.plan[len(self.results)]
        if isinstance(due, Mistake):
            with suppress(BattleshipError):  # the game may have been deleted since
                return _own_question(store, due)
            due = Phase.SEARCHING
        return make_question(Random(f"practice {self.seed} {self.number}"), due)

    def after(self, answer: Choice, store: Store) -> "Round":
        """Save the answer to the question that is due, and return the round with it."""
        mistake, right = self.mistake, not answer.is_poor
        with store.tolerantly():
            store.revise(
                _KEY,
                dict,
                lambda old: Progress.from_json(old).after(mistake, right=right).to_json(),
            )
        return replace(self, results=(*self.results, right))


def _costliest(by_game: dict[int, PhaseMistakes], left_out: tuple[Mistake, ...]) -> list[Mistake]:
    """The costliest mistakes of these games, worst first, without any that closely follows
    another.
    """
    costs = {
        Mistake(game, shot): cost
        for game, found in by_game.items()
        for shot, cost in found.mistakes.items()
    }
    chosen: list[Mistake] = []
    for each in sorted(costs, key=lambda each: -costs[each]):
        alike = (abs(one.shot - each.shot) < _APART for one in chosen if one.game == each.game)
        if each not in left_out and len(chosen) < ROUND_LENGTH and not any(alike):
            chosen.append(each)
    return chosen


def _share_out(lost: dict[Phase, float], questions: int) -> list[Phase]:
    """Give each of some questions a phase, in proportion to what each phase lost.

    This is the Sainte-Laguë method of sharing out seats. If nothing was lost, the phases take
    turns.
    """
    weights = lost if any(lost.values()) else dict.fromkeys(lost, 1.0)
    phases: list[Phase] = []
    for _ in range(questions):
        given = Counter(phases)
        phases.append(max(weights, key=lambda phase: weights[phase] / (given[phase] + 0.5)))
    return phases


def _own_question(store: Store, mistake: Mistake) -> Question:
    """The position in which the player made a mistake. `StoreError` says that it is gone."""
    record, _ = Games(store).load(mistake.game)
    chart, index = Chart(record.game.rules), mistake.shot
    for turn in (turn for turn in record.game.turns if turn.seat == 0):
        if index in range(len(turn.shots)):
            return Question(judge(chart, hider_for(record, 0)), turn.shots[index].cell)
        chart, index = chart.after(*turn.shots), index - len(turn.shots)
    raise StoreError(f"Game {mistake.game} has no shot {mistake.shot + 1}.")
