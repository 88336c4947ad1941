"""Making the memory of a level that learns from the player's history, and making it forget."""

from collections.abc import Iterator
from itertools import islice

from ..engine import Rules
from ..saves.errors import StoreError
from ..saves.memory import MEMORY_LIMIT, Memory, PastDuel
from ..saves.store import Store

_FORGOTTEN = "forgotten up to"  # a setting: the id of the last game that is left out


def recall(store: Store, rules: Rules) -> Memory:
    """The player's last finished duels under these rules, but for those that cannot be read."""
    with store.tolerantly():
        latest = list(islice(_past_duels(store, rules), MEMORY_LIMIT))
        return Memory(tuple(reversed(latest)))
    return Memory()


def forget(store: Store) -> None:
    """Leave every game so far out of later memories. `StoreError` says that it was not done."""
    last = max((entry.id for entry in store.history()), default=0)
    store.remember(_FORGOTTEN, last)
    if store.recall(_FORGOTTEN, int) != last:
        raise StoreError(f"Nemesis has not forgotten: {store.path} cannot be written to.")


def _past_duels(store: Store, rules: Rules) -> Iterator[PastDuel]:
    """The duels that are not forgotten, newest first."""
    forgotten = store.recall(_FORGOTTEN, int) or 0
    for game_id in store.duels(rules, after=forgotten):
        with store.tolerantly():
            if duel := store.load(game_id)[0].past_duel:
                yield duel
