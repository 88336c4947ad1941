"""The search and the deductions, against every fleet that a small board can hold."""

from itertools import combinations, product
from threading import Event

import pytest

from battleship_tui.cancelling import CancelledWorkError, run_cancellable
from battleship_tui.engine.bitboard import ships_mask
from battleship_tui.notation.puzzle import read_puzzle
from battleship_tui.puzzle.making import make
from battleship_tui.puzzle.position import Position
from battleship_tui.puzzle.search import Search
from battleship_tui.puzzle.solving import FULL_SEARCH, explain, hardest_technique, solve
from battleship_tui.puzzle.techniques.supposing import SUPPOSE, TRY_A_PLACE
from tests.puzzle.examples import AMBIGUOUS, SMALL, SMALL_FLEET, crowded, recipe
from tests.puzzle.small_boards import FLEETS, puzzles_with_their_solutions


@pytest.mark.parametrize("lengths", FLEETS)
def test_solutions_are_counted_as_brute_force_counts_them(lengths):
    seen = set()
    for puzzle, fits in puzzles_with_their_solutions(lengths):
        number, fleet, differing = solve(puzzle)
        assert number == len(Search(puzzle, puzzle.start, FULL_SEARCH).fleets) == min(len(fits), 2)
        assert fleet in fits if fits else fleet is None
        others = [ships_mask(fleet.ships) ^ ships_mask(it.ships) for it in fits if it != fleet]
        assert differing in (others or [0])
        if puzzle.uncounted and "*" in dict(puzzle.givens).values():
            seen.add(number)
    assert seen == {0, 1, 2}


@pytest.mark.parametrize("lengths", FLEETS)
def test_a_deduction_is_true_of_every_solution(lengths):
    difficulties = set()
    for puzzle, fits in puzzles_with_their_solutions(lengths)[:70]:
        difficulty, steps = explain(puzzle)
        for step, ships in product(steps, (ships_mask(fleet.ships) for fleet in fits)):
            assert not step.marks.ship & ~ships and not step.marks.water & ships
        assert not any(a.marks.cells & b.marks.cells for a, b in combinations(steps, 2))
        assert difficulty is None or len(fits) < 2
        difficulties.add(difficulty)
    assert difficulties >= {"easy", "medium", None}


def test_the_manuals_example_has_one_solution():
    number, fleet, _ = solve(read_puzzle(SMALL))
    assert (number, str(fleet)) == (1, SMALL_FLEET)


@pytest.mark.parametrize("name", ["09a", "09b", "09c", "10a", "10b", "10c", "11a", "11b", "11c"])
def test_a_crowded_puzzle_is_proved_unique_with_a_tenth_of_the_work_allowed(name):
    assert solve(crowded(name), FULL_SEARCH // 10).number == 1


def test_the_hardest_technique_is_the_last_in_the_list_that_is_needed():
    assert hardest_technique(read_puzzle(SMALL)).name == "only places"
    assert hardest_technique(make(recipe("hard", 4))[0]).name == "tight line"
    assert hardest_technique(read_puzzle(AMBIGUOUS)) is None


def test_past_the_bound_the_number_of_solutions_is_unknown():
    assert solve(read_puzzle(AMBIGUOUS), work=0) == (None, None, 0)


def test_past_the_bound_an_explanation_makes_no_supposition(monkeypatch):
    puzzle = read_puzzle(SUPPOSE.example)
    assert any(step.finding.suppositions for step in explain(puzzle)[1])
    monkeypatch.setattr("battleship_tui.puzzle.solving._SUPPOSING", 0)
    assert not any(step.finding.suppositions for step in explain(puzzle)[1])


@pytest.mark.parametrize(
    "work",
    [
        lambda puzzle: make(recipe()),
        lambda puzzle: Search(puzzle, puzzle.start, FULL_SEARCH),
        lambda puzzle: SUPPOSE.apply(Position(puzzle, puzzle.start)),
        lambda puzzle: TRY_A_PLACE.apply(Position(puzzle, puzzle.start)),
    ],
)
def test_slow_work_can_be_cancelled(work):
    cancel = Event()
    cancel.set()
    with pytest.raises(CancelledWorkError):
        run_cancellable(lambda: work(read_puzzle(SMALL)), cancel)
