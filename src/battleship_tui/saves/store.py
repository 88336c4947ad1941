"""The player's data as a whole: the settings, and what the player is told about saving."""

import json
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from ..engine import BattleshipError
from .database import Database, DatabaseError, StoreError

_T = TypeVar("_T")
_SETTING = "SELECT value FROM settings WHERE key = ?"


class Store:
    """All that is kept between runs. Any thread and any number of windows may use it.

    Games and puzzles are reached through `Games(store)` and `Puzzles(store)`. Trouble with saving
    never stops play: it leaves a notice here, which the front end takes and shows.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("battleship-tui", appauthor=False) / "games.db"
        self.database = Database(self.path)
        self._notices: deque[str] = deque()
        self._failure_told = False
        self._faults_told: set[str] = set()

    def recall(self, key: str, kind: type[_T]) -> _T | None:
        """A remembered setting; None if there is none, or it is not of this type."""
        with suppress(BattleshipError):
            return _setting(self.database.rows(_SETTING, key), kind)
        return None

    def remember(self, key: str, value: object) -> None:
        """Keep a setting. If that fails, the player gets a notice."""
        with self.tolerantly():
            self.put(key, value)

    def put(self, key: str, value: object) -> None:
        """Keep a setting, as JSON. A failure is raised."""
        self.revise(key, object, lambda _: value)

    def discard(self, key: str) -> None:
        """Remove a setting. If that fails, the player gets a notice."""
        with self.tolerantly(), self.writing() as db:
            db.execute("DELETE FROM settings WHERE key = ?", (key,))

    def revise(self, key: str, kind: type[_T], change: Callable[[_T | None], object]) -> _T | None:
        """Replace a setting by `change` of it, and return what it was before.

        No other window can write in between. `change` must not use the store. A failure is raised.
        """
        with self.writing() as db:
            before = _setting(db.execute(_SETTING, (key,)).fetchall(), kind)
            db.execute("REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(change(before))))
        return before

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Open a transaction that writes. If it succeeds after a failure, the player is told."""
        with self.database.transaction() as db:
            yield db
        if self._failure_told:
            self._failure_told = False
            self.post_notice("Saving again.")

    @contextmanager
    def tolerantly(self) -> Iterator[None]:
        """Turn a failure of the store inside the block into a notice, so that play goes on.

        Each unreadable game is told of once. A failed database is told of once, and again only
        after something has been saved in between.
        """
        try:
            yield
        except DatabaseError as error:
            if not self._failure_told:
                self._failure_told = True
                self.post_notice(f"Not saving. {error}")
        except StoreError as error:
            if str(error) not in self._faults_told:
                self._faults_told.add(str(error))
                self.post_notice(str(error))

    def post_notice(self, notice: str) -> None:
        """Leave something for the front end to tell the player."""
        self._notices.append(notice)

    def take_notice(self) -> str | None:
        """Remove and return the notices that are waiting, one to a line; None if there are none."""
        lines = []
        while self._notices:
            lines.append(self._notices.popleft())
        return "\n".join(lines) or None


def _setting(rows: list[sqlite3.Row], kind: type[_T]) -> _T | None:
    """The setting that `_SETTING` found. One that is not JSON of this type counts as none."""
    with suppress(ValueError, TypeError, RecursionError):
        if rows and type(value := json.loads(rows[0]["value"])) is kind:
            return value
    return None
