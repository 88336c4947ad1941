"""What practice needs of a review, kept as JSON. Whatever cannot be read is worked out again."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from ..engine import BattleshipError, Chart, Location
from ..saves.fields import field, read_json
from ..saves.store import REVIEW_VERSION, Store
from .review import Review

_MOST_MISTAKES = 5  # in one phase of one game


class Phase(StrEnum):
    """The two things that a player does: look for a ship, and sink one that has been hit."""

    SEARCHING = "searching"
    FINISHING = "finishing"

    @staticmethod
    def of(chart: Chart) -> "Phase":
        return Phase.FINISHING if chart.open_hits else Phase.SEARCHING


@dataclass(frozen=True)
class Lesson:
    """What one phase of a game cost in all, and the costs of its shots to practise, by index."""

    lost: float
    mistakes: Mapping[int, float]


def write_lessons(review: Review) -> str:
    lessons = {phase: vars(_lesson(review, phase)) for phase in Phase}
    return json.dumps({"version": REVIEW_VERSION} | lessons)


def kept_lessons(store: Store, game_id: int) -> dict[Phase, Lesson]:
    """The lessons of a game, or none if this judge has not graded it."""
    with suppress(BattleshipError, ValueError):
        data = read_json(store.stored_review(game_id) or "")
        if field(data, "version", int) == REVIEW_VERSION:
            return {phase: _read_lesson(field(data, phase, dict)) for phase in Phase}
    return {}


def _lesson(review: Review, phase: Phase) -> Lesson:
    """A slip of memory teaches nothing here, and a chance that was missed twice is set once."""
    steps = {
        index: step
        for index, step in enumerate(review.steps)
        if Phase.of(step.judgement.chart) is phase and step.cell not in step.judgement.chart.tried
    }
    by_advice: dict[Location, int] = {}
    for index in review.poor_shots:
        if index in steps:
            by_advice.setdefault(steps[index].advised, index)
    mistakes = {index: steps[index].cost for index in list(by_advice.values())[:_MOST_MISTAKES]}
    return Lesson(sum((step.cost for step in steps.values()), 0.0), mistakes)


def _read_lesson(data: dict[str, object]) -> Lesson:
    costs = field(data, "mistakes", dict)
    return Lesson(field(data, "lost", float), {int(n): field(costs, n, float) for n in costs})
