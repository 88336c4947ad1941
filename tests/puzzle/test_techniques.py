"""Each technique on its own example, and every sentence of many hints."""

import re
from functools import cache
from itertools import islice
from random import Random

import pytest

from battleship_tui.engine import Fleet, Rules
from battleship_tui.engine.location import all_cells
from battleship_tui.engine.ship import all_berths
from battleship_tui.notation.puzzle import read_puzzle, write_puzzle
from battleship_tui.puzzle.attempt import Attempt, Giveaway, Move
from battleship_tui.puzzle.deductions import deduce
from battleship_tui.puzzle.making import make
from battleship_tui.puzzle.position import Position
from battleship_tui.puzzle.puzzle import Marks, Puzzle, usual_fleet
from battleship_tui.puzzle.solving import explain, solve
from battleship_tui.puzzle.techniques import SHORT, TECHNIQUES
from battleship_tui.text.deductions import nudge, slides, tell_step
from tests.puzzle.examples import AMBIGUOUS, cells, crowded, recipe
from tests.puzzle.sceptic import Sceptic
from tests.puzzle.small_boards import FLEETS, puzzles_with_their_solutions, symbol

BY_NAME = {technique.name: technique for technique in TECHNIQUES}


def example(name):
    puzzle = read_puzzle(BY_NAME[name].example)
    return BY_NAME[name].apply(Position(puzzle, puzzle.start))


@cache
def hard_puzzle(seed):
    return make(recipe("hard", seed))[0]


@cache
def steps_of(seed):
    return explain(hard_puzzle(seed))[1]


def dropped_in(rules, rng):
    """A fleet laid ship by ship, which on a crowded board is quicker than a fair one."""
    ships = []
    for length in rules.lengths:
        berths = all_berths(rules.size, length)
        free = [it for it in berths if not any(it.clashes(ship, touch=False) for ship in ships)]
        if not free:
            return dropped_in(rules, rng)
        ships.append(rng.choice(free))
    return Fleet(tuple(ships))


@cache
def random_puzzles():
    """Puzzles with few clues of every sort, each with its steps. Many have several solutions.

    Two crowded ones follow them.
    """
    rng, puzzles = Random(5), []
    for size in [6, 7, 7, 8] * 30:
        rules = Rules(size=size, lengths=usual_fleet(size), touch=False)
        fleet = dropped_in(rules, rng)
        ship = [cell for one in fleet.ships for cell in one.cells]
        totals = [sum(cell[way] == n for cell in ship) for way in (0, 1) for n in range(size)]
        puzzle = Puzzle(rules, tuple(totals[:size]), tuple(totals[size:]))
        for index in rng.sample(range(2 * size), rng.choice((0, 0, 3, 5))):
            puzzle = puzzle.with_count(index, None)
        for cell in rng.sample(ship, rng.randrange(4)):
            puzzle = puzzle.with_given(cell, rng.choice(["*", *3 * symbol(fleet, cell)]))
        cell = rng.choice(all_cells(size))
        puzzle = puzzle.with_given(cell, symbol(fleet, cell))
        puzzles.append((puzzle, list(deduce(Position(puzzle, puzzle.start), SHORT))))
    return puzzles + [(puzzle, explain(puzzle)[1]) for puzzle in map(crowded, ["09a", "10a"])]


def test_every_clause_of_every_hint_is_true_of_its_position():
    used = set()
    for puzzle, steps in random_puzzles():
        sceptic = Sceptic(write_puzzle(puzzle))
        for step in steps:
            sceptic.read(tell_step(step))
            used.add(step.technique.name)
    assert used == set(BY_NAME)


@pytest.mark.parametrize("lengths", FLEETS)
def test_every_clause_of_a_long_trial_is_true_on_small_boards(lengths):
    for puzzle, fits in puzzles_with_their_solutions(lengths)[:60]:
        sceptic = Sceptic(write_puzzle(puzzle))
        for step in explain(puzzle)[1] if fits else ():
            sceptic.read(tell_step(step))


