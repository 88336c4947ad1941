from battleship_tui.text.tables import aligned

ROWS = [("Id", "Game"), ("1", "custom (3x3)")]


def test_columns_line_up():
    assert aligned(ROWS, room=80) == ["Id  Game", "1   custom (3x3)"]


def test_the_widest_column_gives_way_to_fit_the_room():
    assert aligned(ROWS, room=11) == ["Id Game", "1  custom …"]
