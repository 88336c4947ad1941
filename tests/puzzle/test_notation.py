import pytest

from battleship_tui.engine import NotationError
from battleship_tui.puzzle.notation import read_puzzle, write_puzzle
from tests.puzzle.examples import SMALL

GRID = SMALL.partition("\n")[2]


@pytest.mark.parametrize(
    "text",
    [
        SMALL,
        GRID,
        SMALL.upper(),
        SMALL.replace("\n", "\r\n\r\n"),
        *(SMALL.replace(" ", separator) for separator in ("\t", ",", "; ")),
        *(
            f"{title}\n{SMALL}"
            for title in ("Puzzle 12", "# No. 3", "Sunday\n------", "2027", "Wow")
        ),
        SMALL.replace(" ", ",").replace(".", ""),
        f"Ships ahoy!\n{GRID}",
        f"Ships 6x6, no. 3\n{GRID}",
        f"```\n{SMALL}\n```",
        f"{GRID}\nships: 1,1,1,2,2,3",
    ],
)
def test_a_puzzle_reads_the_same_however_it_is_typed(text):
    assert write_puzzle(read_puzzle(text)) == SMALL


@pytest.mark.parametrize("water", "~-wW")
def test_water_has_three_spellings(water):
    assert write_puzzle(read_puzzle(SMALL.replace(".", water))) == SMALL.replace(".", "~")


def test_a_row_may_start_with_a_middle_piece():
    text = "ships 3\n. . . 1\n# . . 1\n. . . 1\n3 0 0"
    assert write_puzzle(read_puzzle(text)) == text


def test_a_first_row_of_middle_pieces_is_no_title():
    text = "ships 3\n< # > 3\n. . . 0\n. . . 0\n1 1 1"
    assert write_puzzle(read_puzzle(text)) == text


def test_lengths_overrule_the_ships_line():
    assert read_puzzle(SMALL, (2, 4)).rules.lengths == (4, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no puzzle here"),
        (SMALL.replace("o", "x"), "Line 4: 'x' is not a mark"),
        (SMALL.replace("o 3", "o"), "Line 4: A row must end with its count"),
        (SMALL.replace(". o", "o"), "Line 4: This row has 5 cells, but 6 columns"),
        (SMALL.replace(". . . . . . 0\n", ""), "5 rows of 6 cells"),
        (SMALL.rpartition("\n")[0], "Line 7: The last line must be the columns' counts"),
        (SMALL.replace("3 2 2", "3 two 2"), "Line 1: Write the lengths as numbers"),
        (f"{SMALL}\n{SMALL}", "Line 9: This is a second ships line"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(NotationError, match=message):
        read_puzzle(text)