def test_a_nudge_shows_what_it_speaks_of_and_decides_nothing():
    routine = set()
    for _, steps in random_puzzles():
        for step in steps:
            if (shown := nudge(step, named=False)) is None:
                routine.add(step.technique.name)
                continue
            assert not (shown.asked or shown.pencil.cells or "?" in shown.words)
            assert ("lit cell" in shown.words) == (shown.lit > 0)
            assert bool(re.search("lit (row|column|lines)|no count", shown.words)) == bool(
                shown.lines
            )
    assert routine == {"empty line", "given cells", "corners", "full line"}


def test_hints_solve_a_crowded_puzzle_with_no_cell_given_away():
    assert not any(steps[-1].result.open for _, steps in random_puzzles()[-2:])


def test_low_counts_put_points_out_of_reach():
    puzzle = crowded("11c")
    sceptic, told = Sceptic(write_puzzle(puzzle)), []
    for step in islice(deduce(Position(puzzle, puzzle.start), TECHNIQUES), 27):
        told.append(tell_step(step))
        sceptic.read(told[-1])
    assert any(words.startswith("The ships still to find have 4 cells in row k") for words in told)
    assert any(re.search("between them.*only 98 are left within reach", words) for words in told)


def test_on_a_screen_the_words_point_at_just_what_is_shown():
    for step in (step for _, steps in random_puzzles() for step in steps):
        for shown, named in zip(slides(step, named=False), slides(step, named=True), strict=True):
            words = shown.words
            assert shown[1:] == named[1:]
            assert ("lit cell" in words, "lit cells" in words) <= (
                shown.lit.bit_count() > 0,
                shown.lit.bit_count() > 1,
            )
            assert "? cell" not in words or shown.asked
            assert "lit row" not in words or [line.across for line in shown.lines] == [True]
            assert "lit column" not in words or [line.across for line in shown.lines] == [False]
        assert shown.asked == step.marks.cells


@pytest.mark.parametrize(
    ("name", "ship", "water"),
    [
        ("empty line", "", "b1-b4 a3-d3"),
        ("given cells", "", "a1 a3 b1-b3 c2-c4 d2"),
        ("ship's end", "b3", ""),
        ("ship's middle", "b1 b3", ""),
        ("corners", "", "a1 a3 c1 c3"),
        ("full line", "", "b1 b4"),
        ("just enough", "b1 b2 b4", ""),
        ("longest ship", "", "b1 b4"),
        ("cannot grow", "", "a2 b1"),
        ("only places", "b1-b3", ""),
        ("overlap", "b2 b3", ""),
        ("unfinished ship", "b3", ""),
        ("nothing fits", "", "a1"),
        ("missing counts", "", "b1-b4 d1-d4"),
        ("one to spare", "", "a2 a3 c2 c3"),
        ("tight line", "c1 c3 c5", ""),
        ("long ships", "a3 c3", ""),
        ("side by side", "b5 c5", ""),
        ("room for only so many", "d4", ""),
        ("no gaps", "a1", ""),
        ("long trial", "d4", ""),
        ("suppose", "", "d4"),
        ("try a place", "b4", ""),
    ],
)
def test_a_technique_finds_what_its_example_is_there_to_show(name, ship, water):
    assert example(name).marks == Marks(*(cells(text) if text else 0 for text in (ship, water)))


@pytest.mark.parametrize("name", BY_NAME)
def test_an_example_has_a_solution_and_words(name):
    assert solve(read_puzzle(BY_NAME[name].example)).number
    assert "{" not in tell_step(example(name))


def test_a_line_that_is_partly_marked_needs_so_many_more():
    puzzle = read_puzzle("ships 3\n. * . 3\n. . . 0\n. . . 0\n1 1 1")
    assert tell_step(BY_NAME["just enough"].apply(Position(puzzle, puzzle.start))) == (
        "Row a needs 2 more ship cells, and has only 2 unmarked cells. So a1 and a3 are ship."
    )


