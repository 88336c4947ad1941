"""What another program can do to the database: hold it, or spoil one row."""

import json
import sqlite3
from contextlib import closing

import pytest

from battleship_tui.coach.adviser import Adviser
from battleship_tui.coach.adviser_saving import load_adviser, retry_saving, save_adviser
from battleship_tui.coach.backlog import ungraded_games
from battleship_tui.coach.grading import grade_latest
from battleship_tui.engine import Answer, Rules, Shot
from battleship_tui.saves.database import StoreError
from battleship_tui.saves.games import Games, Grade
from battleship_tui.saves.store import Store
from tests.games import cells, finish, start

impatient = pytest.mark.usefixtures("no_waiting")


@pytest.fixture
def other_program(store):
    store.remember("theme", "ocean")
    with closing(sqlite3.connect(store.path, isolation_level=None)) as db:
        yield db


def hold_a_write(db):
    db.execute("BEGIN IMMEDIATE")


def test_a_reader_that_stays_holds_up_no_move(store, other_program):
    session = start(store, "hunt", "a1-a3")
    other_program.execute("BEGIN")
    other_program.execute("SELECT * FROM games").fetchall()
    for shots, cell in enumerate(cells("a1 a2 a3"), start=1):
        session.fire([cell])
        assert Games(Store()).history()[0].shots == shots
    assert store.take_notice() is None


@impatient
def test_what_is_said_of_saving_follows_the_last_write(store, other_program):
    session, told = start(store, "solitaire"), []
    for cell, held in zip(cells("a1 a2 a3 a4 a5"), [False, True, True, False, True], strict=True):
        if held:
            hold_a_write(other_program)
        session.fire([cell])
        other_program.rollback()
        told.append((session.snapshot().saved, (store.take_notice() or "")[:10]))
    assert told == [
        (True, ""),
        (False, "Not saving"),
        (False, ""),
        (True, "Saving aga"),
        (False, "Not saving"),
    ]
    session.close()
    assert session.snapshot().saved and Games(store).history()[0].shots == 5


@impatient
def test_playing_again_saves_a_last_shot_that_could_not_be_written(store, other_program):
    session = start(store, "hunt", "a1", ship_length=1)
    hold_a_write(other_program)
    session.fire(cells("a1"))
    other_program.rollback()
    session.rematch()
    assert [entry.won for entry in Games(store).history()] == [True]


def test_a_lock_that_stays_is_waited_for_only_once(store, other_program, monkeypatch):
    waits, connect = [], sqlite3.connect

    def note_the_wait(file, timeout, **options):
        waits.append(timeout)
        return connect(file, timeout=0, **options)

    monkeypatch.setattr(sqlite3, "connect", note_the_wait)
    session = start(store, "solitaire")
    other_program.execute("BEGIN IMMEDIATE")
    for cell in cells("a1 a2"):
        session.fire([cell])
    other_program.rollback()
    for cell in cells("a3 a4"):
        session.fire([cell])
    assert waits[:4] == [3, 0.1, 0.1, 3]


@pytest.mark.parametrize(
    "change",
    [
        "rules = '{'",
        "rules = '[]'",
        "rules = CAST(x'ff' AS TEXT)",
        "started = 'noon'",
        "started = 9000000000000000000",
        "mode = 'chess'",
        "shots = 'many'",
        "names = '{'",
        "names = '5'",
        "names = '[]'",
    ],
)
def test_a_bad_column_is_worked_out_again_from_the_record(store, other_program, change):
    finish(start(store, "hunt"))
    Games(store).keep_grade(1, Grade(1.0))
    sound = Games(store).history()
    other_program.execute(f"UPDATE games SET {change}")
    assert (Games(store).history(), store.take_notice()) == (sound, None)


@pytest.mark.parametrize("value", ["'x'", "1e308", "-1e308", "9e999", "x'00'"])
@pytest.mark.parametrize("column", ["shots_lost", "searching", "sinking"])
def test_a_bad_grade_hides_no_game_and_is_worked_out_again(store, other_program, column, value):
    finish(start(store, "hunt"), misses=3)
    grade_latest(store)
    sound = Games(store).history()
    other_program.execute(f"UPDATE games SET {column} = {value}")
    assert [(game.id, game.shots_lost) for game in Games(store).history()] == [(1, None)]
    grade_latest(store)
    assert (Games(store).history(), store.take_notice()) == (sound, None)


def test_a_row_with_nothing_to_go_by_is_named_and_skipped(battleship, store, other_program):
    for game_id in (1, 2):
        finish(start(store, "hunt"))
        Games(store).keep_grade(game_id, Grade(1.0))
    other_program.execute("UPDATE games SET mode = 'chess', record = '{' WHERE id = 2")
    history, stats = battleship("history --json"), battleship("stats")
    assert [game["id"] for game in json.loads(history.out)] == [1]
    for run in (history, stats):
        assert run.status == 0 and run.err.startswith("Game 2 in ") and run.err.count("\n") == 1


@pytest.mark.parametrize("change", ["record = '{'", "link = '{}'"])
def test_resume_names_a_game_that_cannot_be_read_and_takes_the_one_before(
    battleship, store, other_program, change
):
    for mode in ("solitaire", "hunt"):
        start(store, mode).fire(cells("a1"))
    other_program.execute(f"UPDATE games SET {change} WHERE id = 2")
    out = battleship("resume", "a2").out
    assert out.startswith("Game 2 ") and out.endswith("Shot 3: \n")
    assert "Not saving" not in out


@pytest.mark.parametrize("value", ["[]", "{", "7"])
def test_a_setting_that_makes_no_sense_is_forgotten(store, other_program, value):
    other_program.execute("UPDATE settings SET value = ?", (value,))
    assert (store.recall("theme", str), store.take_notice()) == (None, None)


def test_a_review_is_kept_with_its_game_and_goes_with_it(store):
    assert Games(store).stored_review(1) is None
    for _ in range(2):
        finish(start(store, "hunt"))
    Games(store).keep_grade(1, Grade(2.5), kept := "{}")
    assert (Games(store).stored_review(1), Games(store).history()[1].shots_lost) == (kept, 2.5)
    assert [entry.id for entry in ungraded_games(store)] == [2]
    Games(store).delete(1)
    assert Games(store).stored_review(1) is None


def test_a_folder_that_may_not_be_read_is_not_taken_for_an_empty_history(store, monkeypatch):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(StoreError, match="Permission denied"):
        patch.setattr(type(store.path), "exists", refuse)
        Games(store).history()


def test_an_sqlite_without_json_functions_is_named_as_the_cause(store, battleship, monkeypatch):
    finish(start(store, "hunt"))
    monkeypatch.setattr(Games, "listed", "json_missing(id)")
    error = battleship("history").err
    assert "has no JSON functions" in error and "damaged" not in error


@impatient
def test_the_adviser_tells_of_each_failure_and_stores_its_board_on_leaving(store, other_program):
    adviser, told = Adviser(Rules(size=5, lengths=(3,))), []
    for cell, held in zip(cells("a1 a2 a3 a4"), [False, True, False, True], strict=True):
        if held:
            hold_a_write(other_program)
        adviser = save_adviser(adviser.after(Shot(cell, Answer.MISS)), store)
        other_program.rollback()
        told.append((store.take_notice() or "").partition(".")[0])
    assert told == ["", "Not saving", "Saving again", "Not saving"]
    retry_saving(adviser, store)
    assert (len(load_adviser(store).answers), store.take_notice()) == (4, "Saving again.")
