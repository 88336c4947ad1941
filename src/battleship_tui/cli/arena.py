"""The `arena` command, which measures a bot."""

import json
import sys
from collections import Counter
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import BinaryIO, TypeVar

import click

from ..bots.arena import ClearedBoard, Duel
from ..bots.levels import LEVELS
from ..bots.own import BotError
from ..bots.series import Series, board_figures, duel_figures
from ..engine import Fleet, NotationError
from ..engine.modes import MODES, Options
from ..notation.lines import read_lines
from ..text.wording import counted, per_cent
from .files import read_text
from .options import json_option, mode_option, rule_options, rules_from_flags
from .streams import tell_error

_DEFAULT_GAMES = 100
_HISTOGRAM_BARS = 14  # roughly
_LONGEST_BAR = 50  # characters
_Played = TypeVar("_Played", bound=ClearedBoard | Duel)


def _bot_name(text: str) -> str:
    """Check a bot's name: return a level's in lower case, or a `FILE:FUNCTION` as typed."""
    if text.lower() in LEVELS:
        return text.lower()
    file, _, function = text.rpartition(":")
    if not file or not function.isidentifier():
        raise ValueError(
            f"{text!r} is not one of {', '.join(LEVELS)}, nor a file and a function in it,"
            " as in mybot.py:choose."
        )
    return text


def _last_bot(_: click.Context, flag: click.Parameter, bots: tuple[str, ...]) -> str | None:
    """Return the last bot given for a flag, and warn that each earlier one will not play."""
    for dropped in bots[:-1]:
        tell_error(
            f"Warning: only the last --{flag.name} plays, not {dropped}."
            " A duel is --bot A --against B."
        )
    return bots[-1] if bots else None


_bot_option = partial(
    click.option,
    type=_bot_name,
    metavar="LEVEL|FILE.py:FUNCTION",
    multiple=True,
    callback=_last_bot,
)


@click.command()
@_bot_option("--bot", required=True, help=f"{', '.join(LEVELS)}, or your own.")
@_bot_option("--against", help="Play duels against this bot.")
@mode_option
@rule_options
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    help=f"How many to play.  [default: {_DEFAULT_GAMES}]",
)
@click.option("--layouts", type=click.File("rb"), help="Play these fleets, one a line.")
@click.option("--remember", is_flag=True, help="Bots learn from game to game, in one process.")
@click.option(
    "--seed", type=int, default=0, metavar="N", help="The same seed plays the same games."
)
@click.option("--jobs", type=click.IntRange(1, 60), default=1, help="Processes to use.")
@json_option
def arena(
    bot: str,
    against: str | None,
    mode: str,
    options: Options,
    games: int | None,
    layouts: BinaryIO | None,
    remember: bool,
    seed: int,
    jobs: int,
    as_json: bool,
) -> None:
    """Measure a bot: the shots that it needs to clear a board, or its wins against another."""
    if games and layouts:
        raise click.UsageError("Give --games or --layouts, not both.")
    if against and layouts:
        raise click.UsageError(
            "Give --against or --layouts: in a duel, each bot hides its own fleet."
        )
    if options.max_shots is not None:
        raise click.UsageError("The arena plays every board to the end, so it has no shot limit.")
    rules = (
        MODES[mode].rules(replace(options, duel=True))
        if against
        else rules_from_flags(mode, options)
    )
    series = Series(rules, seed, jobs, remember)
    if against:
        _play_duels(series, (bot, against), games or _DEFAULT_GAMES, as_json)
        return
    fleets: list[Fleet | None] = [None] * (games or _DEFAULT_GAMES)
    if layouts:
        fleets = list(read_lines(read_text(layouts), lambda line: Fleet.parse(line, rules)))
        if not fleets:
            raise NotationError("The layouts file has no fleet in it.")
    _clear_boards(series, bot, fleets, as_json)


def _play(games: Generator[_Played, None, None], count: int) -> list[_Played]:
    """Play a series to its end behind a progress bar, and return its games.

    If a bot fails, or gives too few cells for a turn, standard error is told.
    """
    played: list[_Played] = []
    bar = click.progressbar(
        games, count, "Playing", hidden=not sys.stderr.isatty(), file=sys.stderr
    )
    try:
        with closing(games), bar:
            for game in bar:
                played.append(game)
    except BotError as fault:
        if hasattr(fault, "__notes__"):
            tell_error("\n".join([f"In game {len(played) + 1}:", *fault.__notes__]))
        raise
    for bot in sorted({bot for game in played for bot in game.ran_short}):
        tell_error(f"Warning: {bot} gave too few cells for some turns, so the rest were random.")
    return played


def _play_duels(series: Series, bots: tuple[str, str], games: int, as_json: bool) -> None:
    """Play the duels, and print how many the first bot won."""
    figures = duel_figures(bots, _play(series.duels(bots, games), games))
    if as_json:
        click.echo(json.dumps(figures))
        return
    played, won = counted(games, "duel"), counted(figures["wins"], "win")
    share = f", {per_cent(figures['win_rate'], 1)}% ± {figures['stderr']:.1%}"
    if figures["wins"] in (0, games):  # a standard error of 0 would pass for certainty
        share = ""
    click.echo(f"{bots[0]} against {bots[1]}, {played}: {won}{share}")


def _clear_boards(series: Series, bot: str, fleets: list[Fleet | None], as_json: bool) -> None:
    """Let the bot clear the fleets, and print its figures."""
    boards = _play(series.boards(bot, fleets), len(fleets))
    figures = board_figures(bot, boards)
    if as_json:
        click.echo(json.dumps(figures))
        return
    error = f" ± {figures['stderr']:.2f}" if figures["stderr"] else ""
    click.echo(
        "{bot}, {played}: mean {mean:.2f}{error} shots, median {median:g}\n"
        "a move: mean {move_ms[mean]:.1f} ms, p99 {move_ms[p99]:.1f} ms".format(
            **figures, error=error, played=counted(len(boards), "game")
        )
    )
    click.echo(_histogram([len(board.shots) for board in boards]))


def _histogram(lengths: list[int]) -> str:
    """Draw a histogram of the games' lengths, in shots."""
    step = (max(lengths) - min(lengths)) // _HISTOGRAM_BARS + 1
    counts = Counter(length // step for length in lengths)
    rows = []
    for band in range(min(counts), max(counts) + 1):
        label = f"{band * step}-{band * step + step - 1}" if step > 1 else str(band)
        bar = "#" * round(_LONGEST_BAR * counts[band] / max(counts.values()))
        rows.append(f"{label:>7} {counts[band]:>6} {bar}")
    return "\n".join(["  shots  games", *rows])
