"""The database as files: copies of its folder, and disks that take no log or no writes."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from battleship_tui.saves.games import Games
from battleship_tui.saves.store import Store
from tests.games import cells, finish, start
from tests.saves.disks import FIXTURES, files_in, forks, in_processes, posix, sql


@pytest.fixture
def folder():
    with TemporaryDirectory() as name:  # unlike pytest's own, a user other than root can reach it
        Path(name).chmod(0o755)
        yield Path(name, "copy")


@pytest.fixture
def reader(store):
    """Another program, whose open cursor keeps every later move in the log."""
    finish(start(store, "fleet"))
    with closing(sqlite3.connect(store.path, isolation_level=None)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM games").fetchall()
        yield db


def read_as_a_user(path):
    if os.geteuid() == 0:  # permissions do not bind root
        os.setuid(65534)
    games = Games(Store(path))
    return [(entry.id, games.load(entry.id)[0].game.tries[0]) for entry in games.history()]


def read_on_a_full_disk(path):
    import resource

    sqlite3.connect = sqlite3.dbapi2.connect  # the quick commits of other tests open the log early
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))
    return len(Games(Store(path)).history())


def read_without_writing(folder, folder_mode=0o555, file_mode=0o444):
    for file in folder.iterdir():
        file.chmod(file_mode)
    folder.chmod(folder_mode)
    before = files_in(folder)
    (games,) = in_processes(read_as_a_user, folder / "games.db")
    assert files_in(folder) == before
    return games


def test_between_moves_one_file_holds_everything(store):
    start(store, "solitaire").fire(cells("a1"))
    assert list(files_in(store.path.parent)) == ["games.db"]
    assert sql(store, "PRAGMA journal_mode") == [("wal",)]


@posix
def test_a_copy_of_the_folder_holds_the_moves_that_are_still_in_the_log(store, reader, folder):
    finish(start(store, "hunt"))
    shutil.copytree(store.path.parent, folder)
    assert (folder / "games.db-wal").stat().st_size > 0
    assert Games(Store(folder / "games.db")).history() == Games(store).history()


@posix
@forks
@pytest.mark.parametrize("modes", [(0o555, 0o444), (0o555, 0o666), (0o777, 0o444)])
def test_a_read_only_folder_or_file_is_read_and_left_as_it_is(store, folder, modes):
    finish(start(store, "hunt"))
    shutil.copytree(store.path.parent, folder)
    assert read_without_writing(folder, *modes) == [(1, 3)]


@posix
@forks
def test_a_read_only_copy_is_read_with_its_log(store, reader, folder):
    finish(start(store, "hunt"))
    shutil.copytree(store.path.parent, folder)
    assert read_without_writing(folder) == [(2, 3), (1, 7)]


@posix
@forks
def test_a_file_of_a_similar_name_is_not_taken_for_the_log(store, folder):
    finish(start(store, "hunt"))
    shutil.copytree(store.path.parent, folder)
    shutil.copy(store.path, folder / "games.db-backup")
    assert read_without_writing(folder) == [(1, 3)]


@posix
@forks
def test_a_read_only_database_of_version_1_is_migrated_in_memory(folder):
    folder.mkdir()
    shutil.copy(FIXTURES / "games-v1.db", folder / "games.db")
    assert read_without_writing(folder) == [(4, 1), (3, 1), (2, 20), (1, 25)]


@posix
@forks
def test_a_full_disk_can_still_be_read(store):
    finish(start(store, "hunt"))
    assert in_processes(read_on_a_full_disk, store.path) == [1]


@posix
def test_where_sqlite_declines_the_log_every_move_is_still_saved(store, monkeypatch):
    connect = sqlite3.connect

    def connect_without_shared_memory(path, **options):
        return connect(f"{path.as_uri()}?vfs=unix-dotfile", **options | {"uri": True})

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_without_shared_memory)
        finish(start(store, "hunt"))
    assert sql(store, "PRAGMA journal_mode") == [("delete",)]
    assert (Games(store).history()[0].won, store.take_notice()) == (True, None)


def test_a_folder_may_have_any_name(tmp_path):
    store = Store(tmp_path / "50% of #1 & é" / "games.db")
    finish(start(store, "hunt"))
    assert len(Games(store).history()) == 1
