from battleship_tui.text.tables import aligned, bars

ROWS = [("Id", "Game"), ("1", "custom (3x3)")]


def test_columns_line_up():
    assert aligned(ROWS, room=80) == ["Id  Game", "1   custom (3x3)"]


def test_the_widest_column_gives_way_to_fit_the_room():
    assert aligned(ROWS, room=11) == ["Id Game", "1  custom …"]


def test_a_share_of_nothing_still_shows_and_a_missing_one_does_not():
    assert bars([0, None, 0.5, 1], height=2) == ["   █", "▁ ██"]
