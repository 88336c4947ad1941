"""The saved games, their reviews and the settings. One bad row affects only itself."""

import json
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

from ..engine import BattleshipError, Rules
from .database import Database
from .entry import SELECT_ENTRIES, Entry, columns, read_entry
from .errors import DatabaseError, StoreError
from .export import read_record
from .fields import read_json
from .record import Record

__all__ = ["REVIEW_VERSION", "Entry", "Slot", "Store", "StoreError"]

REVIEW_VERSION = 2  # raised when the judge changes, so that games are graded again

_UNFINISHED = "NOT finished AND (opponent IS NOT 'network' OR link IS NOT NULL)"
_VERDICT_OWED = """CASE WHEN json_valid(link)
    THEN json_extract(link, '$.verdict') = '' OR NOT json_extract(link, '$.receipt') END"""
_REVIEW_VERSION_KEPT = "CASE WHEN json_valid(review) THEN json_extract(review, '$.version') END"
_VERDICT_SECONDS = 7 * 24 * 60 * 60
_MOST_SHOTS_LOST = 2000  # no game is that long
_T = TypeVar("_T")


class Store:
    """All that is kept between runs. Any thread and any number of copies may call it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("battleship-tui", appauthor=False) / "games.db"
        self.database = Database(self.path)
        self._notices: deque[str] = deque()
        self._failure_told = False
        self._faults_told: set[str] = set()

    def history(self) -> list[Entry]:
        """Every game, newest first."""
        return self._entries("ORDER BY started DESC, id DESC")

    def dailies(self) -> list[Entry]:
        """The games on daily boards, oldest first."""
        return self._entries("WHERE daily IS NOT NULL ORDER BY daily, id")

    def ungraded(self, among: int) -> list[Entry]:
        """Of this many latest games, the finished ones with no sound grade of `REVIEW_VERSION`."""
        latest = f"SELECT id FROM games ORDER BY id DESC LIMIT {among:d}"
        wanted = f"finished AND id IN ({latest})"
        judged = self._entries(f"WHERE {wanted} AND {_REVIEW_VERSION_KEPT} = {REVIEW_VERSION}")
        done = {entry.id for entry in judged if entry.shots_lost is not None}
        entries = self._entries(f"WHERE {wanted} ORDER BY id DESC")
        return [entry for entry in entries if entry.id not in done]

    def duels(self, rules: Rules, after: int) -> list[int]:
        """The ids above `after` of finished duels, newest first, but for those at one keyboard."""
        query = """SELECT id FROM games WHERE finished AND opponent != 'friend'
            AND rules = ? AND id > CAST(? AS INTEGER) ORDER BY started DESC, id DESC"""
        with self.database.transaction() as db:
            return [row["id"] for row in db.execute(query, (json.dumps(asdict(rules)), str(after)))]

    def wins(self, mode: str, rules: Rules, opponent: str | None) -> dict[int, float | None]:
        """The latest hundred unaided wins by id, newest first. A duel's mode does not matter.

        Each has its shots lost to choices, or None if it has no sound grade of `REVIEW_VERSION`.
        """
        query = f"""SELECT id, CASE WHEN {_REVIEW_VERSION_KEPT} = {REVIEW_VERSION}
                AND shots_lost BETWEEN 0 AND {_MOST_SHOTS_LOST} THEN shots_lost END
            FROM games LEFT JOIN reviews ON game_id = id
            WHERE cleared AND NOT assisted AND rules = ? AND opponent IS ?
                AND (mode = ? OR opponent IS NOT NULL) ORDER BY id DESC LIMIT 100"""
        with self.database.transaction() as db:
            return dict(db.execute(query, (json.dumps(asdict(rules)), opponent, mode)).fetchall())

    def continuable(self) -> Iterator[Entry]:
        """The games that can go on here, from the one that was played last.

        For a week, they include a finished network game whose verdict one side may still lack.
        """
        lately = f"saved > {time.time() - _VERDICT_SECONDS:.0f}"
        # An OR would read every game, where each half of a union has an index.
        wanted = f"""SELECT id FROM games WHERE {_UNFINISHED} UNION ALL
            SELECT id FROM games WHERE link IS NOT NULL AND {lately} AND {_VERDICT_OWED}"""
        for entry in self._entries(f"WHERE id IN ({wanted}) ORDER BY saved DESC"):
            try:
                self.load(entry.id)
            except StoreError as error:
                self._tell_once(str(error))
            else:
                yield entry

    def to_continue(self) -> Entry | None:
        return next(self.continuable(), None)

    def load(self, game_id: int) -> tuple[Record, "Slot"]:
        """A game, and the slot in which to go on saving it."""
        with self.database.transaction() as db:
            query = "SELECT record, revision, link FROM games WHERE id = ?"
            row = db.execute(query, (str(game_id),)).fetchone()  # as text, so no id overflows
        if row is None:
            raise StoreError(f"There is no game {game_id}.")
        try:
            record = read_record(row["record"])
        except BattleshipError as error:
            raise StoreError(self._unreadable(game_id, error)) from None
        return record, Slot(self, game_id, row["revision"], row["link"], written=record)

    def write(self, record: Record, slot: "Slot") -> tuple[int, int]:
        """Commit a game and give its id and revision, as `Database.save` does."""
        values = columns(record) | {"link": slot.link}
        row = self.database.save("games", values, slot.id, slot.revision)
        if self._failure_told:
            self._failure_told = False
            self.post_notice("Saving again.")
        return row

    def delete(self, game_id: int) -> None:
        with self.database.transaction(write=True) as db:
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))
            db.execute("DELETE FROM reviews WHERE game_id = ?", (game_id,))

    def keep_grade(
        self, game_id: int, skill: float | None, shots_lost: float, review: str | None
    ) -> None:
        """Keep what the coach made of a finished game. A skill of None means it was all luck."""
        with suppress(DatabaseError), self.database.transaction(write=True) as db:
            query = "UPDATE games SET graded = 1, skill = ? WHERE id = ? AND finished"
            if db.execute(query, (skill, game_id)).rowcount:
                db.execute("REPLACE INTO reviews VALUES (?, ?, ?)", (game_id, shots_lost, review))

    def stored_review(self, game_id: int) -> str | None:
        """The review that `keep_grade` was given for this game, if it can be had."""
        with suppress(DatabaseError), self.database.transaction() as db:
            query = "SELECT CAST(review AS TEXT) FROM reviews WHERE game_id = ?"
            row = db.execute(query, (str(game_id),)).fetchone()
            return row[0] if row else None
        return None

    def recall(self, key: str, kind: type[_T]) -> _T | None:
        """A remembered setting; None if there is none, or it is not of this type."""
        with suppress(BattleshipError), self.database.transaction() as db:
            return _setting(db, key, kind)
        return None

    def remember(self, key: str, value: object) -> None:
        self.revise(key, object, lambda _: value)

    def revise(self, key: str, kind: type[_T], change: Callable[[_T | None], object]) -> _T | None:
        """Replace a setting by `change` of it, and give what it was, as `recall` would.

        No other copy of the game can write in between. `change` must not use the store.
        """
        with self.tolerantly(), self.database.transaction(write=True) as db:
            before = _setting(db, key, kind)
            db.execute("REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(change(before))))
            return before
        return None

    @contextmanager
    def tolerantly(self) -> Iterator[None]:
        """Leave the block with a notice if the store fails, so that play goes on.

        A failed database is told of once, and again only after a game has been saved in between.
        """
        try:
            yield
        except DatabaseError as error:
            if not self._failure_told:
                self._failure_told = True
                self.post_notice(f"Not saving. {error}")
        except StoreError as error:
            self._tell_once(str(error))

    def post_notice(self, notice: str) -> None:
        """Leave something for the front end to tell the player."""
        self._notices.append(notice)

    def take_notice(self) -> str | None:
        """What the player has not been told about saving yet: one line for each thing."""
        lines = []
        while self._notices:
            lines.append(self._notices.popleft())
        return "\n".join(lines) or None

    def _entries(self, clause: str) -> list[Entry]:
        with self.database.transaction() as db:
            rows = db.execute(f"{SELECT_ENTRIES} {clause}").fetchall()
        entries = []
        for row in rows:
            try:
                entries.append(self._entry(row))
            except StoreError as error:
                self._tell_once(str(error))
            except BattleshipError as error:
                self._tell_once(self._unreadable(row["id"], error))
        return entries

    def _entry(self, row: Any) -> Entry:
        """A row's entry. A bad grade counts as none, and other bad columns come from the record."""
        if not _has_sound_grade(row):
            row = dict(row, graded=False, skill=None, shots_lost=None)
        with suppress(BattleshipError):
            return read_entry(row)
        row = dict(row) | columns(self.load(row["id"])[0])
        return read_entry(row)

    def _unreadable(self, game_id: int, error: BattleshipError) -> str:
        return f"Game {game_id} in {self.path} cannot be read. {error}"

    def _tell_once(self, fault: str) -> None:
        if fault not in self._faults_told:
            self._faults_told.add(fault)
            self.post_notice(fault)


