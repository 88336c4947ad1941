import pytest

from battleship_tui.engine import Location, NotationError
from battleship_tui.engine.location import all_cells, parse_cells


@pytest.mark.parametrize("text", ["b3", "B3", "b 3", "b,3", "b-3", "3b", "2 3", "2,3", " b,  3\r"])
def test_every_spelling_of_a_cell_reads_the_same(text):
    assert Location.parse(text, 5) == Location(row=1, column=2)


def test_every_cell_reads_back_as_it_is_printed():
    assert [Location.parse(str(cell), 26) for cell in all_cells(26)] == list(all_cells(26))
    assert (str(all_cells(26)[0]), str(all_cells(26)[-1])) == ("a1", "z26")


@pytest.mark.parametrize(
    "text",
    ["", "a", "a0", "0 0", "-1 2", "a1.5", "a²", "a99", "f1", "a6", "11", "a1 b2", "9" * 10_000],
    ids=lambda text: text[:8],
)
def test_what_is_not_a_cell_is_refused_with_the_range(text):
    with pytest.raises(NotationError, match=r"^Choose a cell from a1 to e5\.$"):
        Location.parse(text, 5)


@pytest.mark.parametrize("text", ["a1 b2 j10", "A1, B2, J10", "a1;b2;j10", "a 1  b 2\tj 10"])
def test_a_salvo_takes_any_separator(text):
    assert parse_cells(text, 10) == ((0, 0), (1, 1), (9, 9))
