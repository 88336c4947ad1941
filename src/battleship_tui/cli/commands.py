"""The group that holds every command, and the reporting of bad input."""

import sys
from contextlib import suppress

import click

from ..engine import BattleshipError
from . import arena, history, learning, playing, position, puzzle, stats, transfer
from .full_screen import open_app
from .options import ascii_option
from .streams import has_terminal, tell_error

_BAD_INPUT = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> None:
        """Run a command. Plain mode quits by raising `EOFError`, so that is a normal end."""
        with suppress(EOFError):
            super().invoke(ctx)


@click.group(
    cls=_Commands,
    commands=[
        playing.play,
        playing.voyage,
        playing.resume,
        playing.daily,
        playing.challenge,
        playing.host,
        playing.join,
        playing.forget,
        puzzle.puzzle,
        puzzle.solve,
        learning.review,
        learning.practice,
        position.odds,
        position.advise,
        arena.arena,
        history.history,
        stats.stats,
        transfer.export,
        transfer.import_,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="battleship-tui")
@ascii_option
@click.pass_context
def battleship(context: click.Context) -> None:
    """Battleship in the terminal. With no command, it opens the menu."""
    if context.invoked_subcommand is None:
        if not has_terminal():
            raise click.UsageError("The menu needs a terminal. Try: battleship play hunt --plain")
        open_app()


def run() -> None:
    """Run the command line. Bad input gets one line on standard error, and exit status 2."""
    try:
        battleship.main(prog_name="battleship", standalone_mode=False)
    except click.Abort:  # how click passes on Ctrl+C
        raise KeyboardInterrupt from None
    except click.ClickException as error:
        _refuse(error.format_message())
    except BattleshipError as error:
        _refuse(str(error))


def _refuse(message: str) -> None:
    """Print an error on one line, and exit with the status for bad input."""
    tell_error(f"Error: {' '.join(message.split())}")
    sys.exit(_BAD_INPUT)
