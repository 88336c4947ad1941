"""The commands that work out odds: for a position, a bot, or a game that was played."""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, BinaryIO, TypeVar

import click

from ..engine import Chart, Fleet, NotationError, Rules
from ..engine.modes import MODES, Options
from ..engine.notation import read_lines
from ..engine.record import LEVELS, Record
from .options import json_option, line_width, mode_option, read_file, read_text, rule_options

if TYPE_CHECKING:
    from ..review import Review

_T = TypeVar("_T")
_DEFAULT_GAMES = 100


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
    from ..wording import tell_chance

    chart = Chart.parse(read_text(file) if file else "", _one_ocean(mode, options))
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
    from ..arena import run, summary
    from ..wording import counted

    if games and layouts:
        raise click.UsageError("Give --games or --layouts, not both.")
    if options.max_shots is not None:
        raise click.UsageError("The arena plays every board to the end, so it has no shot limit.")
    rules = _one_ocean(mode, options)
    fleets: list[Fleet | None] = [None] * (games or _DEFAULT_GAMES)
    if layouts:
        fleets = read_lines(read_text(layouts), lambda line: Fleet.parse(line, rules))
        if not fleets:
            raise NotationError("The layouts file has no fleet in it.")
    bouts = _with_progress(run(bot, rules, fleets, seed, jobs), len(fleets), "Playing")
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


@click.command()
@click.argument("game", metavar="ID|FILE")
@json_option
def review(game: str, as_json: bool) -> None:
    """Grade a game shot by shot, and tell skill from luck."""
    from ..review import Review, steps
    from ..store import Store

    store, game_id = Store(), int(game) if game.isdecimal() and len(game) < 20 else None
    if game_id is None:
        with click.File("rb").convert(game, None, None) as file:
            record = Record.from_json(read_file(file))
    else:
        record, _ = store.load(game_id)
        if not record.game.outcome:  # its odds would be a hint that is not on record
            raise click.UsageError(f"Game {game_id} is not over: finish it with resume first.")
    result = Review(tuple(_with_progress(steps(record.game), record.game.tries[0], "Reviewing")))
    if game_id is not None:
        store.keep_skill(game_id, result.skill)
    click.echo(json.dumps(_review_data(result)) if as_json else _review_text(record, result))


COMMANDS = (odds, arena, review)


def _one_ocean(mode: str, options: Options) -> Rules:
    """Rules for a command with no opponent to name, where a duel's flag alone makes a duel."""
    duel = options.salvo or options.shoot_again
    return MODES[mode].rules(replace(options, duel=duel))


def _with_progress(work: Iterable[_T], length: int, label: str) -> list[_T]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(work, length, label, hidden=hidden, file=sys.stderr) as bar:
        return list(bar)


def _histogram(lengths: list[int], lines: int = 14, width: int = 50) -> str:
    step = (max(lengths) - min(lengths)) // lines + 1
    counts = Counter(length // step for length in lengths)
    rows = []
    for band in range(min(counts), max(counts) + 1):
        label = f"{band * step}-{band * step + step - 1}" if step > 1 else str(band)
        bar = "#" * round(width * counts[band] / max(counts.values()))
        rows.append(f"{label:>7} {counts[band]:>6} {bar}")
    return "\n".join(["  shots  games", *rows])


def _review_data(review: "Review") -> dict[str, object]:
    return {
        "skill": review.skill,
        "hits": review.hits,
        "expected_hits": review.expected_hits,
        "worst": [index + 1 for index in review.worst],
        "shots": [
            {
                "cell": str(step.shot.cell),
                "answer": step.shot.answer,
                "odds": step.taken,
                "best": str(step.best),
                "best_odds": step.on_offer,
                "exact": step.odds.exact,
                "grade": grade,
            }
            for step, grade in zip(review.steps, review.grades, strict=True)
        ],
    }


def _review_text(record: Record, review: "Review") -> str:
    from ..tables import aligned
    from ..wording import tell_chance, tell_review, title

    mode = MODES[record.mode]
    rows = [("Shot", "Fired", "Answer", "Best", "Grade")]
    for number, (step, grade) in enumerate(zip(review.steps, review.grades, strict=True), start=1):
        fired, best = (tell_chance(step.odds, cell, mode) for cell in (step.shot.cell, step.best))
        rows.append((str(number), fired, step.shot.answer, best, grade or "-"))
    worst = [f"Worst shots: {', '.join(str(n + 1) for n in review.worst)}."] if review.worst else []
    return "\n".join([title(record), *aligned(rows, line_width()), *tell_review(review), *worst])
