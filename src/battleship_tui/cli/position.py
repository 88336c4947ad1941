"""The `odds` and `advise` commands, which work on a position from a game played elsewhere."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, BinaryIO

import click

from ..coach.boards import BOARDS
from ..engine import NotationError, RulesError
from ..engine.drawing import rules_caption
from ..engine.location import Letters
from ..engine.modes import Options
from ..notation.grid import is_grid
from ..notation.position import read_chart
from ..plain.boards import ODDS_KEY, draw_odds
from ..saves.store import Store
from .files import read_text
from .full_screen import open_app
from .options import (
    Command,
    Display,
    display_options,
    json_option,
    mode_option,
    rule_options,
    rules_from_flags,
)

if TYPE_CHECKING:  # it loads numpy
    from ..odds.chances import Hider

_letters_option = click.option(
    "--letters",
    type=click.Choice(("rows", "columns"), case_sensitive=False),
    help="What a grid's letters label.  [default: rows]",
)


def _hider_option(*choices: str) -> Callable[[Command], Command]:
    """Make the `--hider` flag. Its help names the first of the choices as the default."""
    return click.option(
        "--hider",
        type=click.Choice(choices, case_sensitive=False),
        help=f"Who placed the fleet.  [default: {choices[0]}]",
    )


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@mode_option
@rule_options
@_hider_option("random", "people")
@_letters_option
@json_option
def odds(
    file: BinaryIO | None,
    mode: str,
    options: Options,
    hider: "Hider | None",
    letters: Letters | None,
    as_json: bool,
) -> None:
    """Show the true odds of a position.

    FILE, or - for standard input, lists shots such as "e5 miss", "f6 hit", "b2 hit carrier" or
    "f7 sunk f6-f7", or draws a grid: . untried, O miss, H hit, # wreck. With no FILE, the board is
    empty.
    """
    from ..odds import true_odds  # loads numpy
    from ..text.adviser import tell_best

    text = read_text(file) if file else ""
    rules = rules_from_flags(mode, options)
    chart = read_chart(text, rules, letters or "rows")
    if file and not (chart.shots or is_grid(text, chart.rules.size)):
        raise NotationError("The file has no shots: list some, as in e5 miss, or draw a grid.")
    if options != Options() and rules_caption(chart.rules) != rules_caption(rules):
        raise RulesError("The file gives another board or fleet than the flags do: leave them out.")
    try:
        result = true_odds(chart, hider=hider or "random")
    except RulesError as error:
        if chart.open_hits and is_grid(text, chart.rules.size):
            raise RulesError(f"{error} If a ship is sunk, mark its wreck with #.") from None
        raise
    best = [str(cell) for cell in result.best]
    if as_json:
        counted = {"size": chart.rules.size, "exact": result.exact, "layouts": result.layouts}
        weighed = {"hider": hider} if hider == "people" else {}
        click.echo(json.dumps(counted | {"odds": result.grid, "best": best} | weighed))
        return
    if file is None:
        click.echo("The empty board. For a position, give a FILE, or - for standard input.")
    click.echo(draw_odds(chart, result, letters or "rows"))
    click.echo(ODDS_KEY)
    click.echo(f"Exact, over {result.layouts:,} layouts." if result.exact else "An estimate.")
    if hider == "people":
        click.echo("Layouts are weighed by how people hide their ships.")
    others = f" (as good: {' '.join(best[1:])})" if len(best) > 1 else ""
    click.echo(tell_best(result, result.best) + others)


@click.command()
@click.argument(
    "mode", type=click.Choice(tuple(BOARDS), case_sensitive=False), required=False, metavar="[MODE]"
)
@rule_options
@_hider_option("people", "random")
@_letters_option
@click.option("--advice/--no-advice", default=None, help="Hide it to enter a game for review.")
@display_options
def advise(
    mode: str | None,
    options: Options,
    hider: "Hider | None",
    letters: Letters | None,
    advice: bool | None,
    display: Display,
) -> None:
    """Get the best shots for a game on paper or on a phone.

    MODE is a mode of play, or a board of the phone game: phone8, phone9 or phone10. The position
    is kept, and goes on next time unless you name other rules.
    """
    from ..coach.adviser import Adviser
    from ..coach.adviser_saving import board_under, load_adviser
    from ..plain.adviser import advise as advise_plainly

    store = Store()
    board = BOARDS[mode or "classic"]
    if options.salvo or board.defaults.salvo:
        raise RulesError(
            "The adviser cannot follow Salvo: it needs each shot's answer before it picks the next."
        )
    adviser = Adviser(board.rules(replace(options, duel=options.shoot_again)))
    is_named = mode is not None or options != Options()
    adviser = (board_under(adviser.rules, store) if is_named else load_adviser(store)) or adviser
    if advice is not None:
        adviser = replace(adviser, hides_advice=not advice)
    adviser = replace(adviser, hider=hider or adviser.hider, letters=letters or adviser.letters)
    if display.plain:
        advise_plainly(adviser, store, boards=display.boards)
    else:
        from ..tui.screens.adviser import AdviserScreen  # loads Textual

        open_app(store, lambda context: AdviserScreen(context, adviser))
