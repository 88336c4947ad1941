"""All that is kept of a puzzle, and how it is written as JSON and read back."""

import json
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, to_builtins

from ..engine import Fleet, NotationError
from ..engine.bitboard import cells_of, mask_of, ships_mask
from ..engine.location import parse_cells
from ..engine.rules import require_within
from ..notation.puzzle import read_puzzle, write_puzzle
from ..puzzle.attempt import Attempt, Move
from ..puzzle.breaches import is_a_solution
from ..puzzle.deductions import Difficulty
from ..puzzle.making import Recipe
from ..puzzle.solving import solve
from .typed import convert, read_json

FORMAT = "battleship-puzzle"
VERSION = 1

_Count = Annotated[int, Meta(ge=0, lt=33 * 10**9)]  # as seconds, a thousand years


class _MoveData(Struct, frozen=True, omit_defaults=True):
    """A move, as JSON: the names of the cells for each mark, and what it does to a trial."""

    ship: str = ""
    water: str = ""
    clear: str = ""
    trial: Literal["start", "end"] | None = None


class _PuzzleData(Struct, kw_only=True):
    """A record, as JSON. It holds the puzzle itself, and so outlasts any change to the generator.

    Attributes:
        level, daily, seed: What the puzzle was made from, if it was made here.
        seconds, hints, checks: The time on its clock, and how many hints and checks were taken.
        puzzle: The puzzle as text, which docs/puzzle.md describes.
        unique: Whether it was proved to have only one solution.
        stage, seen_before: As in `PuzzleRecord`.
        solution: The export of an unfinished puzzle leaves it out, so as not to give it away.
        moves: The moves that stand, and after them the last `undone` moves, which were taken back.
    """

    level: Difficulty | None = None
    daily: date | None = None
    seconds: _Count
    hints: _Count
    checks: _Count
    puzzle: str
    solution: str | None = None
    seed: int | None = None
    stage: int | None = None
    seen_before: bool = False
    given_up: bool = False
    unique: bool = True
    moves: list[_MoveData]
    undone: _Count


class _ExportData(_PuzzleData, kw_only=True):
    """An exported puzzle, as JSON. It also has a `format`, which is `FORMAT`."""

    version: int
    started: datetime


@dataclass(frozen=True)
class PuzzleRecord:
    """All that is kept of a puzzle.

    Attributes:
        started: When the player first opened it, as a Unix time.
        stage: The number of the voyage's stage that it is a try at.
        seen_before: The player had worked on the same puzzle before, so it sets no record.
    """

    attempt: Attempt
    started: int
    stage: int | None = None
    seen_before: bool = False

    @staticmethod
    def read(text: str, started: int) -> "PuzzleRecord":
        """Read a record's JSON. `NotationError` says what is wrong with it."""
        data = read_json(text, _PuzzleData)
        return PuzzleRecord(_read_attempt(data), started, data.stage, data.seen_before)

    @staticmethod
    def from_export(text: bytes) -> "PuzzleRecord":
        """Read what `export` wrote. `NotationError` says what is wrong with it."""
        parsed = read_json(text, dict)
        if isinstance(version := parsed.get("version"), int) and version != VERSION:
            raise NotationError("This puzzle is in another version's format: upgrade to open it.")
        data = convert(parsed, _ExportData)
        require_within(data.started.year, range(1971, 3000), 'The year of "started"')
        started = int(data.started.timestamp())
        return PuzzleRecord(_read_attempt(data), started, data.stage, data.seen_before)

    def export(self) -> str:
        """The record as JSON that stands on its own. Every later release can read it."""
        started = datetime.fromtimestamp(self.started).astimezone().isoformat()
        data = {"format": FORMAT, "version": VERSION, "started": started} | self._data()
        if not self.attempt.finished:
            del data["solution"]
        return json.dumps(data, indent=2)

    def columns(self) -> dict[str, object]:
        """The record as a row of the database."""
        attempt, data = self.attempt, self._data()
        listed = "level", "daily", "stage", "seconds", "seen_before", "puzzle"
        return {key: data[key] for key in listed} | {
            "assisted": attempt.assisted,
            "started": self.started,
            "size": attempt.puzzle.rules.size,
            "solved": attempt.solved,
            "record": json.dumps(data),
        }

    def _data(self) -> dict[str, object]:
        """The record as the values of its JSON."""
        attempt, recipe = self.attempt, self.attempt.recipe
        data: dict[str, object] = to_builtins(
            _PuzzleData(
                level=recipe.difficulty if recipe else None,
                daily=recipe.daily if recipe else None,
                seconds=round(attempt.seconds),
                hints=attempt.hints,
                checks=attempt.checks,
                puzzle=write_puzzle(attempt.puzzle),
                solution=str(attempt.solution),
                seed=recipe.seed if recipe else None,
                stage=self.stage,
                seen_before=self.seen_before,
                given_up=attempt.given_up,
                unique=attempt.unique,
                moves=list(map(_write_move, attempt.moves + attempt.undone)),
                undone=len(attempt.undone),
            )
        )
        return data


def is_puzzle_export(text: bytes) -> bool:
    """Whether some JSON says that it is a puzzle. What is not JSON raises `NotationError`."""
    parsed = read_json(text, object)
    return isinstance(parsed, dict) and parsed.get("format") == FORMAT


def _read_attempt(data: _PuzzleData) -> Attempt:
    """The attempt in a record's JSON, once its solution and its moves have been checked."""
    puzzle = read_puzzle(data.puzzle)
    rules = puzzle.rules
    solution = Fleet.parse(data.solution, rules) if data.solution else solve(puzzle).fleet
    if solution is None:
        raise NotationError("No solution can be found for it.")
    if not is_a_solution(puzzle, ships_mask(solution.ships)):
        raise NotationError("Its solution does not solve it.")
    recipe = None
    if data.level:
        if data.seed is None:
            raise NotationError('A puzzle that has a "level" needs a "seed".')
        recipe = Recipe(data.level, rules, data.seed, data.daily)
    moves = tuple(_read_move(move, rules.size) for move in data.moves)
    made = len(moves) - data.undone
    if made < 0 or any(move.cells & puzzle.start.cells for move in moves):
        raise NotationError("Its moves cannot have been made.")
    facts = data.hints, data.checks, data.seconds, data.given_up, data.unique
    attempt = Attempt(puzzle, solution, recipe, (), moves[made:], *facts)
    return attempt.replayed(moves[:made])


@lru_cache(maxsize=4096)  # every save writes all the moves again
def _write_move(move: Move) -> _MoveData:
    """A move as JSON."""
    masks = move.ship, move.water, move.clear
    ship, water, clear = (" ".join(map(str, cells_of(mask))) for mask in masks)
    return _MoveData(ship, water, clear, move.trial)


def _read_move(data: _MoveData, size: int) -> Move:
    """The move that `_write_move` wrote."""
    texts = data.ship, data.water, data.clear
    ship, water, clear = (mask_of(parse_cells(text, size)) if text else 0 for text in texts)
    return Move(ship, water, clear, data.trial)
