"""The shots that best-odds play needs, on average, to clear a random fleet."""

import json
from collections.abc import Callable, Iterator
from importlib.resources import files
from math import prod
from random import Random
from statistics import fmean

from ..engine import Chart, Fleet, Location, Rules
from ..engine.ship import placements
from ..saves.store import Store
from .review import quick_odds

MEASURED = files(__package__) / "expected.json"  # written by `scripts.measure_expected`

# A run is bounded by counts, not by the clock, so that it gives the same figure on every machine.
_MOST_PLACEMENTS = 10**8  # of the whole fleet, clashes and all; past this, the odds are too slow
_WORK = 300_000  # in cells weighed
_WORK_PER_POSITION = 100  # besides its cells
_GAMES = range(30, 401)


def expected_shots(rules: Rules, store: Store) -> float | None:
    """The average for these rules, or None if they are too large to work it out in a second."""
    if rules.touch and set(rules.lengths) == {1}:
        # No cell is better than another, and the ships cut the water into equal runs on average.
        ships = len(rules.lengths)
        return ships * (rules.size**2 + 1) / (ships + 1)
    name = search_name(rules)
    if measured := json.loads(MEASURED.read_text()).get(name):
        return float(measured["shots"])
    match store.recall(f"expected {name}", dict):
        case {"shots": None}:
            return None
        case {"shots": float(kept)} if 0 < kept <= 2 * rules.size**2:
            return kept
    shots = _simulate(rules)
    store.remember(f"expected {name}", {"shots": shots})
    return shots


def search_name(rules: Rules) -> str:
    """A name that rules share when the same shots are best under them."""
    words = [f"{rules.size}x{rules.size}", ",".join(map(str, rules.lengths))]
    if not rules.touch:  # where ships keep apart, the hits show a wreck's cells under either rule
        words.append("no-touch")
    elif rules.sunk == "name":
        words.append("sunk-name")
    if rules.salvo:
        words.append("salvo")
    return " ".join(words)


def best_turn(chart: Chart) -> list[Location]:
    """The cells with the best odds. A salvo shrinks as if both fleets sank at the same pace."""
    due = len(chart.afloat) if chart.rules.salvo else 1
    return quick_odds(chart).ranked(chart.targets)[:due]


def shots_to_clear(
    rules: Rules, fleet: Fleet, choose: Callable[[Chart], list[Location]] = best_turn
) -> int:
    """The shots with which `choose` sinks this fleet, whatever the shot limit."""
    chart = Chart(rules)
    while chart.afloat:
        chart = chart.after(*fleet.answer(chart, choose(chart)))
    return len(chart.shots)


def _simulate(rules: Rules) -> float | None:
    if prod(len(placements(rules.size, length)) for length in rules.lengths) > _MOST_PLACEMENTS:
        return None
    turns: dict[Chart, list[Location]] = {}  # games share their openings

    def choose(chart: Chart) -> list[Location]:
        if chart not in turns:
            turns[chart] = best_turn(chart)
        return turns[chart]

    games = []
    for fleet in _fleets(rules):
        games.append(shots_to_clear(rules, fleet, choose))
        if len(turns) * (rules.size**2 + _WORK_PER_POSITION) > _WORK:
            return fmean(games) if len(games) in _GAMES else None
    return fmean(games)


def _fleets(rules: Rules) -> Iterator[Fleet]:
    """Random fleets. A lone ship takes each berth once, so a run that ends is exact."""
    rng = Random("expected")
    if len(rules.lengths) > 1:
        return (Fleet.random(rules, rng) for _ in range(_GAMES[-1]))
    berths = sorted(placements(rules.size, rules.lengths[0]), key=lambda _: rng.random())
    return (Fleet((ship,)) for ship in berths[: _GAMES[-1]])
