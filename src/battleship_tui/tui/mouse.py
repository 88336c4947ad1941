"""Which of the mouse's events the player meant."""

from contextlib import suppress
from math import inf
from typing import Any

from textual import events
from textual.errors import NoWidget
from textual.screen import Screen
from textual.widget import Widget

from .widgets.clickable import LEFT_BUTTON, is_repeatable, meaning_of

DOUBLE_CLICK = 0.5  # seconds, as on Windows and macOS
FOCUS_CLICK = 0.2  # at most, from the window's getting the focus to the click that gave it


class MouseGuard:
    """Stops a click that gives the window focus, a double click's second half, and a stray drag."""

    def __init__(self) -> None:
        self._awake_from = -inf
        self._last_click: events.MouseDown | None = None
        self._last_was_repeatable = False
        self._pressed_on: tuple[Widget, object] | None = None

    def notice(self, event: events.Event) -> None:
        """Follow the window's focus. A terminal may report it after the click, or not at all."""
        if isinstance(event, events.AppBlur):
            self._awake_from = inf
        elif isinstance(event, events.AppFocus):
            self._awake_from = event.time + FOCUS_CLICK
        elif isinstance(event, events.Key):
            self._awake_from = -inf

    def allows(self, event: events.MouseEvent, screen: Screen[Any]) -> bool:
        """Whether the event counts. A drag or a release does only over what was pressed."""
        if not event.button:
            return True
        style = screen.get_style_at(*event.screen_offset)
        target = widget_under(event, screen), meaning_of(style)
        if isinstance(event, events.MouseDown):
            wakes, self._awake_from = event.time < self._awake_from, -inf
            stray = wakes or self._is_double_click(event, is_repeatable(style))
            self._pressed_on = None if stray else target
        return target == self._pressed_on

    def _is_double_click(self, click: events.MouseDown, repeatable: bool) -> bool:
        last, both_repeatable = self._last_click, repeatable and self._last_was_repeatable
        if last and click.button == last.button == LEFT_BUTTON and not both_repeatable:
            same_spot = last.screen_offset == click.screen_offset
            if same_spot and click.time - last.time < DOUBLE_CLICK:
                return True
        self._last_click, self._last_was_repeatable = click, repeatable
        return False


def widget_under(event: events.MouseEvent, screen: Screen[Any]) -> Widget:
    with suppress(NoWidget):
        return screen.get_widget_at(*event.screen_offset)[0]
    return screen
