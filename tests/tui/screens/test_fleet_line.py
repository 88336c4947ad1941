import pytest

from battleship_tui.text.roster import Vessel
from battleship_tui.tui.screens.fleet_line import fleet_line

FLEET = [
    Vessel("cruiser", 3, damaged=frozenset({1})),
    Vessel("destroyer", 2, sunk=True, damaged=frozenset({0, 1})),
    Vessel("boat", 1),
]


@pytest.mark.parametrize(
    ("width", "line"),
    [(8, "●×● ×× ●"), (7, "3 × 1"), (4, "3×1"), (2, "2 afloat")],
)
def test_a_fleet_takes_the_fullest_form_that_fits(width, line):
    assert fleet_line(FLEET, width).plain == line


def test_lengths_of_two_figures_never_run_together():
    assert fleet_line([Vessel("ship", 11), Vessel("boat", 1)], 3).plain == "2 afloat"


def test_ships_of_one_length_are_crossed_off_from_the_left():
    sunk = Vessel("boat", 1, sunk=True, damaged=frozenset({0}))
    assert fleet_line([Vessel("boat", 1), sunk, Vessel("boat", 1)], 20).plain == "× ● ●"
