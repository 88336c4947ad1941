"""Saved games and settings, in SQLite. docs/reference.md describes the schema."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from ..engine import BattleshipError, Rules
from .record import Record, read_rules

SCHEMA_VERSION = 1
_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL DEFAULT 0,
        saved REAL NOT NULL,
        started INTEGER NOT NULL,
        mode TEXT NOT NULL,
        opponent TEXT,
        rules TEXT NOT NULL,
        daily TEXT,
        shots INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        won INTEGER NOT NULL,
        cleared INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        graded INTEGER NOT NULL DEFAULT 0,
        skill REAL,
        link TEXT,
        record TEXT NOT NULL
    )""",
    "CREATE INDEX unfinished ON games (saved) WHERE NOT finished",
    "CREATE INDEX dailies ON games (daily) WHERE daily IS NOT NULL",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
_LOCK_WAIT = 3.0  # seconds to wait for another copy of the game to finish a write
_UNAVAILABLE = frozenset({"BUSY", "CANTOPEN", "FULL", "IOERR", "LOCKED", "PERM", "READONLY"})


class StoreError(BattleshipError):
    """The saved games cannot be read or written, or the one asked for is not there."""


class Entry(NamedTuple):
    """One line of the history. `cleared` says that the player sank the whole fleet."""

    id: int
    started: int
    mode: str
    opponent: str | None
    rules: Rules
    daily: str | None
    shots: int
    finished: bool
    won: bool
    cleared: bool
    assisted: bool
    graded: bool
    skill: float | None