def _setting(db: sqlite3.Connection, key: str, kind: type[_T]) -> _T | None:
    row = db.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
    with suppress(BattleshipError):
        if row and type(value := read_json(row["value"])) is kind:
            return value
    return None


def _has_sound_grade(row: sqlite3.Row) -> bool:
    """Whether the grade is absent, or one that a review could have given."""
    match row["skill"], row["shots_lost"]:
        case (float() | None as skill, float() | None as lost):
            return 0 <= round(skill or 0, 6) <= 1 and abs(lost or 0) < _MOST_SHOTS_LOST
    return False


@dataclass
class Slot:
    """Where one game in progress is saved.

    Attributes:
        link: What a network game needs to rejoin; it is written with the record.
        written: What the last write stored; None if that write failed.
        unwritten: What the last write failed to store.
    """

    store: Store
    id: int | None = None
    revision: int = 0
    link: str | None = None
    written: Record | None = None
    unwritten: Record | None = None

    def holds(self, record: Record) -> bool:
        """Whether this record is what the database has."""
        return self.written is record

    def save(self, record: Record) -> None:
        """Commit the game. A failure never stops play: it leaves a notice with the store."""
        self.written, self.unwritten = None, record
        with self.store.tolerantly():
            before = self.id
            self.id, self.revision = self.store.write(record, self)
            self.written, self.unwritten = record, None
            if before not in (None, self.id):
                self.store.post_notice(
                    f"Game {before} changed in another window; this one is now game {self.id}."
                )

    def retry(self) -> None:
        """Try the last write again, if it failed."""
        if self.unwritten:
            self.save(self.unwritten)
