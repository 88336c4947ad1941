"""The marks of the computer's levels on the scale of efficiency."""

from dataclasses import replace

import pytest

from battleship_tui.coach.marks import level_marks
from battleship_tui.engine import Rules
from battleship_tui.engine.modes import DUEL_SIZES, MODES


@pytest.mark.parametrize("other", [{"size": 9}, {"touch": False}, {"sunk": "name"}])
def test_the_levels_are_marked_only_under_the_rules_that_they_were_measured_by(other):
    assert list(level_marks(Rules(), by_people=False)) == ["Easy", "Medium", "Hard"]
    assert level_marks(replace(Rules(), **other), by_people=False) == {}


@pytest.mark.parametrize("size", DUEL_SIZES)
@pytest.mark.parametrize("mode", ["classic", "salvo", "russian"])
def test_every_size_of_duel_has_marks_that_rise_from_easy_to_hard(mode, size):
    easy, medium, hard = level_marks(MODES[mode].at_size(size), by_people=False).values()
    assert easy < medium < hard
