import numpy as np
from pytest import approx

from battleship_tui.bots.nemesis.mixture import HidingHabit, Mixture
from battleship_tui.engine import Rules
from battleship_tui.notation.position import read_chart
from battleship_tui.odds.berths import Berths

ANYWHERE = np.ones(9)  # on a 3x3 board, a one-cell ship's berths are the cells in reading order


def chances(lengths, position, *habits):
    rules = Rules(size=3, lengths=lengths)
    return Mixture(rules, habits).chances(Berths(read_chart(position, rules)))


def test_a_miss_counts_against_the_habit_that_expected_a_ship_there():
    a1_or_b2 = np.array([4.0, 1, 1, 1, 5, 1, 1, 1, 1])
    found = chances((1,), "a1 miss", HidingHabit(0.5, ANYWHERE), HidingHabit(0.5, a1_or_b2))
    assert found[0] == 0
    assert found[4] == approx((1 / 9 + 5 / 16) / (8 / 9 + 12 / 16))


def test_a_hider_who_keeps_ships_apart_is_not_expected_beside_a_wreck():
    found = chances((1, 1), "a1 sunk a1", HidingHabit(1, ANYWHERE, touching=0.5))
    assert found * 6.5 == approx([0, 0.5, 1, 0.5, 0.5, 1, 1, 1, 1])
