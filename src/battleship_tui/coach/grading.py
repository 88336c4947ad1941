"""Reviewing saved games, and keeping their grades for the history, the statistics and practice."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..cancelling import checkpoint
from ..judge import hider_for
from ..odds.chances import Hider
from ..saves.database import StoreError
from ..saves.games import Games, Grade
from ..saves.record import Record
from ..saves.store import Store
from .backlog import ungraded_games
from .expected import expected_shots
from .lessons import ideas_at
from .mistakes import write_mistakes
from .rank import FEWEST, Rank, Trend, ranked_games
from .review import Review, steps

_BRIEF = 0.5  # seconds after which someone at a prompt is not asked to wait for another game


def weigh(
    record: Record,
    seat: int,
    hider: Hider | None = None,
    progress: Callable[[int], object] = lambda _: None,
) -> Review:
    """Review one seat's shots, and store nothing.

    `hider` overrules what the game says of who hid the fleet. `progress` is called after each shot
    with the number weighed so far.
    """
    hider, weighed = hider or hider_for(record, seat), []
    for step in steps(record.game, seat, hider, ideas_at(record.stage)):
        checkpoint()
        weighed.append(step.excused() if step.cell in record.ungraded else step)
        progress(len(weighed))
    return Review(tuple(weighed), hider)


def keep_review(store: Store, game_id: int, review: Review) -> None:
    """Store a review of the player's own shots as the grade of a saved game."""
    grade = Grade(review.account.choices, review.was_all_luck, *review.waste.values())
    Games(store).keep_grade(game_id, grade, write_mistakes(review))


def review_game(
    record: Record,
    seat: int,
    store: Store,
    game_id: int | None = None,
    *,
    hider: Hider | None = None,
    progress: Callable[[int], object] = lambda _: None,
) -> Review:
    """Review one seat's shots as `weigh` does, and add what the coach averages under these rules.

    Given the `game_id` of a finished game, it keeps the player's grade, unless `hider` is not the
    one that the game names.
    """
    review, game = weigh(record, seat, hider, progress), record.game
    if game_id is not None and seat == 0 and review.hider == hider_for(record, 0):
        keep_review(store, game_id, review)
    if review.is_lesson or game.charts[seat].afloat or len(review.steps) < game.tries[seat]:
        return review
    return replace(review, expected=expected_shots(game.rules, review.hider, store))


def grade(store: Store, game_id: int) -> float | None:
    """Review a saved game and keep its grade. Return its avoidable shots, or None if unreadable."""
    with suppress(StoreError):  # whoever opens an unreadable game is told of it
        review = weigh(Games(store).load(game_id)[0], 0)
        keep_review(store, game_id, review)
        return review.account.choices
    return None


def grade_latest(store: Store) -> None:
    """Grade some of the latest games that have no grade from today's judge.

    Someone is waiting, so it begins no other game once half a second has passed.
    """
    deadline = time.monotonic() + _BRIEF
    for entry in ungraded_games(store):
        grade(store, entry.id)
        if time.monotonic() > deadline:
            return


def promotion(store: Store, game_id: int | None) -> Rank | None:
    """The first or higher rank that a game has just won, if any. It grades the games that count."""
    games = ranked_games(store)
    if len(games) < FEWEST or games[-1].id != game_id:
        return None
    for entry in ungraded_games(store):
        if entry in games:
            grade(store, entry.id)
    return Trend.of(store).promotion(game_id)
