"""Ways to look at a database from outside the game, and from other processes."""

import multiprocessing
import os
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
posix = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")
forks = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def sql(store, statement):
    with closing(sqlite3.connect(store.path)) as db, db:
        return db.execute(statement).fetchall()


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def in_processes(function, *arguments):
    with ProcessPoolExecutor(len(arguments), multiprocessing.get_context("fork")) as pool:
        return list(pool.map(function, arguments))
