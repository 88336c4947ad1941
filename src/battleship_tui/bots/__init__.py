"""The computer players. A bot sees a `Chart` and never a `Fleet`, so it cannot cheat."""

from collections.abc import Callable
from random import Random
from types import MappingProxyType

from ..engine import Chart, Location
from .simple import easy, hard, medium

Bot = Callable[[Chart, Random, int], tuple[Location, ...]]
"""Given what it knows, a random generator and the number of shots due, it picks that many cells."""

BOTS = MappingProxyType[str, Bot]({"easy": easy, "medium": medium, "hard": hard})


def take_turn(level: str, chart: Chart, shots: int, seed: object) -> tuple[Location, ...]:
    """A bot's turn. It depends on the seed and the chart alone, so a resumed game goes on alike."""
    return BOTS[level](chart, Random(f"bot {seed} {len(chart.shots)}"), shots)
