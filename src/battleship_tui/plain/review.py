"""A game's review as lines of text."""

from ..coach.choice import SERIOUS
from ..coach.review import Review
from ..engine.modes import MODES
from ..saves.record import Record
from ..text import review as sentences
from ..text.reasons import tell_reason
from ..text.tables import aligned
from ..text.wording import tell_chance, title


def write_review(record: Record, seat: int, review: Review, width: int) -> str:
    """The verdict and its figures, a table of the shots, and the habits."""
    lines = [title(record), sentences.tell_verdict(record, seat, review)]
    if review.steps:
        lines += [sentences.tell_figures(review), sentences.tell_hider(review)]
        lines += _table(record, seat, review, width)
        lines += [sentences.tell_grades(review), sentences.tell_praise(review)]
    if review.worst:
        lines.append(f"Worst shots: {', '.join(str(index + 1) for index in review.worst)}.")
    return "\n".join(filter(None, lines + sentences.tell_habits(review)))


def _table(record: Record, seat: int, review: Review, width: int) -> list[str]:
    """A serious slip has its reason under it, as have the worst. The rest count in the habits."""
    mode = MODES[record.mode]
    rows = [("Shot", "Fired", "Answer", "Best", "Grade", "Cost")]
    for index, step in enumerate(review.steps):
        fired, best = (tell_chance(step.judgement.odds, c, mode) for c in (step.cell, step.advised))
        grade = "best!" if step.is_praised else review.grades[index] or "-"
        rows.append(
            (str(index + 1), fired, step.shot.answer, best, grade, sentences.tell_cost(step))
        )
    heading, *table = aligned(rows, width)
    lines = [heading]
    for index, step in enumerate(review.steps):
        lines.append(table[index])
        if step.reason and (step.grade in SERIOUS or index in review.worst):
            lines.append(f"      {tell_reason(step.reason, mode, own=seat == 0)}")
    return lines
