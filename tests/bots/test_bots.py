from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from battleship_tui.bots.arena import clear_board
from battleship_tui.bots.levels import LEVELS
from battleship_tui.engine import Chart, Fleet, Game, Rules, RulesError, Turn
from battleship_tui.engine.packing import pack
from battleship_tui.notation.position import read_chart
from battleship_tui.odds import true_odds
from battleship_tui.saves.memory import Memory, PastDuel
from tests.games import cells

SMALL = Rules(size=6, lengths=(4, 3, 2), sunk="name")


@st.composite
def duel_rules(draw):
    size, twist = draw(st.integers(2, 7)), draw(st.sampled_from(["salvo", "shoot_again", ""]))
    rules = Rules(
        size=size,
        lengths=tuple(draw(st.lists(st.integers(1, min(size, 4)), min_size=1, max_size=4))),
        touch=draw(st.booleans()),
        sunk=draw(st.sampled_from(["reveal", "name"])),
        duel=True,
        salvo=twist == "salvo",
        shoot_again=twist == "shoot_again",
    )
    try:
        pack(rules)
    except RulesError:
        assume(False)
    return rules


@pytest.mark.parametrize("name", LEVELS)
def test_a_bot_fires_alike_at_two_fleets_until_an_answer_differs(name):
    level = LEVELS[name].knowing(Memory((PastDuel(Fleet.random(SMALL, Random(0))),)))
    agreed = 0
    for seed in range(6):
        fleets = [Fleet.random(SMALL, Random(f"{seed} {side}")) for side in (0, 1)]
        games = [f.answer(Chart(SMALL), clear_board(level, SMALL, f, seed).shots) for f in fleets]
        for one, other in zip(*games, strict=False):
            assert one.cell == other.cell
            if one != other:
                break
            agreed += 1
    assert agreed >= 3


@settings(max_examples=30)
@given(duel_rules(), st.tuples(*[st.sampled_from(tuple(LEVELS))] * 2), st.integers(0, 999))
def test_any_two_bots_finish_under_any_rules_and_waste_no_shot(rules, levels, seed):
    fleets = [LEVELS[levels[seat]].hide(rules, Random(seed + seat)) for seat in rules.seats]
    game = Game.start(rules)
    while not game.outcome:
        seat, chart = game.to_move, game.chart
        turn = LEVELS[levels[seat]].take_turn(chart, game.shots_due, seed)
        possible = {c for n in chart.afloat for berth in chart.berths(n) for c in berth.cells}
        possible -= chart.tried
        # A salvo may have more shots than there are cells that can still hold a ship.
        odds = true_odds(chart)
        live = [cell for cell in chart.targets if odds[cell]]
        assert len(possible.intersection(turn)) >= min(game.shots_due, len(live))
        game = game.after(Turn(seat, fleets[1 - seat].answer(chart, turn)))
    assert not fleets[1 - game.outcome.winner].afloat(game.charts[game.outcome.winner])


@pytest.mark.parametrize("level", tuple(LEVELS)[1:])
def test_a_bot_comes_back_to_the_ship_beside_a_wreck(level):
    chart = read_chart("c3 hit\nb3 hit\nb4 sunk 2", SMALL)
    for seed in range(10):
        assert LEVELS[level].take_turn(chart, 1, seed)[0] in cells("c2 c4 d3")


def test_each_simple_level_is_stronger_than_the_last():
    fleets = [Fleet.random(Rules(), Random(seed)) for seed in range(30)]
    easy, medium, hard = (
        sum(
            len(clear_board(LEVELS[level], Rules(), fleet, n).shots)
            for n, fleet in enumerate(fleets)
        )
        for level in tuple(LEVELS)[:3]
    )
    assert easy > medium > hard
