"""The `puzzle` and `solve` commands."""

import json
import sys
from datetime import date
from functools import partial

import click

from ..engine import BattleshipError, NotationError
from ..engine.lists import parse_lengths
from ..engine.modes import Options
from ..notation.links import find_link, write_link
from ..notation.puzzle import read_puzzle, write_puzzle
from ..play.local import next_seed
from ..play.puzzle import PuzzleSession
from ..puzzle import solving
from ..puzzle.deductions import DIFFICULTIES, Difficulty
from ..puzzle.flaws import explain_flaw
from ..puzzle.making import Recipe, puzzle_rules
from ..puzzle.puzzle import Puzzle
from ..saves.store import Store
from ..text.deductions import cell_names, hint_name, tell_step
from ..text.puzzle import CHECKING, MAKING, tell_solutions
from .files import read_text
from .full_screen import open_app
from .options import Display, display_options, json_option
from .playing import run_session
from .streams import tell_error

_QUICK_TO_MAKE = 10  # the largest board whose puzzle takes no noticeable time
_lengths_option = click.option(
    "--lengths", type=parse_lengths, metavar="3,2,2,1,1,1", help="Each ship's length."
)


@click.command()
@click.argument("file", required=False)
@click.option("--level", "difficulty", type=click.Choice(DIFFICULTIES, case_sensitive=False))
@click.option("--size", type=int, metavar="N", help="The board's side, 5 to 15.")
@click.option("--ships", type=int, metavar="N", help="The number of ships.")
@click.option("--ship-length", type=int, metavar="N", help="The length of every ship.")
@_lengths_option
@click.option("--seed", type=int, metavar="N", help="The same number gives the same puzzle.")
@click.option("--daily", is_flag=True, help="Today's puzzle, the same for everyone.")
@click.option("--print", "print_only", is_flag=True, help="Write the puzzle as text, and end.")
@click.option("--link", is_flag=True, help="Write the puzzle as a puzz.link link, and end.")
@display_options
def puzzle(
    file: str | None,
    difficulty: Difficulty | None,
    size: int | None,
    ships: int | None,
    ship_length: int | None,
    lengths: tuple[int, ...] | None,
    seed: int | None,
    daily: bool,
    print_only: bool,
    link: bool,
    display: Display,
) -> None:
    """Find a fleet by logic alone, from the counts of its rows and columns.

    FILE holds a puzzle to play, as --print writes it, or is a puzz.link link. Without one, a
    puzzle is made.
    """
    settings = any(value is not None for value in (difficulty, size, ships, ship_length, seed))
    if file and (settings or daily):
        raise click.UsageError(
            "A FILE is a whole puzzle: of the settings, it takes --lengths only."
        )
    if daily and (settings or lengths):
        raise click.UsageError(
            "The daily puzzle is the same for everyone, so it takes no settings."
        )
    store, is_printed = Store(), print_only or link
    if file and is_printed:
        _write(_read(file, lengths), as_text=print_only, as_link=link)
        return
    if file:  # it is checked here, so that a refusal is an error with a status
        given = _read(file, lengths)
        if sys.stderr.isatty():  # a person is waiting, perhaps for seconds
            click.echo(CHECKING, err=True)
        run_session(PuzzleSession.outside(store, given, afresh=display.plain), display)
        return
    if daily:
        make = partial(PuzzleSession.daily, store, date.today())
    else:
        options = Options(size=size, ships=ships, ship_length=ship_length, lengths=lengths)
        difficulty = difficulty or "easy"
        rules = puzzle_rules(difficulty, options)
        recipe = Recipe(difficulty, rules, next_seed() if seed is None else seed)
        make = partial(PuzzleSession.start, store, recipe, afresh=display.plain)
    if is_printed:
        _write(make().attempt.puzzle, as_text=print_only, as_link=link)
    elif display.plain:
        if (size or 0) > _QUICK_TO_MAKE:
            click.echo(MAKING)
        run_session(make(), display)
    else:
        from ..tui.screens.puzzle.making import MakingDialog  # loads Textual

        open_app(store, partial(MakingDialog, make=make))


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@_lengths_option
@click.option("--steps", is_flag=True, help="Also give the deductions, and the level.")
@json_option
def solve(
    files: tuple[str, ...], lengths: tuple[int, ...] | None, steps: bool, as_json: bool
) -> None:
    """Solve puzzles, and say whether each has no solution, one or several.

    Each FILE, or - for standard input, holds one, as puzzle --print writes it. A puzz.link
    link will do in place of a FILE.
    """
    status = 0
    for file in files:
        try:
            given = _read(file, lengths)
        except BattleshipError as error:
            tell_error(f"Error: {error}")
            status = 2
        else:
            if len(files) > 1 and not as_json:
                click.echo(f"{file!r}")
            _answer(given, steps, as_json)
    if status:
        sys.exit(status)


def _read(file: str, lengths: tuple[int, ...] | None) -> Puzzle:
    """Read the puzzle in a file, or in a link given in place of one.

    If that fails, the `NotationError` names the file.
    """
    try:
        if find_link(file) or "://" in file:  # nothing is fetched, since a link holds its puzzle
            return read_puzzle(file, lengths)
        with click.open_file(file, "rb") as opened:
            return read_puzzle(read_text(opened), lengths)
    except OSError as error:
        raise NotationError(f"{file}: {error.strerror}.") from None
    except BattleshipError as error:
        raise NotationError(f"{file}: {error}") from None


def _write(puzzle: Puzzle, *, as_text: bool, as_link: bool) -> None:
    """Print a puzzle as text, as a link, or as both."""
    if as_text:
        click.echo(write_puzzle(puzzle))
    if as_link:
        click.echo(write_link(puzzle))


def _answer(puzzle: Puzzle, with_steps: bool, as_json: bool) -> None:
    """Print how many solutions a puzzle has, and one of them or why there is none.

    `with_steps` adds the deductions that solve it, and the difficulty that they make it.
    """
    solutions = solving.solve(puzzle)
    is_explained = with_steps and solutions.number != 0
    difficulty, steps = solving.explain(puzzle) if is_explained else (None, [])
    reason = explain_flaw(puzzle) if solutions.number == 0 else ""
    if as_json:
        fleet = str(solutions.fleet) if solutions.fleet else None
        answer: dict[str, object] = {"solutions": solutions.number, "fleet": fleet}
        if reason:
            answer["reason"] = reason
        if with_steps:
            answer["level"] = difficulty
            answer["steps"] = [
                {
                    "technique": step.technique.name,
                    "reason": tell_step(step),
                    "ship": cell_names(step.marks.ship),
                    "water": cell_names(step.marks.water),
                }
                for step in steps
            ]
        click.echo(json.dumps(answer))
        return
    for number, step in enumerate(steps, start=1):
        click.echo(f"{number}. {hint_name(step)}: {tell_step(step)}")
    if is_explained:
        click.echo(f"Level: {difficulty}." if difficulty else "The deductions stop there.")
    click.echo(f"{tell_solutions(solutions)} {reason}".strip())
