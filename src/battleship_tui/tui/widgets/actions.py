"""A row of actions, one line high, each with its key."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from .clickable import clickable, clicked, meaning_of
from .text import SELECTED

RARE, USUAL, ESSENTIAL = range(3)


class Action(NamedTuple):
    """Something that the player can do: its label, and the screen's action that does it.

    Attributes:
        repeatable: A double click on it counts as two clicks.
        key: Its key, as the player sees it named.
        about: A few words more, for the list behind More.
        need: `RARE`, `USUAL` or `ESSENTIAL`. What is needed least goes behind More first.
    """

    label: str
    action: str
    repeatable: bool = False
    key: str = ""
    about: str = ""
    need: int = USUAL

    @property
    def caption(self) -> Content:
        """The key and the label."""
        return Content.assemble((self.key and f"{self.key} ", "bold $accent"), self.label)


MORE = Action("More", "more", key="+")


class ActionBar(Widget, can_focus=True):
    """A row of actions. Left and Right select, Enter or a click presses, and Up leaves the row.

    The focus arrives on the first action, so that one should be harmless.
    """

    BINDINGS = [
        Binding("left", "step(-1)", "Move", key_display="←↑→"),
        Binding("right", "step(1)", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("enter", "press", "Choose"),
    ]

    actions: reactive[Sequence[Action]] = reactive(())
    primary = reactive("")  # the action that is lit while the focus is elsewhere
    _chosen = reactive("")
    _hovered: reactive[str | None] = reactive(None)

    @dataclass
    class Pressed(Message):
        """The player wants this action."""

        action: str

    def __init__(self, *actions: Action) -> None:
        super().__init__()
        self.actions = actions

    @property
    def in_view(self) -> list[Action]:
        """The actions that fit the row, followed by More if any do not."""
        shown, room = list(self.actions), self.size.width or self.app.size.width
        by_need = sorted(self.actions, key=lambda action: action.need, reverse=True)
        for action in reversed(by_need):  # of equals, the last goes first
            if _width(shown if len(shown) == len(self.actions) else [*shown, MORE]) <= room:
                break
            shown.remove(action)
        return shown if len(shown) == len(self.actions) else [*shown, MORE]

    @property
    def behind_more(self) -> list[Action]:
        """The actions that do not fit the row."""
        in_view = self.in_view
        return [action for action in self.actions if action not in in_view]

    @property
    def selected(self) -> Action:
        """The action that Enter presses while the row has the focus."""
        in_view = self.in_view
        return next((each for each in in_view if each.action == self._chosen), in_view[0])

    def select(self, action: str) -> None:
        """Give the row the focus, on this action if it is in view, and else on the first."""
        self._chosen = action
        self.screen.set_focus(self)

    def render(self) -> Content:
        return Content(" ").join(map(self._button, self.in_view))

    def _button(self, action: Action) -> Content:
        """Draw one action. The selected one is in brackets, which show even without colour."""
        caption = action.caption
        if self.has_focus and action == self.selected:
            face = Content.styled(f"[{caption.plain}]", SELECTED)
        elif action.action == self.primary and not self.has_focus:
            face = Content.styled(f" {caption.plain} ", SELECTED)
        else:
            ink = "bold $accent" if action.action == self._hovered else "$foreground"
            face = caption.pad(1, 1).stylize_before(f"{ink} on $panel")
        return clickable(face, action.action, repeatable=action.repeatable)

    def action_step(self, step: int) -> None:
        in_view = self.in_view
        self._chosen = in_view[(in_view.index(self.selected) + step) % len(in_view)].action

    def action_press(self) -> None:
        self.post_message(self.Pressed(self.selected.action))

    def on_blur(self) -> None:
        self._chosen = ""

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hovered = meaning_of(event.style)

    def on_leave(self) -> None:
        self._hovered = None

    def on_click(self, event: events.Click) -> None:
        if action := clicked(event):
            self.post_message(self.Pressed(action))

    def focus_on_click(self) -> bool:
        """Do not take the focus on a click, so that the keys stay on the board after, say, Hint."""
        return False


def _width(actions: Sequence[Action]) -> int:
    """Return the columns that a row of actions takes, with the gaps between them."""
    return sum(len(action.caption) + 3 for action in actions) - 1
