"""A fleet's ships by name."""

from battleship_tui.engine import Chart, Rules, Shot
from battleship_tui.text.roster import roster


def sunk(*answers):
    chart = Chart(Rules(size=5, lengths=(3, 2)), tuple(Shot.parse(text, 5) for text in answers))
    return [vessel.sunk for vessel in roster(chart)]


def test_sinkings_of_unknown_length_count_once_every_ship_has_sunk():
    first = ("a1 hit", "a2 hit", "a4 hit", "a5 sunk")
    assert sunk(*first) == [False, False]
    assert sunk(*first, "a3 sunk") == [True, True]
