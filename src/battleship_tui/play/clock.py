"""A puzzle's clock, which counts only the time in which the player could see the board."""

from threading import RLock
from time import monotonic

from ..saves.store import Store

TICK_SECONDS = 0.25
_LONGEST_GAP = 2.0  # between two ticks; in a longer one, the process was stopped
_KEPT_EVERY = 2.0  # seconds, which is the most that a kill can take off the clock
_MOST_SECONDS = 10**9


class Clock:
    """The time spent on one puzzle. A front end ticks it every `TICK_SECONDS`, from any thread.

    Time that passes between moves is kept in a setting of its own, and not in the puzzle's row. So
    a window in which nothing is marked overwrites no marks, and adds nothing to the history.
    """

    def __init__(self, store: Store, name: str | None, seconds: float) -> None:
        self._store, self._lock = store, RLock()
        self._name = name
        kept = (store.recall(f"clock {name}", float) if name else None) or 0
        self._seconds = self._kept = kept if seconds < kept < _MOST_SECONDS else seconds
        self._is_running, self._read_at = True, monotonic()

    def read(self) -> float:
        """Return the seconds on the clock."""
        with self._lock:
            before, self._read_at = self._read_at, monotonic()
            if self._is_running and self._read_at - before <= _LONGEST_GAP:
                self._seconds += self._read_at - before
            return self._seconds

    def tick(self, *, is_seen: bool = True) -> None:
        """Let the clock run or stop it, by whether the board can be seen. Now and then, keep it."""
        with self._lock:
            if self.read() >= self._kept + _KEPT_EVERY:
                self.keep()
            self._is_running = is_seen

    def keep(self) -> None:
        """Store the time, if it has moved."""
        with self._lock:
            if self._name and self.read() > self._kept:
                self._kept = self._seconds
                self._store.remember(f"clock {self._name}", self._kept)

    def rename(self, name: str | None) -> None:
        """Keep the time under another name from now on, or under none."""
        with self._lock:
            if self._name not in (name, None):
                self._store.discard(f"clock {self._name}")
                self._name = name
