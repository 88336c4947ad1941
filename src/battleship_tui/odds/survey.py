"""How likely each berth is: counted if the budget allows, and estimated if not."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from math import log
from threading import Lock

import numpy as np

from ..engine import Chart, RulesError, Ship
from .berths import Berths, Floats
from .counting import TooManyError
from .deduction import narrow
from .estimate import estimate
from .refusal import plain_fault, why_impossible
from .styles import Style
from .sweep import sweep
from .symmetry import count_by_symmetry

# A second thread that asks about a chart waits for the first one's result. Other charts rarely do.
_LOCKS = tuple(Lock() for _ in range(64))


@dataclass(frozen=True, eq=False)
class Survey:
    """What the layouts that fit a chart add up to.

    Attributes:
        shares: For each berth, the chance that a ship lies on it.
        layouts: How many layouts fit, whatever their weights. None for an estimate.
        log_evidence: The logarithm of their total weight. Less that of the empty chart, it is the
            logarithm of the chance that a hider with this style gives these answers.
            None for an estimate whose sample ran out of room.
    """

    berths: Berths
    shares: Floats
    layouts: int | None
    log_evidence: float | None


def survey(chart: Chart, effort: float, style: Style | None = None) -> Survey:
    """Survey a chart, or raise `RulesError` if no layout is found to fit it."""
    with _LOCKS[hash(chart) % len(_LOCKS)]:
        return _counted(chart, style) or _estimated(chart, effort, style)


def ruled_out(chart: Chart, ship: Ship) -> bool:
    """Whether a count of the layouts, if there are few enough, finds none with this ship."""
    found = _counted(chart, None)
    return found is not None and not found.shares[found.berths.table.ships.index(ship)]


@lru_cache(maxsize=128)  # a hint follows a heat map, and games repeat their openings
def _counted(chart: Chart, style: Style | None) -> Survey | None:
    """The exact survey, or None if there is too much to count."""
    with suppress(TooManyError):
        if style is None:
            berths = Berths(chart)
            layouts, uses = _count(berths)
            if not layouts:
                raise RulesError(plain_fault(berths) or why_impossible(berths))
            return Survey(berths, uses / float(layouts), int(layouts), log(layouts))
        if plain := _counted(chart, None):
            berths = Berths(chart, style.weights)
            total, uses = _count(berths)
            # Weighted sums are rounded, so only the plain count can tell that a berth is unused.
            shares = np.where(plain.shares > 0, uses / float(total), 0)
            return Survey(berths, shares, plain.layouts, log(total))
    return None


def _count(berths: Berths) -> tuple[float, Floats]:
    try:
        return count_by_symmetry(berths)
    except TooManyError:
        return sweep(_narrowed(berths))


@lru_cache(maxsize=128)
def _estimated(chart: Chart, effort: float, style: Style | None) -> Survey:
    berths = _narrowed(Berths(chart, style.weights if style else None))
    shares, log_evidence = estimate(berths, effort)
    return Survey(berths, shares, None, log_evidence)


def _narrowed(berths: Berths) -> Berths:
    """The berths that deduction leaves, or `RulesError` if it proves that no layout fits."""
    narrowed = narrow(berths)
    if plain_fault(narrowed):
        raise RulesError(plain_fault(berths) or why_impossible(berths))
    return narrowed
