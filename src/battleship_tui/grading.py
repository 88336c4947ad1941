"""Keeps the skill of finished games in the store, for the history and the statistics."""

from collections.abc import Callable

from .engine import Game
from .store import Store


def grade(store: Store, game_id: int, game: Game, give_up: Callable[[], bool]) -> None:
    """Review a finished game and keep its skill. One that is given up is graded another time."""
    from .review import Review, steps  # loads numpy

    weighed = []
    for step in steps(game):
        if give_up():
            return
        weighed.append(step)
    store.keep_skill(game_id, Review(tuple(weighed)).skill)
