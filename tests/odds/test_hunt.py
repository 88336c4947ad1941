from fractions import Fraction
from functools import cache

import pytest

from battleship_tui.engine.ship import all_berths
from battleship_tui.odds.hunt import win_chance
from tests.games import rules_of


@cache
def most_wins(ships, shots):
    """On how many ships the best play wins, trying every cell. A ship is its cells not yet hit."""
    if frozenset() in ships:
        return 1
    return max(
        (
            most_wins(frozenset(ship - {cell} for ship in ships if cell in ship), shots - 1)
            + most_wins(frozenset(ship for ship in ships if cell not in ship), shots - 1)
            for cell in (frozenset().union(*ships) if shots else ())
        ),
        default=0,
    )


@pytest.mark.parametrize(
    ("size", "length", "shots"), [(2, 2, 3), (3, 1, 4), (3, 2, 4), (3, 2, 6), (4, 3, 5), (4, 4, 6)]
)
def test_the_chance_of_a_hunt_is_that_of_the_best_of_all_ways_to_play(size, length, shots):
    ships = frozenset(frozenset(ship.cells) for ship in all_berths(size, length))
    rules = rules_of("hunt", size=size, ship_length=length, max_shots=shots)
    assert win_chance(rules) == Fraction(most_wins(ships, shots), len(ships))


def test_perfect_play_beats_firing_at_the_likeliest_cell_which_wins_20_times_in_36():
    assert win_chance(rules_of("hunt", size=6, ship_length=4)) == Fraction(21, 36)


def test_a_hunt_that_is_too_large_to_search_has_no_chance():
    assert win_chance(rules_of("hunt", size=26, max_shots=300)) is None


def test_a_whole_fleet_has_no_such_chance():
    assert win_chance(rules_of("custom", max_shots=40)) is None
