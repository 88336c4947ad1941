"""What every screen shares: a title, a body, a row of buttons and a line of keys."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.geometry import Size
from textual.screen import Screen

from ..widgets.bars import KeyBar, TitleBar, listed_keys
from ..widgets.buttons import Buttons
from ..widgets.text import Text

if TYPE_CHECKING:
    from ..app import BattleshipApp

SMALLEST = Size(60, 20)
_CHROME_LINES = 4  # the title, the buttons with a blank line above them, and the keys


class Page(Screen[None]):
    """A screen. Subclasses fill in `compose_body`, `begin` and, for a board, `arrange_in`."""

    BINDINGS = [
        Binding("escape", "back", "Back", tooltip="Go back one step"),
        Binding("question_mark", "help", "Help", key_display="?", tooltip="Show this page"),
    ]

    if TYPE_CHECKING:
        app: BattleshipApp

    def __init__(self) -> None:
        super().__init__()
        self.title_bar = TitleBar()
        self.buttons = Buttons()
        self._size_note = Text(
            f"Needs {SMALLEST.width}x{SMALLEST.height}. Enlarge the terminal.", classes="size-note"
        )

    def compose(self) -> ComposeResult:
        """Frame the body."""
        yield self.title_bar
        with Container(classes="body"):
            yield from self.compose_body()
        yield self.buttons
        yield KeyBar()
        yield self._size_note

    def compose_body(self) -> ComposeResult:
        """The widgets between the title and the buttons."""
        yield from ()

    def begin(self) -> None:
        """Fill the widgets in, once they are mounted."""

    def arrange_in(self, room: Size) -> None:
        """Size the boards for a body of this size."""

    def on_mount(self) -> None:
        """Size everything before the first frame, so that nothing jumps."""
        self.on_resize()
        self.begin()

    def on_resize(self) -> None:
        """Fit the terminal, or cover the screen with a note if it is too small."""
        self._size_note.display = self.app.too_small
        self.arrange_in(self.app.size - Size(0, _CHROME_LINES))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A key that arrives before the screen is ready does nothing."""
        return self.is_mounted

    async def action_back(self) -> None:
        """Go back one screen."""
        if self.is_active:
            await self.app.pop_screen()

    async def action_help(self) -> None:
        """List this screen's keys."""
        from .help import HelpScreen

        await self.app.push_screen(HelpScreen(listed_keys(self)))
