"""Tells a held Enter or a double click from a new press. Terminals report no key release."""

from time import monotonic

from textual.events import MouseEvent
from textual.geometry import Offset

_FIRST_REPEAT = 0.7  # seconds; no common keyboard waits longer before it starts to repeat
_NEXT_REPEAT = 0.25


class RepeatGuard:
    """Once armed, it swallows presses until they pause or the player moves."""

    def __init__(self) -> None:
        self._until = 0.0
        self._clicked_at: Offset | None = None

    def arm(self) -> None:
        """A press was acted on, and its repeats must not be."""
        self._until = monotonic() + _FIRST_REPEAT

    def release(self) -> None:
        """The player moved, so the next press is a new one."""
        self._until = 0.0

    def note_click(self, click: MouseEvent) -> None:
        """A click may put another screen under the mouse."""
        self._clicked_at = click.screen_offset

    def follow(self, mouse: MouseEvent) -> None:
        """The mouse is over something new. That is a move, unless only the screen has changed."""
        if mouse.screen_offset != self._clicked_at:
            self._clicked_at = None
            self.release()

    def swallows(self) -> bool:
        """Whether a press that arrives now is a repeat."""
        now = monotonic()
        if now >= self._until:
            return False
        self._until = now + _NEXT_REPEAT
        return True
