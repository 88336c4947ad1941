"""Reviews saved games, and keeps the results so that nothing is worked out twice."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from ..engine import Chart
from ..odds import Odds
from ..saves.record import Record
from ..saves.store import Store, StoreError
from .expected import expected_shots
from .kept import KeptReview
from .review import Review, quick_odds, steps

_BACKLOG = 60  # the latest games, among which any with no grade get one
_PATIENCE = 2.0  # seconds of work on one game, after which it is set aside
_BRIEF = 0.5  # seconds after which someone at a prompt is not asked to wait for another game
_SET_ASIDE = "games set aside"


def review_game(
    record: Record,
    seat: int,
    store: Store,
    game_id: int | None = None,
    *,
    progress: Callable[[int], None] = lambda _: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Review | None:
    """Review one seat's shots, or give None if cancelled. `progress` is told how many are weighed.

    With the `game_id` of a finished game, the work is kept, and the next call only reads it.
    """
    kept = KeptReview() if game_id is None else KeptReview.load(store, game_id)
    known = kept.odds_of(seat, record.game.rules.size)
    review = _weigh(record, seat, known, progress, cancelled)
    if review is None:
        return None
    odds = list({step.chart: step.odds for step in review.steps}.values())
    if game_id is not None and (odds != known or not odds):
        own: Review | None = review
        if seat != 0:  # the row's grade is always the player's own
            own = _weigh(record, 0, kept.odds_of(0, record.game.rules.size), _ignore, cancelled)
        if own is None:
            return None
        _keep(store, game_id, own, kept.with_odds(seat, odds))
    game = record.game
    if game.charts[seat].afloat or len(review.steps) < game.tries[seat]:
        return review
    return replace(review, expected=expected_shots(game.rules, store))


def grade_briefly(store: Store) -> None:
    """Grade the latest games for as long as someone at a prompt will wait."""
    spent = 0.0
    for game_id in _ungraded(store, set_aside=False):
        start = time.monotonic()
        if _grade_or_set_aside(store, game_id, lambda: False):
            spent += time.monotonic() - start
        if spent > _BRIEF:
            return


def grade_latest(store: Store, give_up: Callable[[], bool]) -> None:
    """Grade the latest games until told to give up, the slow ones last."""
    for game_id in _ungraded(store, set_aside=False):
        if not give_up():
            _grade_or_set_aside(store, game_id, give_up)
    for game_id in _ungraded(store, set_aside=True):
        with suppress(StoreError):  # the player was told when it was set aside
            if not give_up():
                _grade(store, game_id, give_up)


def _ungraded(store: Store, *, set_aside: bool) -> list[int]:
    aside = _set_aside(store)
    with suppress(StoreError):
        return [entry.id for entry in store.ungraded(_BACKLOG) if (entry.id in aside) == set_aside]
    return []


def _set_aside(store: Store) -> list[object]:
    return store.recall(_SET_ASIDE, list) or []


def _grade_or_set_aside(store: Store, game_id: int, give_up: Callable[[], bool]) -> bool:
    """Whether the game got its grade. One that is slow or unreadable holds things up only once."""
    deadline = time.thread_time() + _PATIENCE
    with store.tolerantly():
        if _grade(store, game_id, lambda: give_up() or time.thread_time() > deadline):
            return True
    if not give_up():
        store.remember(_SET_ASIDE, [*_set_aside(store), game_id][-_BACKLOG:])
    return False


def _grade(store: Store, game_id: int, give_up: Callable[[], bool]) -> bool:
    review = _weigh(store.load(game_id)[0], 0, [], _ignore, give_up)
    if review:
        _keep(store, game_id, review, KeptReview.load(store, game_id))
    return review is not None


def _weigh(
    record: Record,
    seat: int,
    known: Sequence[Odds],
    progress: Callable[[int], None],
    cancelled: Callable[[], bool],
) -> Review | None:
    """Weigh the shots, taking each position's odds from `known` for as long as that lasts."""
    remaining = iter(known)

    def odds_of(chart: Chart) -> Odds:
        return next(remaining, None) or quick_odds(chart)

    weighed = []
    for step in steps(record.game, seat, odds_of):
        if cancelled():
            return None
        weighed.append(step)
        progress(len(weighed))
    return Review(tuple(weighed), cunning_fleet=seat == 0 and record.enemy_learns)


def _keep(store: Store, game_id: int, review: Review, kept: KeptReview) -> None:
    kept = replace(kept, mistakes={n: review.steps[n].cost for n in review.to_practise})
    store.keep_grade(game_id, review.skill, review.account.choices, kept.to_json())


def _ignore(_: int) -> None:
    """Show no progress."""
