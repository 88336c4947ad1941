"""What a shot at each cell would cost.

A cell's *cost* is how many shots longer the game gets, on average, than after a shot at the best
cell. Where few layouts are left, `search` finds it exactly. Elsewhere it is estimated from the odds
that the shot gives away, which are the best odds on offer less its own.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..cancelling import checkpoint
from ..engine import Chart, Location
from ..odds import Odds, true_odds
from ..odds.chances import Hider, weighed_layouts
from ..odds.counting import TooManyError
from ..saves.record import Record
from .search import shots_to_finish

_EFFORT = 0.25  # for odds that must be sampled, since a review asks about every position
_MOST_LAYOUTS = 16  # for a search; with more, it would seldom end in time
_WASTED = 1.0  # the cost of a shot that is sure to miss
_TIE_BREAK = 0.001  # enough to break a tie, and too little to change a grade
_DIGITS = 9  # costs that agree this far are equal but for rounding

# What odds given away cost, in shots. `scripts.calibrate_review` holds these against real games.
_SEARCHING = 0.39  # for all of the best odds, with no hit open
_SEARCHING_FOR_ONE_CELL = 0.15  # the same while a one-cell ship floats, which any shot may find
_BESIDE_HIT = 1.3  # for a whole hit's worth of odds, beside an open hit, if the shot misses
_AWAY_FROM_HIT = 0.3  # for as much elsewhere: the damaged ship will wait, and the shot searches
_IN_A_SALVO = 0.8  # the same anywhere, since a salvo follows hits and searches at once

# Late in a game, a shot that passes over a sure hit often goes to a cell that had to be tried
# anyway. `scripts.measure_costs` holds this against the search.
_LATE = 2  # ships afloat, at most
_LATE_POWER = 6  # such a shot costs its chance of missing, to this power


@dataclass(frozen=True)
class Judgement:
    """The cost of every target in one position.

    Attributes:
        hider: Who is taken to have placed the fleet, which decides the odds.
        costs: For each target, how many shots longer it makes the game than the best one does.
        shots_left: The mean shots to the end under best play. None if the costs are estimates.
    """

    chart: Chart
    hider: Hider
    odds: Odds
    costs: Mapping[Location, float]
    shots_left: float | None = None

    def cost(self, cell: Location, instead_of: Location) -> float:
        """How many shots longer the game gets by firing at `cell` than at `instead_of`.

        A cell that is sure to miss, or is no target, costs one whole shot against any that is not.
        """
        mine, other = self.costs.get(cell, _WASTED), self.costs[instead_of]
        return _WASTED if mine == _WASTED > other else mine - other

    @property
    def exact(self) -> bool:
        """Whether the costs come from a search, rather than an estimate."""
        return self.shots_left is not None

    @cached_property
    def best(self) -> tuple[Location, ...]:
        """The cells that cost nothing, likeliest first. The first is the one to advise."""
        return tuple(self.odds.ranked(cell for cell, cost in self.costs.items() if not cost))

    def advice(self, shots: int, preferring: Collection[Location] = ()) -> list[Location]:
        """The cells to fire at in a turn of this many shots, which are those that cost least.

        Among cells of equal cost, those in `preferring` come first, and then the likeliest.
        """
        likeliest_first = self.odds.ranked(self.costs)
        return sorted(likeliest_first, key=lambda c: (self.costs[c], c not in preferring))[:shots]


@lru_cache(maxsize=512)  # a review follows a result, and a hint follows a heat map
def judge(chart: Chart, hider: Hider) -> Judgement:
    """The cost of every target of a chart. `RulesError` says why no layout fits it."""
    checkpoint()
    odds = true_odds(chart, effort=_EFFORT, hider=hider)
    if _can_search(chart, odds):
        with suppress(TooManyError):
            shots = shots_to_finish(chart, weighed_layouts(chart, hider))
            fewest = min(shots.values())
            costs = {cell: round(shots[cell] - fewest, _DIGITS) for cell in shots}
            return Judgement(chart, hider, odds, costs, fewest)
    return Judgement(chart, hider, odds, _estimate(chart, odds))


def _can_search(chart: Chart, odds: Odds) -> bool:
    """Whether `search` would be both quick and right on this chart.

    Few layouts must be left. The search also assumes one shot a turn, and that the attacker learns
    the cells of each ship that sinks, which does not matter for the last ship.
    """
    rules = chart.rules
    sees_wrecks = rules.sunk == "reveal" or not rules.touch or len(chart.afloat) == 1
    few = odds.layouts is not None and odds.layouts <= _MOST_LAYOUTS
    return few and sees_wrecks and bool(odds.best) and not rules.salvo


def _estimate(chart: Chart, odds: Odds) -> dict[Location, float]:
    """The estimated cost of each target, which grows with the odds that it gives away.

    How fast it grows depends on whether a hit is open, and if so on whether the cell is beside it.
    The constants above give the rates. For example, searching at 10% when 20% was on offer gives
    away half, and costs 0.39 * 0.5. Taking a hit's 25% side for its 50% one costs 1.3 * 0.25 if it
    misses, which it does three times in four.
    """
    rules = chart.rules
    beside_hits = _best_odds_nearby(chart, odds)
    # Where ships may not touch, a sinking gives away the water round it, so a hit comes first.
    hit_comes_first = bool(beside_hits) and not rules.touch and not rules.salvo
    rivals = [cell for cell in chart.targets if cell in beside_hits or not hit_comes_first]
    on_offer = max((odds[cell] for cell in rivals), default=0)

    def cost(cell: Location) -> float:
        """The estimated cost of one target."""
        given_away = on_offer - odds[cell]
        if not odds[cell]:
            return _WASTED
        if not chart.open_hits:
            rate = _SEARCHING_FOR_ONE_CELL if 1 in chart.afloat else _SEARCHING
            return rate * given_away / on_offer
        if rules.salvo:
            return _IN_A_SALVO * given_away
        if cell in beside_hits:  # only a miss costs anything, and another damaged ship will wait
            near, miss = beside_hits[cell], 1 - odds[cell]
            if round(near, _DIGITS) == 1 and len(chart.afloat) <= _LATE:
                return max(miss**_LATE_POWER, _TIE_BREAK * miss)
            if_it_misses = _BESIDE_HIT * (near - odds[cell]) + _AWAY_FROM_HIT * (on_offer - near)
            return min(if_it_misses, _WASTED) * miss
        return max(_AWAY_FROM_HIT * given_away, _TIE_BREAK if hit_comes_first else 0)

    return {cell: round(cost(cell), _DIGITS) for cell in chart.targets}


def _best_odds_nearby(chart: Chart, odds: Odds) -> dict[Location, float]:
    """For each target beside an open hit, the best odds of any target beside the same patch.

    A patch is a group of open hits that are joined side to side, found by a flood fill.
    """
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


def hider_for(record: Record, seat: int) -> Hider:
    """Who is taken to have placed the fleet that this seat fires at: `random` or `people`.

    A computer's fleet is random, unless its level learns: Nemesis hides much as people do. The
    other levels' own shots are judged as they were measured, against a random fleet.
    """
    if not record.game.rules.duel:
        return record.hider or "random"
    has_bot = any(who.is_bot for who in record.seats)
    return "random" if has_bot and not record.enemy_learns else "people"
