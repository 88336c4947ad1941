"""The saved games, and their grades."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from operator import itemgetter
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from ..engine import NotationError, Rules
from .database import DatabaseError
from .table import Row, Table, check_types

if TYPE_CHECKING:  # a menu with no game to list opens sooner without it
    from .record import Record

REVIEW_VERSION = 3  # raised when the judge changes, so that games are graded again

_MOST_SHOTS_LOST = 2000  # no game is that long
_VERDICT_SECONDS = 7 * 24 * 60 * 60
_TYPES = MappingProxyType(
    {"started": int, "saved": float, "ended": float | None, "shots": int, "stage": int | None}
    | {"opponent": str | None, "daily": str | None}
)


class Grade(NamedTuple):
    """What the coach made of a finished game.

    Attributes:
        shots_lost: The shots that could have been avoided.
        all_luck: No cell was ever likelier than another, so the game has no efficiency.
        searching, sinking: The shots lost with no hit open, and those lost with one.
    """

    shots_lost: float
    all_luck: bool = False
    searching: float = 0.0
    sinking: float = 0.0


class GameEntry(NamedTuple):
    """One game in the history: the facts that lists need, without replaying it.

    Attributes:
        started, saved: When it began and when it was last written, as Unix times.
        ended: When it was finished; None until then. Bests, trends and streaks go by this.
        resigned: One side gave up, so it was not played to its end.
        cleared: The player sank the whole fleet.
        shots_lost, all_luck, searching, sinking: As in `Grade`. A figure is None until it is known.
        verdict: Whether a network opponent played fair, once that is known.
        names: What the two players called themselves.
    """

    id: int
    started: int
    saved: float
    ended: float | None
    mode: str
    opponent: str | None
    rules: Rules
    daily: str | None
    stage: int | None
    shots: int
    resigned: bool
    won: bool
    cleared: bool
    assisted: bool
    shots_lost: float | None
    all_luck: bool
    searching: float | None
    sinking: float | None
    verdict: str | None
    names: tuple[str, ...]

    @property
    def label(self) -> str:
        """What the history shows as its id, and what `resume` takes."""
        return str(self.id)

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return self.ended is not None

    @property
    def graded(self) -> bool:
        """Whether the game has been reviewed."""
        return self.shots_lost is not None

    @property
    def group(self) -> object:
        """What games must have in common for their results to be compared."""
        return self.mode, self.opponent, self.rules

    @property
    def void(self) -> bool:
        """Whether it counts for nobody: the other side won by cheating, or has shown no fleet."""
        return self._is_doubtful and not self.won

    @property
    def _is_doubtful(self) -> bool:
        """Whether the other side's answers were false, or could not be checked."""
        if self.verdict is None:  # as for nearly every game, in lists of thousands
            return False
        from .record import VOID_VERDICTS

        return self.verdict in VOID_VERDICTS

    @property
    def score(self) -> int | None:
        """The shots that it took to sink the fleet; None if the game cannot set a record."""
        return self.shots if self.cleared and not (self.assisted or self._is_doubtful) else None

    @property
    def efficiency(self) -> float | None:
        """The game's efficiency; None if it is ungraded, was all luck, or is a lesson."""
        is_lesson = self.stage is not None and self.opponent is None  # judged by its slips
        if is_lesson or self.all_luck or self.shots_lost is None or not self.shots:
            return None
        return efficiency(self.shots, self.shots_lost)

    @property
    def shows_form(self) -> bool:
        """Whether it counts in bests and trends.

        It does if it has an efficiency, and was not aided, resigned or void.
        """
        return self.efficiency is not None and not (
            self.assisted or self.resigned or self._is_doubtful
        )


_FIELDS_OF = itemgetter(*GameEntry._fields)


def efficiency(shots: int, avoidable: float) -> float:
    """The share of some shots that could not have been avoided, from 0 to 100."""
    return min(max(100 * (1 - avoidable / shots), 0), 100)


