"""The commands that teach."""

import json
from typing import TYPE_CHECKING

import click

from ..engine.modes import MODES
from ..saves.record import Record
from .options import (
    json_option,
    line_width,
    read_file,
    with_progress,
)

if TYPE_CHECKING:
    from ..coach.review import Review


@click.command()
@click.argument("game", metavar="ID|FILE")
@json_option
def review(game: str, as_json: bool) -> None:
    """Grade a game shot by shot, and tell skill from luck."""
    from ..coach.review import Review, steps
    from ..saves.store import Store

    store, game_id = Store(), int(game) if game.isdecimal() and len(game) < 20 else None
    if game_id is None:
        with click.File("rb").convert(game, None, None) as file:
            record = Record.from_json(read_file(file))
    else:
        record, _ = store.load(game_id)
        if not record.game.outcome:  # its odds would be a hint that is not on record
            raise click.UsageError(f"Game {game_id} is not over: finish it with resume first.")
    result = Review(tuple(with_progress(steps(record.game), record.game.tries[0], "Reviewing")))
    if game_id is not None:
        store.keep_grade(game_id, result.skill, None, None)
    click.echo(json.dumps(_review_data(result)) if as_json else _review_text(record, result))


COMMANDS = (review,)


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
    from ..text.tables import aligned
    from ..text.wording import tell_chance, tell_review, title

    mode = MODES[record.mode]
    rows = [("Shot", "Fired", "Answer", "Best", "Grade")]
    for number, (step, grade) in enumerate(zip(review.steps, review.grades, strict=True), start=1):
        fired, best = (tell_chance(step.odds, cell, mode) for cell in (step.shot.cell, step.best))
        rows.append((str(number), fired, step.shot.answer, best, grade or "-"))
    worst = [f"Worst shots: {', '.join(str(n + 1) for n in review.worst)}."] if review.worst else []
    return "\n".join([title(record), *aligned(rows, line_width()), *tell_review(review), *worst])
