"""Starting the daily board or a challenge, and resuming a saved game or puzzle."""

import re
from datetime import date

from ..engine import MoveError, NotationError
from ..saves.database import StoreError
from ..saves.games import Games
from ..saves.history import continuable
from ..saves.puzzles import Puzzles
from ..saves.store import Store
from .challenge import Challenge
from .local import LocalSession
from .puzzle import PuzzleSession
from .session import Session

AnySession = Session | PuzzleSession


def daily(store: Store, today: date) -> LocalSession:
    """Return a session on today's board.

    There is one attempt a day, so if a game on it is already saved, that game is returned.
    """
    games = Games(store)
    with store.tolerantly():
        for entry in games.daily(today):
            with store.tolerantly():
                return LocalSession(*games.load(entry.id))
    board = Challenge.daily(today)
    return LocalSession.start(store, board.mode, board.rules, seed=board.seed, daily=today)


def challenge(store: Store, board: Challenge) -> LocalSession:
    """Start a new game on a shared board. If the player has had that board, it counts as aided."""
    session = LocalSession.start(store, board.mode, board.rules, seed=board.seed)
    session.count_as_aided_if_seen()
    return session


def read_label(label: str) -> tuple[bool, int]:
    """Read an id such as `7` or `p2`. Return whether it is a puzzle's, and its number."""
    match = re.fullmatch(r"\s*(p?)\s*\+?([0-9]{1,30})\s*", label.lower())
    if match is None:
        raise NotationError("Give an id from the history, such as 7 for a game or p2 for a puzzle.")
    return bool(match[1]), int(match[2])


def resume(store: Store, label: str | None = None) -> AnySession:
    """Return the session of a saved game or puzzle, by its id in the history, such as `7` or `p2`.

    With no id, it is the unfinished one that was played last, of those that can be read.
    """
    if label is not None:
        return _load(store, label, either_side=False)
    for entry in continuable(store):
        try:
            return _load(store, entry.label, either_side=True)
        except (StoreError, NotationError) as error:
            store.post_notice(f"Game {entry.label} is skipped. {error}")
    unreadable = store.take_notice() or ""
    raise StoreError(f"There is no unfinished game to resume. {unreadable}".strip())


def _load(store: Store, label: str, *, either_side: bool) -> AnySession:
    """Return the session of the saved game or puzzle with this id.

    One store may hold both sides of a network game. With `either_side`, whichever side is not in
    use is taken.
    """
    is_puzzle, number = read_label(label)
    if is_puzzle:
        return PuzzleSession(*Puzzles(store).load(number))
    record, slot = Games(store).load(number)
    if slot.link is not None:  # even a finished one may still have a fleet to show or to check
        from .remote import rejoin, rejoin_free_side  # loads websockets

        return rejoin_free_side(record, slot) if either_side else rejoin(record, slot)
    if record.game.outcome:
        raise MoveError(f"Game {slot.id} is over: open it with review.")
    if record.opponent == "network":
        raise MoveError(f"Game {slot.id} is a network game that was imported, so it cannot go on.")
    return LocalSession(record, slot)
