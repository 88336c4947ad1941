from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import pytest

from battleship_tui.coach.boards import BOARDS
from battleship_tui.engine import Chart, Fleet, Rules
from battleship_tui.engine.location import all_cells
from battleship_tui.judge import hider_for, judge
from battleship_tui.notation.position import read_chart
from battleship_tui.odds.chances import weighed_layouts
from tests.games import cell, cells, start
from tests.odds.brute_force import layouts_by_brute_force


def shots_by_playing_out(chart, weights):
    """For each first shot, the mean shots to the end, by firing every cell in every order."""

    @cache
    def best(chart, fleets):
        worth = {c for fleet in fleets for ship in fleet.ships for c in ship.cells} - chart.tried
        return min((after(chart, fleets, target) for target in worth), default=0)

    def after(chart, fleets, target):
        answers = {}
        for fleet in fleets:
            answers.setdefault(fleet.answer(chart, [target]), []).append(fleet)
        return 1 + fmean(
            [best(chart.after(*shots), tuple(alike)) for shots, alike in answers.items()],
            [sum(weights[fleet] for fleet in alike) for alike in answers.values()],
        )

    return {target: after(chart, tuple(weights), target) for target in chart.targets}


def endgames():
    rng = Random(2)
    for lengths, touch, _ in product([(3,), (2, 2), (3, 2)], (True, False), range(12)):
        rules = Rules(size=4, lengths=lengths, touch=touch)
        fired = rng.sample(all_cells(4), 10)
        chart = Chart(rules, Fleet.random(rules, rng).answer(Chart(rules), fired))
        if chart.afloat:
            yield chart


def test_a_searched_cost_is_the_true_difference_under_best_play():
    costly = 0
    for chart in endgames():
        fleets = dict.fromkeys((Fleet(tuple(ships)) for ships in layouts_by_brute_force(chart)), 1)
        shots, judgement = shots_by_playing_out(chart, fleets), judge(chart, "random")
        assert judgement.shots_left == pytest.approx(min(shots.values()))
        assert judgement.costs == pytest.approx({c: shots[c] - min(shots.values()) for c in shots})
        costly += len([cost for cost in judgement.costs.values() if 0 < cost < 1])
    assert costly > 10


def test_the_search_weighs_layouts_as_people_hide():
    chart = read_chart("b2 hit, c2 miss", Rules(size=4, lengths=(2,)))
    weights = {Fleet(ships): weight for ships, weight in weighed_layouts(chart, "people").items()}
    left = judge(chart, "people").shots_left
    assert left == pytest.approx(min(shots_by_playing_out(chart, weights).values()))
    assert left != pytest.approx(judge(chart, "random").shots_left)


def test_a_sinking_tells_which_of_two_touching_ships_the_hits_were_on():
    chart = read_chart("a3 m, b3 m, c1 m, a1 hit, b2 hit", Rules(size=3, lengths=(2, 2)))
    fleets = dict.fromkeys((Fleet(tuple(ships)) for ships in layouts_by_brute_force(chart)), 1)
    assert judge(chart, "random").shots_left == min(shots_by_playing_out(chart, fleets).values())


def test_twelve_layouts_of_one_ship_are_searched_even_if_no_two_overlap():
    gaps = {(row, column) for row in (0, 2, 4, 6) for column in (0, 1, 3, 4, 6, 7)}
    misses = ", ".join(f"{target} miss" for target in all_cells(8) if target not in gaps)
    judgement = judge(read_chart(misses, Rules(size=8, lengths=(2,))), "random")
    assert (judgement.odds.layouts, judgement.shots_left) == (12, pytest.approx(7.5))


def test_each_kind_of_shot_has_its_estimate():
    rules = Rules(size=6, lengths=(3, 2))
    searching, finishing = (judge(read_chart(p, rules), "random") for p in ("", "a2 hit"))
    assert not searching.exact

    def given_away(judgement, name):
        return judgement.odds[judgement.best[0]] - judgement.odds[cell(name)]

    best = searching.odds[searching.best[0]]
    assert searching.costs[cell("a1")] == pytest.approx(0.39 * given_away(searching, "a1") / best)
    if_it_misses, miss = 1.3 * given_away(finishing, "a1"), 1 - finishing.odds[cell("a1")]
    assert finishing.costs[cell("a1")] == pytest.approx(if_it_misses * miss)
    assert finishing.costs[cell("f6")] == pytest.approx(0.3 * given_away(finishing, "f6"))


