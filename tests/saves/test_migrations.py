"""A database that release 69f31b9 wrote, beside what that release printed of it."""

import json
import multiprocessing
import os
import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from battleship_tui.network.match import Match
from battleship_tui.play.launch import resume
from battleship_tui.saves.export import read_record
from battleship_tui.saves.games import Games
from battleship_tui.saves.puzzles import Puzzles
from battleship_tui.saves.store import Store
from tests.games import cells, finish, start
from tests.saves.disks import FIXTURES, forks, in_processes, posix, sql

PRINTED = json.loads((FIXTURES / "games-69f31b9.json").read_text())


@pytest.fixture(autouse=True)
def old_database(store):
    restore(store)


def restore(store):
    shutil.rmtree(store.path.parent, ignore_errors=True)
    store.path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "games-69f31b9.db", store.path)


def dump(store):
    with closing(sqlite3.connect(store.path)) as db:
        return list(db.iterdump())


def count_games(path):
    return len(Games(Store(path)).history())


def migrate_until_killed(path, statements):
    """Open the database, and die without warning when SQLite has begun this many statements."""
    connect, begun = sqlite3.connect, count(1)

    def connect_and_watch(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA cache_size = 1")  # so that half-made changes reach the file
        db.set_trace_callback(lambda _: next(begun) == statements and os._exit(9))
        return db

    sqlite3.connect = connect_and_watch
    count_games(path)


def test_its_games_are_listed_as_that_release_listed_them(battleship):
    games = json.loads(battleship("history --json").out)
    for game, before in zip(games, PRINTED["history"], strict=True):
        if game["stage"] and not game["opponent"]:
            before = before | {"efficiency": None}  # a lesson is judged by its slips
        assert game | {"skill": before["skill"], "started": before["started"]} == before


def test_its_games_replay_as_that_release_exported_them(store):
    for number, exported in PRINTED["exports"].items():
        record, before = Games(store).load(int(number))[0], read_record(json.dumps(exported))
        assert record == (before.without_memory() if before.game.outcome else before)
    assert store.take_notice() is None


def test_its_grades_need_not_be_worked_out_again(store):
    finished = Games(store).finished()
    assert [game.id for game in Games(store).ungraded(finished)] == [9, 8]  # as it left them
    assert [game.id for game in finished if game.all_luck] == [2]
    assert finished[-1].searching + finished[-1].sinking == pytest.approx(finished[-1].shots_lost)


def test_its_resignations_and_names_are_listed(store):
    (game,) = [game for game in Games(store).history() if game.resigned]
    assert (game.id, game.names) == (4, ("Ann", "Bo"))


def test_its_puzzles_keep_their_marks_and_their_endings(battleship, store):
    assert json.loads(battleship("history --puzzles --json").out) == PRINTED["puzzles"]
    assert [puzzle.id for puzzle in Puzzles(store).unfinished()] == [2]
    assert resume(store, "p2").attempt.moves


def test_its_stars_and_settings_are_kept(battleship, store):
    stages = json.loads(battleship("voyage --json").out)["stages"]
    assert [s["stars"] for s in stages] == [s["stars"] for s in PRINTED["voyage"]["stages"]]
    assert (store.recall("theme", str), store.recall("name", str)) == ("sonar", "Ann")
    assert store.recall("settings hunt", dict) == {"size": 6, "ship_length": 4}


def test_its_network_game_can_be_rejoined(store):
    (entry,) = [game for game in Games(store).unfinished() if game.opponent == "network"]
    record, slot = Games(store).load(entry.id)
    match = Match.from_json(slot.link, record)
    assert (match.hosting, match.ready, match.game.tries[0]) == (True, True, 2)


def test_a_puzzles_clock_is_kept_unless_it_was_left_from_before_its_first_mark(store):
    ((solved,),) = sql(store, "SELECT json_extract(record, '$.puzzle') FROM puzzles WHERE id = 1")
    clocks = json.dumps({"2": 90.5, solved: 30.5})
    sql(store, f"REPLACE INTO settings VALUES ('puzzle clocks', '{clocks}')")
    assert resume(store, "p2").seconds >= 90.5
    assert store.recall(f"clock {solved}", float) is None


def test_a_duel_that_nemesis_was_made_to_forget_keeps_no_copy_of_others(store):
    sql(store, "REPLACE INTO settings VALUES ('forgotten up to', '6')")
    assert Games(store).load(6)[0].memory.duels == ()
    assert b'"shots": "' not in store.path.read_bytes()


def test_the_id_of_a_game_that_it_deleted_is_not_used_again(store):
    last = len(PRINTED["history"])
    sql(store, f"DELETE FROM games WHERE id = {last}")
    assert finish(start(store, "hunt")).snapshot().game_id == last + 1


@pytest.mark.parametrize(
    "damage",
    [
        "games SET record = '{' WHERE id = 1",
        "games SET record = x'ff00' WHERE id = 1",
        "games SET record = '7', rules = '' WHERE id = 1",
        "reviews SET review = '{'",
        "puzzles SET record = '{'",
        "settings SET value = '{'",
        "settings SET value = '[[1], null]'",
    ],
)
def test_a_damaged_row_holds_up_no_other(store, damage):
    sql(store, f"UPDATE {damage}")
    assert {game.id for game in Games(store).history()} >= set(range(2, 12))
    assert sql(store, "PRAGMA user_version") == [(2,)]


def test_while_another_program_holds_it_it_is_read_and_it_is_migrated_afterwards(store, no_waiting):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other_program:
        other_program.execute("BEGIN")
        other_program.execute("SELECT * FROM games").fetchall()
        session = resume(store, "7")
        session.fire(cells("j10"))
        assert store.take_notice().startswith("Not saving")
    session.close()
    assert Games(store).load(7)[0] == session.record


@posix
@forks
def test_windows_that_open_it_at_once_all_see_every_game(store):
    assert in_processes(count_games, *[store.path] * 4) == [len(PRINTED["history"])] * 4


@posix
@forks
def test_a_kill_at_any_statement_of_the_migration_loses_nothing(store):
    count_games(store.path)
    whole, versions_left = dump(store), set()
    for statements in count(1):
        restore(store)
        process = multiprocessing.get_context("fork").Process(
            target=migrate_until_killed, args=(store.path, statements)
        )
        process.start()
        process.join()
        versions_left.update(*sql(store, "PRAGMA user_version"))
        count_games(store.path)
        assert dump(store) == whole
        if process.exitcode == 0:
            break
    assert versions_left == {1, 2}


def test_a_try_that_it_scored_is_not_scored_again(store):
    assert (Games(store).unscored(), Puzzles(store).unscored()) == ([], [])
    assert len([game for game in Games(store).voyage() if game.finished]) == 2


@pytest.mark.parametrize("same", [True, False])
def test_a_duel_that_gives_up_its_memory_still_knows_if_its_fleet_was_an_old_one(store, same):
    copied = "json_extract(record, '$.memory[0].fleet')"
    change = "json_set(record, '$.memory[0].fleet', json_extract(record, '$.fleets[0]'))"
    with closing(sqlite3.connect(store.path)) as db, db:
        (number,) = db.execute(f"SELECT id FROM games WHERE finished AND {copied} != ''").fetchone()
        db.execute(f"UPDATE games SET record = {change} WHERE id = ? AND ?", (number, same))
    assert Games(store).load(number)[0].repeats_a_fleet == same
