"""How likely each berth is: counted if the budget allows, and estimated if not."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..engine import Chart, RulesError
from .balance import balance
from .berths import Berths, Floats
from .counting import TooManyError, count
from .refusal import plain_fault, why_impossible
from .sampling import sample, sample_size, stir


@dataclass(frozen=True, eq=False)
class Survey:
    """For each berth, the share of layouts that use it. `layouts` is None for an estimate."""

    berths: Berths
    shares: Floats
    layouts: int | None


@lru_cache(maxsize=128)  # a hint follows a heat map, and games repeat their openings
def survey(chart: Chart, effort: float) -> Survey:
    """Survey a chart, or raise `RulesError` if no layout is found to fit it."""
    berths = Berths(chart)
    try:
        layouts, uses = count(berths)
    except TooManyError:
        return Survey(berths, _estimate(berths, effort), None)
    if not layouts:
        raise RulesError(plain_fault(berths) or why_impossible(berths))
    return Survey(berths, uses / float(layouts), layouts)


def _estimate(berths: Berths, effort: float) -> Floats:
    if fault := plain_fault(berths):
        raise RulesError(fault)
    rng = np.random.default_rng(0)
    batch = sample(berths, sample_size(berths, effort), rng)
    shares = stir(berths, batch, rng) if len(batch) else balance(berths)
    if shares is None:
        raise RulesError(
            "No layout was found for this position, though so crowded a board may still have one."
        )
    return shares
