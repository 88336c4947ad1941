from dataclasses import replace
from datetime import date
from random import Random

import pytest

from battleship_tui.engine import RulesError
from battleship_tui.engine.bitboard import bits, ships_mask
from battleship_tui.puzzle.deductions import DIFFICULTIES, after, deduce
from battleship_tui.puzzle.making import daily_recipe, fair_steps, make
from battleship_tui.puzzle.position import Position
from battleship_tui.puzzle.puzzle import Marks, usual_fleet
from battleship_tui.puzzle.solving import explain, solve
from battleship_tui.puzzle.techniques import TECHNIQUES
from tests.puzzle.examples import recipe


def is_deduced(puzzle, marks, level):
    allowed = DIFFICULTIES[: DIFFICULTIES.index(level) + 1]
    techniques = [technique for technique in TECHNIQUES if technique.difficulty in allowed]
    start = Position(puzzle, marks)
    return not after(start, deduce(start, techniques)).open


@pytest.mark.parametrize("level", DIFFICULTIES)
@pytest.mark.parametrize(
    "options", [{"size": 5}, {"size": 7}, {"size": 9, "lengths": (4, 3, 3, 2)}]
)
def test_a_puzzle_has_one_solution_and_needs_just_its_level(level, options):
    for seed in range(3):
        puzzle, fleet = make(recipe(level, seed, **options))
        fleet.check(puzzle.rules)
        assert solve(puzzle) == (1, fleet, 0)
        assert explain(puzzle)[0] == level
        assert not any(
            is_deduced(puzzle, puzzle.start, e) for e in DIFFICULTIES[: DIFFICULTIES.index(level)]
        )


def test_no_given_cell_is_spare():
    puzzle, _ = make(recipe("medium", size=10))
    assert puzzle.givens
    for given in puzzle.givens:
        fewer = replace(puzzle, givens=tuple(set(puzzle.givens) - {given}))
        assert not is_deduced(fewer, fewer.start, "medium")


def test_a_hard_puzzle_takes_a_few_short_suppositions():
    for seed in range(8):
        puzzle, _ = make(recipe("hard", seed, size=7))
        steps = list(fair_steps(Position(puzzle, puzzle.start), "hard"))
        assert not steps[-1].result.open
        chains = [len(one.steps) for step in steps for one in step.finding.suppositions]
        assert 1 <= len(chains) <= 4 and max(chains) <= 3


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_the_deductions_go_on_from_any_right_marks(level):
    rng = Random(1)
    for seed in range(4):
        puzzle, fleet = make(recipe(level, seed, size=7))
        for _ in range(10):
            known = sum(rng.sample(list(bits(puzzle.board)), 4))
            marks = Marks(known & ships_mask(fleet.ships), known & ~ships_mask(fleet.ships))
            assert is_deduced(puzzle, puzzle.start.plus(marks), level)


@pytest.mark.parametrize(
    ("level", "fleet", "givens"),
    [
        (
            "easy",
            "a3-d3 b1-d1 f7-h7 a5-b5 c8-c9 j3-j4 e5 f10 h2 j10",
            "c3# c8< d1v f7^ f10o h7v j3< j10o",
        ),
        ("medium", "i6-i9 a4-c4 c10-e10 g1-g2 g8-g9 h4-i4 a2 c8 d2 e5", "c4v c8o d10# g1< i4v"),
        ("hard", "a7-a10 c5-e5 g6-i6 d9-d10 f3-g3 j1-j2 c7 f8 f10 h9", "d9< h6# h9o"),
    ],
)
def test_a_seed_gives_the_same_puzzle_everywhere(level, fleet, givens):
    puzzle, solution = make(recipe(level, 7, size=10))
    assert str(solution) == fleet
    assert " ".join(f"{cell}{symbol}" for cell, symbol in puzzle.givens) == givens


def test_settings_that_allow_no_such_puzzle_are_refused():
    with pytest.raises(RulesError, match="No hard puzzle was found"):
        make(recipe("hard", size=8, ships=1))
    with pytest.raises(RulesError, match="cannot fit"):
        recipe(size=5, ships=9, ship_length=3)
    with pytest.raises(RulesError, match="from 5 to 15"):
        recipe(size=16)


def test_the_usual_fleet_grows_with_the_board():
    assert usual_fleet(6) == (3, 2, 2, 1, 1, 1)
    assert [usual_fleet(size)[0] for size in (5, 6, 7, 8, 11, 12, 15)] == [2, 3, 3, 4, 4, 5, 5]


def test_the_daily_puzzle_grows_through_the_week():
    week = [daily_recipe(date(2027, 1, day)) for day in range(4, 11)]
    kinds = [(DIFFICULTIES.index(day.difficulty), day.rules.size) for day in week]
    assert kinds == sorted(kinds)
    assert (kinds[0], kinds[5], kinds[6]) == ((0, 6), (2, 10), (2, 10))
    assert len({day.seed for day in week}) == 7
