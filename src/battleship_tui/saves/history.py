"""Games and puzzles together: the whole history, and what there is to go on with."""

from collections.abc import Iterator

from .games import GameEntry, Games
from .puzzles import PuzzleEntry, Puzzles
from .store import Store

Entry = GameEntry | PuzzleEntry


def history(store: Store) -> list[Entry]:
    """Every game and every puzzle, newest first."""
    entries: list[Entry] = [*Games(store).history(), *Puzzles(store).history()]
    return sorted(entries, key=lambda entry: entry.started, reverse=True)


def finishing_order(entry: Entry) -> tuple[float, int]:
    """The key that sorts entries by when they ended, as bests, trends and streaks do."""
    return entry.ended or 0, entry.id


def continuable(store: Store, stage: int | None = None) -> Iterator[Entry]:
    """The unfinished games and puzzles, from the one that was played last.

    Each is loaded before it is given. One that cannot be read is skipped, with a notice. With
    a `stage`, only the tries at that stage of the voyage are looked at.
    """
    entries: list[Entry] = [*Games(store).unfinished(), *Puzzles(store).unfinished()]
    wanted = (entry for entry in entries if stage in (None, entry.stage))
    for entry in sorted(wanted, key=lambda entry: entry.saved, reverse=True):
        with store.tolerantly():
            table_of(entry, store).load(entry.id)
            yield entry


def table_of(entry: Entry, store: Store) -> Games | Puzzles:
    """The table that an entry comes from."""
    return Games(store) if isinstance(entry, GameEntry) else Puzzles(store)
