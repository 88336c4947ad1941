"""The ways into a game that both front ends offer: the daily board, a code and a saved game."""

from dataclasses import replace
from datetime import date

from ..engine import MoveError, NotationError
from ..saves.errors import StoreError
from ..saves.record import Record
from ..saves.stats import daily_streak
from ..saves.store import Slot, Store
from .challenge import Challenge
from .local import LocalSession
from .session import Session


def daily(store: Store, today: date) -> LocalSession:
    """Today's board. There is one attempt a day, so a second call comes back to the first."""
    with store.tolerantly():
        for entry in store.dailies():
            if entry.daily == today.isoformat():
                with store.tolerantly():
                    return LocalSession(*store.load(entry.id))
    session = challenge(store, Challenge.daily(today))
    session.record = replace(session.record, daily=today)
    return session


def streak(store: Store, today: date) -> int | None:
    """The days in a row on which the daily board was cleared; None if the store cannot tell."""
    with store.tolerantly():
        return daily_streak(store.dailies(), today)
    return None


def challenge(store: Store, board: Challenge) -> LocalSession:
    return LocalSession.start(store, board.mode, board.rules, seed=board.seed)


def resume(store: Store, game_id: int | None = None) -> Session:
    """An unfinished game: the one with this id, or else the last one played that can be read."""
    if game_id is not None:
        return _take_up(*store.load(game_id), either_side=False)
    for entry in store.continuable():
        try:
            return _take_up(*store.load(entry.id), either_side=True)
        except (StoreError, NotationError) as error:
            store.post_notice(f"Game {entry.id} is skipped. {error}")
    unreadable = store.take_notice() or ""
    raise StoreError(f"There is no unfinished game to resume. {unreadable}".strip())


def _take_up(record: Record, slot: Slot, *, either_side: bool) -> Session:
    if slot.link is not None:  # even a finished one may still have a fleet to show or to check
        from .remote import rejoin, rejoin_free_side  # loads websockets

        return rejoin_free_side(record, slot) if either_side else rejoin(record, slot)
    if record.game.outcome:
        raise MoveError(f"Game {slot.id} is over: open it with review.")
    if record.opponent == "network":
        raise MoveError(f"Game {slot.id} is a network game that was imported, so it cannot go on.")
    return LocalSession(record, slot)
