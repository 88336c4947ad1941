"""The player's trend and rank: how the latest games compare with the computer's levels.

One efficiency means different things on different boards. So each game is given a *strength*,
which is 0 if it was played as well as Easy plays under the same rules, 1 for Medium and 2 for Hard.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, inf, sqrt
from statistics import fmean, mode, variance
from typing import Literal, NamedTuple

from ..engine import Rules
from ..saves.games import GameEntry, Games
from ..saves.store import Store
from .marks import MEASURED_RULES, level_marks
from .phase import Phase

FEWEST = 5  # games that a rank needs
RECENT = 10  # games whose mean strength earns a rank
HELD = 20  # games for which a rank is kept, once earned
PLOTTED = RECENT + HELD
SLIGHT_WASTE = 0.3  # shots a game

_LEAST_SPREAD = 10  # points of efficiency from Easy to Hard; with fewer, one game says too little
_WEAKEST, _STRONGEST = -1.5, 2.5  # so that one freak game does not outweigh the rest
_CLEAR_CHANGE = 2  # standard errors
_LEAST_CHANGE = 0.1  # of strength


class Rank(NamedTuple):
    """A word for a mean strength of at least `needs`, and how well such a player plays."""

    needs: float
    name: str
    plays: str


# Medium stands in the middle of its rank, and the steps shrink as play grows steadier.
RANKS = (
    Rank(-inf, "Cadet", "no better than Easy"),
    Rank(0.4, "Ensign", "better than Easy"),
    Rank(0.75, "Lieutenant", "about as well as Medium"),
    Rank(1.25, "Commander", "better than Medium"),
    Rank(1.55, "Captain", "nearly as well as Hard"),
    Rank(1.85, "Commodore", "about as well as Hard"),
)


class Scale(NamedTuple):
    """The efficiency of each level under one set of rules."""

    easy: float
    medium: float
    hard: float

    @staticmethod
    def of(rules: Rules, *, by_people: bool = False) -> "Scale | None":
        """The scale of some rules; None unless they are measured, and tell the levels apart.

        Rules that count against a random fleet count against any, so that a player can know.
        """
        usual, marks = (level_marks(rules, by_people=people) for people in (False, by_people))
        if not marks or usual["Hard"] - usual["Easy"] < _LEAST_SPREAD:
            return None
        return Scale(*marks.values())

    def strength(self, efficiency: float) -> float:
        """Where an efficiency lies among the levels."""
        easy, medium, hard = self
        between = min(max(efficiency, easy), hard)
        step = medium - easy if between < medium else hard - medium
        beyond = 2 * (efficiency - between) / (hard - easy)
        return min(max(1 + (between - medium) / step + beyond, _WEAKEST), _STRONGEST)

    def efficiency(self, strength: float) -> float:
        """The efficiency that has this strength, from Easy's to Hard's."""
        step = self.medium - self.easy if strength < 1 else self.hard - self.medium
        return self.medium + (strength - 1) * step


class Point(NamedTuple):
    """One game on the trend."""

    game: GameEntry
    strength: float


class Aim(NamedTuple):
    """A rank, and the mean efficiency that it takes in the game that the player has played most."""

    rank: Rank
    mode: str
    rules: Rules
    efficiency: int


@dataclass(frozen=True)
class Trend:
    """The latest games that count towards the rank, in the order in which they were finished."""

    points: Sequence[Point] = ()

    @staticmethod
    def of(store: Store) -> "Trend":
        """Read the player's trend. A game joins it once it has been graded."""
        points = []
        for game in ranked_games(store):
            scale = Scale.of(game.rules, by_people=game.opponent in ("nemesis", "network"))
            if scale and game.efficiency is not None:
                points.append(Point(game, scale.strength(game.efficiency)))
        return Trend(points)

    @property
    def strengths(self) -> list[float]:
        """The strength of each game, oldest first."""
        return [point.strength for point in self.points]

    @property
    def rank(self) -> Rank | None:
        """The player's rank: the best that was earned in the last `HELD` games."""
        return rank_held(self.strengths)

    @property
    def form(self) -> Rank:
        """The rank that the last `RECENT` games earn. There must be at least one game."""
        return _rank_earned(self.strengths)

    @property
    def aim(self) -> Aim | None:
        """What to play for: the rank held if the player's form is below it, or else the next.

        It is None before the first rank, and for a player who plays like the last.
        """
        held = self.rank
        higher = [rank for rank in RANKS if held and rank >= held and rank > self.form]
        if not higher:
            return None
        latest_first = (point.game for point in reversed(self.points[-RECENT:]))
        name, rules = mode((game.mode, game.rules) for game in latest_first)
        scale = Scale.of(rules)
        return scale and Aim(higher[0], name, rules, ceil(scale.efficiency(higher[0].needs)))

    @property
    def direction(self) -> Literal["up", "level", "down"] | None:
        """Whether the recent games differ from the earlier ones by more than chance would explain.

        It is None until there are `FEWEST` of each.
        """
        count = min(RECENT, len(self.points) // 2)
        if count < FEWEST:
            return None
        earlier, recent = self.strengths[:-count], self.strengths[-count:]
        change = fmean(recent) - fmean(earlier)
        error = sqrt(variance(recent) / len(recent) + variance(earlier) / len(earlier))
        if abs(change) < max(_CLEAR_CHANGE * error, _LEAST_CHANGE):
            return "level"
        return "up" if change > 0 else "down"

    @property
    def waste(self) -> dict[Phase, float]:
        """The shots that a recent game wasted in each phase, on average."""
        games = [point.game for point in self.points[-RECENT:] if point.game.searching is not None]
        if not games:
            return {}
        return {
            Phase.SEARCHING: fmean(game.searching or 0 for game in games),
            Phase.SINKING: fmean(game.sinking or 0 for game in games),
        }

    @property
    def to_practise(self) -> Phase | None:
        """The phase that wastes more; None if neither wastes enough to speak of."""
        wasteful = {phase: shots for phase, shots in self.waste.items() if shots >= SLIGHT_WASTE}
        return max(wasteful, key=wasteful.__getitem__, default=None)

    def promotion(self, game_id: int | None) -> Rank | None:
        """The rank that this game won, if it is the latest and it won a first or a higher one."""
        if not self.points or self.points[-1].game.id != game_id:
            return None
        before, after = rank_held(self.strengths[:-1]), self.rank
        return after if after and (before is None or after > before) else None


def ranked_games(store: Store) -> list[GameEntry]:
    """The latest games that count towards the rank, graded or not, oldest first."""
    rules = [one for one in MEASURED_RULES if Scale.of(one)]
    with store.tolerantly():
        return Games(store).latest_unaided(rules, PLOTTED)[::-1]
    return []


def rank_held(strengths: Sequence[float]) -> Rank | None:
    """The best rank that was earned after any of the last `HELD` games; None with too few games.

    So a rank rises as soon as it is earned, and does not flicker when the mean lies on a border.
    """
    ends = range(FEWEST, len(strengths) + 1)[-HELD:]
    return max((_rank_earned(strengths[:end]) for end in ends), default=None)


def _rank_earned(strengths: Sequence[float]) -> Rank:
    """The rank of the mean of the last `RECENT` strengths."""
    mean = fmean(strengths[-RECENT:])
    return max(rank for rank in RANKS if mean >= rank.needs)
