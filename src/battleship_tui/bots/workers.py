"""Spreading the arena's games over processes that never outlive it."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from .own import BotError

_T = TypeVar("_T")


def in_parallel(tasks: Iterable[Callable[[], _T]], jobs: int) -> Iterator[_T]:
    """The tasks' results, in order. Closing the iterator ends the workers at once."""
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        try:
            futures = [pool.submit(task) for task in tasks]
            for future in futures:
                yield future.result()
        except BrokenExecutor:
            raise BotError("A process of the arena died in the middle of a game.") from None
        finally:  # or leaving the pool would wait for every game, even one that never ends
            for worker in multiprocessing.active_children():
                worker.kill()


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end with it even if it is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