def test_a_ship_that_cannot_grow_is_named_for_what_it_is():
    assert tell_step(example("cannot grow")).startswith("a1 must be a one-cell ship")


def test_a_hint_counts_the_places_and_not_the_ships():
    assert "the 3-cell ship still to find has only 2 places (b1-b4)" in tell_step(
        example("overlap")
    )


def test_routine_steps_come_as_one_hint():
    first, second, *later = steps_of(13)
    assert [str(line) for line in first.finding.lines] == [
        *("row c", "row f"),
        *("column 1", "column 7", "column 9"),
    ]
    assert second.finding.about == cells("e2 h8 h10 i6")
    assert not {step.technique.name for step in later} & {"empty line", "given cells"}


def test_a_nearly_full_row_takes_no_supposition():
    assert not any(step.finding.suppositions for step in steps_of(4))
    (step,) = (step for step in steps_of(4) if step.technique.name == "tight line")
    assert step.marks == Marks(ship=cells("b3 b7 b8 b10"))


def test_a_supposition_is_walked_through_with_its_marks_in_pencil():
    guess, corners, count, end = slides(example("suppose"), named=False)
    assert (guess.words, guess.lit) == ("Suppose that the lit cell is ship.", cells("d4"))
    assert corners.pencil == Marks(cells("d4"), cells("c3 c5 e3 e5"))
    assert [str(line) for slide in (count, end) for line in slide.lines] == ["row d", "column 5"]
    assert end.words == (
        "But then the lit column has too much water to reach its count of 2."
        " So the ? cell is water."
    )


def test_a_cell_that_no_technique_decides_is_given_away_and_the_hint_says_so():
    puzzle = read_puzzle(AMBIGUOUS)
    attempt = Attempt(puzzle, Fleet.parse("a1 c3", puzzle.rules))
    attempt = attempt.after(Move(water=cells("b1-b3 a2 c2")))
    assert attempt.hint() == Giveaway(Marks(ship=cells("a1")))
    assert tell_step(attempt.hint()).endswith("that it found. So a1 is ship.")


def test_the_cell_that_is_given_away_is_the_one_from_which_most_follows():
    puzzle = read_puzzle(
        "ships 3 2 1\n. . . . . 2\n. . . . ~ ?\n. . . . . 3\n. . . ~ . ?\n. . . . . 1\n0 0 2 ? ?"
    )
    attempt = Attempt(puzzle, Fleet.parse("c3-c5 a3-a4 e4", puzzle.rules))
    attempt = attempt.after(Move(*explain(puzzle)[1][-1].result.marks))
    assert cells("a3 e4") & attempt.marks.cells == 0
    assert attempt.hint() == Giveaway(Marks(ship=cells("e4")))


@pytest.mark.parametrize(
    ("seed", "words"),
    [
        (6, "Suppose that e8 is ship. No more [^.]* column 8"),
        (13, "Suppose [^.]*. No more [^.]* row a"),
    ],
)
def test_a_supposition_fills_its_full_lines_before_it_speaks_of_room(seed, words):
    puzzle = hard_puzzle(seed)
    techniques = [it for it in TECHNIQUES if it.difficulty != "hard" or it.name == "suppose"]
    sceptic, told = Sceptic(write_puzzle(puzzle)), ""
    for step in deduce(Position(puzzle, puzzle.start), techniques):
        sceptic.read(tell_step(step))
        told += tell_step(step)
    assert re.search(words, told)


def test_a_cell_is_water_if_each_way_touches_it_or_uses_up_its_count():
    (step,) = (step for step in steps_of(6) if step.technique.name == "long ships")
    assert {way.ship for way in step.finding.ways} == {cells("a8 b8"), cells("c10 d10")}
    assert step.marks == Marks(water=cells("b10"))
