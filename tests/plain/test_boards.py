from battleship_tui.engine import Chart, Rules
from battleship_tui.notation.position import read_chart
from battleship_tui.odds import Odds
from battleship_tui.plain.boards import draw_odds, draw_position


def test_an_estimate_is_never_rounded_to_a_certainty():
    estimate = Odds(((0.999, 0.001), (1.0, 0.0)), layouts=None, best=())
    drawn = draw_odds(Chart(Rules(size=2, lengths=(2,))), estimate)
    assert drawn.split()[2:] == ["a", "99", "1", "b", "100", "0"]


def test_a_position_is_drawn_with_its_wrecks_apart_from_its_open_hits():
    chart = read_chart("a1-a2 sunk, c3 hit", Rules(size=3, lengths=(2, 2), touch=False))
    assert draw_position(chart) == "  1 2 3\na # # X\nb X X X\nc - - S"


def test_exact_odds_are_never_rounded_to_a_certainty():
    odds = Odds(((0.997, 0.003), (1.0, 0.0)), layouts=1000, best=())
    drawn = draw_odds(Chart(Rules(size=2, lengths=(2,))), odds)
    assert drawn.split()[2:] == ["a", "99", "1", "b", "100", "0"]
