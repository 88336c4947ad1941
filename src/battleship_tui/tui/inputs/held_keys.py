"""Telling a held key from many presses of it (debouncing).

A terminal reports no key release, so only their timing tells the two apart. A press soon after one
of the same key is kept back for a moment. It is a repeat if more follow at a keyboard's rate.
"""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf

from textual import events

# All times are in seconds.
FIRST_REPEAT = 0.85  # the longest wait before a held key first repeats
NEXT_REPEAT = 0.2  # the longest gap between its repeats
_SOONEST_REPEAT = 0.24  # the shortest wait before the first repeat, on a slow keyboard
_FASTEST_FINGER = 0.1  # the shortest gap between two presses by a person
_EVEN_BEAT = 0.015  # the most by which the gaps between a keyboard's repeats differ


class HeldKeys:
    """Watches the presses of keys that are not to repeat.

    Args:
        keys_ahead: Waits until so many keys have come after the one in hand, and returns them.
    """

    def __init__(self, keys_ahead: Callable[[int], Awaitable[list[events.Key]]]) -> None:
        self._keys_ahead = keys_ahead
        self._last_press: events.Key | None = None
        self._is_held = False

    def forget(self) -> None:
        """Note that another key has come, so that the next press is no repeat of the last."""
        self._last_press = None

    async def is_repeat(self, press: events.Key) -> bool:
        """Whether a press comes from a held key. To tell, it may wait for later presses."""
        last, self._last_press = self._last_press, press
        pause = _gap(last, press) if last else inf
        if pause >= FIRST_REPEAT:
            self._is_held = False
        elif not (self._is_held and pause < NEXT_REPEAT):
            beat = await self._gap_ahead(press, 0)
            # A finger can match a slow keyboard's speed, but not its pause and then its even beat.
            self._is_held = beat < _FASTEST_FINGER or (
                beat < NEXT_REPEAT
                and pause > _SOONEST_REPEAT
                and abs(await self._gap_ahead(press, 1) - beat) < _EVEN_BEAT
            )
        return self._is_held

    async def _gap_ahead(self, press: events.Key, index: int) -> float:
        """Return the seconds between two keys: for `index` 0, between `press` and the next key.

        For 1 it is the gap after that. If the later key does not come within the time that a repeat
        takes, the gap is infinite.
        """
        try:
            async with asyncio.timeout(NEXT_REPEAT):
                return _gap(*[press, *await self._keys_ahead(index + 1)][-2:])
        except TimeoutError:
            return inf


def _gap(first: events.Key, second: events.Key) -> float:
    """Return the seconds between two presses of one key; infinity if the keys differ."""
    return second.time - first.time if first.key == second.key else inf
