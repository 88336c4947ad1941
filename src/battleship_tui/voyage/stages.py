"""The stages, as data. `scripts.measure_voyage` shows how hard their goals are."""

from itertools import pairwise
from types import MappingProxyType
from typing import Final, Literal, NamedTuple

from ..coach.lessons import Idea, ideas_at
from ..engine import Rules

PUZZLE_LEVEL: Final = "easy"


class Goal(NamedTuple):
    """What earns one star: a win, at most so many slips or seconds, or at least an efficiency."""

    measure: Literal["win", "slips", "seconds", "efficiency"]
    limit: int = 0


class Stage(NamedTuple):
    """One stage. Its stars and its tries are stored under its number.

    Attributes:
        sentence: What it teaches or asks, which its goals measure.
        goals: Each earns one star.
        mode: The mode that its games are saved under, or "puzzle".
        new_rule: Any rule of the game that no earlier stage had, to be told before the first shot.
    """

    name: str
    sentence: str
    goals: tuple[Goal, Goal, Goal]
    mode: str
    rules: Rules
    opponent: str | None = None
    new_rule: str = ""

    @property
    def number(self) -> int:
        """Its place in the voyage, from 1."""
        return STAGES.index(self) + 1

    @property
    def title(self) -> str:
        """Such as `Voyage 4: The line`."""
        return f"Voyage {self.number}: {self.name}"

    @property
    def ideas(self) -> tuple[Idea, ...]:
        """What a lesson's shots are judged by. A duel and the puzzle have none."""
        return ideas_at(self.number)

    @property
    def is_lesson(self) -> bool:
        """Whether it is scored by slips."""
        return bool(self.ideas)

    def briefing(self, rules: Rules) -> tuple[str, str]:
        """Its sentence and its new rule, as far as they are true of a try under these rules.

        A try that an earlier release began may have other rules than the stage has now.
        """
        if rules == self.rules:
            return self.sentence, self.new_rule
        return self.sentence if self.is_lesson else "", ""


def _slips(one_star: int, two_stars: int, three_stars: int) -> tuple[Goal, Goal, Goal]:
    """The goals of a lesson: the most slips that earn each star."""
    return Goal("slips", one_star), Goal("slips", two_stars), Goal("slips", three_stars)


def _duel(good: int, better: int) -> tuple[Goal, Goal, Goal]:
    """The goals of a duel: the win, and two efficiencies."""
    return Goal("win"), Goal("efficiency", good), Goal("efficiency", better)


STAGES = (
    Stage(
        "No repeats",
        "Warm up: find both ships, and never fire at a cell twice.",
        _slips(2, 1, 0),
        "quick",
        Rules(size=4, lengths=(1, 1), marks=False),
        new_rule="Misses leave no mark here.",
    ),
    Stage(
        "After a hit",
        "Once you hit the ship, fire beside your hits until it sinks.",
        _slips(3, 1, 0),
        "hunt",
        Rules(size=5, lengths=(4,)),
        new_rule="A ship lies in a straight line, across or down.",
    ),
    Stage(
        "Room to fit",
        "Fire only where a ship that is still afloat has room to lie.",
        _slips(3, 1, 0),
        "fleet",
        Rules(size=7, lengths=(4, 4, 4), touch=False),
        new_rule="Here ships never touch, even at a corner.",
    ),
    Stage(
        "The line",
        "When two hits line up, fire at the ends of that line.",
        _slips(2, 1, 0),
        "solitaire",
        Rules(size=6, lengths=(4, 4, 3)),
        new_rule="From now on, ships may touch.",
    ),
    Stage(
        "Open water",
        "With no hit to follow, search in the open: away from edges and misses.",
        _slips(2, 1, 0),
        "solitaire",
        Rules(size=8, lengths=(4, 3, 3)),
    ),
    Stage(
        "Easy",
        "A short duel. Sink Easy's three ships first, and waste few shots.",
        _duel(85, 93),
        "classic",
        Rules(size=6, lengths=(4, 3, 2), duel=True),
        opponent="easy",
        new_rule="In a duel you hide a fleet too, and take turns to fire.",
    ),
    Stage(
        "Chequers",
        "Every ship covers both colours of the sea: search only the colour of your first shot.",
        _slips(3, 1, 0),
        "solitaire",
        Rules(size=6, lengths=(2, 2, 2)),
    ),
    Stage(
        "Medium",
        "Russian rules. Sink each ship that you hit: its wreck shows the water round it.",
        _duel(90, 95),
        "russian",
        Rules(size=8, lengths=(4, 3, 3, 2, 2), touch=False, duel=True, shoot_again=True),
        opponent="medium",
        new_rule="Ships never touch, and a hit earns another shot.",
    ),
    Stage(
        "Puzzle",
        "Once a line has as many ship cells as its number, the rest of it is water.",
        (Goal("win"), Goal("seconds", 360), Goal("seconds", 180)),
        "puzzle",
        Rules(size=6, lengths=(3, 2, 2, 1, 1, 1), touch=False),
        new_rule="No shots here: the numbers show where the ships are.",
    ),
    Stage(
        "Hard",
        "Salvo. Follow your hits with some shots, and search open water with the rest.",
        _duel(85, 92),
        "salvo",
        Rules(duel=True, salvo=True),
        opponent="hard",
        new_rule="Each turn, mark a shot for each ship you have afloat, then fire them all.",
    ),
    Stage(
        "Admiral",
        "The classic game. Search where the longest ship afloat has most room.",
        _duel(90, 95),
        "classic",
        Rules(duel=True),
        opponent="admiral",
    ),
    Stage(
        "Nemesis",
        "Nemesis hides as people do, so give the edges more of your search.",
        _duel(85, 92),
        "classic",
        Rules(duel=True),
        opponent="nemesis",
        new_rule="Nemesis remembers where you hid before.",
    ),
)
FINALE = next(stage for stage in STAGES if stage.opponent == "nemesis")
"""The stage whose win brings the ship home."""
FOLLOWING = MappingProxyType(dict(pairwise(STAGES)))


def stage_numbered(number: int | None) -> Stage | None:
    """The stage that a record names, or None if it names none."""
    return STAGES[number - 1] if number and 0 < number <= len(STAGES) else None
