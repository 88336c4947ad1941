"""What each cell would cost, in shots: by search if that is quick, or else by an estimate."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..engine import Chart, Location
from ..odds import Odds, true_odds
from ..odds.chances import Hider, weighed_layouts
from ..odds.counting import TooManyError
from .search import shots_to_finish

_EFFORT = 0.25  # for odds that must be sampled, since a review asks about every position
_MOST_LAYOUTS = 16  # for a search; with more, it would seldom end in time
_WASTED = 1.0
_TRIFLE = 0.001  # enough to break a tie, and too little to change a grade
_DIGITS = 9  # costs that agree this far are equal but for rounding

# What odds given away cost, in shots. `scripts.calibrate_review` holds these against real games.
_SEARCHING = 0.39  # for all of the best odds, with no hit open
_SEARCHING_FOR_ONE_CELL = 0.15  # the same while a one-cell ship floats, which any shot may find
_BESIDE_HIT = 1.3  # for a whole hit's worth of odds, beside an open hit, if the shot misses
_AWAY_FROM_HIT = 0.3  # for as much elsewhere: the damaged ship will wait, and the shot searches
_IN_A_SALVO = 0.8  # the same anywhere, since a salvo follows hits and searches at once


@dataclass(frozen=True)
class Judgement:
    """One position, as the judge sees it.

    Attributes:
        costs: For each target, how many shots longer it makes the game than the best one does.
        shots_left: The mean shots to the end under best play. None if the costs are estimates.
    """

    chart: Chart
    hider: Hider
    odds: Odds
    costs: Mapping[Location, float]
    shots_left: float | None = None

    def cost(self, cell: Location, instead_of: Location) -> float:
        """How much longer one cell makes the game than another. A sure miss wastes a shot."""
        mine, other = self.costs.get(cell, _WASTED), self.costs[instead_of]
        return _WASTED if mine == _WASTED > other else mine - other

    @property
    def exact(self) -> bool:
        return self.shots_left is not None

    @cached_property
    def best(self) -> tuple[Location, ...]:
        """The cells that cost nothing, likeliest first. The first is the one to advise."""
        return tuple(self.odds.ranked(cell for cell, cost in self.costs.items() if not cost))

    def advice(self, shots: int, preferring: Collection[Location] = ()) -> list[Location]:
        """The cheapest cells for a turn of this many shots. Preferred ones win any tie."""
        likeliest_first = self.odds.ranked(self.costs)
        return sorted(likeliest_first, key=lambda c: (self.costs[c], c not in preferring))[:shots]


@lru_cache(maxsize=512)  # a review follows a result, and a hint follows a heat map
def judge(chart: Chart, hider: Hider) -> Judgement:
    """Weigh every target of a chart. `RulesError` says why no layout fits it."""
    odds = true_odds(chart, effort=_EFFORT, hider=hider)
    if _can_search(chart, odds):
        with suppress(TooManyError):
            shots = shots_to_finish(chart, weighed_layouts(chart, hider))
            fewest = min(shots.values())
            costs = {cell: round(shots[cell] - fewest, _DIGITS) for cell in shots}
            return Judgement(chart, hider, odds, costs, fewest)
    return Judgement(chart, hider, odds, _estimate(chart, odds))


def _can_search(chart: Chart, odds: Odds) -> bool:
    """The search fires one shot at a time, and sees each wreck unless it is the last."""
    rules = chart.rules
    sees_wrecks = rules.sunk == "reveal" or not rules.touch or len(chart.afloat) == 1
    few = odds.layouts is not None and odds.layouts <= _MOST_LAYOUTS
    return few and sees_wrecks and bool(odds.best) and not rules.salvo


def _estimate(chart: Chart, odds: Odds) -> dict[Location, float]:
    rules = chart.rules
    beside_hits = _best_odds_nearby(chart, odds)
    # Where ships may not touch, a sinking gives away the water round it, so a hit comes first.
    hit_comes_first = bool(beside_hits) and not rules.touch and not rules.salvo
    rivals = [cell for cell in chart.targets if cell in beside_hits or not hit_comes_first]
    on_offer = max((odds[cell] for cell in rivals), default=0)

    def cost(cell: Location) -> float:
        given_away = on_offer - odds[cell]
        if not odds[cell]:
            return _WASTED
        if not chart.open_hits:
            rate = _SEARCHING_FOR_ONE_CELL if 1 in chart.afloat else _SEARCHING
            return rate * given_away / on_offer
        if rules.salvo:
            return _IN_A_SALVO * given_away
        if cell in beside_hits:  # only a miss costs anything, and another damaged ship will wait
            near = beside_hits[cell]
            if_it_misses = _BESIDE_HIT * (near - odds[cell]) + _AWAY_FROM_HIT * (on_offer - near)
            return min(if_it_misses, _WASTED) * (1 - odds[cell])
        return max(_AWAY_FROM_HIT * given_away, _TRIFLE if hit_comes_first else 0)

    return {cell: round(cost(cell), _DIGITS) for cell in chart.targets}


def _best_odds_nearby(chart: Chart, odds: Odds) -> dict[Location, float]:
    """For each target beside an open hit, the best odds beside the same patch of hits."""
    best: dict[Location, float] = {}
    hits = set(chart.open_hits)
    while hits:
        beside = set(hits.pop().sides())
        while joined := beside & hits:
            hits -= joined
            beside.update(side for hit in joined for side in hit.sides())
        targets = beside.intersection(chart.targets)
        likeliest = max((odds[cell] for cell in targets), default=0)
        for cell in targets:
            best[cell] = max(best.get(cell, 0), likeliest)
    return best
