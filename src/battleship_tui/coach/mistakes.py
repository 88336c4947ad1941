"""The mistakes of a reviewed game, which are stored as JSON for practice to set as questions."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from ..engine import BattleshipError, Location
from ..saves.games import REVIEW_VERSION, Games
from ..saves.store import Store
from ..saves.typed import convert, read_json
from .phase import Phase
from .reasons import Fault
from .review import Review

_MOST_MISTAKES = 5  # in one phase of one game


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
    by_advice: dict[Location, int] = {}
    for index, reason in review.instructive.items():
        if review.steps[index].phase is phase and reason.fault is not Fault.REPEAT:
            by_advice.setdefault(reason.best.cell, index)
    costliest = list(by_advice.values())[:_MOST_MISTAKES]
    return PhaseMistakes(review.waste[phase], {n: review.steps[n].cost for n in costliest})
