"""The Admiral fires by the true odds, with an eye to the shots that come after."""

from random import Random

import numpy as np

from ..engine import Chart, Location, RulesError
from ..odds import true_odds
from ..odds.sampling import sample, sample_size
from ..odds.survey import survey
from .cover import cover_cells
from .simple import hard

EFFORT = 0.25
_COVER_BONUS = 0.10
_OVERLAP = 0.5  # what a layout counts for, each time that the salvo has already struck it


def admiral(chart: Chart, rng: Random, shots: int = 1) -> tuple[Location, ...]:
    """Fire by the true odds, or like `hard` on a chart for which no layout is found."""
    try:
        return _salvo(chart, rng, shots) if shots > 1 else (best_by_odds(chart, rng),)
    except RulesError:
        return hard(chart, rng, shots)


def best_by_odds(chart: Chart, rng: Random) -> Location:
    """The likeliest cell, favouring those that also corner a two-cell ship soonest."""
    odds = true_odds(chart, effort=EFFORT)
    live = [cell for cell in chart.targets if odds[cell]] or chart.targets
    hunting = not chart.open_hits and min(chart.afloat, default=0) == 2
    cover = cover_cells(live) if hunting else set()
    scores = {cell: round(odds[cell] + _COVER_BONUS * (cell in cover), 9) for cell in live}
    return max(live, key=lambda cell: (scores[cell], rng.random()))


def _salvo(chart: Chart, rng: Random, shots: int) -> tuple[Location, ...]:
    """Choose each cell for the layouts that the salvo's other cells would miss."""
    odds, berths = true_odds(chart, effort=EFFORT), survey(chart, EFFORT).berths
    batch = sample(berths, sample_size(berths, EFFORT), np.random.default_rng(rng.getrandbits(64)))
    strikes = np.array([batch.covers(cell) for cell in chart.targets], np.float32)
    weights = np.ones(len(batch), np.float32)
    chances = np.array([odds[cell] for cell in chart.targets])
    chosen: list[int] = []
    for _ in range(shots):
        scores = chances * (strikes @ weights + 1) / (strikes.sum(1) + 1)
        scores[chosen] = -1
        chosen.append(rng.choice(np.flatnonzero(scores >= scores.max() - 1e-9).tolist()))
        weights[strikes[chosen[-1]] > 0] *= _OVERLAP
    return tuple(chart.targets[index] for index in chosen)
