"""`export` and `import`."""

import json
from datetime import date

import pytest

from battleship_tui.play import launch
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.saves.games import Games
from battleship_tui.saves.puzzles import Puzzles
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.scoring import finish_try
from battleship_tui.voyage.stages import STAGES
from tests.games import cells, finish, start
from tests.puzzle.examples import recipe, small
from tests.saves.test_puzzles import MONDAY, mark_water, solve


@pytest.fixture
def take_in(battleship, tmp_path):
    """Imports a text, with any of its keys changed."""

    def run(text, **changes):
        file = tmp_path / "export.json"
        file.write_text(json.dumps(json.loads(text) | changes))
        return battleship(f"import {file}")

    return run


def test_a_game_is_imported_only_once(battleship, store, take_in):
    finish(start(store, "hunt"))
    exported = battleship("export 1").out
    assert take_in(exported) == (0, "Already in the history as game 1.\n", "")
    Games(store).delete(1)
    assert take_in(exported).out == "Imported as game 2.\n"
    assert take_in(exported).out == "Already in the history as game 2.\n"
    assert len(Games(store).history()) == 1


def test_a_solo_game_whose_player_has_a_name_is_listed(battleship, store, take_in):
    finish(start(store, "hunt"))
    take_in(battleship("export 1").out, seats=[{"player": "human", "name": "Ada"}])
    assert battleship("history").out.count("Hunt") == 2


def test_a_game_with_the_same_set_up_and_other_events_is_another(battleship, store, take_in):
    finish(start(store, "hunt"), misses=1)
    exported = battleship("export 1").out
    assert take_in(exported, events=json.loads(exported)["events"][1:]).out.endswith("game 2.\n")


def test_an_imported_game_takes_its_place_by_when_it_was_played(battleship, store, take_in):
    finish(start(store, "hunt"))
    take_in(battleship("export 1").out, started="2020-01-01T12:00:00+00:00")
    assert [game.id for game in Games(store).finished()] == [1, 2]


def test_an_export_of_a_duel_with_nemesis_holds_no_other_game(battleship, store):
    options = {"size": 6, "lengths": (3, 2)}
    finish(start(store, "classic", opponent="easy", **options))
    session = start(store, "classic", opponent="nemesis", seed=2, **options)
    session.place(session.suggest_fleet())
    assert session.record.memory.duels
    assert json.loads(battleship("export 2").out)["memory"] == []


@pytest.mark.parametrize("mode", ["solitaire", "classic", "quick"])
def test_an_export_shows_the_ships_so_an_open_game_is_aided_from_then_on(battleship, store, mode):
    session = start(store, mode, seed=3)
    if session.rules.duel:
        session.place(session.suggest_fleet())
    else:
        session.fire(cells("a1"))
    assert "game 1 now counts as aided" in battleship("export 1").err
    assert finish(session).game.assisted
    assert [(game.id, game.score) for game in Games(store).history()] == [(1, None)]


def test_an_exported_lesson_earns_no_star(battleship, store):
    lesson = sail(store, STAGES[3])
    lesson.fire(cells("c3"))
    battleship("export 1")
    assert finish_try(STAGES[3], finish(launch.resume(store))).aided


def test_an_unfinished_game_is_aided_where_it_is_imported_too(battleship, store, take_in):
    start(store, "solitaire").fire(cells("a1"))
    exported = battleship("export 1").out
    Games(store).delete(1)
    assert "counts as aided" in take_in(exported).err
    assert finish(launch.resume(store)).game.assisted


def test_exporting_a_finished_game_changes_nothing(battleship, store):
    finish(start(store, "hunt"))
    before = Games(store).history()
    assert (battleship("export 1").err, Games(store).history()) == ("", before)


def test_a_puzzle_moves_with_its_marks_and_its_clock_but_not_its_solution(
    battleship, store, take_in, wait
):
    session = PuzzleSession.start(store, recipe())
    mark_water(session)
    wait(40)
    session.close()
    exported = battleship("export P1").out
    assert json.loads(exported)["format"] == "battleship-puzzle" and "solution" not in exported
    assert take_in(exported).out == "Already in the history as puzzle p1.\n"
    Puzzles(store).delete(1)
    assert take_in(exported).out == "Imported as puzzle p2.\n"
    moved = launch.resume(store, "p2")
    assert (moved.attempt.marks, moved.seconds) == (session.attempt.marks, 40)
    assert moved.attempt.solution == session.attempt.solution


def test_a_solved_daily_puzzle_is_imported_with_its_time(battleship, store, take_in, wait):
    session = PuzzleSession.daily(store, date(2020, 1, 6))
    wait(75)
    solve(session)
    exported = battleship("export p1").out
    Puzzles(store).delete(1)
    take_in(exported)
    assert [(p.daily, p.score) for p in Puzzles(store).history()] == [("2020-01-06", 75)]
    assert battleship("export p2").out == exported


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 2}, "upgrade"),
        ({"seconds": -1}, '"seconds"'),
        ({"started": "0001-01-01T00:00:00"}, '"started"'),
        ({"stage": 1}, "not a puzzle of stage 1"),
        ({"stage": 10**30}, "not a puzzle of stage"),
        ({"level": "easy", "seed": 1, "daily": str(MONDAY)}, "not the puzzle of"),
        ({"solution": "a1-a3 c1-c2 e1-e2 a6 c6 e6"}, "does not solve"),
    ],
)
def test_a_puzzle_that_is_not_what_it_says_is_not_imported(
    battleship, store, take_in, change, reason
):
    mark_water(small(store))
    run = take_in(battleship("export p1").out, **change)
    assert run.status == 2 and reason in run.err and len(Puzzles(store).history()) == 1


def test_export_says_what_an_id_looks_like(battleship):
    assert "p2 for a puzzle" in battleship("export x1").err
    assert "There is no puzzle 1." in battleship("export p1").err


def test_a_duel_exported_between_its_two_placings_stays_aided(battleship, store):
    session = start(store, "classic", opponent="friend")
    session.place(session.suggest_fleet())
    battleship("export 1")
    assert finish(session).game.assisted
