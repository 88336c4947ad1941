"""The command that lists the saved games and puzzles."""

import json
from collections.abc import Sequence
from datetime import datetime

import click

from ..saves.games import GameEntry
from ..saves.history import Entry
from ..saves.history import history as whole_history
from ..saves.puzzles import PuzzleEntry
from ..saves.store import Store
from ..text.tables import (
    AIDED_NOTE,
    HISTORY_HEADINGS,
    aligned,
    history_row,
)
from .options import json_option
from .streams import line_width

_GAME_KEYS = (
    "id", "mode", "opponent", "shots", "finished", "won", "assisted", "daily",
    "shots_lost", "verdict", "stage", "efficiency",
)  # fmt: skip


@click.command()
@click.option("--puzzles", is_flag=True, help="List the puzzles only.")
@json_option
def history(puzzles: bool, as_json: bool) -> None:
    """List the saved games and puzzles, newest first. With --json, it lists just one kind."""
    entries = read_history(Store())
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


def read_history(store: Store) -> list[Entry]:
    """Return every game and puzzle that can be read. Name the others on standard error."""
    entries = whole_history(store)
    if notice := store.take_notice():
        click.echo(notice, err=True)
    return entries
