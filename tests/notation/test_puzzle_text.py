import pytest

from battleship_tui.engine import NotationError
from battleship_tui.notation.puzzle import read_puzzle, write_puzzle
from battleship_tui.puzzle.solving import solve
from tests.puzzle.examples import SMALL

GRID = SMALL.partition("\n")[2]
*ROWS, COLUMNS = (line.split() for line in GRID.splitlines())
TOP_LEFT = [["", *COLUMNS], *([row[-1], *row[:-1]] for row in ROWS)]
RULE = "+---" * 6 + "+"
# With the usual fleet in place of its own, this one would have another solution.
OWN_FLEET = """\
. . . . . . 1
. . ^ . . ^ 2
. . . . . . 2
. . . . . . 2
. . . . . . 2
. . . . . . 1
3 0 3 0 0 4"""


def table(lines, between=" ", before="", after="", open_cell="."):
    text = "\n".join(before + between.join(line) + after for line in lines)
    return text.replace(".", open_cell)


@pytest.mark.parametrize(
    "text",
    [
        SMALL,
        GRID,
        SMALL.upper(),
        SMALL.replace("\n", "\r\n\r\n"),
        *(SMALL.replace(" ", separator) for separator in ("\t", ",", "; ")),
        *(
            f"{title}\n{GRID}"
            for title in ("Puzzle 12", "# No. 3", "Sunday\n------", "2027", "Wow", "## 3", "6 6")
        ),
        *(f"{title}\n{GRID}" for title in ("Ships ahoy!", "Ships 6x6, no. 3", "2027-01-04 12:30")),
        f"Number of ships: 6\n{SMALL}",
        f"1 2 3 4 5 6\n{GRID}",
        f"{GRID}\n(c) The Daily Planet, page 12",
        f"```\n{SMALL}\n```",
        f"{GRID}\nships: 1,1,1,2,2,3",
        *(SMALL.replace(".", open_cell) for open_cell in "_·-"),
        table(TOP_LEFT),
        table([COLUMNS, *ROWS]),
        table([COLUMNS, *ROWS]) + "\nThe End",
        table([*TOP_LEFT[1:], COLUMNS]),
        table(TOP_LEFT, ",", open_cell=""),
        table([COLUMNS, *TOP_LEFT[1:]], "\t", open_cell=""),
        table(TOP_LEFT, " | ", "| ", " |", open_cell=" "),
        table(ROWS, "|", "  |", open_cell=" ") + "\n" + "|".join(COLUMNS),
        table([*ROWS, COLUMNS], ",", open_cell=""),
        table([*ROWS, COLUMNS], ", ", open_cell=""),
        table([*ROWS, COLUMNS], '","', '"', '"', open_cell=""),
        table([*ROWS, COLUMNS], ",", ",", ",,", open_cell=""),
        table([[*row[:-1], "", row[-1]] for row in ROWS] + [COLUMNS], ",", open_cell=""),
        *(
            "\n".join([RULE, table(ROWS, " | ", "| ", f"\n{RULE}", open_cell), "   ".join(COLUMNS)])
            for open_cell in ". "
        ),
    ],
)
def test_a_puzzle_reads_the_same_however_it_is_typed(text):
    assert write_puzzle(read_puzzle(text)) == SMALL


@pytest.mark.parametrize("water", "~-wW")
def test_water_has_three_spellings(water):
    assert write_puzzle(read_puzzle(SMALL.replace("o", water))) == SMALL.replace("o", "~")


@pytest.mark.parametrize(
    "text",
    [
        "ships 3\n# . . 1\n. . . 1\n. . . 1\n3 0 0",
        "ships 3\n< # > 3\n. . . 0\n. . . 0\n1 1 1",
        "ships 3\n* * * ?\n. . . 0\n. . . ?\n? 1 ?",
    ],
)
def test_a_first_row_is_no_title_whatever_it_holds(text):
    assert write_puzzle(read_puzzle(text)) == text


@pytest.mark.parametrize(
    "line",
    [
        "Fleet: 4 3 2 1",
        "Ship lengths: 4, 3, 2, 1",
        "# ships 4 3 2 1",
        "ships = [4, 3, 2, 1]",
        "**The fleet:** 1 2 3 4.",
        "Ships:\n4 3 2 1",
        "Ships\n4\n3\n2\n1",
        ',"ships","4","3","2","1",,',
    ],
)
def test_a_fleet_is_read_under_any_usual_heading_before_or_after_the_grid(line):
    for text in (f"{line}\n{OWN_FLEET}", f"{OWN_FLEET}\n{line}"):
        assert str(solve(read_puzzle(text)).fleet) == "b6-e6 b3-d3 e1-f1 a1"


@pytest.mark.parametrize(
    "line",
    [
        "4 3 2 1",
        "6 4",
        "Schiffe: 4 3 2 1",
        "ships 1x4 1x3 1x2 1x1",
        "1x3 2x2 3x1",
        "ships 3 two 2",
        "Fleet: four, three, two, one",
        "ships = {3: 1, 2: 2, 1: 3}",
        "Ships:\n3 1\n2 2\n1 3",
        "A battleship, a cruiser, a destroyer and a submarine",
        "<##> <#> <> o",
    ],
)
def test_a_line_that_may_be_a_fleet_is_never_dropped(line):
    with pytest.raises(NotationError, match=r"Line 1: .* as in: ships 3 2 2 1 1 1"):
        read_puzzle(f"{line}\n{OWN_FLEET}")
    assert read_puzzle(f"{line}\n{OWN_FLEET}", (2, 4)).rules.lengths == (4, 2)


def test_lengths_overrule_the_ships_line():
    assert read_puzzle(SMALL, (2, 4)).rules.lengths == (4, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no puzzle here"),
        ("ROW 3 1 3\nCOLUMN 2 1 3\nHINT 0 2 L", "For an example, run: battleship puzzle --print"),
        (SMALL.replace("o", "x"), "Line 4: 'x' is not a mark"),
        (SMALL.replace(".", "?"), r"Line 2: '\?' is not a mark. Write \. for .* and \* for"),
        (SMALL.replace("o", "?"), r"Line 4: '\?' is not a mark"),
        (SMALL.replace("o 3", "o"), "Line 4: A row must end with its count"),
        (SMALL.replace(". o", "o"), "Line 4: This row has 5 cells, but 6 columns"),
        (GRID.replace(" ", ",").replace(".", "").replace(",,o", ",,,o"), "Line 3: .* not in line"),
        (SMALL.replace(". . . . . . 0\n", ""), "5 rows of 6 cells"),
        (SMALL.rpartition("\n")[0], "Line 7: The columns' counts must be under this row"),
        (f"{SMALL}\n{SMALL}", "Line 9: This is a second ships line"),
        (f"{'. ' * 30}0\n" * 30 + "0 " * 30, "too large: the largest is 26x26"),
        ("junk\n" * 2000, "over 1000 lines"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(NotationError, match=message):
        read_puzzle(text)
