"""Small questions, asked over a screen."""

from collections.abc import Awaitable, Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from ...engine import BattleshipError
from ..widgets.buttons import Button, Buttons
from ..widgets.text import Text


class Dialog(ModalScreen[None]):
    """Some text and a choice. The harmless button comes first, so a stray Enter loses nothing."""

    BINDINGS = [
        Binding("escape", "cancel", show=False),
        Binding("t", "app.next_theme", show=False),
        Binding("q", "app.quit", show=False),
    ]

    def __init__(
        self, text: str, no: str, yes: str = "", then: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        super().__init__()
        self._text, self._then = text, then
        self.buttons = Buttons()
        self.buttons.show(Button(no, "cancel"), *([Button(yes, "confirm")] if then else []))

    def compose(self) -> ComposeResult:
        """The text over the buttons."""
        yield Vertical(Text(self._text), self.buttons, classes="dialog")

    async def action_cancel(self) -> None:
        """Close, and do nothing."""
        if self.is_active:
            await self.app.pop_screen()

    async def action_confirm(self) -> None:
        """Close, and do what was asked about."""
        if self.is_active and self._then:
            await self.app.pop_screen()
            await self._then()


class Prompt(Dialog):
    """Asks for a line of text. If `accept` refuses it, the reason shows and the text stays."""

    BINDINGS = [
        Binding("enter", "submit", show=False, priority=True),
        Binding("down", "app.focus_next", show=False),
    ]

    def __init__(
        self, text: str, accept: Callable[[str], Awaitable[None]], value: str = ""
    ) -> None:
        super().__init__(text, "Cancel")
        self.buttons.show(Button("OK", "confirm"), Button("Cancel", "cancel"))
        self._accept = accept
        self._input = Input(value, max_length=400, compact=True)
        self._input.cursor_blink = False
        self._reply = Text(classes="problem")

    def compose(self) -> ComposeResult:
        """The question, the field, and room for a refusal."""
        yield Vertical(Text(self._text), self._input, self._reply, self.buttons, classes="dialog")

    async def action_submit(self) -> None:
        """Enter presses the button in hand, and in the field it means OK."""
        await (self.buttons.action_press() if self.buttons.has_focus else self.action_confirm())

    async def action_confirm(self) -> None:
        """Hand the text over, in a worker, since dialling a friend takes a while."""
        self._input.call_later(self.run_worker, self._offer, exclusive=True)  # after queued keys

    async def _offer(self) -> None:
        self._reply.show("One moment...")
        try:
            await self._accept(self._input.value)
        except BattleshipError as error:
            self._reply.show(str(error))
        else:
            self.app.call_next(self.action_cancel)
