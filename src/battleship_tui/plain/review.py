"""A game's review as lines of text."""

from textwrap import fill

from ..coach.review import Review
from ..coach.story import Story
from ..engine.modes import MODES, Mode
from ..saves.record import Record
from ..text import review as sentences
from ..text.hint import PEOPLES_STYLE
from ..text.reasons import tell_reason
from ..text.story import tell_story
from ..text.tables import aligned
from ..text.wording import cell_name, tell_chance, title

_INDENT = " " * 6


def write_review(
    record: Record, seat: int, review: Review, width: int, story: Story | None = None
) -> str:
    """Return a review as text: a duel's story, the verdict, its figures and a table of the shots.

    Lines are wrapped between words, to at most `width` characters.
    """
    lines = [title(record), *(tell_story(story) if story else ())]
    lines.append(sentences.tell_verdict(record, seat, review))
    if review.efficiency is not None:
        lines.append(
            f"{sentences.tell_efficiency(review)}. {sentences.tell_avoidable(review)}".rstrip()
        )
        lines.append(sentences.tell_length(record, seat, review))
        lines.append(PEOPLES_STYLE if review.hider == "people" else "")
    if review.steps:
        lines += _table(record, review, width)
    if review.efficiency is not None and review.worst:
        lines.append(sentences.tell_grades(review))
        lines.append(f"Worst shots: {', '.join(str(index + 1) for index in review.worst)}.")
    return "\n".join(_wrapped(line, width) for line in lines if line)


def _wrapped(line: str, width: int) -> str:
    """Wrap a line between words. An indented line stays indented all the way down."""
    return fill(line, width, subsequent_indent=_INDENT if line.startswith(_INDENT) else "")


def _table(record: Record, review: Review, width: int) -> list[str]:
    """Return the lines of the table of shots. A poor shot has its reason on a line under it."""
    mode = MODES[record.mode]
    rows = _slip_rows(review, mode) if review.is_lesson else _cost_rows(review, mode)
    heading, *table = aligned(rows, width)
    lines = [heading]
    for line, step in zip(table, review.steps, strict=True):
        lines.append(line)
        if step.reason:
            lines.append(_INDENT + tell_reason(step.reason, mode))
    return lines


def _cost_rows(review: Review, mode: Mode) -> list[tuple[str, ...]]:
    """Return the headings, and each shot beside the best one, with its grade and its cost."""
    rows: list[tuple[str, ...]] = [("Shot", "Fired", "Answer", "Best", "Grade", "Cost")]
    for index, step in enumerate(review.steps):
        fired, best = (tell_chance(step.judgement.odds, c, mode) for c in (step.cell, step.advised))
        grade = "best!" if step.is_praised else review.grades[index] or "-"
        rows.append(
            (str(index + 1), fired, step.shot.answer, best, grade, sentences.tell_cost(step))
        )
    return rows


def _slip_rows(review: Review, mode: Mode) -> list[tuple[str, ...]]:
    """Return the headings, and each shot of a lesson, which goes by neither odds nor costs."""
    shots = (
        (str(number), cell_name(step.cell, mode), step.shot.answer, step.grade)
        for number, step in enumerate(review.steps, start=1)
    )
    return [("Shot", "Fired", "Answer", "Grade"), *shots]
