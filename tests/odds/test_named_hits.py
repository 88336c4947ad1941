"""Hits that say which ship they struck, against brute force."""

from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np
import pytest

from battleship_tui.engine import Answer, Chart, Fleet, NotationError, Rules, RulesError, Shot
from battleship_tui.engine.location import all_cells
from battleship_tui.judge import judge
from battleship_tui.notation.position import read_chart
from battleship_tui.odds import true_odds
from battleship_tui.odds.berths import Berths
from battleship_tui.odds.chances import weighed_layouts
from battleship_tui.odds.counting import count
from battleship_tui.odds.deduction import prune
from battleship_tui.odds.estimate import estimate
from battleship_tui.text.roster import roster
from tests.games import cell
from tests.odds.brute_force import layouts_by_brute_force, odds_of, whim, whim_weights

CLASSIC = Rules()


def named_position(seed):
    """Each hit and sinking tells its ship, or only its length, or nothing."""
    rng = Random(seed)
    rules = Rules(size=4, lengths=rng.choice([(3, 3, 2), (3, 2, 2), (2, 2, 1)]), sunk="name")
    fleet, shots = Fleet.random(rules, rng), []
    for shot in fleet.answer(Chart(rules), rng.sample(all_cells(4), rng.randrange(4, 11))):
        if ship := fleet.ship_at(shot.cell):
            named = (ship.length, fleet.placed.index(ship))
            length, identity = rng.choice([named, named, (ship.length, None), (None, None)])
            shot = replace(shot, length=length, identity=identity)
        shots.append(shot)
    return Chart(rules, tuple(shots))


def named_layouts(chart):
    """Every fleet that gives the answers, once for each order of its ships that gives the names."""

    def agrees(shot, ships):
        struck = next(n for n, ship in enumerate(ships) if shot.cell in ship.cells)
        return shot.length in (None, ships[struck].length) and shot.identity in (None, struck)

    plain = Chart(chart.rules, tuple(Shot(shot.cell, shot.answer) for shot in chart.shots))
    return [
        ships
        for layout in layouts_by_brute_force(plain)
        for ships in permutations(layout)
        if tuple(ship.length for ship in ships) == chart.rules.lengths
        and all(agrees(shot, ships) for shot in chart.shots if shot.struck)
    ]


@pytest.mark.parametrize("seed", range(40))
def test_the_odds_of_named_hits_are_exact_with_and_without_weights(seed):
    chart = named_position(seed)
    layouts, odds = named_layouts(chart), true_odds(chart)
    distinct = set(map(frozenset, layouts))
    assert odds.layouts == len(distinct)
    assert np.allclose(odds.grid, odds_of(layouts, 4))
    assert set(map(frozenset, weighed_layouts(chart, "people"))) == distinct
    berths = Berths(chart, whim_weights(chart.rules))
    total, uses = count(berths)
    assert np.allclose(berths.table.on_cells(uses / total), odds_of(layouts, 4, whim).ravel())
    for ship in {ship for ships in layouts for ship in ships}:
        assert chart.hits.issuperset(ship.cells) or ship in chart.berths(ship.length)


@pytest.mark.parametrize("seed", range(6))
def test_an_estimate_uses_the_names_too(seed):
    chart = named_position(seed)
    berths = prune(Berths(chart, whim_weights(chart.rules)))
    guess = berths.table.on_cells(estimate(berths, 0.25))
    assert np.allclose(guess, odds_of(named_layouts(chart), 4, whim).ravel(), atol=0.04)


def test_a_hit_on_the_cruiser_beside_a_hit_on_the_submarine_is_two_ships():
    def in_line(second):
        chart = read_chart(f"a1-a5 sunk, j1-j4 sunk, e5 hit cruiser, e6 hit {second}", CLASSIC)
        return judge(chart, "random").odds[cell("d5")]

    assert in_line("cruiser") < in_line("3") < 0.5 < in_line("submarine")


@pytest.mark.parametrize(
    "line",
    ["E5: Hit, Carrier", "e5 hit 5", "hit e5 carrier", "e5 carrier hit", "e5 h aircraft carrier"],
)
def test_a_named_hit_is_read_however_it_is_written(line):
    assert read_chart(line, CLASSIC) == Chart(CLASSIC, (Shot(cell("e5"), Answer.HIT, 5, None, 0),))


def test_names_belong_to_the_classic_fleet_and_lengths_to_any():
    other = Rules(size=6, lengths=(4, 2))
    assert true_odds(read_chart("a1 hit 2", other))[cell("a2")] > 0.5
    with pytest.raises(NotationError, match="no names"):
        read_chart("a1 hit carrier", other)


@pytest.mark.parametrize(
    "line", ["a1 hit cruiser, c3 hit cruiser", "a1 hit cruiser, a2 hit 3, a3 sunk submarine"]
)
def test_names_that_cannot_all_be_true_are_refused(line):
    with pytest.raises(RulesError, match=r"(cruiser|submarine)\" cannot be"):
        true_odds(read_chart(line, CLASSIC))


def test_a_chart_is_printed_with_its_names():
    chart = read_chart("e5 hit submarine, a1 hit 3, j1 hit, j2 sunk destroyer", CLASSIC)
    assert read_chart(str(chart), CLASSIC) == chart


def test_a_named_ship_lies_only_through_its_hit():
    chart = read_chart("e5 hit carrier", CLASSIC)
    assert len(chart.berths(5)) == 10
    assert not any(cell("e5") in ship.cells for ship in chart.berths(4))


@pytest.mark.parametrize("line", ["a1 hit submarine, a1-a3 sunk", "e5 hit cruiser, a1-a3 sunk"])
def test_named_hits_tell_which_ship_sank(line):
    assert [v.name for v in roster(read_chart(line, CLASSIC)) if v.sunk] == ["submarine"]
