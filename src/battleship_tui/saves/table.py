"""The one way to save, list and load, which games and puzzles share.

A row holds a record, which is the whole game or puzzle as JSON. Beside it are a few facts copied
from the record, so that a list need replay nothing. One bad row affects only itself.
"""

import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from ..engine import BattleshipError, NotationError
from .database import StoreError
from .store import Store

Row = Mapping[str, Any]

_Record = TypeVar("_Record")
_Entry = TypeVar("_Entry")
_EARLIEST, _LATEST = 10**7, 33 * 10**9  # 1970 and 3015: every system can show these as dates
# A game is written again when a late verdict comes, but it ends only once. No write undoes an aid.
_UPDATES = MappingProxyType(
    {
        "ended": "CASE WHEN :ended THEN coalesce(ended, :ended) END",
        "assisted": "assisted OR :assisted",
    }
)


class Table(ABC, Generic[_Record, _Entry]):
    """A table of games or of puzzles. An entry is what a list shows of one record.

    Attributes:
        name: The table's name in the database.
        noun: What the player calls one of its records.
        listed: The columns that `entry` needs, as SQL.
    """

    name: str
    noun: str
    listed: str

    def __init__(self, store: Store) -> None:
        self.store = store

    @abstractmethod
    def columns(self, record: _Record) -> dict[str, object]:
        """What is written of a record: its JSON, and the facts that lists need."""

    @abstractmethod
    def record(self, row: Row) -> _Record:
        """Read the record in a row. `BattleshipError` says why it cannot be read."""

    @abstractmethod
    def entry(self, row: Row) -> _Entry:
        """Make an entry from the `listed` columns. A bad value raises `BattleshipError`."""

    @abstractmethod
    def unfinished(self) -> list[_Entry]:
        """The entries that can be taken up again."""

    def history(self) -> list[_Entry]:
        """Every entry, newest first."""
        return self.entries("ORDER BY started DESC, id DESC")

    def finished(self, most: int = -1) -> list[_Entry]:
        """The finished entries, from the one that ended last. `most` limits their number."""
        return self.entries("WHERE ended IS NOT NULL ORDER BY ended DESC, id DESC LIMIT ?", most)

    def dailies(self) -> list[_Entry]:
        """The entries of daily boards or daily puzzles, oldest first."""
        return self.entries("WHERE daily IS NOT NULL ORDER BY daily, id")

    def daily(self, day: date) -> list[_Entry]:
        """The entries of one day's board or puzzle, oldest first. An import can make a second."""
        return self.entries("WHERE daily = ? ORDER BY id", day.isoformat())

    def started_at(self, moment: int) -> list[_Entry]:
        """The entries that began in this second, as every copy of one record did."""
        return self.entries("WHERE started = ?", moment)

    def voyage(self) -> list[_Entry]:
        """The entries that are tries at a stage of the voyage, in the order of finishing."""
        return self.entries("WHERE stage IS NOT NULL ORDER BY +ended, id")  # + keeps to its index

    def unscored(self) -> list[_Entry]:
        """The finished tries at a stage that have not been given their stars."""
        return self.entries("WHERE stage IS NOT NULL AND +ended IS NOT NULL AND NOT scored")

    def mark_scored(self, row_id: int) -> None:
        """Note that a try has been given its stars."""
        with self.store.writing() as db:
            db.execute(f"UPDATE {self.name} SET scored = 1 WHERE id = ?", (row_id,))

    def old_wins(self) -> list[_Entry]:
        """The wins that a migration left to be scored by the voyage's old goals, newest first."""
        return self.entries("WHERE old_win ORDER BY +id DESC")

    def clear_old_wins(self) -> None:
        """Note that the old wins have been scored."""
        with self.store.writing() as db:
            db.execute(f"UPDATE {self.name} SET old_win = 0 WHERE old_win")

    def entries(self, clause: str, *values: object) -> list[_Entry]:
        """The entries that an SQL clause picks. An unreadable one is left out, with a notice."""
        entries = []
        query = f"SELECT {self.listed} FROM {self.name} {clause}"
        for row in self.store.database.rows(query, *values):
            try:
                entries.append(self.entry(dict(zip(row.keys(), row, strict=True))))
            except BattleshipError:  # work the facts out again from the record
                with self.store.tolerantly():
                    entries.append(self._mended_entry(dict(row)))
        return entries

    def load(self, row_id: int) -> tuple[_Record, "Slot[_Record]"]:
        """A record, and the slot in which to go on saving it. `StoreError` says why not."""
        query = f"SELECT * FROM {self.name} WHERE id = ?"
        found = self.store.database.rows(query, str(row_id))  # as text, so no id overflows
        if not found:
            raise StoreError(f"There is no {self.noun} {row_id}.")
        row = dict(found[0])
        try:
            record = self.record(row)
        except BattleshipError as error:
            raise self._unreadable(row_id, error) from None
        return record, Slot(self, row_id, row["revision"], row.get("link"), written=record)

    def write(self, record: _Record, slot: "Slot[_Record]") -> tuple[int, int]:
        """Commit a record to a slot's row, and return the row's id and its new revision.

        This is optimistic locking. If the row's revision has changed since the slot read it,
        another window is playing it. The record then gets a new row, so that no move is lost.
        """
        values = self.columns(record) | {"saved": time.time()}
        if "link" in values:
            values["link"] = slot.link
        changes = ", ".join(f"{name} = {_UPDATES.get(name, f':{name}')}" for name in values)
        update = f"""UPDATE {self.name} SET {changes}, revision = revision + 1
            WHERE id = :id AND revision = :revision AND typeof(revision) = 'integer'"""
        with self.store.writing() as db:
            seen = {"id": slot.id, "revision": slot.revision}
            if slot.id and db.execute(update, values | seen).rowcount:
                return slot.id, slot.revision + 1
            if db.execute(self._aided_query, (slot.id,)).fetchall():  # in the other window
                values["assisted"] = True
            return self._insert(db, values), 0

    def add_imported(self, record: _Record) -> int:
        """Store a record that was played elsewhere, and return its id.

        An export does not say when it ended, so it takes its place by when it began.
        """
        values = self.columns(record) | {"saved": time.time()}
        if values["ended"]:
            values["ended"] = values["started"]
        with self.store.writing() as db:
            return self._insert(db, values)

    def is_aided(self, row_id: int) -> bool:
        """Whether a row counts as aided, which another window may have brought about."""
        return bool(self.store.database.rows(self._aided_query, row_id))

    def mark_aided(self, row_id: int) -> None:
        """Have a row count as aided from now on. A window that is playing it can go on."""
        with self.store.writing() as db:
            db.execute(f"UPDATE {self.name} SET assisted = 1 WHERE id = ?", (row_id,))

    def check_deletion(self, row_id: int) -> None:
        """Refuse to delete today's daily record, since there is one try a day."""
        if self.entries("WHERE id = ? AND daily = ?", row_id, date.today().isoformat()):
            raise StoreError(f"There is one try at today's {self.noun}. Delete it tomorrow.")

    def delete(self, row_id: int) -> None:
        """Remove a record for good, unless `check_deletion` refuses that."""
        self.check_deletion(row_id)
        with self.store.writing() as db:
            db.execute(f"DELETE FROM {self.name} WHERE id = ?", (row_id,))

    @property
    def _aided_query(self) -> str:
        """The query that finds a row by its id, if it counts as aided."""
        return f"SELECT id FROM {self.name} WHERE id = ? AND assisted"

    def _insert(self, db: sqlite3.Connection, values: Row) -> int:
        """Add a row in an open transaction, and return its id."""
        names, blanks = ", ".join(values), ", ".join(f":{name}" for name in values)
        query = f"INSERT INTO {self.name} ({names}) VALUES ({blanks})"
        return db.execute(query, values).lastrowid or 0

    def _mended_entry(self, row: dict[str, Any]) -> _Entry:
        """Make a row's entry from its record, when the columns copied from that are damaged."""
        record, _ = self.load(row["id"])
        facts = row | self.columns(record)
        if facts["ended"]:  # which no record holds
            facts["ended"] = row["ended"] if isinstance(row["ended"], float) else row["saved"]
        try:
            return self.entry(facts)
        except BattleshipError as error:
            raise self._unreadable(row["id"], error) from None

    def _unreadable(self, row_id: int, error: BattleshipError) -> StoreError:
        """The error that names a row which cannot be read, and says why."""
        name = f"{self.noun.capitalize()} {row_id}"
        return StoreError(f"{name} in {self.store.path} cannot be read. {error}")


