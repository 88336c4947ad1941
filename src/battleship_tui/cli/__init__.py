"""The `battleship` command. Each subcommand imports what it needs only when it runs."""

import os
import sys
from io import TextIOWrapper

import click

from ..engine import BattleshipError
from . import analysis, history, playing
from .options import ascii_option

_BAD_INPUT = 2


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="battleship-tui")
@ascii_option
@click.pass_context
def battleship(context: click.Context, ascii_only: bool) -> None:
    """Battleship in the terminal. With no command, it opens the menu."""
    if context.invoked_subcommand is None:
        playing.open_menu(ascii_only)


for _command in (*playing.COMMANDS, *analysis.COMMANDS, *history.COMMANDS):
    battleship.add_command(_command)


def main() -> None:
    """Run the command. Whatever it refuses becomes one line on standard error, and status 2."""
    # The odds use small matrices, on which numpy's threads only get in each other's way.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if isinstance(sys.stdin, TextIOWrapper) and isinstance(sys.stdout, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        battleship.main(prog_name="battleship", standalone_mode=False)
    except click.Abort:  # Ctrl+C, or the end of a plain game's input
        return
    except click.ClickException as error:
        _refuse(error.format_message())
    except BattleshipError as error:
        _refuse(str(error))


def _refuse(message: str) -> None:
    # The message may quote a file name or a flag, which must not be able to steer the terminal.
    text = "".join(char if char.isprintable() else "?" for char in " ".join(message.split()))
    click.echo(f"Error: {text}", err=True)
    sys.exit(_BAD_INPUT)