class Store:
    """The database. Each call opens it afresh, so any thread and any number of copies may call."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("battleship-tui", appauthor=False) / "games.db"
        self._checked = False
        self._warned = False
        self._notice: str | None = None

    def history(self) -> list[Entry]:
        """Every game, newest first."""
        return self._entries("ORDER BY started DESC, id DESC")

    def dailies(self) -> list[Entry]:
        """The games on daily boards, oldest first."""
        return self._entries("WHERE daily IS NOT NULL ORDER BY daily, id")

    def ungraded(self, among: int) -> list[Entry]:
        """The finished games with no grade, among this many of the latest; newest first."""
        latest = self._entries(f"ORDER BY id DESC LIMIT {among:d}")
        return [entry for entry in latest if entry.finished and not entry.graded]

    def to_continue(self) -> Entry | None:
        """The unfinished game that was played last, of those that can go on here."""
        playable = "(opponent IS NOT 'network' OR link IS NOT NULL)"
        entries = self._entries(f"WHERE NOT finished AND {playable} ORDER BY saved DESC LIMIT 1")
        return entries[0] if entries else None

    def load(self, game_id: int) -> tuple[Record, "Slot"]:
        """A game, and the slot in which to go on saving it."""
        with self._open() as db:
            query = "SELECT record, revision, link FROM games WHERE id = ?"
            row = db.execute(query, (str(game_id),)).fetchone()  # as text, so no id overflows
        if row is None:
            raise StoreError(f"There is no game {game_id}.")
        try:
            return Record.from_json(row[0]), Slot(self, game_id, *row[1:])
        except BattleshipError as error:
            raise StoreError(f"Game {game_id} in {self.path} cannot be read. {error}") from None

    def write(self, record: Record, slot: "Slot") -> tuple[int, int]:
        """Commit a game and give its id and revision.

        If the slot's row has changed since it was read, another copy is playing it. The game then
        gets a row of its own, so that neither copy loses a turn.
        """
        row = _row(record) | {"link": slot.link, "saved": time.time()}
        with self._open(write=True) as db:
            changes = ", ".join(f"{column} = :{column}" for column in row)
            update = f"UPDATE games SET {changes}, revision = revision + 1"
            key = {"id": slot.id, "revision": slot.revision}
            found = db.execute(f"{update} WHERE id = :id AND revision = :revision", row | key)
            if slot.id is not None and found.rowcount:
                return slot.id, slot.revision + 1
            insert = f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
            return db.execute(insert, row).lastrowid or 0, 0

    def delete(self, game_id: int) -> None:
        """Remove a game for good."""
        with self._open(write=True) as db:
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def keep_skill(self, game_id: int, skill: float | None) -> None:
        """Keep a finished game's grade. None means that the game was all luck."""
        with self.tolerantly(), self._open(write=True) as db:
            query = "UPDATE games SET graded = 1, skill = ? WHERE id = ? AND finished"
            db.execute(query, (skill, game_id))

    def recall(self, key: str) -> Any:
        """A remembered setting, or None."""
        with self.tolerantly(), self._open() as db:
            row = db.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
            return row and json.loads(row[0])
        return None

    def remember(self, key: str, value: object) -> None:
        """Keep a setting."""
        with self.tolerantly(), self._open(write=True) as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))

    @contextmanager
    def tolerantly(self) -> Iterator[None]:
        """Let play go on if the store fails. The first failure becomes a notice."""
        try:
            yield
        except StoreError as error:
            if not self._warned:
                self._warned = True
                self.post_notice(f"Not saving. {error}")

    def post_notice(self, notice: str) -> None:
        """Leave something for the front end to tell the player."""
        self._notice = notice

    def take_notice(self) -> str | None:
        """What the player should be told about saving, once."""
        notice, self._notice = self._notice, None
        return notice

    def _entries(self, clause: str) -> list[Entry]:
        with self._open() as db:
            rows = db.execute(f"SELECT {', '.join(Entry._fields)} FROM games {clause}")
            return [
                Entry._make((*r[:4], _rules(r[4]), *r[5:7], *map(bool, r[7:12]), r[12]))
                for r in rows
            ]

    @contextmanager
    def _open(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. Reading creates nothing, and a file in doubt is never written to."""
        try:
            if write:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file = self.path if write or self.path.exists() else ":memory:"
            with closing(sqlite3.connect(file, timeout=_LOCK_WAIT, isolation_level=None)) as db:
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                self._prepare(db, write)
                yield db
                db.execute("COMMIT" if write else "ROLLBACK")
        except OSError as error:
            raise StoreError(f"Cannot use {self.path}: {error.strerror}.") from None
        except StoreError:
            raise
        except (sqlite3.Error, ValueError) as error:
            if getattr(error, "sqlite_errorname", "_").split("_")[1] in _UNAVAILABLE:
                raise StoreError(f"Cannot use {self.path}: {error}.") from None
            raise self._damaged() from None

    def _prepare(self, db: sqlite3.Connection, write: bool) -> None:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise StoreError(
                f"{self.path} is from a newer version. Upgrade Battleship, or move the file away."
            )
        if version < SCHEMA_VERSION:
            if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise self._damaged()
            for statement in _SCHEMA:
                db.execute(statement)
        # This reads every page, so it waits for the first write and the menu does not pay for it.
        if write and not self._checked:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self._damaged()
            self._checked = True

    def _damaged(self) -> StoreError:
        self._checked = False
        return StoreError(
            f"{self.path} is damaged. Restore it from a backup, or move it away to start afresh."
        )


@dataclass
class Slot:
    """Where one game in progress is saved. `link` is what a network game needs to rejoin."""

    store: Store
    id: int | None = None
    revision: int = 0
    link: str | None = None

    def save(self, record: Record) -> None:
        """Commit the game. A failure never stops play: it leaves a notice with the store."""
        with self.store.tolerantly():
            before = self.id
            self.id, self.revision = self.store.write(record, self)
            if before not in (None, self.id):
                self.store.post_notice(
                    f"Game {before} changed in another window; this one is now game {self.id}."
                )


def _row(record: Record) -> dict[str, object]:
    """The record, and the facts from it that lists need without replaying it."""
    game, outcome = record.game, record.game.outcome
    return {
        "started": int(record.started.timestamp()),
        "mode": record.mode,
        "opponent": record.opponent,
        "rules": json.dumps(asdict(game.rules)),
        "daily": record.daily and record.daily.isoformat(),
        "shots": game.tries[0],
        "finished": outcome is not None,
        "won": outcome is not None and outcome.winner == 0,
        "cleared": not game.charts[0].afloat,
        "assisted": game.assisted,
        "record": record.to_json(),
    }


@lru_cache(maxsize=1024)
def _rules(text: str) -> Rules:
    return read_rules(json.loads(text))
