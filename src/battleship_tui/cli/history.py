"""The commands that read and write the saved games."""

import json
from dataclasses import asdict
from datetime import date, datetime
from typing import BinaryIO

import click

from ..engine import NotationError
from ..engine.modes import MODES
from ..play.challenge import Challenge
from ..play.local import check_level
from ..saves.entry import Entry
from ..saves.export import read_record, write_record
from ..saves.record import Record
from ..saves.stats import daily_streak, standings
from ..saves.store import Slot, Store
from ..text.tables import (
    AIDED_NOTE,
    HISTORY_HEADINGS,
    STATS_HEADINGS,
    aligned,
    bars,
    history_row,
    stats_row,
)
from ..text.wording import per_cent, tell_streak
from .options import json_option, line_width, read_file

_PLOTTED_GAMES = 60


@click.command()
@json_option
def history(as_json: bool) -> None:
    """List the saved games, newest first."""
    entries = _read_history(Store())
    if as_json:
        keys = (
            "id",
            "mode",
            "opponent",
            "shots",
            "finished",
            "won",
            "assisted",
            "daily",
            "skill",
            "shots_lost",
            "verdict",
        )
        games = [
            {key: getattr(entry, key) for key in keys}
            | {"started": datetime.fromtimestamp(entry.started).astimezone().isoformat()}
            for entry in entries
        ]
        click.echo(json.dumps(games))
    elif entries:
        lines = aligned([HISTORY_HEADINGS, *map(history_row, entries)], line_width())
        click.echo("\n".join(lines))
        if any(entry.assisted for entry in entries):
            click.echo(AIDED_NOTE)
    else:
        click.echo("No games yet.")


@click.command()
@json_option
def stats(as_json: bool) -> None:
    """Show games, wins and records for each mode and opponent."""
    store = Store()
    if store.ungraded(_PLOTTED_GAMES):
        _grade(store)
    entries = _read_history(store)
    table, streak = standings(entries), daily_streak(entries, date.today())
    if as_json:
        rows = [row._asdict() | {"rules": asdict(row.rules)} for row in table]
        click.echo(json.dumps({"daily_streak": streak, "standings": rows}))
    elif table:
        heading, *lines = aligned([STATS_HEADINGS, *map(stats_row, table)], line_width())
        click.echo(heading)
        for row, line in zip(table, lines, strict=True):
            click.echo(line)
            if row.skill:
                plot = bars(row.skill[-_PLOTTED_GAMES:])[0]
                click.echo(f"  skill {plot} {per_cent(row.skill[-1])}%")
            if losses := row.shots_lost[-_PLOTTED_GAMES:]:
                plot = bars([lost / max(*losses, 1) for lost in losses])[0]
                click.echo(f"  shots lost {plot} {losses[-1]:.1f}")
        click.echo(tell_streak(streak))
    else:
        click.echo("No finished games yet.")


@click.command()
@click.argument("game_id", type=int, metavar="ID")
def export(game_id: int) -> None:
    """Print a saved game as JSON."""
    record, _ = Store().load(game_id)
    click.echo(write_record(record))


@click.command("import")
@click.argument("file", type=click.File("rb"))
def import_(file: BinaryIO) -> None:
    """Store a game that was exported."""
    record, store = read_record(read_file(file)), Store()
    check_level(record)
    _check_labels(record)
    game_id, _ = store.write(record, Slot(store))
    click.echo(f"Imported as game {game_id}.")
    _grade(store)


COMMANDS = (history, stats, export, import_)


def _check_labels(record: Record) -> None:
    """Refuse a game that the history would list as a mode or a daily board that it is not."""
    MODES[record.mode].check_kind(duel=record.game.rules.duel)
    if record.daily and Challenge.of(record) != Challenge.daily(record.daily):
        raise NotationError(f'This is not the board of {record.daily}: set "daily" to null.')


def _grade(store: Store) -> None:
    from ..coach.grading import grade_briefly  # loads numpy

    grade_briefly(store)


def _read_history(store: Store) -> list[Entry]:
    """Every game that can be read. The others are named on standard error."""
    entries = store.history()
    if notice := store.take_notice():
        click.echo(notice, err=True)
    return entries
