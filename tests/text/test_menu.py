from datetime import date

import pytest

from battleship_tui.play import launch
from battleship_tui.saves.days import Days
from battleship_tui.saves.games import Games
from battleship_tui.text.menu import tell_today, tell_unfinished
from tests.games import cell, finish, start


@pytest.mark.parametrize(
    ("opponent", "name"), [("easy", "Easy"), ("friend", "a friend"), ("network", "a friend")]
)
def test_continue_names_the_game_and_the_opponent(store, opponent, name):
    start(store, "hunt").fire([cell("a1")])
    entry = Games(store).history()[0]._replace(mode="classic", opponent=opponent)
    assert tell_unfinished(entry) == f"Classic against {name}, at shot 2"


def test_today_gives_the_streak_from_its_second_day(store):
    for day, streak in ((date(2027, 1, 1), ""), (date(2027, 1, 2), " · 2 days running")):
        finish(launch.daily(store, day))
        assert tell_today(Days.of(store), day) == f"Board done · puzzle to do{streak}"


def test_a_daily_board_that_was_resigned_is_not_called_done(store):
    day = date(2027, 1, 4)
    launch.daily(store, day).resign()
    assert tell_today(Days.of(store), day) == "Board given up · puzzle to do"
