"""The computer players. A bot sees a `Chart` and never a `Fleet`, so it cannot cheat."""

from collections.abc import Callable
from random import Random
from types import MappingProxyType

from ..engine import Chart, Location
from .simple import easy, hard, medium

Bot = Callable[[Chart, Random, int], tuple[Location, ...]]
"""Given what it knows, a random generator and the number of shots due, it picks that many cells."""


def _admiral(chart: Chart, rng: Random, shots: int = 1) -> tuple[Location, ...]:
    from .admiral import admiral  # here, so that only a game against the Admiral loads numpy

    return admiral(chart, rng, shots)


BOTS = MappingProxyType[str, Bot](
    {"easy": easy, "medium": medium, "hard": hard, "admiral": _admiral}
)


def take_turn(level: str, chart: Chart, shots: int, seed: object) -> tuple[Location, ...]:
    """A bot's turn. It depends on the seed and the chart alone, so a resumed game goes on alike."""
    return BOTS[level](chart, Random(f"bot {seed} {len(chart.shots)}"), shots)
