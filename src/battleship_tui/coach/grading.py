"""Reviews saved games, and keeps their grades for the history, the statistics and practice."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..judge import hider_for
from ..odds.chances import Hider
from ..saves.record import Record
from ..saves.store import Entry, Store, StoreError
from .expected import expected_shots
from .lessons import write_lessons
from .review import Review, steps

_BACKLOG = 60  # the latest games, among which any with no grade from this judge get one
_BRIEF = 0.5  # seconds after which someone at a prompt is not asked to wait for another game
_QUICK_SIZE, _QUICK_SHIPS = 10, 7  # a larger game can take seconds


def review_game(
    record: Record,
    seat: int,
    store: Store,
    game_id: int | None = None,
    *,
    hider: Hider | None = None,
    progress: Callable[[int], None] = lambda _: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Review | None:
    """Review one seat's shots, or give None if cancelled. `progress` is told how many are weighed.

    With the `game_id` of a finished game, the player's grade is kept, unless `hider` overrules
    what the game says of who hid the fleet.
    """
    review = _weigh(record, seat, hider or hider_for(record, seat), progress, cancelled)
    if review is None:
        return None
    if game_id is not None and seat == 0 and review.hider == hider_for(record, 0):
        _keep(store, game_id, review)
    game = record.game
    if game.charts[seat].afloat or len(review.steps) < game.tries[seat]:
        return review
    return replace(review, expected=expected_shots(game.rules, review.hider, store))


def grade_briefly(store: Store) -> None:
    """Grade the latest games, but for large ones, for as long as someone at a prompt will wait."""
    deadline = time.monotonic() + _BRIEF
    for entry in filter(_is_quick, _ungraded(store)):
        _grade(store, entry.id, lambda: False)
        if time.monotonic() > deadline:
            return


def grade_latest(store: Store, give_up: Callable[[], bool]) -> None:
    """Grade the latest games until told to give up, the large ones last."""
    for entry in sorted(_ungraded(store), key=_is_quick, reverse=True):
        if not give_up():
            _grade(store, entry.id, give_up)


def _ungraded(store: Store) -> list[Entry]:
    with suppress(StoreError):
        return store.ungraded(_BACKLOG)
    return []


def _is_quick(entry: Entry) -> bool:
    return entry.rules.size <= _QUICK_SIZE and len(entry.rules.lengths) <= _QUICK_SHIPS


def _grade(store: Store, game_id: int, give_up: Callable[[], bool]) -> None:
    with suppress(StoreError):  # whoever opens an unreadable game is told of it
        record, _ = store.load(game_id)
        if review := _weigh(record, 0, hider_for(record, 0), lambda _: None, give_up):
            _keep(store, game_id, review)


def _weigh(
    record: Record,
    seat: int,
    hider: Hider,
    progress: Callable[[int], None],
    cancelled: Callable[[], bool],
) -> Review | None:
    weighed = []
    for step in steps(record.game, seat, hider):
        if cancelled():
            return None
        weighed.append(step)
        progress(len(weighed))
    return Review(tuple(weighed), hider)


def _keep(store: Store, game_id: int, review: Review) -> None:
    store.keep_grade(game_id, review.skill, review.account.choices, write_lessons(review))
