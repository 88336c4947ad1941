"""What a screen shows of a puzzle's hint. The hints' logic is tested in `tests/puzzle`."""

import pytest

from battleship_tui.notation.puzzle import read_puzzle
from battleship_tui.puzzle.attempt import Move
from battleship_tui.puzzle.breaches import Breach
from battleship_tui.puzzle.position import Position
from battleship_tui.puzzle.techniques import TECHNIQUES
from battleship_tui.text.deductions import presses, slides, tell_breach
from tests.puzzle.examples import cells, small


def test_a_wrong_mark_is_found_by_its_row_and_then_by_its_cell(store):
    session = small(store)
    session.play(Move(ship=cells("d4"), water=cells("d1 d2 b2")))
    first, second = presses(session.attempt.hint())
    assert (first.words, first.lit) == ("Look again at the lit cells.", cells("d1 d2 d4"))
    assert second.words == "The lit cell is marked as ship, and that is wrong."
    assert second.lit == cells("d4")


def supposed():
    (suppose,) = (technique for technique in TECHNIQUES if technique.name == "suppose")
    puzzle = read_puzzle(suppose.example)
    return suppose.apply(Position(puzzle, puzzle.start))


def test_each_slide_of_a_supposition_shows_the_guess_in_pencil():
    step = supposed()
    guess = step.finding.suppositions[0].guess.marks
    shown = slides(step, named=False)
    assert shown[0].pencil == guess
    assert all(slide.pencil.cells & guess.cells for slide in shown)


@pytest.mark.parametrize(
    ("rule", "trouble"), [("over", "hold more than"), ("short", "have no room for")]
)
def test_lines_without_counts_can_break_the_total_that_is_left_for_them(rule, trouble):
    puzzle = read_puzzle("ships 3\n" + ". . . . . ?\n" * 4 + ". . . . . 1\n" + "? ? ? ? ?")
    rest = next(line for line in puzzle.uncounted if line.across)
    told = tell_breach(Breach(rule, rest.cells, rest), named=True)
    assert f"{trouble} the 2 ship cells that the other counts leave" in told


def test_a_guess_that_leaves_too_few_blocks_ends_by_showing_them():
    step = supposed()
    (supposition, *_), blocks = step.finding.suppositions, (cells("a1 a2 b1 b2"),)
    breach = Breach("blocks", 0, lengths=(2, 2))
    breach = breach._replace(cover=breach.cover._replace(blocks=blocks))
    finding = step.finding._replace(suppositions=(supposition._replace(breach=breach),))
    last = slides(step._replace(finding=finding), named=False)[-1]
    assert last.words.startswith("But then") and last.blocks == blocks
