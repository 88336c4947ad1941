"""Small questions, asked over a screen."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from ...engine import BattleshipError
from ...text.occasion import Occasion
from ..widgets.actions import Action, ActionBar
from ..widgets.text import Text
from .page import View

_LONGEST_ANSWER = 4000  # characters; room for the Share text of the longest game


class Dialog(View, ModalScreen[None]):
    """Some text and a choice. The harmless button comes first, so a stray Enter loses nothing.

    `choices` are the other buttons' labels, each with what it does.
    """

    BINDINGS = [
        Binding("escape", "cancel", show=False),
        Binding("down", "app.focus_next", show=False),
        Binding("t", "app.next_theme", show=False),
        Binding("q", "app.quit", show=False),
    ]

    closes_for_play = True

    def __init__(
        self, text: str, no: str, choices: Mapping[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__()
        choices = choices or {}
        self._text, self._deeds = text, list(choices.values())
        others = (Action(label, f"choose({n})") for n, label in enumerate(choices))
        self.bar = ActionBar(Action(no, "cancel"), *others)

    def compose(self) -> ComposeResult:
        yield Vertical(Text(self._text), self.bar, classes="dialog")

    def action_cancel(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_choose(self, index: int) -> None:
        """Close, and have the screen below do what was chosen."""
        if self.is_active:
            self.dismiss()
            self.app.screen.call_later(self._deeds[index])


def ask_before_aid(app: App[Any], occasion: Occasion, use_aid: Callable[[], object]) -> None:
    """Use an aid. If that would cost anything, first ask whether the player still wants it."""
    if occasion.aid_cost:
        question = f"Use an aid? {occasion.aid_cost}"
        app.push_screen(Dialog(question, "Play unaided", {"Use it": use_aid}))
    else:
        use_aid()


class _Field(Input):
    """A line to type in, which takes a paste of several lines whole."""

    def on_paste(self, event: events.Paste) -> None:
        """Join the lines before Textual sees them, since it would keep only the first."""
        event.text = " ".join(event.text.split())
        if len(self.value + event.text) > _LONGEST_ANSWER:
            self.notify(f"That is too long: the limit is {_LONGEST_ANSWER:,} characters.")


class Prompt(Dialog):
    """Asks for a line of text. If `accept` refuses it, the reason shows and the text stays."""

    def __init__(
        self, text: str, accept: Callable[[str], Awaitable[None]], value: str = ""
    ) -> None:
        super().__init__(text, "Cancel")
        self.bar.actions = Action("OK", "confirm"), Action("Cancel", "cancel")
        self._accept = accept
        self._input = _Field(value, max_length=_LONGEST_ANSWER, compact=True)
        self._input.cursor_blink = False
        self._reply = Text(classes="problem")

    @property
    def takes_text(self) -> bool:
        """Whether the keys are in the field."""
        return self.focused is self._input

    def compose(self) -> ComposeResult:
        yield Vertical(Text(self._text), self._input, self._reply, self.bar, classes="dialog")

    def on_input_submitted(self) -> None:
        self.action_confirm()

    def action_confirm(self) -> None:
        """Hand the text over, in a worker, since dialling a friend takes a while."""
        self.run_worker(self._offer(), exclusive=True)

    async def _offer(self) -> None:
        """Offer the text to `accept`. Close if it is taken, and else show why not."""
        self._reply.show("One moment...")
        try:
            await self._accept(self._input.value)
        except BattleshipError as error:
            self._reply.show(str(error))
        else:
            self.action_cancel()