@dataclass
class Slot(Generic[_Record]):
    """Where one game or puzzle in progress is saved. It has no `id` until its first write.

    Attributes:
        revision: How often its row had been written when this window last saw it.
        link: What a network game needs to rejoin; it is written with the record.
        written: What the last write stored; None if that write failed.
        unwritten: What the last write failed to store.
    """

    table: Table[_Record, Any]
    id: int | None = None
    revision: int = 0
    link: str | None = None
    written: _Record | None = None
    unwritten: _Record | None = None

    @property
    def store(self) -> Store:
        """The store that the slot is in."""
        return self.table.store

    def holds(self, record: _Record) -> bool:
        """Whether this record is what the database has."""
        return self.written is record

    def save(self, record: _Record) -> None:
        """Commit the record. A failure never stops play: it leaves a notice with the store."""
        self.written, self.unwritten = None, record
        with self.store.tolerantly():
            before, noun = self.id, self.table.noun
            self.id, self.revision = self.table.write(record, self)
            self.written, self.unwritten = record, None
            if before not in (None, self.id):
                self.store.post_notice(
                    f"{noun.capitalize()} {before} changed in another window;"
                    f" this one is now {noun} {self.id}."
                )

    def retry(self) -> None:
        """Try the last write again, if it failed."""
        if self.unwritten:
            self.save(self.unwritten)


def check_types(row: Row, types: Mapping[str, type | Any]) -> None:
    """Refuse a row with a value of the wrong type: SQLite lets any program put one there."""
    for column, wanted in types.items():
        if not isinstance(row[column], wanted):
            raise NotationError(f'"{column}" has the wrong type.')
    for column in ("started", "ended"):
        if row[column] is not None and not _EARLIEST < row[column] < _LATEST:
            raise NotationError(f'"{column}" is not a time.')
