import gc
import io
import os
import sqlite3
import sys
from contextlib import suppress
from typing import NamedTuple

import pytest
from hypothesis import settings

from battleship_tui import cli
from battleship_tui.saves import store as store_module

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does, before numpy loads
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_home(tmp_path, monkeypatch):
    """Keeps every test, and every program that it starts, away from the user's own games."""
    home = tmp_path / "data"
    monkeypatch.setattr(store_module, "user_data_path", lambda name, **_: home / name)
    for variable in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return home


@pytest.fixture(autouse=True)
def quick_commits(monkeypatch):
    """Spares each commit the wait for the disk, which matters only in a power cut."""
    connect = sqlite3.connect

    def connect_without_sync(*arguments, **options):
        db = connect(*arguments, **options)
        with suppress(sqlite3.Error):  # a damaged file is for the game to find
            db.execute("PRAGMA synchronous = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", connect_without_sync)


@pytest.fixture
def store():
    return store_module.Store()


@pytest.fixture
def wait(monkeypatch):
    """Stops the puzzle's clock, and gives a way to let some seconds pass in one step."""
    waits = []
    monkeypatch.setattr("battleship_tui.play.clock.monotonic", lambda: sum(waits, 0.0))
    monkeypatch.setattr("battleship_tui.play.clock._LONGEST_GAP", float("inf"))
    return waits.append


class Run(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.StringIO):
    """Standard input that echoes each line as it is read, as a terminal does."""

    def readline(self):
        line = super().readline()
        print(line, end="")
        return line


@pytest.fixture
def battleship(monkeypatch, capsys):
    """Runs the command with no terminal, typing the given lines at it."""

    def run(arguments: str, *lines: str) -> Run:
        monkeypatch.setattr(sys, "argv", ["battleship", *arguments.split()])
        monkeypatch.setattr(sys, "stdin", Keyboard("".join(f"{line}\n" for line in lines)))
        try:
            cli.main()
            status = 0
        except SystemExit as leaving:
            status = leaving.code
        return Run(status, *capsys.readouterr())

    return run


def pytest_configure(config):
    config.addinivalue_line("markers", "snapshot: compares a screen with its snapshot")


def pytest_itemcollected(item):
    if "snapshot" in item.fixturenames:
        item.add_marker("snapshot")


def pytest_collection_finish():
    """Collect garbage less often: each app makes so many objects that it slows the screen tests."""
    gc.freeze()
    gc.set_threshold(50_000)
