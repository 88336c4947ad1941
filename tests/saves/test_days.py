"""The streak of days."""

from datetime import date

from battleship_tui.play import launch
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.saves.days import Days
from tests.games import cells, finish
from tests.saves.test_puzzles import solve


def clear(store, *days):
    for day in days:
        finish(launch.daily(store, date(2027, 1, day)))


def streak(store, day):
    return Days.of(store).streak(date(2027, 1, day))


def test_the_streak_lasts_until_a_whole_day_is_missed(store):
    clear(store, 1, 3, 4)
    assert [streak(store, day) for day in (4, 5, 6)] == [2, 2, 0]


def test_the_longest_streak_is_kept_after_it_is_broken(store):
    assert Days.of(store).longest_streak == 0
    clear(store, 1, 3, 4, 5, 7, 8)
    assert (streak(store, 8), Days.of(store).longest_streak) == (2, 3)


def test_a_board_that_was_aided_given_up_or_left_does_not_count(store):
    aided, given_up, left = (launch.daily(store, date(2027, 1, day)) for day in (1, 2, 3))
    aided.hint()
    finish(aided)
    given_up.resign()
    left.fire(cells("a1"))
    assert Days.of(store).counted == set()


def test_the_days_puzzle_keeps_the_streak_unless_it_was_aided(store):
    clear(store, 3)
    for day in (4, 5):
        session = PuzzleSession.daily(store, date(2027, 1, day))
        if day == 5:
            session.check()
        solve(session)
    assert (streak(store, 5), streak(store, 6)) == (2, 0)
