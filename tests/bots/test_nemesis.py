from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from battleship_tui.bots.arena import clear_board
from battleship_tui.bots.levels import LEVELS
from battleship_tui.bots.nemesis.areas import corners, halves, rim
from battleship_tui.bots.nemesis.habits import expected_habits
from battleship_tui.bots.nemesis.observations import observations
from battleship_tui.engine import Chart, Fleet, Rules
from battleship_tui.odds.berths import Berths
from battleship_tui.saves.memory import MEMORY_LIMIT, Memory, PastDuel
from scripts.fleets import FAMILIES
from tests.games import cells, rules_of

CLASSIC = rules_of("classic")
FLEET = Fleet.parse("b2-b6 d4-g4 e7-e9 h6-j6 i2-i3", CLASSIC)
MIRRORED = Fleet.parse("b5-b9 d7-g7 e2-e4 h5-j5 i8-i9", CLASSIC)


def nemesis(*duels):
    return LEVELS["nemesis"].knowing(Memory(duels))


def family(name, games, seed=1):
    return list(islice(FAMILIES[name](Random(seed)), games))


def mean_shots(level, fleets, rules=CLASSIC):
    return fmean(len(clear_board(level, rules, f, n).shots) for n, f in enumerate(fleets))


def cells_of(fleet):
    return [cell for ship in fleet.ships for cell in ship.cells]


@pytest.mark.parametrize("trick", ["rim", "packed"])
def test_a_trick_is_seen_through_in_the_first_game(trick):
    assert mean_shots(nemesis(), family(trick, 4)) < 38


def test_the_destroyer_that_strays_from_a_packed_fleet_is_looked_for_in_the_corners():
    fleet = Fleet.parse("d3-d7 e3-e6 f3-f5 g3-g5 j9-j10", CLASSIC)
    around = cells("c3 c5 c7 e7 f6 g7 h4 h6 f2")
    chart = Chart(CLASSIC)
    chart = chart.after(*fleet.answer(chart, [*cells_of(fleet)[:15], *around]))
    assert {nemesis().take_turn(chart, 1, seed)[0] for seed in range(8)} <= corners(10)


def test_a_destroyer_is_expected_in_a_corner_more_than_in_the_middle():
    berths = Berths(Chart(CLASSIC))
    chances = expected_habits(CLASSIC, Memory()).chances(berths)
    by_name = dict(zip(map(str, berths.table.ships), chances, strict=True))
    assert by_name["a1-a2"] > 2 * by_name["e5-e6"]


def test_it_searches_for_a_two_cell_ship_on_the_colour_that_has_fewer_cells():
    chart = Chart(Rules(size=5, lengths=(2,)))
    openings = [nemesis().take_turn(chart, 1, seed)[0] for seed in range(20)]
    assert {(cell.row + cell.column) % 2 for cell in openings} == {1}


def test_a_fleet_that_is_used_again_is_sunk_with_hardly_a_miss():
    assert mean_shots(nemesis(PastDuel(FLEET)), [FLEET] * 2) < 20


def test_a_salvo_goes_straight_for_a_fleet_that_is_used_again():
    salvo = nemesis(PastDuel(FLEET)).take_turn(Chart(rules_of("salvo")), 5, seed=1)
    assert len({FLEET.ship_at(cell) for cell in salvo} - {None}) == 5


def test_a_mirrored_fleet_is_no_disguise():
    assert mean_shots(nemesis(PastDuel(FLEET)), [MIRRORED] * 3) < 33


def test_a_remembered_fleet_that_is_not_there_is_soon_given_up():
    shots = clear_board(nemesis(*[PastDuel(FLEET)] * 5), CLASSIC, family("rim", 1)[0], 1).shots
    assert len(set(shots[:17]).intersection(cells_of(FLEET))) <= 8


def test_the_latest_fleet_is_looked_for_before_an_older_one():
    older, latest = family("people", 2)
    level = nemesis(PastDuel(older), PastDuel(latest))
    only_older = set(cells_of(older)) - set(cells_of(latest))
    assert only_older.isdisjoint(level.take_turn(Chart(CLASSIC), 1, seed)[0] for seed in range(10))


def test_a_full_memory_drops_its_oldest_duel():
    full = Memory((PastDuel(MIRRORED), *[PastDuel(FLEET)] * (MEMORY_LIMIT - 1)))
    assert full.after(PastDuel(FLEET)) == Memory((PastDuel(FLEET),) * MEMORY_LIMIT)


def test_a_habit_is_learned_even_if_no_fleet_comes_twice():
    past, coming = family("across", 10), family("across", 8, seed=2)
    level = nemesis(*map(PastDuel, past))
    for seed, fleet in enumerate(coming):
        chart = Chart(CLASSIC)
        chart = chart.after(*fleet.answer(chart, [middle := fleet.ships[0].cells[2]]))
        assert level.take_turn(chart, 1, seed)[0].row == middle.row


def test_its_openings_vary():
    assert len({nemesis().take_turn(Chart(CLASSIC), 1, seed) for seed in range(30)}) >= 8


def test_it_hides_where_the_player_looks_last_but_not_always_in_one_place():
    left, right = (sorted(halves(10)[side]) for side in ("left", "right"))
    level = nemesis(*[PastDuel(FLEET, (*left, *right[:10]))] * 5)
    fleets = [level.hide(CLASSIC, Random(seed)) for seed in range(30)]
    used = Counter(cell for fleet in fleets for cell in cells_of(fleet))
    assert sum(used[cell] for cell in right) > 0.8 * used.total()
    assert len(set(fleets)) == 30
    assert max(used.values()) < 24


@pytest.mark.parametrize(
    "rules",
    [
        rules_of("russian"),
        Rules(size=2, lengths=(2, 2), duel=True),
        Rules(size=5, lengths=(1,) * 9, touch=False, duel=True),
    ],
)
def test_it_hides_legally_and_seeks_with_a_memory_on_crowded_boards(rules):
    fleet = nemesis().hide(rules, Random(1))
    level = nemesis(PastDuel(fleet, cells("a1 b2")))
    level.hide(rules, Random(2)).check(rules)
    assert mean_shots(level, [fleet], rules) <= sum(rules.lengths) + 3


def kinds(*duels):
    return [observation.kind for observation in observations(CLASSIC, Memory(duels))]


@pytest.mark.parametrize(
    ("trick", "kind"),
    [
        ("rim", "rim"),
        ("packed", "packed"),
        ("same", "again"),
        ("corners", "corner"),
        ("shore", "shore"),
        ("half", "left"),
        ("across", "across"),
        ("people", "apart"),
    ],
)
def test_each_habit_is_noticed_within_four_games(trick, kind):
    assert kind in kinds(*map(PastDuel, family(trick, 4)))


def test_habits_of_firing_are_noticed():
    inland = tuple(sorted(halves(10)["top"] - rim(10)))
    fleets = [Fleet.random(CLASSIC, Random(seed)) for seed in range(3)]
    assert kinds(*(PastDuel(fleet, inland) for fleet in fleets)) == ["rim last", "opening"]


def test_random_fleets_are_seldom_taken_for_a_habit():
    rng = Random(1)
    players = [[PastDuel(Fleet.random(CLASSIC, rng)) for _ in range(3)] for _ in range(15)]
    assert len([duels for duels in players if kinds(*duels)]) <= 1
