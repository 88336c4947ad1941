"""The command that shows the rank, the trend and all the figures."""

import json
import sys
from dataclasses import asdict
from datetime import date
from textwrap import fill

import click

from ..coach.backlog import ungraded_games
from ..coach.rank import Trend
from ..saves.days import Days
from ..saves.games import GameEntry
from ..saves.stats import Standing, standings
from ..saves.store import Store
from ..text import rank
from ..text.overview import labelled, overview
from ..text.tables import STATS_HEADINGS, stats_row
from ..voyage.stars import kept_stars
from .history import print_table, read_history
from .options import json_option
from .streams import line_width

_STANDING_KEYS = ("games", "wins", "streak", "best", "mean", "assisted")


@click.command()
@json_option
def stats(as_json: bool) -> None:
    """Show your rank and trend, and your wins and bests in each kind of game and puzzle."""
    store, today = Store(), date.today()
    _grade_the_rest(store)
    table, trend, days = standings(read_history(store)), Trend.of(store), Days.of(store)
    if as_json:
        first = {
            "rank": trend.rank and trend.rank.name,
            "daily_streak": days.streak(today),
            "longest_streak": days.longest_streak,
        }
        click.echo(json.dumps(first | _standings_data(table)))
        return
    click.echo(f"{rank.rank_name(trend)}. {rank.tell_form(trend)}".rstrip())
    click.echo(fill(rank.tell_aim(trend), line_width()))
    if table:
        lines = {"Trend": rank.sparkline(trend)} if trend.points else {}
        lines |= {phase.name.capitalize(): rank.tell_waste(trend, phase) for phase in trend.waste}
        click.echo()
        for label, line in (lines | overview(table, kept_stars(store), days, today)).items():
            click.echo(labelled(label, line, line_width()))
        click.echo()
        print_table([STATS_HEADINGS, *map(stats_row, table)])


def _grade_the_rest(store: Store) -> None:
    """Grade the games that lack a grade. A terminal shows the progress, on standard error."""
    if games := ungraded_games(store):
        from ..coach.grading import grade  # loads numpy

        is_unseen = not sys.stderr.isatty()
        with click.progressbar(games, label="Grading", file=sys.stderr, hidden=is_unseen) as bar:
            for game in bar:
                grade(store, game.id)


def _standings_data(table: list[Standing]) -> dict[str, object]:
    """Return the standings of games and of puzzles, as `stats --json` prints them."""
    games, puzzles = [], []
    for row in table:
        latest = row.latest
        if isinstance(latest, GameEntry):
            lost = [game.shots_lost for game in row.graded if game.shots_lost is not None]
            games.append(
                {"mode": latest.mode, "opponent": latest.opponent, "rules": asdict(latest.rules)}
                | {key: getattr(row, key) for key in _STANDING_KEYS}
                | {"shots_lost": lost}
            )
        elif solved := len([entry for entry in row.entries if entry.won]):
            puzzles.append(
                {
                    "level": latest.difficulty,
                    "size": latest.size,
                    "solved": solved,
                    "best": row.best,
                }
            )
    return {"standings": games, "puzzles": puzzles}
