"""The SQLite file: opening it, bringing it up to date, and one transaction at a time.

The file is kept in WAL mode, in which no reader holds up a writer. It is open only for the length
of a transaction, and the last connection to close folds the log back in. So between two moves the
one file holds everything, unless another program has it open.
"""

import os
import re
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ..engine import BattleshipError
from .migrations import MIGRATIONS

SCHEMA_VERSION = len(MIGRATIONS)

# Other copies of the game take turns to write, and are worth waiting for. A lock that has
# outlasted one wait already is another program's, and would freeze every shot.
_LONG_WAIT_SECONDS = 3.0
_SHORT_WAIT_SECONDS = 0.1
_UNAVAILABLE = tuple(
    f"SQLITE_{name}"
    for name in ("BUSY", "CANTOPEN", "FULL", "IOERR", "LOCKED", "PERM", "PROTOCOL", "READONLY")
)


class StoreError(BattleshipError):
    """A saved game or puzzle that is not there, or cannot be read."""


class DatabaseError(StoreError):
    """The database as a whole cannot be read or written."""


class Database:
    """The SQLite file. Any thread and any number of windows may use it.

    Any failure is raised as a `DatabaseError` that names its cause.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._is_checked = False
        self._wait = _LONG_WAIT_SECONDS
        self._copy: sqlite3.Connection | None = None  # of an old file that could not be migrated
        self._copy_lock = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Open a transaction that writes, and commit it when the block ends."""
        with self._naming_failures(), closing(self._open_to_write()) as db:
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")
        self._wait = _LONG_WAIT_SECONDS

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        """The rows that a query finds. If nothing has been stored yet, there are none."""
        with self._naming_failures():
            if not (self.path.exists() and self.path.stat().st_size > 0):
                return []
            with closing(self._connect()) as db:
                if self._version(db) == SCHEMA_VERSION:
                    return db.execute(query, values).fetchall()
            with self._copy_lock:
                if copy := self._copy or self._migrate_or_copy():
                    return copy.execute(query, values).fetchall()
        return self.rows(query, *values)

    def wipe_traces(self) -> None:
        """Write the file afresh and empty its log, so that nothing deleted can be dug up."""
        with self._naming_failures(), closing(self._open_to_write()) as db:
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _migrate_or_copy(self) -> sqlite3.Connection | None:
        """Migrate the file. If it cannot be written, return a migrated copy in memory instead."""
        with suppress(DatabaseError), self.transaction():
            return None
        copy = _connection(":memory:", self._wait)
        weakref.finalize(self, copy.close)
        with closing(self._connect()) as db:
            db.execute("BEGIN")
            self._version(db)  # takes the lock, for which `backup` would wait for ever
            db.backup(copy)
        self._migrate(copy)
        self._copy = copy
        return copy

    def _open_to_write(self) -> sqlite3.Connection:
        """Connect to the file, up to date and in WAL mode. A damaged one is never written to."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = self._connect()
        try:
            is_old = self._version(db) < SCHEMA_VERSION
            # This reads every page, so it waits for the first write, and the menu is spared it.
            if not self._is_checked and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self._damaged()
            self._is_checked = True
            db.execute("PRAGMA secure_delete = ON")
            if is_old:
                self._migrate(db)
            with suppress(sqlite3.OperationalError):  # neither is needed in order to save
                db.execute("PRAGMA journal_mode = WAL")
                if is_old:
                    db.execute("VACUUM")  # the old tables have left as much room again
        except BaseException:
            db.close()
            raise
        return db

    def _migrate(self, db: sqlite3.Connection) -> None:
        """Take each step that the database lacks, in a transaction of its own."""
        for number, script in enumerate(MIGRATIONS, start=1):
            db.execute("BEGIN IMMEDIATE")
            if self._version(db) < number:  # asked under the lock: another window may be ahead
                for statement in script.split(";\n"):  # `executescript` would commit first
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {number}")
            db.execute("COMMIT")

    def _connect(self) -> sqlite3.Connection:
        """Connect to the file, in the way that its folder allows.

        A reader of a WAL database makes two files beside it. Where we may not write, and there is
        no log to read, SQLite is told that the file will not change, and so makes neither.
        """
        path, uri = self.path, self.path.absolute().as_uri()
        is_read_only = path.exists() and not all(os.access(p, os.W_OK) for p in (path, path.parent))
        if is_read_only and not any(Path(f"{path}-{log}").exists() for log in ("wal", "journal")):
            return _connection(f"{uri}?immutable=1", self._wait)
        db = _connection(path, self._wait)
        try:
            db.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            db.close()
            if not error.sqlite_errorname.startswith("SQLITE_IOERR_SHM"):
                raise
            # The disk is full, or cannot share memory. A connection that is alone needs none.
            db = _connection(path, self._wait)
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        return db

    def _version(self, db: sqlite3.Connection) -> int:
        """The database's version. One that is too new, or is another program's, is refused."""
        query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        version, tables = db.execute(query).fetchone()
        if version > SCHEMA_VERSION:
            raise DatabaseError(
                f"{self.path} is from a newer version. Upgrade Battleship, or move the file away."
            )
        if version < 1 and tables:
            raise self._damaged()
        return int(version)

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        """Turn an error of SQLite or of the system into a `DatabaseError` that names its cause."""
        try:
            yield
        except OSError as error:
            raise self._unusable(error.strerror) from None
        except (sqlite3.Error, UnicodeError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_UNAVAILABLE):
                self._wait = _SHORT_WAIT_SECONDS
                raise self._unusable(error) from None
            if re.search("no such (function|table): json", str(error)):  # it has no code of its own
                raise self._unusable(
                    "this Python's SQLite has no JSON functions."
                    " Use a Python whose SQLite is 3.38 or later"
                ) from None
            raise self._damaged() from None

    def _unusable(self, cause: object) -> DatabaseError:
        """The error for a file that may be sound, but cannot be used now."""
        return DatabaseError(f"Cannot use {self.path}: {cause}.")

    def _damaged(self) -> DatabaseError:
        """The error for a damaged file. The next write will check the file again."""
        self._is_checked = False
        return DatabaseError(
            f"{self.path} is damaged. Restore it from a backup, or move it away to start afresh."
        )


def _connection(target: Path | str, wait: float) -> sqlite3.Connection:
    """Connect to a path or a URI, with rows that can be read by their columns' names."""
    db = sqlite3.connect(
        target, timeout=wait, isolation_level=None, check_same_thread=False, uri=True
    )
    db.row_factory = sqlite3.Row
    db.text_factory = lambda data: data.decode(errors="replace")  # bad bytes spoil one row only
    return db
