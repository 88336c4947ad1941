from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battleship_tui.engine import BattleshipError, Chart, Fleet, Rules
from battleship_tui.engine.location import all_cells
from battleship_tui.engine.modes import MODES
from battleship_tui.notation.position import read_chart
from battleship_tui.odds import Odds, true_odds
from battleship_tui.plain.boards import ODDS_KEY, draw_chart, draw_odds, draw_ruled

BOARDS = [(2, (1, 1)), (4, (3,)), (4, (1,) * 5), (5, (3, 2, 2)), (6, (4, 3, 2, 1, 1)), (11, (5, 2))]


def played(rules, rng):
    """A fleet, and its chart after some shots, most of which are hits."""
    fleet = Fleet.random(rules, rng)
    keen, chart = rng.random(), Chart(rules)
    for cell in rng.sample(all_cells(rules.size), rules.size**2):
        if cell in chart.targets and rng.random() < (keen**0.3 if fleet.ship_at(cell) else keen):
            chart = chart.after(*fleet.answer(chart, [cell]))
    return fleet, chart


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from(BOARDS),
    st.booleans(),
    st.sampled_from(["reveal", "name"]),
    st.sampled_from(["rows", "columns"]),
    st.integers(0, 10**6),
)
def test_any_board_that_we_print_gives_the_games_own_odds(board, touch, sunk, letters, seed):
    size, lengths = board
    rules = Rules(size=size, lengths=lengths, touch=touch or lengths[0] == 1, sunk=sunk)
    fleet, chart = played(rules, Random(seed))
    odds = true_odds(chart)
    printed = [str(chart), draw_chart(chart, None, letters), draw_chart(chart, fleet)]
    if odds.best:
        printed.append(f"{draw_odds(chart, odds, letters)}\n{ODDS_KEY}")
    for text in printed:
        assert np.allclose(true_odds(read_chart(text, rules)).grid, odds.grid), text


@pytest.mark.parametrize(
    "rules",
    [
        MODES["russian"].defaults,
        Rules(lengths=(3,)),
        Rules(size=26, lengths=(5, 4, 3, 2, 1) * 8, touch=False),
        Rules(size=26, lengths=(5, 4, 3, 2, 1) * 8),
    ],
)
def test_a_board_brings_its_own_rules_along(rules):
    _, chart = played(rules, Random(2))
    read = read_chart(draw_chart(chart), Rules())
    assert (read.rules.size, read.rules.touch) == (rules.size, rules.touch)
    assert (read.afloat, read.targets) == (chart.afloat, chart.targets)


def test_a_sinking_that_could_be_two_ships_keeps_the_order_of_its_hits():
    chart = read_chart("a1 hit, a3 hit, a2 sunk 2, b2 hit", Rules())
    for text in str(chart), draw_chart(chart):
        assert read_chart(text, Rules()) == chart


def test_a_board_may_be_copied_with_the_prompts_around_it():
    chart = read_chart("a1-a2 sunk", Rules())
    text = f"Shot 2: Hit and sunk.\r\nYou sank the destroyer.\r\n{draw_chart(chart)}\r\nShot 3: "
    assert read_chart(text, Rules()) == chart


def test_a_board_that_hides_its_misses_is_refused():
    hidden = read_chart("a1 miss", Rules(size=3, lengths=(1,), marks=False))
    for text in draw_chart(hidden), draw_ruled(hidden):
        with pytest.raises(BattleshipError):
            read_chart(text, hidden.rules)


def test_a_position_is_drawn_with_its_wrecks_apart_from_its_open_hits():
    chart = read_chart("a1-a2 sunk, c3 hit", Rules(size=3, lengths=(2, 2), touch=False))
    grid = "  1 2 3\na # # X\nb X X X\nc - - S"
    assert draw_chart(chart) == f"{grid}\n3x3, ships 2 2, never touching"


def test_the_only_ship_keeps_its_hits_when_it_sinks():
    chart = read_chart("a1-a2 sunk", Rules(size=2, lengths=(2,)))
    assert draw_chart(chart) == "  1 2\na S S\nb - -"


@pytest.mark.parametrize("layouts", [None, 1000])
def test_odds_are_never_rounded_to_a_certainty(layouts):
    odds = Odds(((0.999, 0.001), (1.0, 0.0)), layouts=layouts, best=())
    drawn = draw_odds(Chart(Rules(size=2, lengths=(2,))), odds)
    assert drawn.split()[2:] == ["a", "99", "1", "b", "100", "0"]
