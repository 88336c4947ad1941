"""The puzzle's clock, across kills, stops and second attempts."""

import pytest

from battleship_tui.plain import puzzle
from battleship_tui.play.clock import TICK_SECONDS
from battleship_tui.play.launch import resume
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.saves.puzzles import Puzzles
from tests.network.table import until
from tests.puzzle.examples import recipe
from tests.saves.disks import sql
from tests.saves.test_puzzles import MONDAY, mark_water, solve


def study(session, wait, seconds):
    for _ in range(int(seconds / TICK_SECONDS)):
        wait(TICK_SECONDS)
        session.clock.tick()


@pytest.mark.parametrize("has_a_mark", [False, True])
def test_the_time_spent_studying_outlasts_a_kill(store, wait, has_a_mark):
    killed = PuzzleSession.daily(store, MONDAY)
    if has_a_mark:
        mark_water(killed)
    study(killed, wait, 13)
    solve(PuzzleSession.daily(store, MONDAY))
    assert [puzzle.seconds for puzzle in Puzzles(store).history()] == [12]


def test_a_new_attempt_does_not_start_on_the_clock_of_the_last(store, wait):
    for ending in (PuzzleSession.close, solve):
        session = PuzzleSession.start(store, recipe())
        study(session, wait, 10)
        ending(session)
    study(session, wait, 10)
    session.close()
    assert (session.seconds, PuzzleSession.start(store, recipe()).seconds) == (20, 0)
    assert sql(store, "SELECT * FROM settings WHERE key LIKE 'clock%'") == []


def test_the_clock_stands_still_in_a_stopped_process(store, monkeypatch):
    waits = []
    monkeypatch.setattr("battleship_tui.play.clock.monotonic", lambda: sum(waits, 0.0))
    session = PuzzleSession.start(store, recipe())
    study(session, waits.append, 5)
    waits.append(600)  # with no tick
    solve(session)
    assert session.seconds == 5


def test_no_number_of_other_puzzles_pushes_a_clock_out(store, wait):
    for seed in range(22):
        session = PuzzleSession.start(store, recipe(seed=seed))
        wait(30)
        session.close()
    assert PuzzleSession.start(store, recipe(seed=0)).seconds == 30


def test_a_best_time_goes_by_the_order_of_finishing(store, wait):
    sessions = [PuzzleSession.start(store, recipe(seed=seed)) for seed in (1, 2)]
    sessions[1].clock.tick(is_seen=False)
    wait(8)
    solve(sessions[0])
    mark_water(sessions[1])
    quickest = PuzzleSession.start(store, recipe(seed=3))
    wait(1)
    solve(quickest)
    resumed = resume(store, "p2")
    wait(4)
    solve(resumed)
    assert (quickest.is_personal_best(), resumed.is_personal_best()) == (True, False)


def test_a_puzzle_given_up_in_one_window_sets_no_record_in_another(store):
    session = PuzzleSession.start(store, recipe())
    mark_water(session)
    resume(store, "p1").give_up()
    solve(session)
    assert [puzzle.score for puzzle in Puzzles(store).history()] == [None, None]


def test_plain_mode_keeps_the_clock_while_it_waits_for_a_line(store, wait, monkeypatch):
    def think_and_quit():
        wait(30)
        until(lambda: PuzzleSession.start(store, recipe()).seconds == 30)
        return "quit"

    monkeypatch.setattr("battleship_tui.plain.prompts.next_line", think_and_quit)
    with pytest.raises(EOFError):
        puzzle.play(PuzzleSession.start(store, recipe()), boards=False)
