import pytest

from battleship_tui.notation.puzzle import read_puzzle
from battleship_tui.puzzle.flaws import explain_flaw, find_flaw
from battleship_tui.puzzle.solving import solve
from tests.puzzle.examples import SMALL, cells

GRID = SMALL.partition("\n")[2]
LAST_COLUMN = SMALL.replace(". . . . . . 1", ". . . . . < 1", 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LAST_COLUMN, "Check the < at b6: without it, there is a solution."),
        (SMALL.replace(". . . . . . 1", ". o . . . . 1", 1), "Check the o at b2: without it"),
        (SMALL.replace("<", "w"), "Check the water at a3 and the o at c6: without any one"),
        (SMALL.replace("2 1 3 1 1 2", "2 1 9 1 1 2"), "Check the count of column 3: without it"),
        (SMALL.replace(". 0", ". 1"), "rows come to 11, the columns to 10, and the fleet to 10"),
        (SMALL.replace(". 0", ". ?").replace("o 3", "o 6"), "the rows come to 13 or more"),
        (LAST_COLUMN.replace(". . . . . . 2", "> . . . . . 2"), "Check b6: no ship can lie"),
        (SMALL.replace("ships 3 2 2 1 1 1", "ships 3,2,1"), "taken to be 3 2 1. Write the length"),
        (
            GRID.replace(". 2\n2", ". 3\n3"),
            "The fleet was taken to be 3 2 2 1 1 1, the usual one for 6x6. Write",
        ),
    ],
)
def test_a_puzzle_with_no_solution_says_what_to_check(text, words):
    assert solve(read_puzzle(text)).number == 0
    assert words in explain_flaw(read_puzzle(text))


def test_the_clue_that_is_named_is_also_pointed_at():
    assert find_flaw(read_puzzle(LAST_COLUMN))[1:] == (cells("b6"), ())
    flaw = find_flaw(read_puzzle(SMALL.replace("2 1 3 1 1 2", "2 1 9 1 1 2")))
    assert (flaw.cells, [str(line) for line in flaw.lines]) == (0, ["column 3"])


def test_one_wrong_count_does_not_cast_doubt_on_the_fleet():
    assert "taken to be" not in explain_flaw(read_puzzle(SMALL.replace(". 0", ". 1")))
