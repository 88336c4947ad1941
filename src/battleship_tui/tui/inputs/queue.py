"""The queue that delivers the player's events in order, and one at a time."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from .held_keys import HeldKeys
from .mouse import MouseGuard, widget_under
from .shortcuts import as_shortcut, means_nothing

_MOVING_KEYS = frozenset({"up", "down", "left", "right", "pageup", "pagedown", "tab", "shift+tab"})
# Both times are in seconds.
_QUIT_PATIENCE = 0.5  # how long a q waits for earlier keys, which may open a field to type it into
_PATIENCE = 2.0  # how long to wait for a widget to act; one that is closing never answers


class Inputs:
    """A queue of the player's events. Each is acted on in full before the next is delivered.

    Only keys that move or type may repeat while they are held.

    Args:
        deliver: Hands an event to Textual.
        takes_text: Says whether the player is typing into a field.
    """

    def __init__(
        self,
        app: App[Any],
        deliver: Callable[[events.Event], Awaitable[None]],
        takes_text: Callable[[], bool],
    ) -> None:
        self._app, self._deliver, self._takes_text = app, deliver, takes_text
        self._waiting: deque[events.Event] = deque()
        self._arrived = asyncio.Event()
        self.idle = asyncio.Event()
        """Set while every event so far has been acted on."""
        self._held_keys, self._mouse = HeldKeys(self._keys_ahead), MouseGuard()
        self._busy_since = monotonic()

    def put(self, event: events.Event) -> None:
        """Queue an event from the terminal.

        Ctrl+C quits at once. `q` quits without waiting its turn if the app has been busy too long.
        """
        if isinstance(event, events.Key) and means_nothing(event):
            return
        if self.idle.is_set():
            self._busy_since = monotonic()
        key = as_shortcut(event).key if isinstance(event, events.Key) else None
        if key == "ctrl+c":
            self._app.exit()
        elif key == "q":
            # The app's own timers would wait for the very action that is slow, so use the loop's.
            patience = self._busy_since + _QUIT_PATIENCE - monotonic()
            asyncio.get_running_loop().call_later(patience, self._quit_if_waiting, event)
        if self._waiting and _is_same_mouse_move(self._waiting[-1], event):
            self._waiting.pop()  # only the mouse's latest place matters
        self._waiting.append(event)
        self.idle.clear()
        self._arrived.set()

    async def run(self) -> None:
        """Deliver the events as they come, for as long as the app runs."""
        while True:
            self._arrived.clear()
            while self._waiting:
                await self._handle(self._waiting.popleft())
            self.idle.set()
            await self._arrived.wait()

    def _quit_if_waiting(self, press: events.Event) -> None:
        """Quit if this press of `q` is still in the queue, unless it may be meant as text."""
        will_type = any(
            isinstance(event, events.Key) and as_shortcut(event).key == "slash"
            for event in self._waiting
        )
        if press in self._waiting and not (will_type or self._takes_text()):
            self._app.exit()

    async def _handle(self, event: events.Event) -> None:
        """Deliver one event, unless it is to be dropped, and wait until it has been acted on."""
        self._mouse.notice(event)
        if isinstance(event, events.AppBlur | events.AppFocus):
            return  # if told, Textual would give no focus to a screen that opens during a blur
        if isinstance(event, events.Key):
            typed = self._takes_text() and event.key not in ("enter", "escape")
            if typed or event.key in _MOVING_KEYS:
                self._held_keys.forget()
            elif await self._held_keys.is_repeat(event):
                return
            else:
                event = as_shortcut(event)
        if isinstance(event, events.MouseEvent) and not self._mouse.allows(event, self._app.screen):
            return
        with self._app.batch_update():  # all that the event changes is painted in one frame
            await self._deliver(event)
            # Textual passes messages from queue to queue. A key rises to its binding, a widget's
            # message then rises to the screen, and the screen's request rises to the app.
            for _ in range(3):
                for pump in self._path(event):
                    await _drain(pump)
        self._app.screen.check_idle()

    async def _keys_ahead(self, count: int) -> list[events.Key]:
        """Wait until this many keys are in the queue, and return them. They stay in it."""
        while len(keys := [key for key in self._waiting if isinstance(key, events.Key)]) < count:
            self._arrived.clear()
            await self._arrived.wait()
        return keys[:count]

    def _path(self, event: events.Event) -> list[MessagePump]:
        """Return the widget that an event is for, and its ancestors up to the app."""
        screen = self._app.screen
        target = screen.focused or screen
        if isinstance(event, events.MouseEvent):
            target = widget_under(event, screen)
        return list(target.ancestors_with_self)


def _is_same_mouse_move(first: events.Event, second: events.Event) -> bool:
    """Whether both events are moves of the mouse, with the same button held or none."""
    return (
        isinstance(first, events.MouseMove)
        and isinstance(second, events.MouseMove)
        and first.button == second.button
    )


async def _drain(pump: MessagePump) -> None:
    """Wait until a widget has handled the messages that it has now."""
    done = asyncio.Event()
    if pump.call_later(done.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):  # `wait_for` can swallow a cancellation
                await done.wait()
