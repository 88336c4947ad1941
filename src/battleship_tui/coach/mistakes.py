"""The mistakes of a reviewed game, which are stored as JSON for practice to set as questions."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from ..engine import BattleshipError, Chart, Location
from ..saves.games import REVIEW_VERSION, Games
from ..saves.store import Store
from ..saves.typed import convert, read_json
from .review import Review

_MOST_MISTAKES = 5  # in one phase of one game


class Phase(StrEnum):
    """The two things that a player does: look for a ship, and sink one that has been hit."""

    SEARCHING = "searching"
    FINISHING = "finishing"

    @staticmethod
    def of(chart: Chart) -> "Phase":
        """The phase that a position is in: finishing if a hit is open, or else searching."""
        return Phase.FINISHING if chart.open_hits else Phase.SEARCHING


@dataclass(frozen=True)
class PhaseMistakes:
    """What went wrong in one phase of a game.

    Attributes:
        lost: The avoidable shots of the phase.
        mistakes: The cost of each shot that is worth practising, by its index in the game.
    """

    lost: float
    mistakes: Mapping[int, float]


def write_mistakes(review: Review) -> str:
    """A review's mistakes in each phase, as JSON."""
    phases = {phase: vars(phase_mistakes(review, phase)) for phase in Phase}
    return json.dumps({"version": REVIEW_VERSION} | phases)


def kept_mistakes(store: Store, game_id: int) -> dict[Phase, PhaseMistakes]:
    """The stored mistakes of a game in each phase; empty if today's judge has not graded it."""
    with suppress(BattleshipError):
        data = read_json(Games(store).stored_review(game_id) or "", dict[str, object])
        if data.get("version") == REVIEW_VERSION:
            return {phase: convert(data.get(phase), PhaseMistakes) for phase in Phase}
    return {}


def phase_mistakes(review: Review, phase: Phase) -> PhaseMistakes:
    """The cost of one phase, and its costliest shots.

    A repeated shot is left out, since memory is not what practice trains. If the same best cell was
    passed over twice, only the costlier time is kept.
    """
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
    return PhaseMistakes(sum((step.cost for step in steps.values()), 0.0), mistakes)
