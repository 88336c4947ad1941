"""The mistakes of a reviewed game, which are stored as JSON for practice to set as questions."""

import json
from contextlib import suppress

from ..engine import BattleshipError
from ..saves.games import Games
from ..saves.store import Store
from ..saves.typed import convert, read_json
from .phase import Phase
from .reasons import Fault
from .review import Review

_MOST_MISTAKES = 5  # in one phase of one game


def write_mistakes(review: Review) -> str:
    """A review's mistakes in each phase, as JSON."""
    return json.dumps({phase: {"mistakes": _worth_practising(review, phase)} for phase in Phase})


def kept_mistakes(store: Store, game_id: int, phase: Phase) -> dict[int, float]:
    """The cost of each stored mistake of a game, by the shot's index; empty if there are none."""
    with suppress(BattleshipError):
        phases = read_json(Games(store).stored_review(game_id) or "", dict[str, object])
        kept = convert(phases.get(phase), dict[str, object])
        return convert(kept.get("mistakes"), dict[int, float])
    return {}


def _worth_practising(review: Review, phase: Phase) -> dict[int, float]:
    """The cost of the costliest shots of one phase, by index.

    A repeated shot is left out, since memory is not what practice trains.
    """
    shots = [
        index
        for index, reason in review.instructive.items()
        if review.steps[index].phase is phase and reason.fault is not Fault.REPEAT
    ]
    return {index: review.steps[index].cost for index in shots[:_MOST_MISTAKES]}
