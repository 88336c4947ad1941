"""The saved games, and their grades."""

import json
import sqlite3
import time
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from ..engine import NotationError, Rules
from .database import DatabaseError
from .table import Row, Table, check_types, from_record

if TYPE_CHECKING:  # a menu with no game to list opens sooner without it
    from .record import Record

REVIEW_VERSION = 3  # raised when the judge changes, so that games are graded again

_MOST_SHOTS_LOST = 2000  # no game is that long
_VERDICT_SECONDS = 7 * 24 * 60 * 60
_TYPES = MappingProxyType(
    {"started": int, "saved": float, "shots": int, "stage": int | None}
    | {"opponent": str | None, "daily": str | None}
)


class GameEntry(NamedTuple):
    """One game in the history: the facts that lists need, without replaying it.

    Attributes:
        started, saved: When it began and when it was last written, as Unix times.
        resigned: One side gave up, so it was not played to its end.
        cleared: The player sank the whole fleet.
        graded: It has been reviewed. `skill` and `shots_lost` are then the review's.
        verdict: Whether a network opponent played fair, once that is known.
        names: What the two players called themselves.
    """

    id: int
    started: int
    saved: float
    mode: str
    opponent: str | None
    rules: Rules
    daily: str | None
    stage: int | None
    shots: int
    finished: bool
    resigned: bool
    won: bool
    cleared: bool
    assisted: bool
    graded: bool
    skill: float | None
    shots_lost: float | None
    verdict: str | None
    names: tuple[str, ...]

    @property
    def label(self) -> str:
        """What the history shows as its id, and what `resume` takes."""
        return str(self.id)

    @property
    def group(self) -> object:
        """What games must have in common for their results to be compared."""
        return self.mode, self.opponent, self.rules

    @property
    def void(self) -> bool:
        """Whether the other side was proved to have cheated, so that the game counts for nobody."""
        if self.verdict is None:  # as for nearly every game, in lists of thousands
            return False
        from .record import CHEATED

        return self.verdict == CHEATED

    @property
    def score(self) -> int | None:
        """The shots that it took to sink the fleet; None if the game cannot set a record."""
        return self.shots if self.cleared and not (self.assisted or self.void) else None

    @property
    def efficiency(self) -> float | None:
        """The game's efficiency; None if it has not been graded, or was all luck."""
        if self.skill is None or self.shots_lost is None or not self.shots:
            return None
        return efficiency(self.shots, self.shots_lost)

    @property
    def shows_form(self) -> bool:
        """Whether it counts in bests and trends.

        It does if it has an efficiency, and was not aided, resigned or void.
        """
        return self.efficiency is not None and not (self.assisted or self.resigned or self.void)


def efficiency(shots: int, avoidable: float) -> float:
    """The share of some shots that could not have been avoided, from 0 to 100."""
    return min(max(100 * (1 - avoidable / shots), 0), 100)


