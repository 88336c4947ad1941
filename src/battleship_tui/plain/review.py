"""A game's review as lines of text."""

from ..coach.review import Review
from ..engine.modes import MODES
from ..saves.record import Record
from ..text.reasons import tell_reason
from ..text.review import tell_lessons, tell_review
from ..text.tables import aligned
from ..text.wording import tell_chance, title


def write_review(record: Record, review: Review, width: int) -> str:
    """A table of the shots, with a reason under each poor one, and then the summary."""
    mode = MODES[record.mode]
    rows = [("Shot", "Fired", "Answer", "Best", "Grade", "Cost")]
    for number, (step, grade) in enumerate(zip(review.steps, review.grades, strict=True), start=1):
        fired, best = (tell_chance(step.odds, cell, mode) for cell in (step.shot.cell, step.best))
        cost = f"{step.cost:.2f}" if round(step.cost, 2) else ""
        rows.append((str(number), fired, step.shot.answer, best, grade or "-", cost))
    heading, *table = aligned(rows, width)
    lines = [title(record), heading]
    for line, step in zip(table, review.steps, strict=True):
        lines.append(line)
        if step.reason:
            lines.append(f"      {tell_reason(step.reason, mode)}")
    lines += tell_review(review)
    if review.worst:
        lines.append(f"Worst shots: {', '.join(str(index + 1) for index in review.worst)}.")
    return "\n".join(lines + tell_lessons(review))