def test_searching_costs_less_while_a_one_cell_ship_floats_and_no_longer():
    rules = Rules(size=5, lengths=(3, 1))
    # Of 660 layouts, 156 have a ship on c3, and 72 on e5.
    assert judge(Chart(rules), "random").costs[cell("e5")] == pytest.approx(0.081, abs=0.001)
    # Of the long ship's 28 berths, 6 cover c3, and 2 cover e5.
    sunk = judge(read_chart("a1 sunk a1", rules), "random")
    assert sunk.costs[cell("e5")] == pytest.approx(0.26)


def test_in_a_salvo_odds_given_away_cost_the_same_beside_a_hit_or_not():
    # The example of docs/odds.md: of 12 layouts, 8 have a ship on a3, 7 on a2 and 5 on b3.
    rules = Rules(size=3, lengths=(3, 2), duel=True, salvo=True)
    costs = judge(read_chart("b2 miss, a1 hit", rules), "random").costs
    assert [costs[c] for c in cells("a3 a2 b3")] == pytest.approx([0, 0.067, 0.2], abs=0.001)


PASSING_OVER_A4 = "a1 miss, b2 miss, a2 hit, a3 hit"  # a4 is a sure hit, and b3 is beside a3


def test_late_in_a_game_long_odds_beside_a_sure_hit_cost_about_what_the_search_says():
    # The short ship has 14 berths, and 2 cover b3. With wrecks hidden, there is no search.
    searched, estimated = (
        judge(read_chart(PASSING_OVER_A4, Rules(size=4, lengths=(3, 2), sunk=sunk)), "random")
        for sunk in ("reveal", "name")
    )
    assert searched.exact and not estimated.exact
    assert estimated.costs[cell("b3")] == pytest.approx(0.40, abs=0.01)
    assert estimated.costs[cell("b3")] == pytest.approx(searched.costs[cell("b3")], abs=0.15)
    assert estimated.best == cells("a4")


def test_earlier_in_a_game_long_odds_beside_a_sure_hit_waste_a_shot_if_they_miss():
    judgement = judge(read_chart(PASSING_OVER_A4, Rules(lengths=(4, 3, 2))), "random")
    assert judgement.costs[cell("b3")] > 0.9


def test_a_nearly_sure_hit_is_not_as_good_as_a_sure_one():
    # a6 is water in one layout of 145: the ships a2-a4 and a5-e5.
    position = "a1 miss, b2 miss, b3 miss, a2 hit, a3 hit, a5 hit"
    assert judge(read_chart(position, Rules(lengths=(5, 3))), "random").best == cells("a4")


def test_it_is_no_fault_to_finish_one_damaged_ship_before_another():
    position = "a1 hit, a2 hit, a3 hit, b1 miss, b2 miss, b3 miss, f5 hit, f6 hit"
    judgement = judge(read_chart(position, Rules(lengths=(5, 4, 3))), "random")
    assert not judgement.exact
    assert judgement.odds[cell("f4")] < 0.7 < judgement.odds[cell("a4")]
    assert 0 < judgement.costs[cell("f4")] < 0.1


def test_where_ships_may_not_touch_a_hit_is_followed_before_a_likelier_corner():
    judgement = judge(read_chart("c3 miss, d4 hit", BOARDS["phone8"].defaults), "people")
    assert judgement.best[0] in cell("d4").sides()
    assert judgement.odds.best[0] not in cell("d4").sides()


@pytest.mark.parametrize(
    ("opponent", "hiders"),
    [("hard", ["random"] * 2), ("nemesis", ["people"] * 2), ("friend", ["people"] * 2)],
)
def test_only_a_duel_with_a_level_that_does_not_learn_is_judged_as_if_at_random(
    store, opponent, hiders
):
    record = start(store, "custom", opponent=opponent, duel=True, size=4, lengths=(2,)).record
    assert [hider_for(record, seat) for seat in (0, 1)] == hiders
