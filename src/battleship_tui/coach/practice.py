"""Practice: rounds of questions from the player's own worst shots, and from made positions."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from ..engine import BattleshipError
from ..judge import hider_for, judge
from ..saves.database import StoreError
from ..saves.games import GameEntry, Games
from ..saves.store import Store
from ..saves.typed import convert
from .choice import Choice
from .mistakes import kept_mistakes
from .phase import Phase
from .questions import Question, make_question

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
    """Some questions, and the answers so far.

    Each of `plan` is a mistake of the player's own, the phase of a position to make, or a question
    from a review. Those from a review are not counted in the player's progress.
    """

    seed: int = 0
    plan: tuple[Mistake | Phase | Question, ...] = ()
    answers: tuple[Choice, ...] = ()

    @staticmethod
    def start(store: Store, seed: int, only: Phase | None = None) -> "Round":
        """Plan a round from the player's latest games, or one that has `only` one phase.

        Mistakes that were got wrong again come first. The other questions are shared between
        searching and sinking, by what each cost. Each share is filled with that phase's costliest
        mistakes, and then with made positions.
        """
        progress, games = Progress.load(store), list[GameEntry]()
        with suppress(StoreError):  # made positions need no history
            games = [entry for entry in Games(store).finished() if entry.efficiency is not None]
        latest, ids = games[:_LATEST_GAMES], {game.id for game in games}
        plan: list[Mistake | Phase] = [
            each
            for each in progress.missed
            if each.game in ids and (not only or each.shot in kept_mistakes(store, each.game, only))
        ]
        lost = {
            Phase.SEARCHING: sum(game.searching or 0 for game in latest),
            Phase.SINKING: sum(game.sinking or 0 for game in latest),
        }
        settled = progress.solved + progress.missed
        due = {phase: iter(_costliest(store, latest, phase, settled)) for phase in Phase}
        phases = _share_out({only: 1} if only else lost, ROUND_LENGTH - len(plan))
        plan += [next(due[phase], phase) for phase in phases]
        return Round(seed, tuple(plan[:ROUND_LENGTH]))

    @property
    def due(self) -> Mistake | Phase | Question:
        """What the next question is to be made from."""
        return self.plan[len(self.answers)]

    @property
    def score(self) -> int:
        """How many answers were right."""
        return len([answer for answer in self.answers if not answer.is_poor])

    @property
    def is_over(self) -> bool:
        """Whether every question has been answered."""
        return len(self.answers) == len(self.plan)

    def question(self, store: Store) -> Question:
        """The question that is due. It is made now, which takes a moment."""
        due = self.due
        if isinstance(due, Question):
            return due
        if isinstance(due, Mistake):
            with suppress(BattleshipError):  # the game may have been deleted since
                return _own_question(store, due)
            due = Phase.SEARCHING
        return make_question(Random(f"practice {self.seed} {len(self.answers) + 1}"), due)

    def after(self, answer: Choice, store: Store) -> "Round":
        """Save the answer to the question that is due, and return the round with it."""
        mistake, right = self.due if isinstance(self.due, Mistake) else None, not answer.is_poor
        if not isinstance(self.due, Question):
            with store.tolerantly():
                store.revise(
                    _KEY,
                    dict,
                    lambda old: Progress.from_json(old).after(mistake, right=right).to_json(),
                )
        return replace(self, answers=(*self.answers, answer))


def _costliest(
    store: Store, games: list[GameEntry], phase: Phase, left_out: tuple[Mistake, ...]
) -> list[Mistake]:
    """The costliest mistakes of one phase, worst first. None closely follows another."""
    costs = {
        Mistake(game.id, shot): cost
        for game in games
        for shot, cost in kept_mistakes(store, game.id, phase).items()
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
    charts = [chart for chart, turn in record.game.turns_of(0) for _ in turn.shots]
    if mistake.shot not in range(len(charts)):
        raise StoreError(f"Game {mistake.game} has no shot {mistake.shot + 1}.")
    return Question(judge(charts[mistake.shot], hider_for(record, 0)), source=record)
