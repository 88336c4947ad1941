"""Today's page, and what the menu says of it."""

from datetime import date

import pytest

from battleship_tui.play import launch
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.saves.games import Games
from battleship_tui.tui.screens import stored_page
from battleship_tui.tui.screens.today import TodayScreen
from tests.games import cell, finish, graded
from tests.saves.test_puzzles import solve


@pytest.fixture
def calendar(monkeypatch):
    """A date that a test can move on. Its par is always 40."""

    class Calendar(date):
        now = date(2027, 1, 12)

        @classmethod
        def today(cls):
            return cls.now

    for module in ("stored_page", "today"):
        monkeypatch.setattr(f"battleship_tui.tui.screens.{module}.date", Calendar)
    monkeypatch.setattr(stored_page, "CHECK_SECONDS", 0.02)
    monkeypatch.setattr("battleship_tui.play.challenge.Challenge.par", lambda *_: 40)
    return Calendar


async def test_today(playing, store, calendar, check_screen):
    async with playing(TodayScreen) as player:
        await check_screen(player, "first")
    for day in (2, 3, 4, 5, 10, 12):
        graded(finish(launch.daily(store, date(2027, 1, day)), misses=30), 94)
    for day in (4, 11):
        solve(PuzzleSession.daily(store, date(2027, 1, day)))
    async with playing(TodayScreen) as player:
        await player.see("Efficiency 94% in 47 shots")
        await player.see("The Admiral took 40")
        assert "3 days running" in player.text and "Longest streak: 4 days" in player.text
        await check_screen(player, "scored")
    async with playing(TodayScreen, size=(60, 20), ascii_only=True) as player:
        await check_screen(player, "smallest")


async def test_today_shows_how_far_the_board_has_got(playing, store, by):
    async with playing(by=by) as player:
        await player.choose_line("Today")
        await player.see("One try.")
        assert Games(store).history() == [] and "Share" not in player.text
        await player.choose_line("Board")
        await player.see("Par is ")
        await player.choose_cell(cell("a1"))
        await player.press("escape")
        await player.see("1 shot fired so far.")


async def test_a_board_with_no_grade_is_graded_and_shared(playing, store, calendar):
    finish(launch.daily(store, calendar.now))
    async with playing(TodayScreen) as player:
        await player.see("The Admiral took 40")
        assert "Today counts for your streak." in player.text
        await player.press("c")
        figure = round(Games(store).history()[0].efficiency)
        assert f"efficiency {figure}% in 17 shots (par 40)" in player.app.clipboard


async def test_the_menu_does_not_call_a_board_done_until_it_is(playing, store, calendar):
    finish(launch.daily(store, date(2027, 1, 11)))
    launch.daily(store, calendar.now).fire([cell("a1")])
    async with playing() as player:
        await player.see("Board to do · puzzle to do")


async def test_the_menu_notices_midnight(playing, store, calendar):
    finish(launch.daily(store, calendar.now))
    async with playing() as player:
        await player.see("Board done")
        calendar.now = date(2027, 1, 13)
        await player.see("Board to do")


async def test_today_notices_midnight(playing, store, calendar):
    graded(finish(launch.daily(store, calendar.now)), 94)
    async with playing(TodayScreen) as player:
        await player.see("The Admiral took")
        calendar.now = date(2027, 1, 13)
        await player.see("Wednesday 13 January")
        await player.see("One try.")


async def test_the_calendar_marks_no_board_that_was_left_or_resigned(playing, store, calendar):
    finish(launch.daily(store, date(2027, 1, 9)))
    for day in (10, 11):
        session = launch.daily(store, date(2027, 1, day))
        session.fire([cell("a1")])
    session.resign()
    async with playing(TodayScreen) as player:
        await player.see("January")
        assert player.screen.query_one("Month").render().plain.count("■") == 1
