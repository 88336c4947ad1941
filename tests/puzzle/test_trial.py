"""Long trials that need a second guess, from positions in which no single guess breaks a rule."""

from functools import cache

import pytest

from battleship_tui.engine.bitboard import ROW
from battleship_tui.notation.puzzle import write_puzzle
from battleship_tui.puzzle.position import Position
from battleship_tui.puzzle.puzzle import Marks
from battleship_tui.puzzle.techniques import TECHNIQUES, trial
from battleship_tui.text.deductions import slides, tell_step
from tests.puzzle.examples import cells, crowded
from tests.puzzle.sceptic import Sceptic

LONG_TRIAL = TECHNIQUES[-1]
STUCK = {
    "10c": """
        .~..#.#...
        #~.~.~.~..
        #~.~.~.~..
        #~.~#~....
        .~#~#~.~~.
        .~#~#~#..#
        .~#~#~.~~.
        .~#~.~#...
        .~.~.~.~~.
        #~.~#.....
    """,
    "11c": """
        #~#~#~#####
        .~.~.~~~~~~
        #~#~#~#~#~#
        .~.~.~.~#~.
        .~#~.~.~#~.
        .~.~.~.~~~#
        #~.~.~.~#~#
        ~~#~#~#~#~~
        #~#~.~#~#~#
        .~#~.~.~.~~
        .~#~.~.~.~#
    """,
}


def marked(name, mark):
    rows = enumerate(STUCK[name].split())
    return {(row, column) for row, line in rows for column, it in enumerate(line) if it == mark}


def position(name):
    masks = (sum(1 << row * ROW + column for row, column in marked(name, it)) for it in "#~")
    return Position(crowded(name), Marks(*masks))


@cache
def hint(name):
    return LONG_TRIAL.apply(position(name))


@pytest.mark.parametrize(
    ("name", "marks", "second_guesses", "length"),
    [("10c", Marks(water=cells("d8")), 1, 14), ("11c", Marks(ship=cells("d3")), 3, 21)],
)
def test_second_guesses_decide_a_cell_and_every_clause_is_true(name, marks, second_guesses, length):
    sceptic, told = Sceptic(write_puzzle(crowded(name))), tell_step(hint(name))
    sceptic.ship, sceptic.water = marked(name, "#"), marked(name, "~")
    sceptic.read(told)
    assert hint(name).marks == marks
    assert told.count("make a second") == told.count("Drop the second guess") == second_guesses
    assert len(slides(hint(name), named=False)) == length


def test_a_second_guess_is_in_pencil_beside_the_first_until_it_is_dropped():
    shown = slides(hint("10c"), named=False)
    made, *following, dropped = shown[4:8]
    assert made.words.startswith("Keep the first guess") and made.lit == cells("g7")
    assert made.pencil == shown[3].pencil.plus(Marks(water=cells("g7")))
    assert all(slide.words.startswith("With both guesses: ") for slide in following)
    assert dropped.words.endswith("keep the first. So the ? cell is ship.")
    assert (dropped.asked, dropped.pencil) == (cells("g7"), following[-1].pencil)
    assert shown[8].pencil == shown[3].pencil.plus(Marks(cells("g7"), shown[8].asked))


def test_two_lines_with_too_little_room_are_shown_with_their_blocks():
    last = slides(hint("10c"), named=False)[-1]
    assert "13 cells of the ships still to find in the lit row and the rows with no" in last.words
    assert "the 8 blocks with a letter can hold only 12" in last.words
    assert [str(line) for line in last.lines] == ["row c", "the rows with no count"]
    assert len(last.blocks) == 8


@pytest.mark.parametrize(
    ("limit", "most"), [("_MOST_TOLD", 13), ("_MOST_SECOND_GUESSES", 0), ("_SECOND_WORK", 1000)]
)
def test_second_guesses_keep_within_their_limits(monkeypatch, limit, most):
    monkeypatch.setattr(trial, "_MOST_TAKEN_ON", 1)
    monkeypatch.setattr(trial, limit, most)
    assert LONG_TRIAL.apply(position("10c")) is None


def test_shortening_drops_a_second_guess_at_a_cell_that_is_already_marked():
    (proof,) = hint("10c").finding.suppositions
    (second,) = (step for step in proof.steps if step.finding.suppositions)
    guess = second.finding.suppositions[0].guess
    (again,) = trial._made_again([second], second.position)
    assert again.marks == second.marks
    assert list(trial._made_again([second], second.position.plus(guess.marks))) == []
