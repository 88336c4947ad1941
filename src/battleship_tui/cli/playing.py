"""The commands that play a game."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

import click

from ..engine import RulesError
from ..engine.modes import MODES, Options
from ..saves.record import OPPONENTS
from .options import MODE, ascii_option, name_option, plain_option, rule_options
from .terminal import has_terminal

if TYPE_CHECKING:
    from ..play.session import Session


@click.command()
@click.argument("mode", type=MODE, default="classic", metavar="[MODE]")
@rule_options
@click.option("--opponent", type=click.Choice(OPPONENTS, case_sensitive=False), help="For a duel.")
@click.option("--marks/--no-marks", default=None, help="Whether misses are marked (solo).")
@click.option("--reveal/--no-reveal", default=None, help="Whether the ships are shown (solo).")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same boards.")
@plain_option
@ascii_option
def play(
    mode: str,
    options: Options,
    opponent: str | None,
    reveal: bool | None,
    seed: int | None,
    plain: bool,
    ascii_only: bool,
) -> None:
    """Go straight into a game.

    MODE is quick, hunt, fleet or solitaire (solo); classic, salvo or russian (duels); or custom.
    """
    from ..plain.setup import Setup
    from ..play.session import next_seed
    from ..saves.store import Store

    options = replace(options, duel=True) if opponent else options
    if reveal and (options.duel or MODES[mode].defaults.duel):
        raise RulesError("Ships can be revealed only in a solo game.")
    interactive = plain or not has_terminal()
    setup = Setup(Store(), MODES[mode], options, opponent, reveal, interactive)
    setup.check()
    with suppress(EOFError):
        _run(setup.start(next_seed(seed)), plain, ascii_only, setup.start)


@click.command()
@click.argument("game_id", type=int, required=False, metavar="[ID]")
@plain_option
@ascii_option
def resume(game_id: int | None, plain: bool, ascii_only: bool) -> None:
    """Go on with an unfinished game: the last one played, or ID."""
    from ..play import launch
    from ..saves.store import Store

    _run(launch.resume(Store(), game_id), plain, ascii_only)


@click.command()
@plain_option
@ascii_option
def daily(plain: bool, ascii_only: bool) -> None:
    """Play today's board, the same for everyone."""
    from ..play import launch
    from ..saves.store import Store

    _run(launch.daily(Store(), date.today()), plain, ascii_only)


@click.command()
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@plain_option
@ascii_option
def challenge(code: tuple[str, ...], plain: bool, ascii_only: bool) -> None:
    """Play the board that a friend's code stands for."""
    from ..play import launch
    from ..play.challenge import Challenge
    from ..saves.store import Store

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
    from ..play import remote
    from ..saves.store import Store

    rules = MODES[mode].rules(replace(options, duel=True))
    session = remote.host(Store(), mode, rules, name=name, bind=bind, port=port)
    click.echo(f"Join code: {session.code}")
    _run(session, plain, ascii_only)


@click.command()
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@click.option("--via", metavar="HOST:PORT", help="Dial this instead of the code's address.")
@name_option
@plain_option
@ascii_option
def join(code: tuple[str, ...], via: str | None, name: str, plain: bool, ascii_only: bool) -> None:
    """Join a friend's duel with their code."""
    from ..play import remote
    from ..saves.store import Store

    _run(remote.join(Store(), " ".join(code), name=name, via=via), plain, ascii_only)


COMMANDS = (play, resume, daily, challenge, host, join)


def _run(
    session: "Session",
    plain: bool,
    ascii_only: bool,
    start_next: "Callable[[int], Session] | None" = None,
) -> None:
    if plain or not has_terminal():
        from ..plain.game import play

        with suppress(EOFError):
            play(session, start_next)
    else:
        from ..tui.app import BattleshipApp

        ascii_only |= click.get_current_context().find_root().params["ascii_only"]
        BattleshipApp(session.slot.store, session, ascii_only=ascii_only).run()
