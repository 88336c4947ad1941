"""The commands that start or resume a game."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import date

import click

from ..engine.modes import MODES, Options
from ..plain import game as plain_game
from ..plain import puzzle as plain_puzzle
from ..plain import voyage as plain_voyage
from ..plain.prompts import tell_notice
from ..plain.setup import Setup
from ..play import launch, memory
from ..play.challenge import Challenge
from ..play.local import OPPONENTS, LocalSession, next_seed
from ..play.puzzle import PuzzleSession
from ..saves.store import Store
from ..text.nemesis import FORGOTTEN
from ..text.voyage import draw_stars
from ..voyage.sailing import sail
from ..voyage.scoring import collect_stars
from ..voyage.stages import STAGES, stage_numbered
from ..voyage.stars import kept_stars, waiting_stage
from .full_screen import open_app
from .options import MODE, Display, display_options, name_option, rule_options


@click.command()
@click.argument("mode", type=MODE, default="classic", metavar="[MODE]")
@rule_options
@click.option("--opponent", type=click.Choice(OPPONENTS, case_sensitive=False), help="For a duel.")
@click.option("--names", metavar="A,B", help="The names of two friends at this keyboard.")
@click.option("--marks/--no-marks", default=None, help="Whether misses are marked (solo).")
@click.option("--reveal/--no-reveal", default=None, help="Whether the ships are shown (solo).")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same boards.")
@display_options
def play(
    mode: str,
    options: Options,
    opponent: str | None,
    names: str | None,
    reveal: bool | None,
    seed: int | None,
    display: Display,
) -> None:
    """Go straight into a game.

    MODE is quick, hunt, fleet or solitaire (solo); classic, salvo or russian (duels); or custom.
    """
    if names is not None:
        if opponent not in (None, "friend"):
            raise click.UsageError("--names is for a game with --opponent friend.")
        opponent = "friend"
    options = replace(options, duel=True) if opponent else options
    setup = Setup(MODES[mode], options, reveal, interactive=display.plain)
    setup.check()
    session = LocalSession.start(
        Store(),
        mode,
        setup.ask_rules(),
        opponent=opponent,
        seed=next_seed(seed),
        names=_two_names(names),
    )
    session.count_as_aided_if_seen()
    if setup.ask_reveal():
        session.reveal()
    run_session(session, display, setup)


@click.command()
@click.argument("label", required=False, metavar="[ID]")
@click.option("--via", metavar="HOST:PORT", help="The new address of a network game's host.")
@display_options
def resume(label: str | None, via: str | None, display: Display) -> None:
    """Go on with a game or a puzzle: the last one played, or ID from the history."""
    if via is None:
        run_session(launch.resume(Store(), label), display)
    else:
        from ..play import remote  # loads websockets

        run_session(remote.resume_via(Store(), label, via), display)


@click.command()
@click.argument("number", type=click.IntRange(1, len(STAGES)), required=False, metavar="[STAGE]")
@click.option("--json", "as_json", is_flag=True, help="Print the stages and their stars.")
@display_options
def voyage(number: int | None, as_json: bool, display: Display) -> None:
    """Earn stars from a first game to Nemesis. STAGE, a number, plays that stage."""
    store = Store()
    if as_json:
        rows = [
            {"number": s.number, "name": s.name, "mode": s.mode, "opponent": s.opponent}
            | {"lesson": s.is_lesson, "stars": stars}
            for s, stars in collect_stars(store).items()
        ]
        click.echo(json.dumps({"stages": rows}))
    elif number:
        run_session(sail(store, STAGES[number - 1]), display)
    elif display.plain:
        for stage, stars in collect_stars(store).items():
            click.echo(f"{draw_stars(stars)} {stage.title}")
        click.echo(f"To go on: battleship voyage {waiting_stage(kept_stars(store)).number}")
    else:
        from ..tui.screens.voyage.screen import VoyageScreen  # loads Textual

        open_app(store, VoyageScreen)


@click.command()
@display_options
def daily(display: Display) -> None:
    """Play today's board, the same for everyone."""
    run_session(launch.daily(Store(), date.today()), display)


@click.command()
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@display_options
def challenge(code: tuple[str, ...], display: Display) -> None:
    """Play the board that a friend's code stands for."""
    run_session(launch.challenge(Store(), Challenge.parse(" ".join(code))), display)


@click.command()
@click.argument("mode", type=MODE, default="classic", metavar="[MODE]")
@rule_options
@click.option("--bind", metavar="ADDRESS", help="Listen on this address only.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes a free one.")
@name_option
@display_options
def host(
    mode: str,
    options: Options,
    bind: str | None,
    port: int | None,
    name: str,
    display: Display,
) -> None:
    """Host a duel over the network, and get a code to send.

    MODE is classic, salvo, russian or custom.
    """
    from ..play import remote  # loads websockets

    rules = MODES[mode].rules(replace(options, duel=True))
    session = remote.host(Store(), mode, rules, name=name, bind=bind, port=port)
    first, *others = session.invitations
    click.echo(f"Join code: {first}")
    if display.plain:
        click.echo(f"It leads to {first.place}. {first.caveat}".strip())
        for other in others:
            click.echo(f"For a friend who reaches you at {other.place}: {other}")
    run_session(session, display)


@click.command()
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@click.option("--via", metavar="HOST:PORT", help="Dial this instead of the code's address.")
@name_option
@display_options
def join(code: tuple[str, ...], via: str | None, name: str, display: Display) -> None:
    """Join a friend's duel with their code."""
    from ..play import remote  # loads websockets

    run_session(remote.join(Store(), " ".join(code), name=name, via=via), display)


@click.command()
def forget() -> None:
    """Make Nemesis forget your games. They stay in the history."""
    memory.forget(Store())
    click.echo(FORGOTTEN)


def _two_names(text: str | None) -> tuple[str, str]:
    """Split the value of `--names`. Without the flag, both names are empty."""
    names = (text or ",").split(",")
    if len(names) != 2:
        raise click.UsageError("Give two names with a comma between them, as in --names Ada,Bo.")
    return names[0], names[1]


def run_session(session: launch.AnySession, display: Display, setup: Setup | None = None) -> None:
    """Play a game or a puzzle, in plain mode or in the full-screen app.

    `setup` has the questions that plain mode asks before a rematch.
    """
    if not display.plain:
        open_app(session.store, lambda context: context.screen_for(session))
    elif stage := stage_numbered(session.stage):
        plain_voyage.play(stage, session, boards=display.boards)
    elif isinstance(session, PuzzleSession):
        with suppress(EOFError):
            plain_puzzle.play(session, boards=display.boards)
        session.close()
        tell_notice(session.store)
    else:
        plain_game.play(session, setup, boards=display.boards)
