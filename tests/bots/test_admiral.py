from collections import defaultdict
from itertools import combinations
from random import Random

import pytest

from battleship_tui.bots.admiral import admiral, best_shot
from battleship_tui.bots.cover import COVER_BONUS, cover_cells
from battleship_tui.bots.endgame import expected_misses
from battleship_tui.engine import Chart, Fleet, Rules
from battleship_tui.engine.location import all_cells
from battleship_tui.engine.ship import all_berths
from battleship_tui.notation.position import read_chart
from battleship_tui.odds import true_odds
from battleship_tui.odds.berths import Berths
from tests.games import cell, cells, rules_of


def smallest_covers(open_cells):
    pairs = [{a, b} for a in open_cells for b in a.sides() if b in open_cells]
    subsets = (set(c) for size in range(len(open_cells)) for c in combinations(open_cells, size))
    covers = [cover for cover in subsets if all(pair & cover for pair in pairs)]
    return [cover for cover in covers if len(cover) == len(covers[0])]


@pytest.mark.parametrize("seed", range(20))
def test_the_cover_is_every_cell_of_any_smallest_cover(seed):
    open_cells = Random(seed).sample(all_cells(4), 11)
    assert cover_cells(open_cells) == set().union(*smallest_covers(open_cells))


def misses_if_greedy(chart, fleets, shot, cover):
    """The misses summed over the fleets, played out one answer at a time through the engine."""
    branches = defaultdict(list)
    for fleet in fleets:
        branches[fleet.answer(chart, [shot])[0]].append(fleet)
    total = 0
    for answer, alike in branches.items():
        total += 0 if answer.struck else len(alike)
        if (after := chart.after(answer)).afloat:
            still = () if answer.struck else cover
            odds = {c: len([f for f in alike if f.ship_at(c)]) / len(alike) for c in after.targets}
            scores = {c: p + COVER_BONUS if c in still else p for c, p in odds.items() if p}
            total += misses_if_greedy(after, alike, max(scores, key=scores.get), still)
    return total


@pytest.mark.parametrize("sunk", ["reveal", "name"])
@pytest.mark.parametrize("lengths", [(3, 2), (2, 2)])
def test_the_search_counts_the_misses_of_playing_every_layout_out(sunk, lengths):
    chart = read_chart("b2 miss\nc4 miss", Rules(size=4, lengths=lengths, sunk=sunk))
    first, second = (all_berths(4, length) for length in lengths)
    fleets = [
        Fleet(tuple(pair))
        for pair in {frozenset((a, b)) for a in first for b in second}
        if len({c for ship in pair for c in ship.cells} - set(chart.tried)) == sum(lengths)
    ]
    shots, cover = cells("a1 c3 d2"), cells("a2 a4 b3 c2 d1 d3")
    expected = [misses_if_greedy(chart, fleets, shot, cover) / len(fleets) for shot in shots]
    assert expected_misses(Berths(chart), shots, cover) == pytest.approx(expected)


def test_the_search_needs_fewer_shots_over_all_the_layouts_of_a_small_game():
    rules = Rules(size=6, lengths=(3,))

    def shots(ship, search):
        chart, rng = Chart(rules), Random(0)
        while chart.afloat:
            chart = chart.after(
                *Fleet((ship,)).answer(chart, [best_shot(chart, rng, search=search)])
            )
        return len(chart.shots)

    searched, greedy = (sum(shots(s, search) for s in all_berths(6, 3)) for search in (True, False))
    assert searched < greedy


def test_a_sure_hit_is_taken_at_once():
    chart = read_chart("a1 hit\nb1 miss", Rules(size=5, lengths=(3, 2)))
    assert admiral(chart, Random(0)) == (cell("a2"),)


def test_it_does_not_open_the_same_way_every_game():
    assert len({admiral(Chart(Rules()), Random(seed)) for seed in range(12)}) > 2


def test_a_salvo_spreads_out_where_the_best_cells_alone_would_bunch():
    chart = Chart(rules_of("salvo"))

    def neighbours(salvo):
        return sum(a in b.sides() for a, b in combinations(salvo, 2))

    assert neighbours(admiral(chart, Random(0), 4)) < neighbours(true_odds(chart).best)
