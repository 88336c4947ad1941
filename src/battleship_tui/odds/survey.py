"""How likely each berth is: counted if the budget allows, and estimated if not."""

from dataclasses import dataclass
from functools import lru_cache
from math import log

import numpy as np

from ..engine import Chart, RulesError
from .balance import balance
from .berths import Berths, Floats
from .counting import TooManyError, count
from .refusal import plain_fault, why_impossible
from .sampling import sample, sample_size, stir
from .styles import Style


@dataclass(frozen=True, eq=False)
class Survey:
    """What the layouts that fit a chart add up to.

    Attributes:
        shares: For each berth, the chance that a ship lies on it.
        layouts: How many layouts fit, whatever their weights. None for an estimate.
        log_evidence: The logarithm of their total weight. Less that of the empty chart, it is the
            logarithm of the chance that a hider with this style gives these answers.
    """

    berths: Berths
    shares: Floats
    layouts: int | None
    log_evidence: float


def survey(chart: Chart, effort: float, style: Style | None = None) -> Survey:
    """Survey a chart, or raise `RulesError` if no layout is found to fit it."""
    return _survey(chart, effort, style)  # one spelling of the arguments, so one cache entry


@lru_cache(maxsize=128)  # a hint follows a heat map, and games repeat their openings
def _survey(chart: Chart, effort: float, style: Style | None) -> Survey:
    berths = Berths(chart, style.weights if style else None)
    try:
        total, uses = count(berths)
    except TooManyError:
        return _estimate(berths, effort)
    if not style:
        if not total:
            raise RulesError(plain_fault(berths) or why_impossible(berths))
        return Survey(berths, uses / float(total), int(total), log(total))
    # Weighted sums are rounded, so only the plain count can tell that no layout uses a berth.
    plain = _survey(chart, effort, None)
    shares = np.where(plain.shares > 0, uses / float(total), 0)
    return Survey(berths, shares, plain.layouts, log(total))


def _estimate(berths: Berths, effort: float) -> Survey:
    if fault := plain_fault(berths):
        raise RulesError(fault)
    rng = np.random.default_rng(0)
    drawn = sample(berths, sample_size(berths, effort), rng)
    shares = stir(berths, drawn.batch, rng) if len(drawn.batch) else balance(berths)
    if shares is None:
        raise RulesError(
            "No layout was found for this position, though so crowded a board may still have one."
        )
    return Survey(berths, shares, None, drawn.log_evidence)
