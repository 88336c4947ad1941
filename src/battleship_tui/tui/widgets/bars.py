"""The first and the last line of a screen."""

from typing import Any

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.style import Style

from .base import Part


def listed_keys(screen: Screen[Any]) -> list[Binding]:
    """The bindings that work now and have something to say: one for each action."""
    active = (active.binding for active in screen.active_bindings.values())
    listed = [b for b in active if (b.show or b.tooltip) and b.key != "ctrl+q"]
    return [b for n, b in enumerate(listed) if b.action not in (c.action for c in listed[:n])]


class TitleBar(Part):
    """The game's name, the screen's title, and a note on the right."""

    def __init__(self) -> None:
        super().__init__()
        self._texts = ("", "")

    def show(self, title: str, note: str = "") -> None:
        """Set both. They stay text, whoever wrote them."""
        if self._texts != (title, note):
            self._texts = (title, note)
            self.refresh()

    def render(self) -> Content:
        """The line."""
        title, note = self._texts
        left = Content.assemble((" BATTLESHIP  ", "bold $accent"), title)
        room = max(1, self.size.width - len(note) - 1)
        return left.truncate(room, ellipsis=True, pad=True) + note


class KeyBar(Part):
    """The keys that work now, from the bindings. Those of the screen can be clicked."""

    def on_mount(self) -> None:
        """Follow the focus."""
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        """The line. If it is too long, keys give way from the middle, so Help and Quit stay."""
        hints = [
            Content.assemble(
                (self.app.get_key_display(binding), "bold $accent"), f" {binding.description}"
            ).stylize(Style.from_meta({"key": binding.key}))
            for binding in listed_keys(self.screen)
            if binding.show
        ]
        hints.sort(key=lambda hint: hint.plain.endswith(("Back", "Help", "Quit")))
        while len(hints) > 2 and sum(len(hint) + 2 for hint in hints) > self.size.width:
            del hints[-3]
        return Content(" ") + Content("  ").join(hints)

    def on_click(self, event: events.Click) -> None:
        """Press the key that was clicked."""
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)
