from battleship_tui.saves.games import Games
from battleship_tui.saves.stats import Standing
from battleship_tui.text.tables import aligned, history_row, stats_row, without_spare_columns
from tests.duels import played
from tests.games import finish, graded, start

ROWS = [("Id", "Game"), ("1", "custom (3x3)")]


def test_columns_line_up():
    assert aligned(ROWS, room=80) == ["Id  Game", "1   custom (3x3)"]


def test_the_widest_column_gives_way_to_fit_the_room():
    assert aligned(ROWS, room=11) == ["Id Game", "1  custom …"]


def test_spare_columns_go_only_as_the_room_runs_out():
    table = [("Game", "Streak", "Average"), ("Classic", "2", "41.0")]
    headings = [without_spare_columns(table, room)[0] for room in (22, 21, 14)]
    assert headings == [("Game", "Streak", "Average"), ("Game", "Average"), ("Game",)]


def test_a_row_of_statistics_names_the_rules_and_the_opponent(store):
    finish(start(store, "classic", opponent="easy", size=6, lengths=(4, 3, 2)))
    assert stats_row(Standing(Games(store).history()))[:2] == ("Classic (6x6)", "easy")


def test_a_game_between_two_players_shows_neither_ones_efficiency(store):
    graded(played(store, "easy", "hard", 1, friend=True), 77)
    assert history_row(Games(store).history()[0])[-1] == "-"
