"""The estimate, for a chart with too many layouts to count: a sample, or else the mean field."""

import numpy as np

from ..engine import RulesError
from .berths import Berths, Floats
from .deduction import proved_ships, proved_water
from .mean_field import mean_field
from .sampling import sample, sample_size, stir

_ENOUGH_ANCESTORS = 500  # a sample with as many is about as accurate as the mean field
_MISFIT = 0.25  # of a ship, too much or too little on some part
_DOUBT = 0.001  # the least that an estimate keeps from 0 and from 1


def estimate(berths: Berths, effort: float) -> tuple[Floats, float | None]:
    """Roughly the chance of a ship on each berth, and the sample's `log_evidence`."""
    rng = np.random.default_rng(0)
    drawn = sample(berths, sample_size(berths, effort), rng)
    trust = min(1, drawn.ancestors / _ENOUGH_ANCESTORS)
    if trust == 1:
        return stir(berths, drawn.batch, rng), drawn.log_evidence
    shares, misfit = mean_field(berths, effort)
    if len(drawn.batch):
        return trust * stir(berths, drawn.batch, rng) + (1 - trust) * shares, drawn.log_evidence
    if misfit > _MISFIT:
        raise RulesError(
            "No layout was found for this position, though so crowded a board may still have one."
        )
    return shares, None


def with_doubt(berths: Berths, chances: Floats) -> Floats:
    """Estimated chances for the cells in reading order, with 0 or 1 only where that is proved."""
    proved = [proved_water(berths), proved_ships(berths)]
    return np.select(proved, [0.0, 1.0], chances.clip(_DOUBT, 1 - _DOUBT))
