from itertools import product
from random import Random

import pytest

from battleship_tui.coach.reasons import Fault, Reason
from battleship_tui.coach.review import is_poor
from battleship_tui.engine import Answer, Chart, Fleet, Rules
from battleship_tui.engine.location import all_cells
from battleship_tui.engine.modes import MODES
from battleship_tui.engine.ship import placements
from battleship_tui.odds import true_odds
from battleship_tui.text.reasons import tell_reason
from tests.games import cell
from tests.odds.brute_force import layouts_by_brute_force


def poor_shots():
    """The reason for every poor shot in some small positions, with each position's layouts."""
    rng = Random(1)
    fleets = [(3, 2), (2, 2, 1), (3, 2, 2)]
    for lengths, touch, sunk, _ in product(fleets, (True, False), ("reveal", "name"), range(5)):
        rules = Rules(size=4, lengths=lengths, touch=touch, sunk=sunk)
        fired = rng.sample(all_cells(4), rng.randrange(3, 10))
        chart = Chart(rules, Fleet.random(rules, rng).answer(Chart(rules), fired))
        odds, layouts = true_odds(chart), list(layouts_by_brute_force(chart))
        for target in all_cells(4) if odds.best else ():
            if target in chart.tried or is_poor(odds[target] / odds[odds.best[0]]):
                yield Reason.of(chart, odds, target, odds.best[0]), layouts


def ships_on(target, layouts):
    return [ship for ships in layouts for ship in ships if target in ship.cells]


def lone_berths(chart, target):
    """For each ship afloat, the ways in which it could cross a cell if no other ship floated."""
    water = {shot.cell for shot in chart.shots if shot.answer is not Answer.HIT}
    water.update(cell for wreck in chart.wrecks for cell in wreck.cells)
    return [
        [
            ship
            for ship in placements(4, length)
            if target in ship.cells
            and water.isdisjoint(ship.cells)
            and (chart.rules.touch or chart.hits.isdisjoint(ship.halo))
        ]
        for length in chart.afloat
    ]


def test_every_reason_is_true_of_its_position():
    faults = set()
    for reason, layouts in poor_shots():
        chart, fired, best = reason.chart, reason.fired, reason.best
        faults.add(reason.fault)
        assert (reason.fault is Fault.REPEAT) == (fired.cell in chart.tried)
        if reason.fault is Fault.REPEAT:
            continue
        here = ships_on(fired.cell, layouts)
        assert len(here) < len(ships_on(best.cell, layouts))
        assert {ship.length for ship in here} <= set(fired.ships)
        for spot in (fired, best):
            berths = lone_berths(chart, spot.cell)
            assert spot.ways == sum(map(len, berths))
            assert len(spot.ships) == len([ways for ways in berths if ways])
            through = [s for ways in berths for s in ways if chart.hits.intersection(s.cells)]
            assert spot.ways_through_hit == len(through)
            for hit in spot.hits:
                assert not any(chart.hits.issuperset(s.cells) for s in ships_on(hit, layouts))
        if reason.fault in (Fault.NO_ROOM, Fault.RULED_OUT):
            assert not here
        if reason.fault is Fault.LEFT_HIT:
            assert best.hits[0] in best.cell.sides()
            assert not fired.hits
        if reason.fault is Fault.LEFT_LINE:
            assert 1 in (len(set(axis)) for axis in zip(best.cell, *best.hits, strict=True))
            assert len(best.hits) > len(fired.hits)
        if reason.fault is Fault.TIGHT_SIDE:
            assert fired.ways_through_hit < best.ways_through_hit
        if reason.fault is Fault.CRAMPED:
            assert fired.ways < best.ways
    assert faults == set(Fault)


@pytest.mark.parametrize(
    ("position", "shot", "sentence"),
    [
        ("a2 m, b1 m", "a1", "No ship afloat fits here."),
        ("e5 hit", "a1", "Your hit at e5 was still open."),
        ("e5 hit, e6 hit, e4 miss", "d5", "Your hits at e5 and e6 line up with e7."),
        ("a3 m, b1 m", "a1", "Only the destroyer fits here; at e5 five ships do."),
        ("a4 m, b1 m", "a1", "Only three ships fit here; at e5 five ships do."),
        ("", "a1", "A ship could lie here in 10 ways; at e5, in 34."),
        ("a2 hit", "a1", "A ship could run from a hit to here in 5 ways; to a3, in 9."),
    ],
)
def test_a_reason_is_told_in_a_players_words(position, shot, sentence):
    chart = Chart.parse(position, Rules())
    odds = true_odds(chart)
    reason = Reason.of(chart, odds, cell(shot), odds.best[0])
    assert tell_reason(reason, MODES["classic"]) == sentence


def test_a_hit_that_may_be_part_of_a_wreck_is_never_called_open():
    chart = Chart.parse("a1 hit, a3 hit, a2 sunk 2", Rules(size=5, lengths=(3, 2), sunk="name"))
    odds = true_odds(chart)
    assert Reason.of(chart, odds, cell("e5"), odds.best[0]).fault is not Fault.LEFT_HIT
