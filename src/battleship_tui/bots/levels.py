"""The levels of the computer player. A new level is one function and one entry in `LEVELS`."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from types import MappingProxyType

from ..engine import Chart, Location
from .simple import easy, hard, medium

Bot = Callable[[Chart, Random, int], tuple[Location, ...]]
"""Given what it knows, a random generator and the number of shots due, it picks that many cells."""


@dataclass(frozen=True)
class Level:
    """A computer opponent.

    Attributes:
        name: What flags and saved games call it.
        blurb: One sentence on how it plays.
        title: What it is called in mid-sentence, if it is more than "the computer".
    """

    name: str
    blurb: str
    function: Bot
    title: str = ""


def _admiral(chart: Chart, rng: Random, shots: int = 1) -> tuple[Location, ...]:
    from .admiral import admiral  # here, so that only a game against the Admiral loads numpy

    return admiral(chart, rng, shots)


_LEVELS = (
    Level("easy", "Easy fires at random, and pokes round its hits.", easy),
    Level("medium", "Medium searches on a chequerboard, and follows lines.", medium),
    Level("hard", "Hard counts the ways in which each ship could lie.", hard),
    Level("admiral", "The Admiral knows the true odds, and plans ahead.", _admiral, "the Admiral"),
)
LEVELS = MappingProxyType({level.name: level for level in _LEVELS})


def take_turn(level: str, chart: Chart, shots: int, seed: object) -> tuple[Location, ...]:
    """A bot's turn. It depends on the seed and the chart alone, so a resumed game goes on alike."""
    return LEVELS[level].function(chart, Random(f"bot {seed} {len(chart.shots)}"), shots)