class Games(Table["Record", GameEntry]):
    """The games of a store."""

    name, noun = "games", "game"
    listed = ", ".join(GameEntry._fields)

    def columns(self, record: "Record") -> dict[str, object]:
        """What is written of a game: its record, and the facts from it that make its entry."""
        from .export import write_record  # the menu opens sooner without it

        game, names = record.game, [seat.name for seat in record.seats]
        if game.outcome:  # only the computer's moves need the memory
            record = record.without_memory()
        return {
            "started": int(record.started.timestamp()),
            "ended": time.time() if game.outcome else None,
            "mode": record.mode,
            "opponent": record.opponent,
            "rules": _rules_text(game.rules),
            "daily": record.daily.isoformat() if record.daily else None,
            "names": json.dumps(names) if game.rules.duel and any(names) else None,
            "stage": record.stage,
            "shots": game.tries[0],
            "won": record.winner == 0,
            "cleared": not game.charts[0].afloat,
            "resigned": game.was_resigned,
            "assisted": game.assisted,
            "verdict": record.verdict,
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
            facts.update(dict.fromkeys(Grade._fields))
        for name in ("resigned", "won", "cleared", "assisted", "all_luck"):
            facts[name] = bool(facts[name])
        return GameEntry._make(_FIELDS_OF(facts))

    def unfinished(self) -> list[GameEntry]:
        """The games that can go on here.

        For a week, they include a finished network game whose verdict one side may still lack.
        """
        # An OR would read every game, where each half of a union has an index.
        wanted = """
            SELECT id FROM games
                WHERE ended IS NULL AND (opponent IS NOT 'network' OR link IS NOT NULL)
            UNION ALL SELECT id FROM games
                WHERE link IS NOT NULL AND saved > ? AND CASE WHEN json_valid(link) THEN
                    json_extract(link, '$.verdict') = '' OR NOT json_extract(link, '$.receipt') END
        """
        return self.entries(f"WHERE id IN ({wanted})", time.time() - _VERDICT_SECONDS)

    def duels(self, rules: Rules, after: int) -> list[int]:
        """The ids of the finished duels under these rules that came after one id, newest first.

        Duels between two players at this keyboard are left out.
        """
        query = """SELECT id FROM games WHERE ended IS NOT NULL AND opponent != 'friend'
            AND rules = ? AND id > CAST(? AS INTEGER) ORDER BY ended DESC, id DESC"""
        rows = self.store.database.rows(query, _rules_text(rules), str(after))
        return [row["id"] for row in rows]

    def latest_unaided(self, rules: Sequence[Rules], most: int) -> list[GameEntry]:
        """The latest games under any of these rules that were played out unaided, newest first.

        Games between two friends are left out, because either may have been the first player.
        """
        # The plus has SQLite go by the index of endings, where it can stop once it has enough.
        wanted = f"""WHERE ended IS NOT NULL AND +rules IN ({", ".join("?" * len(rules))})
            AND NOT (assisted OR resigned) AND opponent IS NOT 'friend'
            AND coalesce(verdict, 'verified') = 'verified'
            ORDER BY ended DESC, id DESC LIMIT ?"""
        return self.entries(wanted, *map(_rules_text, rules), most)

    def under(self, mode: str, rules: Rules) -> list[GameEntry]:
        """The games of one mode under one set of rules, from the one that ended last."""
        wanted = "WHERE mode = ? AND rules = ? ORDER BY ended DESC, id DESC"
        return self.entries(wanted, mode, _rules_text(rules))

    def ungraded(self, games: Sequence[GameEntry]) -> list[GameEntry]:
        """Those of these finished games that today's judge has not graded."""
        query = "SELECT id FROM games WHERE judge = ? AND id IN (SELECT value FROM json_each(?))"
        rows = self.store.database.rows(query, REVIEW_VERSION, json.dumps([g.id for g in games]))
        judged = {row["id"] for row in rows}
        return [game for game in games if game.searching is None or game.id not in judged]

    def has_board(self, rules: Rules, seed: int) -> bool:
        """Whether any game was played on the board of this seed."""
        wanted = """WHERE rules = ?
            AND CASE WHEN json_valid(record) THEN json_extract(record, '$.seed') = ? END LIMIT 1"""
        return bool(self.entries(wanted, _rules_text(rules), seed))

    def erase_memories(self) -> None:
        """Empty the memory that each game in progress holds, and leave no trace of it on disk."""
        query = """UPDATE games SET record = json_set(record, '$.memory', json('[]'))
            WHERE ended IS NULL
            AND CASE WHEN json_valid(record) THEN json_array_length(record, '$.memory') END"""
        with self.store.writing() as db:
            db.execute(query)
        self.store.database.wipe_traces()

    def keep_grade(self, game_id: int, grade: Grade, review: str | None = None) -> None:
        """Keep a finished game's grade, and the review's mistakes as JSON.

        A failure is not reported, since a grade can be worked out again.
        """
        query = """UPDATE games SET (shots_lost, all_luck, searching, sinking, judge, review)
            = (?, ?, ?, ?, ?, ?) WHERE id = ? AND ended IS NOT NULL"""
        with suppress(DatabaseError), self.store.database.transaction() as db:
            db.execute(query, (*grade, REVIEW_VERSION, review, game_id))

    def stored_review(self, game_id: int) -> str | None:
        """The review that `keep_grade` was given for this game, if it can be had."""
        query = "SELECT CAST(review AS TEXT) FROM games WHERE id = ?"
        with suppress(DatabaseError):
            return next((row[0] for row in self.store.database.rows(query, str(game_id))), None)
        return None


def _rules_text(rules: Rules) -> str:
    """Some rules as their column holds them. Queries rely on equal rules having equal text."""
    return json.dumps(asdict(rules))


def _has_sound_grade(row: Row) -> bool:
    """Whether a row has a grade, with no figure that a review could not have given."""
    for lost in row["shots_lost"], row["searching"], row["sinking"]:
        if lost is not None and not (isinstance(lost, float) and abs(lost) < _MOST_SHOTS_LOST):
            return False
    return row["shots_lost"] is not None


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
        first, second = (clean_name(str(name or "")) for name in json.loads(names or '["", ""]'))
    except (ValueError, TypeError, RecursionError):
        raise NotationError('"rules" or "names" cannot be read.') from None
    return check_mode(mode), played_by, (first, second)
