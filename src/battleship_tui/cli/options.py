"""The flags and arguments that several commands share."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import wraps
from typing import Any, NamedTuple

import click

from ..engine import Rules
from ..engine.lists import parse_lengths
from ..engine.modes import MODES, Options
from .streams import has_terminal, print_ascii

MODE = click.Choice(tuple(MODES), case_sensitive=False)

Command = Callable[..., None]

ascii_option = click.option(
    "--ascii",
    is_flag=True,
    expose_value=False,
    callback=lambda _, __, wanted: print_ascii() if wanted else None,
    help="Draw boards in ASCII.",
)
plain_option = click.option(
    "--plain",
    is_flag=True,
    callback=lambda _, __, wanted: wanted or not has_terminal(),
    help="Play line by line. Type help to see the commands.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
name_option = click.option("--name", default="", help="What the other player sees you as.")
mode_option = click.option("--mode", type=MODE, default="classic", show_default=True)

_RULE_FLAGS = (
    click.option("--size", type=int, metavar="N", help="The board's side, 2 to 26."),
    click.option("--ship-length", type=int, metavar="N", help="The length of every ship."),
    click.option("--ships", type=int, metavar="N", help="The number of ships, 1 to 100."),
    click.option("--lengths", type=parse_lengths, metavar="5,4,3,3,2", help="Each ship's length."),
    click.option("--max-shots", type=int, metavar="N", help="A shot limit (solo)."),
    click.option("--touch/--no-touch", default=None, help="Whether ships may touch."),
    click.option("--salvo", is_flag=True, default=None, help="A shot for each ship afloat (duel)."),
    click.option("--shoot-again", is_flag=True, default=None, help="A hit shoots again (duel)."),
    click.option(
        "--sunk",
        type=click.Choice(("reveal", "name"), case_sensitive=False),
        help="Whether a sinking shows the ship's cells, or tells only its length.",
    ),
)


def rule_options(command: Command) -> Command:
    """Give a command the rule flags, which reach it as one argument, `options`."""

    @wraps(command)
    def gather(**values: Any) -> None:
        chosen = {field.name: values.pop(field.name, None) for field in fields(Options)}
        command(options=Options(**chosen), **values)

    for flag in reversed(_RULE_FLAGS):
        flag(gather)
    return gather


class Display(NamedTuple):
    """How a game is shown: in `plain` mode or the full-screen app, and with `boards` or without."""

    plain: bool
    boards: bool


def display_options(command: Command) -> Command:
    """Give a command the flags for how a game is shown, which reach it as `display`."""

    @plain_option
    @click.option("--no-boards", is_flag=True, help="Plain, for a screen reader: draw no boards.")
    @ascii_option
    @wraps(command)
    def gather(plain: bool, no_boards: bool, **values: Any) -> None:
        command(display=Display(plain or no_boards, not no_boards), **values)

    return gather


def rules_from_flags(mode: str, options: Options) -> Rules:
    """Return the rules for a command that names no opponent.

    `--salvo` and `--shoot-again` exist only in duels, so either of them asks for a duel's rules.
    """
    duel = options.salvo or options.shoot_again
    return MODES[mode].rules(replace(options, duel=duel))
