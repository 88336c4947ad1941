"""Keeps the skill of finished games in the store, for the history and the statistics."""

import time
from collections.abc import Callable

from ..saves.store import Store
from .review import Review, steps

_BACKLOG = 30
_PATIENCE = 2.0  # seconds


def grade_briefly(store: Store) -> None:
    """Grade for as long as someone at a prompt will wait."""
    deadline = time.monotonic() + _PATIENCE
    grade_latest(store, lambda: time.monotonic() > deadline)


def grade_latest(store: Store, give_up: Callable[[], bool]) -> None:
    """Review the latest games that have no grade. Any that are left are graded another time."""
    with store.tolerantly():
        for entry in store.ungraded(_BACKLOG):
            weighed = []
            for step in steps(store.load(entry.id)[0].game):
                if give_up():
                    return
                weighed.append(step)
            store.keep_grade(entry.id, Review(tuple(weighed)).skill, None, None)
