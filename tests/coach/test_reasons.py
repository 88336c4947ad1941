from itertools import product
from random import Random

import pytest

from battleship_tui.coach.choice import Choice
from battleship_tui.coach.reasons import Fault
from battleship_tui.engine import Answer, Chart, Fleet, Rules
from battleship_tui.engine.location import all_cells
from battleship_tui.engine.modes import MODES
from battleship_tui.engine.ship import all_berths
from battleship_tui.judge import judge
from battleship_tui.notation.position import read_chart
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
        judgement, layouts = judge(chart, "random"), list(layouts_by_brute_force(chart))
        for target in all_cells(4) if chart.afloat else ():
            if reason := Choice.of(judgement, target).reason:
                yield reason, layouts


def ships_on(target, layouts):
    return [ship for ships in layouts for ship in ships if target in ship.cells]


def lone_berths(chart, target):
    """For each ship afloat, the ways in which it could cross a cell if no other ship floated.

    Ships that are all alike count as one.
    """
    water = {shot.cell for shot in chart.shots if shot.answer is not Answer.HIT}
    water.update(cell for wreck in chart.wrecks for cell in wreck.cells)
    return [
        [
            ship
            for ship in all_berths(4, length)
            if target in ship.cells
            and water.isdisjoint(ship.cells)
            and (chart.rules.touch or chart.hits.isdisjoint(ship.halo))
        ]
        for length in (chart.afloat if len(set(chart.afloat)) > 1 else chart.afloat[:1])
    ]


def test_every_reason_is_true_of_its_position():
    faults = set()
    for reason, layouts in poor_shots():
        chart, fired, best = reason.judgement.chart, reason.fired, reason.best
        faults.add(reason.fault)
        assert " 0 way" not in tell_reason(reason, MODES["classic"])
        assert (reason.fault is Fault.REPEAT) == (fired.cell in chart.tried)
        if reason.fault is Fault.REPEAT:
            continue
        here = ships_on(fired.cell, layouts)
        is_less_likely = len(here) < len(ships_on(best.cell, layouts))
        assert is_less_likely != (reason.fault is Fault.POOR_PLAN)
        assert {ship.length for ship in here} <= {berth.length for berth in fired.berths}
        for spot in (fired, best):
            berths = lone_berths(chart, spot.cell)
            assert list(spot.berths) == [ship for ways in berths for ship in ways]
            through = [s for ways in berths for s in ways if chart.hits.intersection(s.cells)]
            assert list(spot.berths_through_hit) == through
            for hit in filter(None, [*spot.hits, spot.open_hit]):
                assert not any(chart.hits.issuperset(s.cells) for s in ships_on(hit, layouts))
        if reason.fault in (Fault.NO_ROOM, Fault.RULED_OUT):
            assert not here
        if reason.fault is Fault.LEFT_HIT:
            assert any(best.open_hit in ship.cells for ship in best.berths)
            assert not fired.hits
        if reason.fault is Fault.LEFT_LINE:
            assert 1 in (len(set(axis)) for axis in zip(best.cell, *best.hits, strict=True))
            assert len(best.hits) > len(fired.hits)
        if reason.fault is Fault.TIGHT_SIDE:
            assert len(fired.berths_through_hit) < len(best.berths_through_hit)
        if reason.fault is Fault.CRAMPED:
            assert len(fired.berths) < len(best.berths)
    assert faults == set(Fault) - {Fault.OFF_COLOUR}


@pytest.mark.parametrize(
    ("position", "shot", "sentence"),
    [
        ("a2 m, b1 m", "a1", "No ship that is still afloat fits at a1."),
        ("e5 hit", "a1", "The ship hit at e5 is still afloat, and may go on to e6."),
        ("e5 hit, e6 hit, e4 miss", "d5", "The hits at e5 and e6 line up, and point to e7."),
        ("a3 m, b1 m", "a1", "A ship can lie on a1 in 1 way, and on e5 in 34."),
        ("", "a1", "A ship can lie on a1 in 10 ways, and on e5 in 34."),
        ("a2 hit", "a1", "The hit ship can lie on a1 in 5 ways, and on a3 in 9."),
    ],
)
def test_a_reason_is_told_in_a_players_words(position, shot, sentence):
    chart = read_chart(position, Rules())
    reason = Choice.of(judge(chart, "random"), cell(shot)).reason
    assert tell_reason(reason, MODES["classic"]) == sentence


def test_a_side_of_a_hit_with_no_room_is_a_fault_that_can_be_seen():
    chart = read_chart("b1 miss, c3 miss, c1 hit", Rules(size=6, lengths=(3,)))
    reason = Choice.of(judge(chart, "random"), cell("c2")).reason
    assert reason.fault.is_visible
    assert (
        tell_reason(reason, MODES["hunt"]) == "The hit ship has room to lie on d1, but not on c2."
    )


def test_a_hit_that_may_be_part_of_a_wreck_is_never_called_open():
    chart = read_chart("a1 hit, a3 hit, a2 sunk 2", Rules(size=5, lengths=(3, 2), sunk="name"))
    assert Choice.of(judge(chart, "random"), cell("e5")).reason.fault is not Fault.LEFT_HIT


def test_a_difference_that_a_person_could_not_see_is_no_fault():
    judgement = judge(read_chart("e5 miss, f6 miss", Rules()), "people")
    choices = [Choice.of(judgement, target) for target in judgement.chart.targets]
    close = [c for c in choices if judgement.odds[c.cell] > 0.75 * judgement.odds[c.advised]]
    assert not any(c.reason and not c.reason.fault.is_visible for c in close)
    assert all(c.is_poor == (c.reason is not None) for c in choices)


def test_the_next_cell_in_a_line_is_no_find_though_every_other_cell_is_poor():
    judgement = judge(
        read_chart("c2 hit, c3 hit, a1 miss", Rules(size=6, lengths=(4, 3))), "random"
    )
    choices = [Choice.of(judgement, target) for target in judgement.chart.targets]
    (sound,) = [choice for choice in choices if not choice.is_poor]
    assert sound.cell == cell("c4") and judgement.odds[sound.cell] < 1
    assert not sound.is_praised
