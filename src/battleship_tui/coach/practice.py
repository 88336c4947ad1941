"""A round of practice: the player's own worst shots, and then positions made for the purpose."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from ..engine import BattleshipError, Chart
from ..saves.fields import field, items
from ..saves.store import Store, StoreError
from .kept import KeptReview
from .questions import Question, Verdict, make_question
from .review import quick_odds

ROUND_LENGTH = 10
_KEY = "practice"
_LATEST_GAMES = 20  # whose mistakes are set
_REMEMBERED = 500  # solved mistakes; far more than those games can hold


class Mistake(NamedTuple):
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
        """What is saved, or a fresh start if that cannot be read."""
        data = store.recall(_KEY, dict)
        with suppress(BattleshipError):
            asked, right = field(data, "asked", int), field(data, "right", int)
            return Progress(asked, right, _mistakes(data, "solved"), _mistakes(data, "missed"))
        return Progress()

    def save(self, store: Store) -> None:
        """Keep it for the next round."""
        data = {
            "solved": [mistake._asdict() for mistake in self.solved[-_REMEMBERED:]],
            "missed": [mistake._asdict() for mistake in self.missed[-_REMEMBERED:]],
        }
        store.remember(_KEY, {"asked": self.asked, "right": self.right} | data)

    def after(self, mistake: Mistake | None, *, right: bool) -> "Progress":
        """With one more answer, to one of the player's mistakes or to a made position."""
        own = (mistake,) if mistake else ()
        missed = tuple(other for other in self.missed if other != mistake)
        if right:
            return Progress(self.asked + 1, self.right + 1, self.solved + own, missed)
        return Progress(self.asked + 1, self.right, self.solved, missed + own)


@dataclass(frozen=True)
class Round:
    """`ROUND_LENGTH` questions, and whether each answer so far was right."""

    seed: int
    mistakes: tuple[Mistake, ...] = ()
    results: tuple[bool, ...] = ()

    @staticmethod
    def start(store: Store, seed: int) -> "Round":
        """A round that opens with the costliest mistakes that are not yet put right."""
        progress = Progress.load(store)
        games = {mistake.game for mistake in progress.missed}
        latest: list[int] = []
        with suppress(StoreError):  # made positions need no history
            latest = [entry.id for entry in store.history() if entry.graded][:_LATEST_GAMES]
        costs = {
            Mistake(game, shot): cost
            for game in sorted(games.union(latest), reverse=True)
            for shot, cost in KeptReview.load(store, game).mistakes.items()
            if game in latest or (game, shot) in progress.missed
        }
        due = [mistake for mistake in costs if mistake not in progress.solved]
        due.sort(key=lambda mistake: (mistake not in progress.missed, -costs[mistake]))
        return Round(seed, tuple(due[:ROUND_LENGTH]))

    @property
    def number(self) -> int:
        """The number of the question that is due, from 1."""
        return len(self.results) + 1

    @property
    def mistake(self) -> Mistake | None:
        """The player's own shot that is due, or None if a made position is."""
        return self.mistakes[len(self.results)] if len(self.results) < len(self.mistakes) else None

    @property
    def score(self) -> int:
        """The right answers so far."""
        return self.results.count(True)

    @property
    def over(self) -> bool:
        """Whether every question is answered."""
        return len(self.results) == ROUND_LENGTH

    def question(self, store: Store) -> Question:
        """The question that is due. It is made now, which takes a moment."""
        if self.mistake:
            with suppress(BattleshipError):  # the game may have been deleted since
                return _own_question(store, self.mistake)
        rng = Random(f"practice {self.seed} {self.number}")
        return make_question(rng, hit_open=self.number % 2 == 1)

    def after(self, verdict: Verdict, store: Store) -> "Round":
        """The round once the question that is due has this verdict, which is saved."""
        Progress.load(store).after(self.mistake, right=verdict.right).save(store)
        return replace(self, results=(*self.results, verdict.right))


def _own_question(store: Store, mistake: Mistake) -> Question:
    game = store.load(mistake.game)[0].game
    chart, index = Chart(game.rules), mistake.shot
    for turn in (turn for turn in game.turns if turn.seat == 0):
        if index in range(len(turn.shots)):
            return Question(chart, quick_odds(chart), turn.shots[index].cell)
        chart, index = chart.after(*turn.shots), index - len(turn.shots)
    raise StoreError(f"Game {mistake.game} has no shot {mistake.shot + 1}.")


def _mistakes(data: object, key: str) -> tuple[Mistake, ...]:
    each = items(data, key, dict)
    return tuple(Mistake(field(one, "game", int), field(one, "shot", int)) for one in each)
