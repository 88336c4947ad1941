"""The commands that play a game."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

import click

from ..engine.modes import MODES, Options
from ..plain import game as plain_game
from ..plain.setup import Setup
from ..play import launch, memory
from ..play.challenge import Challenge
from ..play.local import OPPONENTS, LocalSession, next_seed
from ..play.session import Session
from ..saves.store import Store
from ..text.nemesis import FORGOTTEN
from ..tui.screens.routes import Play
from .options import MODE, ascii_option, name_option, plain_option, rule_options
from .terminal import has_terminal, open_app


@click.command()
@click.argument("mode", type=MODE, default="classic", metavar="[MODE]")
@rule_options
@click.option("--opponent", type=click.Choice(OPPONENTS, case_sensitive=False), help="For a duel.")
@click.option("--names", metavar="A,B", help="The names of two friends at this keyboard.")
@click.option("--marks/--no-marks", default=None, help="Whether misses are marked (solo).")
@click.option("--reveal/--no-reveal", default=None, help="Whether the ships are shown (solo).")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same boards.")
@plain_option
@ascii_option
def play(
    mode: str,
    options: Options,
    opponent: str | None,
    names: str | None,
    reveal: bool | None,
    seed: int | None,
    plain: bool,
    ascii_only: bool,
) -> None:
    """Go straight into a game.

    MODE is quick, hunt, fleet or solitaire (solo); classic, salvo or russian (duels); or custom.
    """
    if names is not None:
        if opponent not in (None, "friend"):
            raise click.UsageError("--names is for a game with --opponent friend.")
        opponent = "friend"
    options = replace(options, duel=True) if opponent else options
    interactive = plain or not has_terminal()
    setup = Setup(MODES[mode], options, reveal, interactive)
    setup.check()
    with suppress(EOFError):
        session = LocalSession.start(
            Store(),
            mode,
            setup.ask_rules(),
            opponent=opponent,
            seed=next_seed(seed),
            names=_two_names(names),
        )
        if setup.ask_reveal():
            session.reveal()
        _run(session, plain, ascii_only, setup)


@click.command()
@click.argument("game_id", type=int, required=False, metavar="[ID]")
@plain_option
@ascii_option
def resume(game_id: int | None, plain: bool, ascii_only: bool) -> None:
    """Go on with an unfinished game: the last one played, or ID."""
    _run(launch.resume(Store(), game_id), plain, ascii_only)


@click.command()
@plain_option
@ascii_option
def daily(plain: bool, ascii_only: bool) -> None:
    """Play today's board, the same for everyone."""
    _run(launch.daily(Store(), date.today()), plain, ascii_only)


@click.command()
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@plain_option
@ascii_option
def challenge(code: tuple[str, ...], plain: bool, ascii_only: bool) -> None:
    """Play the board that a friend's code stands for."""
    _run(launch.challenge(Store(), Challenge.parse(" ".join(code))), plain, ascii_only)


@click.command()
@click.argument("mode", type=MODE, default="classic", metavar="[MODE]")
@rule_options
@click.option("--bind", metavar="ADDRESS", help="Listen on this address only.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes a free one.")
@name_option
@plain_option
@ascii_option
def host(
    mode: str,
    options: Options,
    bind: str | None,
    port: int | None,
    name: str,
    plain: bool,
    ascii_only: bool,
) -> None:
    """Host a duel over the network, and get a code to send.

    MODE is classic, salvo, russian or custom.
    """
    from ..play import remote  # loads websockets

    rules = MODES[mode].rules(replace(options, duel=True))
    session = remote.host(Store(), mode, rules, name=name, bind=bind, port=port)
    click.echo(f"Join code: {session.match.code}")
    _run(session, plain, ascii_only)


@click.command()
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@click.option("--via", metavar="HOST:PORT", help="Dial this instead of the code's address.")
@name_option
@plain_option
@ascii_option
def join(code: tuple[str, ...], via: str | None, name: str, plain: bool, ascii_only: bool) -> None:
    """Join a friend's duel with their code."""
    from ..play import remote  # loads websockets

    _run(remote.join(Store(), " ".join(code), name=name, via=via), plain, ascii_only)


@click.command()
def forget() -> None:
    """Make Nemesis forget your games. They stay in the history."""
    memory.forget(Store())
    click.echo(FORGOTTEN)


COMMANDS = (play, resume, daily, challenge, host, join, forget)


def _two_names(text: str | None) -> tuple[str, str]:
    names = (text or ",").split(",")
    if len(names) != 2:
        raise click.UsageError("Give two names with a comma between them, as in --names Ada,Bo.")
    return names[0], names[1]


def _run(session: Session, plain: bool, ascii_only: bool, setup: Setup | None = None) -> None:
    if plain or not has_terminal():
        with suppress(EOFError):
            plain_game.play(session, setup)
    else:
        open_app(session.store, Play(session), ascii_only=ascii_only)
