"""The first and the last line of a screen."""

from typing import Any

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

from .clickable import clickable, clicked

_LAST_ACTIONS = ("menu", "back", "help", "quit")


def listed_keys(screen: Screen[Any]) -> list[Binding]:
    """The bindings that work now and have something to say: one for each action."""
    by_action: dict[str, Binding] = {}
    for active in screen.active_bindings.values():
        binding = active.binding
        if (binding.show or binding.tooltip) and binding.key != "ctrl+q":
            by_action.setdefault(binding.action, binding)
    last = [by_action.pop(action) for action in _LAST_ACTIONS if action in by_action]
    return [*by_action.values(), *last]


def key_name(binding: Binding) -> str:
    return binding.key_display or binding.key


class TitleBar(Widget):
    """The game's name, the screen's title, and a note on the right."""

    def __init__(self) -> None:
        super().__init__()
        self._texts = ("", "")

    def show(self, title: str, note: str = "") -> None:
        """Neither the title nor the note is read as markup."""
        if self._texts != (title, note):
            self._texts = (title, note)
            self.refresh()

    def render(self) -> Content:
        """The game's name gives way to a long title."""
        title, note = self._texts
        room = max(1, self.size.width - Content(note).cell_length - 1)
        left = Content.assemble((" BATTLESHIP  ", "bold $accent"), title)
        if left.cell_length >= room:
            left = Content(f" {title}")
        return left.truncate(room, ellipsis=True, pad=True) + note


class KeyBar(Widget):
    """The keys that work now, from the bindings. A click on one presses it."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        """The line. If it is too long, keys give way from the middle, so Help and Quit stay."""
        hints = [
            clickable(Content.assemble((key_name(b), "bold $accent"), f" {b.description}"), b.key)
            for b in listed_keys(self.screen)
            if b.show
        ]
        while len(hints) > 2 and sum(len(hint) + 2 for hint in hints) > self.size.width:
            del hints[-3]
        return Content(" ") + Content("  ").join(hints)

    def on_click(self, event: events.Click) -> None:
        if key := clicked(event):
            self.app.simulate_key(key)