class Games(Table["Record", GameEntry]):
    """The games of a store."""

    name, noun = "games", "game"
    select = f"""
        SELECT id, started, saved, mode, opponent, rules, daily, {from_record("stage")} AS stage,
            shots, finished, won, cleared, assisted, graded, skill, shots_lost,
            {from_record("events[#-1].event")} = 'resign' AS resigned,
            CASE WHEN opponent = 'network' THEN {from_record("verdict")} END AS verdict,
            CASE WHEN opponent IN ('friend', 'network') AND json_valid(record)
                THEN json_extract(record, '$.seats[0].name', '$.seats[1].name') END AS names
        FROM games LEFT JOIN reviews ON game_id = id
    """

    def columns(self, record: "Record") -> dict[str, object]:
        """What is written of a game: its record, and the facts from it that make its entry."""
        from .export import write_record  # the menu opens sooner without it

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
            "link": None,
            "record": write_record(record),
        }

    def record(self, row: Row) -> "Record":
        """Read a row's game, replaying it through the rules."""
        from .export import read_record

        return read_record(row["record"])

    def entry(self, row: Row) -> GameEntry:
        """Read a row's entry. A grade that no review could have given counts as none."""
        check_types(row, _TYPES)
        if not (row["opponent"] or "").isprintable():
            raise NotationError('"opponent" is not a name.')
        mode, rules, names = _read_once(row["mode"], row["rules"], row["names"])
        facts = {**row, "mode": mode, "rules": rules, "names": names}
        if not _has_sound_grade(row):
            facts.update(graded=False, skill=None, shots_lost=None)
        for name in ("finished", "resigned", "won", "cleared", "assisted", "graded"):
            facts[name] = bool(facts[name])
        return GameEntry(*(facts[name] for name in GameEntry._fields))

    def unfinished(self) -> list[GameEntry]:
        """The games that can go on here.

        For a week, they include a finished network game whose verdict one side may still lack.
        """
        # An OR would read every game, where each half of a union has an index.
        wanted = """
            SELECT id FROM games
                WHERE NOT finished AND (opponent IS NOT 'network' OR link IS NOT NULL)
            UNION ALL SELECT id FROM games
                WHERE link IS NOT NULL AND saved > ? AND CASE WHEN json_valid(link) THEN
                    json_extract(link, '$.verdict') = '' OR NOT json_extract(link, '$.receipt') END
        """
        return self.entries(f"WHERE id IN ({wanted})", time.time() - _VERDICT_SECONDS)

    def duels(self, rules: Rules, after: int) -> list[int]:
        """The ids of the finished duels under these rules that came after one id, newest first.

        Duels between two players at this keyboard are left out.
        """
        query = """SELECT id FROM games WHERE finished AND opponent != 'friend'
            AND rules = ? AND id > CAST(? AS INTEGER) ORDER BY started DESC, id DESC"""
        rows = self.store.database.rows(query, json.dumps(asdict(rules)), str(after))
        return [row["id"] for row in rows]

    def latest_on_full_boards(self, most: int) -> list[GameEntry]:
        """The player's latest games on 10x10 or more that show their form, oldest first.

        Small boards are left out because they flatter, and games between two friends because either
        of them may have been the first player.
        """
        wanted = """WHERE skill IS NOT NULL AND NOT assisted AND NOT coalesce(resigned, 0)
            AND opponent IS NOT 'friend'
            AND CASE WHEN json_valid(rules) THEN json_extract(rules, '$.size') >= 10 END"""
        latest = self.entries(f"{wanted} ORDER BY id DESC LIMIT ?", most)
        return [entry for entry in reversed(latest) if entry.shows_form]

    def under(self, mode: str, rules: Rules) -> list[GameEntry]:
        """The games of one mode under one set of rules, newest first."""
        wanted = "WHERE mode = ? AND rules = ? ORDER BY id DESC"
        return self.entries(wanted, mode, json.dumps(asdict(rules)))

    def ungraded(self, among: int) -> list[GameEntry]:
        """Of this many latest games, the finished ones that today's judge has not graded."""
        version = "CASE WHEN json_valid(review) THEN json_extract(review, '$.version') END"
        latest = "WHERE finished AND id IN (SELECT id FROM games ORDER BY id DESC LIMIT ?)"
        judged = self.entries(f"{latest} AND {version} = ?", among, REVIEW_VERSION)
        done = {entry.id for entry in judged if entry.shots_lost is not None}
        return [e for e in self.entries(f"{latest} ORDER BY id DESC", among) if e.id not in done]

    def keep_grade(
        self, game_id: int, skill: float | None, shots_lost: float, review: str | None
    ) -> None:
        """Keep what the coach made of a finished game. A skill of None means it was all luck.

        A failure is not reported, since a grade can be worked out again.
        """
        with suppress(DatabaseError), self.store.database.transaction(write=True) as db:
            query = "UPDATE games SET graded = 1, skill = ? WHERE id = ? AND finished"
            if db.execute(query, (skill, game_id)).rowcount:
                db.execute("REPLACE INTO reviews VALUES (?, ?, ?)", (game_id, shots_lost, review))

    def stored_review(self, game_id: int) -> str | None:
        """The review that `keep_grade` was given for this game, if it can be had."""
        query = "SELECT CAST(review AS TEXT) FROM reviews WHERE game_id = ?"
        with suppress(DatabaseError):
            return next((row[0] for row in self.store.database.rows(query, str(game_id))), None)
        return None

    def _delete(self, db: sqlite3.Connection, row_id: int) -> None:
        """Remove a game, and its review with it."""
        super()._delete(db, row_id)
        db.execute("DELETE FROM reviews WHERE game_id = ?", (row_id,))


def _has_sound_grade(row: Row) -> bool:
    """Whether a row's grade is absent, or is one that a review could have given."""
    match row["skill"], row["shots_lost"]:
        case (float() | None as skill, float() | None as lost):
            return 0 <= round(skill or 0, 6) <= 1 and abs(lost or 0) < _MOST_SHOTS_LOST
    return False


@lru_cache(maxsize=1024)
def _read_once(mode: str, rules: str, names: str | None) -> tuple[str, Rules, tuple[str, ...]]:
    """A row's mode, its rules and its players' names.

    Most rows share these columns, so the result is cached. A name that was not given is empty.
    """
    from ..engine.packing import pack
    from .record import check_mode, clean_name

    try:  # not through `typed`, since the menu lists games
        played_by = Rules(**json.loads(rules))
        pack(played_by)
    except (ValueError, TypeError, RecursionError):
        raise NotationError('"rules" are not rules that can be played.') from None
    cleaned = tuple(clean_name(str(name or "")) for name in json.loads(names or "[null, null]"))
    return check_mode(mode), played_by, cleaned
