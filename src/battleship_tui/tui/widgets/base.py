"""What our widgets have in common."""

from typing import TYPE_CHECKING

from textual import events
from textual.widget import Widget

if TYPE_CHECKING:
    from ..app import BattleshipApp


class Part(Widget):
    """A widget that knows which app it is in."""

    if TYPE_CHECKING:
        app: BattleshipApp

    def run_on_screen(self, action: str, click: events.Click) -> None:
        """Have the screen act on a click, in line with the keys, which the app's queue handles."""
        self.app.guard.note_click(click)
        self.app.call_next(self.screen.run_action, action)
