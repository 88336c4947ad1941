"""The command that measures a bot."""

import json
from collections import Counter
from contextlib import closing
from dataclasses import replace
from typing import BinaryIO

import click

from ..bots.levels import LEVELS
from ..bots.series import Series, board_figures, duel_figures
from ..engine import Fleet, NotationError
from ..engine.modes import MODES, Options
from ..engine.notation import read_lines
from ..text.wording import counted
from .options import json_option, mode_option, one_ocean, read_text, rule_options, with_progress

_DEFAULT_GAMES = 100
_BOT = "LEVEL|FILE.py:FUNCTION"


def _bot_name(text: str) -> str:
    """A level's name in lower case, or an own bot's as it was typed."""
    if text.lower() in LEVELS:
        return text.lower()
    file, _, function = text.rpartition(":")
    if not file or not function.isidentifier():
        raise ValueError(
            f"{text!r} is not one of {', '.join(LEVELS)}, nor a file and a function in it,"
            " as in mybot.py:choose."
        )
    return text


@click.command()
@click.option(
    "--bot", type=_bot_name, metavar=_BOT, required=True, help=f"{', '.join(LEVELS)}, or your own."
)
@click.option("--against", type=_bot_name, metavar=_BOT, help="Play duels against this bot.")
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
    rules = MODES[mode].rules(replace(options, duel=True)) if against else one_ocean(mode, options)
    series = Series(rules, seed, jobs, remember)
    if against:
        _play_duels(series, (bot, against), games or _DEFAULT_GAMES, as_json)
        return
    fleets: list[Fleet | None] = [None] * (games or _DEFAULT_GAMES)
    if layouts:
        fleets = read_lines(read_text(layouts), lambda line: Fleet.parse(line, rules))
        if not fleets:
            raise NotationError("The layouts file has no fleet in it.")
    _clear_boards(series, bot, fleets, as_json)


COMMANDS = (arena,)


def _play_duels(series: Series, bots: tuple[str, str], games: int, as_json: bool) -> None:
    with closing(series.duels(bots, games)) as duels:
        figures = duel_figures(bots, with_progress(duels, games, "Playing"))
    if as_json:
        click.echo(json.dumps(figures))
        return
    played, won = counted(games, "duel"), counted(figures["wins"], "win")
    click.echo(
        f"{bots[0]} against {bots[1]}, {played}: "
        f"{won}, {figures['win_rate']:.1%} ± {figures['stderr']:.1%}"
    )


def _clear_boards(series: Series, bot: str, fleets: list[Fleet | None], as_json: bool) -> None:
    with closing(series.boards(bot, fleets)) as clearing:
        boards = with_progress(clearing, len(fleets), "Playing")
    figures = board_figures(bot, boards)
    if as_json:
        click.echo(json.dumps(figures))
        return
    click.echo(
        "{bot}, {played}: mean {mean:.2f} ± {stderr:.2f} shots, median {median:g}\n"
        "a move: mean {move_ms[mean]:.1f} ms, p99 {move_ms[p99]:.1f} ms".format(
            **figures, played=counted(len(boards), "game")
        )
    )
    click.echo(_histogram([len(board.shots) for board in boards]))


def _histogram(lengths: list[int], lines: int = 14, width: int = 50) -> str:
    step = (max(lengths) - min(lengths)) // lines + 1
    counts = Counter(length // step for length in lengths)
    rows = []
    for band in range(min(counts), max(counts) + 1):
        label = f"{band * step}-{band * step + step - 1}" if step > 1 else str(band)
        bar = "#" * round(width * counts[band] / max(counts.values()))
        rows.append(f"{label:>7} {counts[band]:>6} {bar}")
    return "\n".join(["  shots  games", *rows])
