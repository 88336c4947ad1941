import pytest

from battleship_tui.engine import NotationError, Rules
from battleship_tui.notation.position import read_chart
from tests.games import cells

POSITION = "e5 miss\nf6 hit\nf7 sunk f6-f7\n"


@pytest.mark.parametrize(
    "text",
    [
        "E5 MISS\r\nF6 Hit\r\nF7 Sunk F6-F7",
        "\n# my game\n  e5   miss  # a start\n\nf6\thit\nf7 sunk f7 - f6\n",
        "e5,miss,\nf6;hit\nf7: sunk, f6-f7\n,,\n",
    ],
)
def test_a_position_reads_the_same_however_it_is_typed(text):
    assert read_chart(text, Rules()) == read_chart(POSITION, Rules())


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("a1", "miss, hit or sunk"),
        ("a1 miss 2", "miss, hit or sunk"),
        ("k1 miss", "a1 to j10"),
        ("e5 hit", "second time"),
        ("a1 sunk b1-b2", "cannot sink"),
    ],
)
def test_a_bad_line_is_refused_with_its_number(line, reason):
    with pytest.raises(NotationError, match=f"^Line 5: .*{reason}"):
        read_chart(f"{POSITION}\n{line}", Rules())


def test_a_neighbours_hit_is_not_credited_to_a_wreck():
    chart = read_chart("b1 hit\na1 hit\na2 sunk 2", Rules(sunk="name"))
    assert list(map(str, chart.wrecks)) == ["a1-a2"]
    assert chart.open_hits == set(cells("b1"))
    assert chart.afloat == (5, 4, 3, 3)


def test_a_wreck_that_could_lie_two_ways_is_not_guessed():
    chart = read_chart("a1 hit\na3 hit\na2 sunk 2", Rules(sunk="name"))
    assert chart.wrecks == ()
    assert chart.open_hits == set(cells("a1 a3"))


def test_the_water_round_a_wreck_is_clear_only_where_ships_cannot_touch():
    position = "a3 miss\na1 hit\na2 sunk a1-a2"
    assert read_chart(position, Rules()).clear == set()
    chart = read_chart(position, Rules(touch=False))
    assert chart.clear == set(cells("b1 b2 b3"))
    assert len(chart.targets) == 94
