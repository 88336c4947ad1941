"""The ways into a game that both front ends offer: the daily board, a code and a saved game."""

from dataclasses import replace
from datetime import date

from ..engine import MoveError
from ..saves.stats import daily_streak
from ..saves.store import Store, StoreError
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
    """A new game on a shared board."""
    return LocalSession.start(store, board.mode, board.rules, seed=board.seed)


def resume(store: Store, game_id: int | None = None) -> Session:
    """An unfinished game: the one with this id, or else the one that was played last."""
    record, slot = store.load(_last_played(store) if game_id is None else game_id)
    if slot.link is not None:  # even a finished one may still have a fleet to show or to check
        from .remote import rejoin, rejoin_free_side  # loads websockets

        return rejoin_free_side(record, slot) if game_id is None else rejoin(record, slot)
    if record.game.outcome:
        raise MoveError(f"Game {game_id} is over: open it with review.")
    if record.opponent == "network":
        raise MoveError(f"Game {game_id} is a network game that was imported, so it cannot go on.")
    return LocalSession(record, slot)


def _last_played(store: Store) -> int:
    entry = store.to_continue()
    if entry is None:
        unreadable = store.take_notice() or ""
        raise StoreError(f"There is no unfinished game to resume. {unreadable}".strip())
    return entry.id
