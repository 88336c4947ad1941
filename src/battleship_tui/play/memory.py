"""What Nemesis remembers of the player, what it chooses to remark on, and making it forget."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from ..bots.nemesis.observations import Observation, observations
from ..engine import Rules
from ..saves.database import StoreError
from ..saves.games import Games
from ..saves.memory import MEMORY_LIMIT, Memory
from ..saves.record import Record
from ..saves.store import Store

_FORGOTTEN = "forgotten up to"  # the setting that holds the id of the last forgotten game


def recall(store: Store, rules: Rules) -> Memory:
    """Return Nemesis's memory: the player's latest finished duels under these rules.

    Duels that are forgotten, or cannot be read, are left out.
    """
    latest = list(islice(_past_duels(store, rules), MEMORY_LIMIT))
    return Memory(tuple(duel for record in reversed(latest) if (duel := record.past_duel)))


def score(store: Store) -> tuple[int, int]:
    """Return the player's wins and Nemesis's, in the duels between them that are not forgotten."""
    forgotten, won = store.recall(_FORGOTTEN, int) or 0, []
    with store.tolerantly():
        duels = (entry for entry in Games(store).history() if entry.opponent == "nemesis")
        won = [entry.won for entry in duels if entry.finished and entry.id > forgotten]
    return won.count(True), won.count(False)


def forget(store: Store) -> None:
    """Have Nemesis forget every game so far, even in a duel that is under way.

    Raise `StoreError` if that fails.
    """
    last = max((entry.id for entry in Games(store).history()), default=0)
    try:
        store.put(_FORGOTTEN, last)
        Games(store).erase_memories()
    except StoreError as error:
        raise StoreError(f"Nemesis has not forgotten. {error}") from None


def _past_duels(store: Store, rules: Rules) -> Iterator[Record]:
    """Yield the finished duels under these rules that are not forgotten, newest first."""
    forgotten = store.recall(_FORGOTTEN, int) or 0
    with store.tolerantly():
        for game_id in Games(store).duels(rules, after=forgotten):
            with store.tolerantly():
                if (record := Games(store).load(game_id)[0]).past_duel:
                    yield record


class Recollection(NamedTuple):
    """The topic that Nemesis brings up as a duel starts, and the player's last duel if any."""

    topic: str
    last: Record | None


def recollection(store: Store, record: Record) -> Recollection:
    """Choose what to bring up about the player's last duel under the same rules."""
    last = next(_past_duels(store, record.game.rules), None)
    topics = ["stranger", "no notes"]
    if last:
        topics = ["result", "opening", "ship"] if last.game.tries[0] else ["result", "ship"]
    shuffled = Random(record.seed).sample(topics, len(topics))
    return Recollection(_fresh_topics(store, "greeting", shuffled, most=1)[0], last)


def noticed(store: Store, record: Record) -> list[Observation]:
    """Return up to three of the player's habits, for Nemesis to mention after a finished duel.

    Those that it mentioned last time are left out.
    """
    duel = record.past_duel
    if record.memory is None or duel is None:
        return []
    found = {one.kind: one for one in observations(record.game.rules, record.memory.after(duel))}
    return [found[kind] for kind in _fresh_topics(store, "findings", list(found), most=3)]


def _fresh_topics(store: Store, occasion: str, topics: Sequence[str], most: int) -> list[str]:
    """Return the first `most` topics that were not used on the last such occasion.

    They are stored, so that the next call for this occasion leaves them out.
    """
    stale = (store.recall(f"nemesis {occasion}", list) or [])[:most]
    fresh = [topic for topic in topics if topic not in stale][:most]
    store.remember(f"nemesis {occasion}", fresh)
    return fresh
