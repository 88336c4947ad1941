"""The one way in for keys and clicks: in order, one at a time, and without their repeats."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.message_pump import MessagePump

from .widgets.clickable import is_repeatable

FIRST_REPEAT = 0.7  # seconds; no common keyboard waits longer before a held key repeats
NEXT_REPEAT = 0.12  # and none is slower once it does
DOUBLE_CLICK = 0.35
_LEFT_BUTTON = 1
_PATIENCE = 2.0  # for a screen to act on an event; one that is closing never answers


class Inputs:
    """A queue of the player's events. Each is acted on in full before the next is delivered.

    A terminal reports no key release, so a held Enter looks like many presses. An Enter soon after
    another is kept back for a moment, and counts unless a third follows it as fast as a repeat.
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
        self._last_press: events.Key | None = None
        self._key_is_held = False
        self._last_click: events.MouseDown | None = None
        self._last_click_repeatable = False

    def put(self, event: events.Event) -> None:
        """Take an event from the terminal."""
        self._waiting.append(event)
        self.idle.clear()
        self._arrived.set()

    async def run(self) -> None:
        while True:
            self._arrived.clear()
            while self._waiting:
                await self._handle(self._waiting.popleft())
            self.idle.set()
            await self._arrived.wait()

    async def _handle(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            meant = event if self._takes_text() else _as_meant(event)
            if meant.key != "enter":
                self._last_press = None
            elif await self._is_key_repeat(event):
                return
            event = meant
        elif isinstance(event, events.MouseDown) and self._is_double_click(event):
            return
        with self._app.batch_update():  # all that the event changes is painted in one frame
            await self._deliver(event)
            # Textual passes messages from queue to queue. A key rises to its binding, a widget's
            # message then rises to the screen, and the screen's request rises to the app.
            for _ in range(3):
                for pump in self._path(event):
                    await _drain(pump)
        self._app.screen.check_idle()

    async def _is_key_repeat(self, press: events.Key) -> bool:
        last, self._last_press = self._last_press, press
        gap = FIRST_REPEAT if last is None else press.time - last.time
        if gap >= FIRST_REPEAT:
            self._key_is_held = False
        elif not (self._key_is_held and gap < NEXT_REPEAT):
            await asyncio.sleep(NEXT_REPEAT)
            following = next((key for key in self._waiting if isinstance(key, events.Key)), None)
            self._key_is_held = (
                following is not None
                and following.key == press.key
                and following.time - press.time < NEXT_REPEAT
            )
        return self._key_is_held

    def _is_double_click(self, click: events.MouseDown) -> bool:
        """Whether this is the second half of one. On a control that steps, every click counts."""
        if click.button != _LEFT_BUTTON:
            return False
        last, self._last_click = self._last_click, click
        repeatable = is_repeatable(self._app.screen.get_style_at(*click.screen_offset))
        if last and last.screen_offset == click.screen_offset:
            both_step = repeatable and self._last_click_repeatable
            if click.time - last.time < DOUBLE_CLICK and not both_step:
                return True
        self._last_click_repeatable = repeatable
        return False

    def _path(self, event: events.Event) -> list[MessagePump]:
        """The widget that the event is for, and all above it."""
        screen = self._app.screen
        target = screen.focused or screen
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                target, _ = screen.get_widget_at(*event.screen_offset)
        return list(target.ancestors_with_self)


def _as_meant(key: events.Key) -> events.Key:
    """Space is Enter, and Caps Lock changes no shortcut."""
    if key.key == "space":
        return events.Key("enter", "\r")
    if key.character and key.character.isupper():
        return events.Key(key.character.lower(), key.character.lower())
    return key


async def _drain(pump: MessagePump) -> None:
    """Wait until a widget has handled the messages that it has now."""
    done = asyncio.Event()
    if pump.call_later(done.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):  # `wait_for` can swallow a cancellation
                await done.wait()
