"""Telling the clicks that a player means from stray ones."""

from contextlib import suppress
from math import inf
from typing import Any

from textual import events
from textual.errors import NoWidget
from textual.screen import Screen
from textual.widget import Widget

from ..widgets.clickable import LEFT_BUTTON, is_repeatable, meaning_of

# Both times are in seconds.
DOUBLE_CLICK = 0.5  # the longest gap in a double click, as on Windows and macOS
FOCUS_CLICK = 0.2  # the longest from the window's getting the focus to the click that gave it


class MouseGuard:
    """Drops the mouse events that the player is unlikely to have meant.

    Those are the click that gives the window the focus, the second half of a double click, and a
    drag or release away from what was pressed.
    """

    def __init__(self) -> None:
        self._clicks_count_from = -inf
        self._last_click: events.MouseDown | None = None
        self._last_was_repeatable = False
        self._pressed_on: tuple[Widget, object] | None = None

    def notice(self, event: events.Event) -> None:
        """Keep track of whether the window has the focus.

        A terminal may report the focus after the click that gave it, or not at all. So a key also
        counts as proof of it.
        """
        if isinstance(event, events.AppBlur):
            self._clicks_count_from = inf
        elif isinstance(event, events.AppFocus):
            self._clicks_count_from = event.time + FOCUS_CLICK
        elif isinstance(event, events.Key):
            self._clicks_count_from = -inf

    def allows(self, event: events.MouseEvent, screen: Screen[Any]) -> bool:
        """Whether a mouse event counts.

        A drag or a release counts only over what was pressed, unless a widget has captured the
        mouse: that widget must hear of the release, wherever it is.
        """
        if not event.button or (screen.app.mouse_captured and type(event) is not events.MouseDown):
            return True
        style = screen.get_style_at(*event.screen_offset)
        target = widget_under(event, screen), meaning_of(style)
        if isinstance(event, events.MouseDown):
            gives_focus = event.time < self._clicks_count_from
            self._clicks_count_from = -inf
            stray = gives_focus or self._is_double_click(event, is_repeatable(style))
            self._pressed_on = None if stray else target
        return target == self._pressed_on

    def _is_double_click(self, click: events.MouseDown, repeatable: bool) -> bool:
        """Whether a press is the second half of a double click on something not repeatable.

        Any other press is remembered, as the possible first half of the next.
        """
        last, both_repeatable = self._last_click, repeatable and self._last_was_repeatable
        if last and click.button == last.button == LEFT_BUTTON and not both_repeatable:
            same_spot = last.screen_offset == click.screen_offset
            if same_spot and click.time - last.time < DOUBLE_CLICK:
                return True
        self._last_click, self._last_was_repeatable = click, repeatable
        return False


def widget_under(event: events.MouseEvent, screen: Screen[Any]) -> Widget:
    """Return the widget under the mouse, or the screen if there is none."""
    with suppress(NoWidget):
        return screen.get_widget_at(*event.screen_offset)[0]
    return screen
