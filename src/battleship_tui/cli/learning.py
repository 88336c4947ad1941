"""The `review` and `practice` commands."""

import json
import re
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..engine.modes import MODES
from ..play.local import next_seed
from ..saves.export import read_record
from ..saves.games import Games
from ..saves.record import Record
from ..saves.store import Store
from ..text.reasons import tell_reason
from .files import read_file
from .full_screen import open_app
from .options import ascii_option, json_option, plain_option
from .streams import line_width

if TYPE_CHECKING:  # it loads numpy
    from ..coach.review import Review
    from ..odds.chances import Hider


@click.command()
@click.argument("game", metavar="ID|FILE")
@click.option(
    "--hider",
    type=click.Choice(["random", "people"], case_sensitive=False),
    help="Who hid the fleet. By default, what the game says.",
)
@click.option(
    "--side",
    type=click.Choice(["mine", "theirs"], case_sensitive=False),
    default="mine",
    help="Whose shots to review, in a duel.",
)
@json_option
def review(game: str, hider: "Hider | None", side: str, as_json: bool) -> None:
    """Grade a game shot by shot, and tell where the shots went."""
    from ..coach.grading import review_game  # loads numpy
    from ..coach.story import story_of
    from ..plain.review import write_review

    store = Store()
    game_id = int(game) if game.isdecimal() and len(game) < 20 else None
    if re.fullmatch("[Pp][0-9]+", game) and not Path(game).exists():
        raise click.UsageError(f"{game} is a puzzle, and only a game has a review.")
    if game_id is None:
        with click.File("rb").convert(game, None, None) as file:
            record = read_record(read_file(file))
    else:
        record, _ = Games(store).load(game_id)
        if not record.game.outcome:  # reviewing it would give a hint that is not on record
            raise click.UsageError(f"Game {game_id} is not over: finish it with resume first.")
    seat = 0 if side == "mine" else 1
    if seat not in record.game.rules.seats:
        raise click.UsageError("A solo game has no other side.")
    with click.progressbar(
        length=record.game.tries[seat],
        label="Reviewing",
        hidden=not sys.stderr.isatty(),
        file=sys.stderr,
    ) as bar:
        result = review_game(
            record, seat, store, game_id, hider=hider, progress=lambda _: bar.update(1)
        )
    story = story_of(record)
    if as_json:
        win_chance = story.chances_of(seat) if story else None
        click.echo(json.dumps(_review_data(record, seat, result) | {"win_chance": win_chance}))
    else:
        click.echo(write_review(record, seat, result, line_width(), story))


@click.command()
@click.option("--seed", type=int, metavar="N", help="The same number gives the same positions.")
@plain_option
@ascii_option
def practice(seed: int | None, plain: bool) -> None:
    """Find the best shot in ten positions, your own worst first."""
    from ..plain.practice import practise

    store, seed = Store(), next_seed() if seed is None else seed
    if plain:
        practise(store, seed)
    else:
        from ..tui.screens.practice import PracticeScreen  # loads Textual

        open_app(store, lambda context: PracticeScreen(context, seed))


def _review_data(record: Record, seat: int, review: "Review") -> dict[str, object]:
    """Return a review as `review --json` prints it."""
    from ..text.review import tell_verdict  # loads numpy

    return {
        "verdict": tell_verdict(record, seat, review),
        "hider": review.hider,
        "efficiency": review.efficiency,
        "hits": review.hits,
        "expected_hits": review.expected_hits,
        "worst": [index + 1 for index in review.worst],
        "account": asdict(review.account) | {"luck": review.account.luck},
        "shots": [
            {
                "cell": str(step.shot.cell),
                "answer": step.shot.answer,
                "odds": step.taken,
                "best": str(step.likeliest),
                "best_odds": step.on_offer,
                "exact": step.judgement.odds.exact,
                "grade": grade,
                "cost": step.cost,
                "cost_exact": step.judgement.exact,
                "advised": str(step.advised),
                "praised": step.is_praised,
                "reason": step.reason and tell_reason(step.reason, MODES[record.mode]),
            }
            for step, grade in zip(review.steps, review.grades, strict=True)
        ],
    }
