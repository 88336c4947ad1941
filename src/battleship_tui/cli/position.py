"""The commands that work on a position from a game played elsewhere."""

import json
from typing import BinaryIO

import click

from ..engine import Chart
from ..engine.modes import MODES, Options
from .options import (
    json_option,
    mode_option,
    one_ocean,
    read_text,
    rule_options,
)


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@mode_option
@rule_options
@json_option
def odds(file: BinaryIO | None, mode: str, options: Options, as_json: bool) -> None:
    """Show the true odds of a position.

    FILE, or - for standard input, has one shot a line, such as "e5 miss", "f6 hit" or
    "f7 sunk f6-f7". With no FILE, the board is empty.
    """
    from ..odds import true_odds
    from ..plain.boards import draw_odds
    from ..text.wording import tell_chance

    chart = Chart.parse(read_text(file) if file else "", one_ocean(mode, options))
    result = true_odds(chart)
    best = [str(cell) for cell in result.best]
    if as_json:
        counted = {"size": chart.rules.size, "exact": result.exact, "layouts": result.layouts}
        click.echo(json.dumps(counted | {"odds": result.grid, "best": best}))
        return
    if file is None:
        click.echo("The empty board. For a position, give a FILE, or - for standard input.")
    click.echo(draw_odds(chart, result))
    click.echo("Chances in per cent; * best, S hit, X miss.")
    click.echo(f"Exact, over {result.layouts:,} layouts." if result.exact else "An estimate.")
    if best:
        others = f" (as good: {' '.join(best[1:])})" if len(best) > 1 else ""
        click.echo(f"Best: {tell_chance(result, result.best[0], MODES['custom'])}{others}")
    else:
        click.echo("Every ship is sunk.")


COMMANDS = (odds,)
