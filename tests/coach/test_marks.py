"""The marks of the computer's levels on the scale of efficiency."""

from dataclasses import replace

import pytest

from battleship_tui.coach.marks import level_marks
from battleship_tui.engine import Rules


@pytest.mark.parametrize("other", [{"size": 9}, {"touch": False}, {"sunk": "name"}])
def test_the_levels_are_marked_only_under_the_rules_that_they_were_measured_by(other):
    assert list(level_marks(Rules(), by_people=False)) == ["Easy", "Medium", "Hard"]
    assert level_marks(replace(Rules(), **other), by_people=False) == {}
