"""The commands that list, export and import saved games."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import BinaryIO

import click

from ..engine import NotationError
from ..engine.modes import MODES
from ..play.challenge import Challenge
from ..play.local import check_level
from ..saves.export import read_record, write_record
from ..saves.games import GameEntry, Games
from ..saves.history import Entry
from ..saves.history import history as whole_history
from ..saves.puzzles import PuzzleEntry
from ..saves.record import Record
from ..saves.store import Store
from ..saves.table import Slot
from ..text.tables import (
    AIDED_NOTE,
    HISTORY_HEADINGS,
    aligned,
    history_row,
)
from ..voyage.old_stages import is_try_at
from ..voyage.stages import stage_numbered
from .options import json_option, line_width, read_file
from .terminal import open_store

_GAME_KEYS = (
    "id", "mode", "opponent", "shots", "finished", "won", "assisted", "daily",
    "shots_lost", "verdict", "stage", "efficiency",
)  # fmt: skip


@click.command()
@click.option("--puzzles", is_flag=True, help="List the puzzles only.")
@json_option
def history(puzzles: bool, as_json: bool) -> None:
    """List the saved games and puzzles, newest first. With --json, it lists just one kind."""
    entries = read_history(open_store())
    if puzzles:
        entries = [entry for entry in entries if isinstance(entry, PuzzleEntry)]
    if as_json and puzzles:
        click.echo(json.dumps([_puzzle_data(e) for e in entries if isinstance(e, PuzzleEntry)]))
    elif as_json:
        click.echo(json.dumps([_game_data(e) for e in entries if isinstance(e, GameEntry)]))
    elif entries:
        print_table([HISTORY_HEADINGS, *map(history_row, entries)])
        if any(entry.assisted for entry in entries):
            click.echo(AIDED_NOTE)
    else:
        click.echo("No puzzles yet." if puzzles else "No games yet.")


@click.command()
@click.argument("game_id", type=int, metavar="ID")
def export(game_id: int) -> None:
    """Print a saved game as JSON."""
    record, _ = Games(open_store()).load(game_id)
    click.echo(write_record(record.without_memory()))


@click.command("import")
@click.argument("file", type=click.File("rb"))
def import_(file: BinaryIO) -> None:
    """Store a game that was exported."""
    record, store = read_record(read_file(file)), open_store()
    check_level(record)
    _check_labels(record)
    game_id, _ = Games(store).write(record, Slot(Games(store)))
    click.echo(f"Imported as game {game_id}.")
    _grade(store)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Print rows in columns. A value that had to be cut short follows its row in full."""
    for row, line in zip(rows, aligned(rows, line_width()), strict=True):
        click.echo("\n  ".join([line, *(value for value in row if value not in line)]))


def _game_data(game: GameEntry) -> dict[str, object]:
    """Return a game's entry as `history --json` prints it."""
    started = datetime.fromtimestamp(game.started).astimezone().isoformat()
    return {key: getattr(game, key) for key in _GAME_KEYS} | {"started": started}


def _puzzle_data(puzzle: PuzzleEntry) -> dict[str, object]:
    """Return a puzzle's entry as `history --puzzles --json` prints it."""
    return {
        "id": puzzle.label,
        "level": puzzle.difficulty,
        "size": puzzle.size,
        "solved": puzzle.won,
        "assisted": puzzle.assisted,
        "seconds": puzzle.seconds,
    }


def _check_labels(record: Record) -> None:
    """Refuse an imported game whose mode, daily date or voyage stage does not match its rules."""
    MODES[record.mode].check_kind(duel=record.game.rules.duel)
    if record.daily and Challenge.of(record) != Challenge.daily(record.daily):
        raise NotationError(f'This is not the board of {record.daily}: set "daily" to null.')
    if record.stage is not None and not is_try_at(record, stage_numbered(record.stage)):
        raise NotationError(f'These are not the rules of stage {record.stage}: remove "stage".')


def _grade(store: Store) -> None:
    """Grade the latest games that have no grade yet."""
    from ..coach.grading import grade_latest  # loads numpy

    grade_latest(store, briefly=True)


def read_history(store: Store) -> list[Entry]:
    """Return every game and puzzle that can be read. Name the others on standard error."""
    entries = whole_history(store)
    if notice := store.take_notice():
        click.echo(notice, err=True)
    return entries
