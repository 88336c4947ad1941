"""The levels of the computer player. A new level is one function and one entry in `LEVELS`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from types import MappingProxyType

from ..engine import Chart, Fleet, Location, Rules
from ..saves.memory import Memory
from .simple import easy, hard, medium

Bot = Callable[[Chart, Random, int], tuple[Location, ...]]
"""Given what it knows, a random generator and the number of shots due, it picks that many cells."""


@dataclass(frozen=True)
class Level:
    """A computer opponent.

    Attributes:
        name: What flags and saved games call it.
        blurb: One sentence on how it plays.
        title: What it is called in mid-sentence, if that is not just its name.
        hide: How it lays its own fleet.
        learn: Makes the level as it plays with a memory; None if it has no use for one.
    """

    name: str
    blurb: str
    function: Bot
    title: str = ""
    hide: Callable[[Rules, Random], Fleet] = Fleet.random
    learn: Callable[[Memory], "Level"] | None = None

    @property
    def learns(self) -> bool:
        """Whether it is given a memory of its opponent. If so, its fleet is not random."""
        return self.learn is not None

    def knowing(self, memory: Memory | None) -> "Level":
        """This level, as it plays against the opponent of whom it has this memory."""
        return self.learn(memory) if self.learn and memory is not None else self

    def take_turn(self, chart: Chart, shots: int, seed: object) -> tuple[Location, ...]:
        """A turn. It depends only on the chart and the seed, so a resumed game goes on alike."""
        return self.function(chart, Random(f"bot {seed} {len(chart.shots)}"), shots)


# The Admiral and Nemesis are imported late, so that only a game against them loads numpy.
def _admiral(chart: Chart, rng: Random, shots: int = 1) -> tuple[Location, ...]:
    from .admiral import admiral

    return admiral(chart, rng, shots)


def _seek(memory: Memory, chart: Chart, rng: Random, shots: int = 1) -> tuple[Location, ...]:
    from .nemesis.seeking import seek

    return seek(memory, chart, rng, shots)


def _hide(memory: Memory, rules: Rules, rng: Random) -> Fleet:
    from .nemesis.hiding import hide

    return hide(memory, rules, rng)


def _nemesis(memory: Memory) -> Level:
    blurb = "Nemesis learns where you hide, and where you look."
    seek, hide = partial(_seek, memory), partial(_hide, memory)
    return Level("nemesis", blurb, seek, hide=hide, learn=_nemesis)


_LEVELS = (
    Level("easy", "Easy fires at random, and pokes round its hits.", easy),
    Level("medium", "Medium searches on a chequerboard, and follows lines.", medium),
    Level("hard", "Hard counts the ways in which each ship could lie.", hard),
    Level("admiral", "The Admiral knows the true odds, and plans ahead.", _admiral, "the Admiral"),
    _nemesis(Memory()),
)
LEVELS = MappingProxyType({level.name: level for level in _LEVELS})
