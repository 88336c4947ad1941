"""The commands that export a game or a puzzle, and import one."""

from contextlib import suppress
from dataclasses import replace
from typing import BinaryIO

import click

from ..engine import NotationError
from ..engine.modes import MODES
from ..play.challenge import Challenge
from ..play.launch import read_label
from ..play.local import check_level
from ..play.puzzle import PuzzleSession
from ..puzzle.making import daily_recipe
from ..saves.database import DatabaseError
from ..saves.export import read_record, write_record
from ..saves.games import Games
from ..saves.puzzle_record import PuzzleRecord, is_puzzle_export
from ..saves.puzzles import Puzzles
from ..saves.record import Record
from ..saves.store import Store
from ..voyage.old_stages import is_try_at
from ..voyage.stages import stage_numbered
from .files import read_file
from .streams import tell_error


@click.command()
@click.argument("label", metavar="ID")
def export(label: str) -> None:
    """Print a saved game or puzzle as JSON.

    That shows a game's hidden ships, so one that is not over then counts as aided.
    """
    store = Store()
    is_puzzle, number = read_label(label)
    if is_puzzle:
        click.echo(PuzzleSession(*Puzzles(store).load(number)).timed_record.export())
        return
    record, _ = Games(store).load(number)
    if _gives_ships_away(record):
        with suppress(DatabaseError):  # in a folder that cannot be written, it sets no record
            Games(store).mark_aided(number)
            tell_error(f"This shows the hidden ships, so game {number} now counts as aided.")
    click.echo(write_record(replace(record.without_memory(), hid_as_before=False)))


@click.command("import")
@click.argument("file", type=click.File("rb"))
def import_(file: BinaryIO) -> None:
    """Store a game or a puzzle that was exported."""
    data, store = read_file(file), Store()
    if is_puzzle_export(data):
        _import_puzzle(store, PuzzleRecord.from_export(data))
    else:
        _import_game(store, read_record(data))


def _import_game(store: Store, record: Record) -> None:
    """Add a game to the history and grade it, unless it is there already."""
    check_level(record)
    _check_game_labels(record)
    games = Games(store)
    for entry in games.started_at(int(record.started.timestamp())):
        with store.tolerantly():
            stored = games.load(entry.id)[0]  # whose verdict may have come since
            if replace(stored, verdict=record.verdict).without_memory() == record.without_memory():
                click.echo(f"Already in the history as game {entry.id}.")
                return
    game_id = games.add_imported(record)
    click.echo(f"Imported as game {game_id}.")
    if _gives_ships_away(record):
        games.mark_aided(game_id)
        tell_error("The file shows the hidden ships, so the game counts as aided.")
    from ..coach.grading import grade_latest  # loads numpy

    grade_latest(store)


def _import_puzzle(store: Store, record: PuzzleRecord) -> None:
    """Add a puzzle to the history, unless it is there already."""
    _check_puzzle_labels(record)
    puzzles = Puzzles(store)
    for entry in puzzles.started_at(record.started):
        with store.tolerantly():
            stored = puzzles.load(entry.id)[0]  # whose clock may have run on since
            if _work_in(stored) == _work_in(record):
                click.echo(f"Already in the history as puzzle {entry.label}.")
                return
    click.echo(f"Imported as puzzle p{puzzles.add_imported(record)}.")


def _work_in(record: PuzzleRecord) -> object:
    """Return what two copies of one attempt at a puzzle have in common."""
    return record.attempt.puzzle, record.attempt.moves, record.attempt.given_up


def _gives_ships_away(record: Record) -> bool:
    """Whether a game could still set a record, and holds a fleet that its player has to find."""
    return not (record.game.outcome or record.game.assisted or record.opponent == "network")


def _check_game_labels(record: Record) -> None:
    """Refuse a game whose mode, daily date or voyage stage does not match its rules."""
    MODES[record.mode].check_kind(duel=record.game.rules.duel)
    if record.daily and Challenge.of(record) != Challenge.daily(record.daily):
        raise NotationError(f'This is not the board of {record.daily}: set "daily" to null.')
    if record.stage is not None and not is_try_at(record, stage_numbered(record.stage)):
        raise NotationError(f'These are not the rules of stage {record.stage}: remove "stage".')


def _check_puzzle_labels(record: PuzzleRecord) -> None:
    """Refuse a puzzle whose daily date or voyage stage does not match how it was made."""
    recipe, stage = record.attempt.recipe, stage_numbered(record.stage)
    if recipe and recipe.daily and recipe != daily_recipe(recipe.daily):
        raise NotationError(f'This is not the puzzle of {recipe.daily}: set "daily" to null.')
    rules = stage.rules if stage and stage.mode == "puzzle" else None
    if record.stage is not None and rules != record.attempt.puzzle.rules:
        raise NotationError(f'This is not a puzzle of stage {record.stage}: set "stage" to null.')
