"""What every screen shares: a title, a body, a row of buttons and a line of keys."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from ...engine import Rules
from ...saves.store import Store
from ..widgets.bars import KeyBar, TitleBar, listed_keys
from ..widgets.buttons import Button, Buttons
from ..widgets.text import Text
from .routes import Destination, Help, Landmark

SMALLEST = Size(60, 20)

_T = TypeVar("_T")


@dataclass(frozen=True)
class Context:
    """What the app lends to every screen.

    Attributes:
        pixels: Whether the terminal can show pixel art, which needs colour and half blocks.
        worker: The one thread that works out odds for the screen in view.
    """

    store: Store
    pixels: bool
    worker: Executor

    async def in_background(self, work: Callable[[], _T]) -> _T:
        """Do slow work off the UI thread. If it is cancelled before its turn, it never runs."""
        return await asyncio.wrap_future(self.worker.submit(work))


@dataclass
class Go(Message):
    """A screen's request to the app."""

    destination: Destination


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


def place(widget: Widget, region: Region) -> None:
    """Put a widget on its page. An empty region hides it."""
    widget.display = region.width > 0 and region.height > 0
    if widget.display:
        widget.styles.offset = region.offset
        widget.styles.width, widget.styles.height = region.size


class Page(Screen[None]):
    """A screen. Subclasses fill in `compose_body`, `arrange_in` and `redraw`."""

    BINDINGS = [
        Binding("escape", "back", "Back", key_display="esc", tooltip="Go back one step"),
        Binding("question_mark", "help", "Help", key_display="?"),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.title_bar, self.buttons, self._key_bar = TitleBar(), Buttons(), KeyBar()
        self._size_note = Text(
            f"Needs {SMALLEST.width}x{SMALLEST.height}. Enlarge the terminal.", classes="middle"
        )

    @property
    def takes_text(self) -> bool:
        """Whether keys are being typed as text, rather than as shortcuts."""
        return False

    @property
    def rules_in_force(self) -> Rules | None:
        """The rules that Help explains, if this screen is about a game."""
        return None

    @property
    def in_brief(self) -> Sequence[str]:
        """The lines that Help opens with, if not those of the rules."""
        return ()

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.compose_body()
        yield from (self.buttons, self._key_bar, self._size_note)

    def compose_body(self) -> ComposeResult:
        yield from ()

    def arrange_in(self, body: Region) -> None:
        """Place those widgets in this part of the screen."""

    def redraw(self) -> None:
        """Bring every widget up to date."""

    def on_mount(self) -> None:
        """Place everything before the first frame, so that nothing jumps."""
        self.on_resize()

    def on_resize(self) -> None:
        """Fit the terminal, or cover the screen with a note if it is too small."""
        size = self.app.size
        place(self._size_note, size.region if is_too_small(size) else Region())
        width, height = max(size.width, SMALLEST.width), max(size.height, SMALLEST.height)
        place(self.title_bar, Region(0, 0, width, 1))
        place(self.buttons, Region(1, height - 2, width - 1, 1))
        place(self._key_bar, Region(0, height - 1, width, 1))
        self.arrange_in(Region(0, 1, width, height - 3))
        self.redraw()

    async def on_buttons_pressed(self, message: Buttons.Pressed) -> None:
        """A button does what its key does."""
        await self.run_action(message.action)

    def offers(self, action: str) -> bool:
        """Whether an action makes sense now. The keys and the buttons both go by this."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Hide the keys of what is not on offer."""
        return self.offers(action)

    def show_buttons(self, *buttons: Button) -> None:
        """Show those on offer, and the keys that are, and pass on what the store has to say."""
        self.buttons.show(*(button for button in buttons if self.offers(button.action)))
        self.refresh_bindings()
        self.tell_notice()

    def go(self, destination: Destination) -> None:
        self.post_message(Go(destination))

    def warn(self, message: str) -> None:
        """Show a problem for long enough to read it."""
        self.notify(message, severity="warning", timeout=12, markup=False)

    def tell_notice(self) -> None:
        """Pass on what the store has to say."""
        if notice := self.context.store.take_notice():
            self.warn(notice)

    def action_back(self) -> None:
        self.go(Landmark.BACK)

    def action_help(self) -> None:
        self.go(Help(listed_keys(self), self.rules_in_force, self.in_brief))
