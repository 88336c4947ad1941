"""The command that measures a bot."""

import json
from collections import Counter
from typing import BinaryIO

import click

from ..bots.levels import LEVELS
from ..engine import Fleet, NotationError
from ..engine.modes import Options
from ..engine.notation import read_lines
from .options import (
    json_option,
    mode_option,
    one_ocean,
    read_text,
    rule_options,
    with_progress,
)

_DEFAULT_GAMES = 100


@click.command()
@click.option("--bot", type=click.Choice(LEVELS, case_sensitive=False), required=True)
@mode_option
@rule_options
@click.option("--games", type=click.IntRange(1, 100_000), help=f"[default: {_DEFAULT_GAMES}]")
@click.option("--layouts", type=click.File("rb"), help="Play these fleets, one a line.")
@click.option("--seed", type=int, default=0, metavar="N", show_default=True)
@click.option("--jobs", type=click.IntRange(1, 60), default=1, help="Processes to use.")
@json_option
def arena(
    bot: str,
    mode: str,
    options: Options,
    games: int | None,
    layouts: BinaryIO | None,
    seed: int,
    jobs: int,
    as_json: bool,
) -> None:
    """Measure how many shots a bot needs to clear a board."""
    from ..bots.arena import run, summary
    from ..text.wording import counted

    if games and layouts:
        raise click.UsageError("Give --games or --layouts, not both.")
    if options.max_shots is not None:
        raise click.UsageError("The arena plays every board to the end, so it has no shot limit.")
    rules = one_ocean(mode, options)
    fleets: list[Fleet | None] = [None] * (games or _DEFAULT_GAMES)
    if layouts:
        fleets = read_lines(read_text(layouts), lambda line: Fleet.parse(line, rules))
        if not fleets:
            raise NotationError("The layouts file has no fleet in it.")
    bouts = with_progress(run(bot, rules, fleets, seed, jobs), len(fleets), "Playing")
    figures = summary(bot, bouts)
    if as_json:
        click.echo(json.dumps(figures))
        return
    played = counted(len(bouts), "game")
    click.echo(
        "{bot}, {played}: mean {mean:.2f} ± {stderr:.2f} shots, median {median:g}\n"
        "a move: mean {move_ms[mean]:.1f} ms, p99 {move_ms[p99]:.1f} ms".format(
            **figures, played=played
        )
    )
    click.echo(_histogram([len(bout.shots) for bout in bouts]))


COMMANDS = (arena,)


def _histogram(lengths: list[int], lines: int = 14, width: int = 50) -> str:
    step = (max(lengths) - min(lengths)) // lines + 1
    counts = Counter(length // step for length in lengths)
    rows = []
    for band in range(min(counts), max(counts) + 1):
        label = f"{band * step}-{band * step + step - 1}" if step > 1 else str(band)
        bar = "#" * round(width * counts[band] / max(counts.values()))
        rows.append(f"{label:>7} {counts[band]:>6} {bar}")
    return "\n".join(["  shots  games", *rows])
