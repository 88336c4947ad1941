"""A line of the history: the facts about a game that lists need without replaying it."""

import json
import sqlite3
from dataclasses import asdict
from functools import lru_cache
from types import MappingProxyType, NoneType
from typing import NamedTuple

from ..engine import NotationError, Rules
from .export import write_record
from .fields import read_json, read_rules
from .record import CHEATED, Record, check_mode, clean_name

SELECT_ENTRIES = """
    SELECT id, started, mode, opponent, rules, daily, shots, finished, won, cleared, assisted,
        graded, skill, shots_lost,
        CASE WHEN opponent = 'network' AND json_valid(record)
            THEN json_extract(record, '$.verdict') END AS verdict,
        CASE WHEN opponent IN ('friend', 'network') AND json_valid(record)
            THEN json_extract(record, '$.seats[0].name', '$.seats[1].name') END AS names
    FROM games LEFT JOIN reviews ON game_id = id
"""
# SQLite lets another program put any type in any column.
_TYPES = MappingProxyType[str, tuple[type, ...]](
    {
        "started": (int,),
        "opponent": (str, NoneType),
        "daily": (str, NoneType),
        "shots": (int,),
    }
)
_TIMES = range(10**7, 33 * 10**9)  # from 1970 to 3015: every system can show these as dates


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
    shots_lost: float | None = None
    verdict: str | None = None
    names: tuple[str, ...] = ("", "")

    @property
    def void(self) -> bool:
        """Whether the other side was proved to have cheated, so that the game counts for nobody."""
        return self.verdict == CHEATED


def read_entry(row: sqlite3.Row) -> Entry:
    """The entry in a row of `SELECT_ENTRIES`. A row that we would not have written raises."""
    for column, types in _TYPES.items():
        if not isinstance(row[column], types):
            raise NotationError(f'"{column}" has the wrong type.')
    if row["started"] not in _TIMES:
        raise NotationError('"started" is not a time.')
    if not (row["opponent"] or "").isprintable():
        raise NotationError('"opponent" is not a name.')
    return Entry(
        id=row["id"],
        started=row["started"],
        mode=check_mode(row["mode"]),
        opponent=row["opponent"],
        rules=_rules(row["rules"]),
        daily=row["daily"],
        shots=row["shots"],
        finished=bool(row["finished"]),
        won=bool(row["won"]),
        cleared=bool(row["cleared"]),
        assisted=bool(row["assisted"]),
        graded=bool(row["graded"]),
        skill=row["skill"],
        shots_lost=row["shots_lost"],
        verdict=row["verdict"],
        names=_names(row["names"]),
    )


def columns(record: Record) -> dict[str, object]:
    """What is written of a game: its record, and the facts from it that make its entry."""
    game = record.game
    return {
        "started": int(record.started.timestamp()),
        "mode": record.mode,
        "opponent": record.opponent,
        "rules": json.dumps(asdict(game.rules)),
        "daily": record.daily.isoformat() if record.daily else None,
        "shots": game.tries[0],
        "finished": game.outcome is not None,
        "won": record.winner == 0,
        "cleared": not game.charts[0].afloat,
        "assisted": game.assisted,
        "record": write_record(record),
    }


@lru_cache(maxsize=1024)
def _names(pair: str | None) -> tuple[str, ...]:
    return tuple(clean_name(str(name or "")) for name in json.loads(pair or "[null, null]"))


@lru_cache(maxsize=1024)
def _rules(text: str) -> Rules:
    return read_rules(read_json(text))
