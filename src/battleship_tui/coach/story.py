"""The story of a finished duel: the chance of winning after each turn, and what decided it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from types import MappingProxyType

from ..engine import Rules, RulesError
from ..engine.modes import MODES
from ..saves.record import VOID_VERDICTS, Record

_CLASSIC = MODES["classic"]

# The weight of each of a `Race`'s terms, from `scripts.measure_chances`.
WEIGHTS = MappingProxyType[Rules, tuple[float, ...]](
    {
        _CLASSIC.at_size(6): (0.53, 6.92, 1.32, 3.66, -4.6, -1.6, 2.12, 1.63, 5.25, 0.2),
        _CLASSIC.at_size(8): (1.05, 3.89, 1.04, 1.95, -2.92, -1.51, 3.08, 1.09, 11.69, -6.66),
        _CLASSIC.at_size(10): (0.31, 5.28, 2.28, 0.96, -1.67, -0.61, 2.3, 0.88, 8.17, -4.58),
    }
)
_CLEARLY_BETTER = 5  # points of efficiency; with fewer, a match is even
_CLEARLY_AHEAD = 0.6  # a chance of winning
_LEAST_SWING = 0.03  # in that chance, for a turn to be worth naming


@dataclass(frozen=True)
class Story:
    """How a duel went for one seat, its hero. Every chance is an estimate.

    Attributes:
        chances: The hero's chance of winning at the start, and after each of the game's turns.
        edge: How many points the hero's efficiency was above the other side's.
    """

    record: Record
    hero: int
    chances: tuple[float, ...]
    edge: float

    @property
    def better_player(self) -> int | None:
        """The seat that played clearly better, if either did."""
        if abs(self.edge) < _CLEARLY_BETTER:
            return None
        return self.hero if self.edge > 0 else 1 - self.hero

    def chances_of(self, seat: int) -> tuple[float, ...]:
        """The chances as either seat would see them."""
        return self.chances if seat == self.hero else tuple(1 - each for each in self.chances)

    @cached_property
    def turning_point(self) -> int:
        """The index of the turn whose hit gained the leader most, once they were ahead for good.

        That may be the turn that put them ahead. A gain counts for less if they were nearly sure.
        The leader is the winner, unless someone resigned: then there may be no such hit.
        """
        leader = self.hero if self.chances[-1] > 0.5 else 1 - self.hero
        line = self.chances_of(leader)
        last_behind = max((n for n, chance in enumerate(line[:-1]) if chance <= 0.5), default=0)
        gains = [(after - before) * (1 - before) for before, after in pairwise(line)]
        turns = self.record.game.turns
        is_hit = [turn.seat == leader and any(s.struck for s in turn.shots) for turn in turns]
        return max(range(last_behind, len(gains)), key=lambda turn: (is_hit[turn], gains[turn]))

    @property
    def was_gradual(self) -> bool:
        """Whether even the turning point hardly moved the chance."""
        before, after = self.chances[self.turning_point :][:2]
        return abs(after - before) < _LEAST_SWING

    @property
    def was_one_sided(self) -> bool:
        """Whether one side was clearly ahead from the start to the end."""
        return any(min(self.chances_of(seat)) >= _CLEARLY_AHEAD for seat in (0, 1))


def has_story(record: Record) -> bool:
    """Whether a game is a finished duel in which the chance of winning can be trusted.

    It cannot be under rules that it was not measured on, or if a side's answers may be false. Nor
    can it against a level that learns, whose knowledge of the player would pass for luck.
    """
    game = record.game
    is_measured = game.rules in WEIGHTS and not record.enemy_learns
    is_honest = record.verdict not in VOID_VERDICTS
    return is_measured and is_honest and game.outcome is not None and all(game.tries)


def story_of(record: Record) -> Story | None:
    """Review both sides of a duel, and work its story out; None unless it `has_story`.

    Its hero is the player at this keyboard, or the winner if there were two.
    """
    if not has_story(record):
        return None
    from .racing import race_of  # loads numpy

    try:
        race = race_of(record)
    except RulesError:
        return None
    line = race.chances(WEIGHTS[record.game.rules])
    edge = 100 * (race.waste[1].overall - race.waste[0].overall)
    if not all(chart.afloat for chart in record.game.charts):
        line.append(float(record.winner == 0))
    if record.opponent == "friend" and record.winner == 1:
        return Story(record, 1, tuple(1 - chance for chance in line), -edge)
    return Story(record, 0, tuple(line), edge)
