"""The application: it holds the game in progress, and leads from screen to screen."""

import gc
import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.geometry import Size
from textual.screen import Screen

from ..engine import BattleshipError
from ..saves.store import Store
from .ascii import AsciiFilter
from .background import Background
from .inputs.queue import Inputs
from .repainting import TrimmedUpdate
from .screens.menu import MenuScreen
from .screens.page import Context, Go, GoBack, Opener, Shared, ShowHelp, View, is_too_small
from .themes import PALETTES, palette_for

if TYPE_CHECKING:  # the menu opens sooner without it
    from ..play.launch import AnySession

_SCREENS_CSS = str(Path(__file__).with_name("screens.tcss"))
_FROM_THE_PLAYER = (events.InputEvent, events.Paste, events.AppBlur, events.AppFocus)


class BattleshipApp(App[None]):
    """A stack of screens, with the menu at the bottom.

    `first` opens the screen that the command line asked for.
    """

    TITLE = "Battleship"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("t", "next_theme", show=False, tooltip="Change the theme"),
        Binding("q", "quit", "Quit"),
    ]

    def __init__(
        self, store: Store, first: Opener | None = None, *, ascii_only: bool = False
    ) -> None:
        # With native colours, Textual answers NO_COLOR with none at all, rather than with greys.
        colourless = bool(os.environ.get("NO_COLOR"))
        super().__init__(ansi_color=colourless or None)
        pixels = not (colourless or ascii_only)
        self.context = Context(store, pixels, Background(), self._screen_for)
        self.inputs = Inputs(self, self._deliver, lambda: getattr(self.screen, "takes_text", False))
        self.session: AnySession | None = None
        self.shared: list[str] = []  # to be printed once the app has ended
        self._first = first
        self._own_filters = [AsciiFilter()] if ascii_only else []
        for name in PALETTES:
            self.register_theme(palette_for(name, self.console.color_system).theme)
        few_colours = colourless or self.console.color_system == "standard"
        saved = store.recall("theme", str) or ""
        default = "terminal" if few_colours else "ocean"
        self.theme = saved if saved in PALETTES else default
        self._styled_in = self.theme
        self.stylesheet.set_variables(self.get_css_variables())  # in time for the first frame

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen(self.context)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    async def on_mount(self) -> None:
        if self._first:
            await self.on_go(Go(self._first))
        self.run_worker(self.inputs.run())

    def on_ready(self) -> None:
        """Let the garbage collector run again, now that the first frame is drawn."""
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def on_resize(self, event: events.Resize) -> None:
        """Have Textual take the terminal's size as it is now, and not as it was at the signal.

        In a burst of resizes, Textual's signal handler can interrupt itself, and then it reports
        the older size last. A size that the terminal itself sends has pixels, and comes in order.
        """
        if not self.is_headless and event.pixel_size is None:
            event.size = Size(*shutil.get_terminal_size())

    def refresh_css(self, animate: bool = True) -> None:
        """Parse the stylesheet again for another theme, but not for the one that it started in."""
        if self.theme != self._styled_in:
            self._styled_in = self.theme
            super().refresh_css(animate)

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Write an update to the terminal, trimmed if it is a partial one."""
        if self._batch_count and renderable is not None:
            screen.refresh()  # Textual drops an update that comes in a batch, as a resize's can
        if isinstance(renderable, ChopsUpdate):
            renderable = TrimmedUpdate(renderable.chops, renderable.spans, renderable.chop_ends)
        super()._display(screen, renderable)

    def exit(self, *args: Any, **kwargs: Any) -> None:
        """End the app, without waiting for work whose result nobody will see."""
        self.context.background.cancel_all()
        super().exit(*args, **kwargs)

    def on_unmount(self) -> None:
        """Leave the game in progress, which says goodbye to a network opponent."""
        if self.session:
            self.session.close()

    async def on_event(self, event: events.Event) -> None:
        """Send all that comes from the player through `inputs`."""
        if isinstance(event, _FROM_THE_PLAYER) and not event.is_forwarded:
            self.inputs.put(event)
        else:
            await super().on_event(event)

    async def on_go(self, request: Go) -> None:
        """Open a screen, closing those whose place it takes and all that lie above them."""
        if not self.stylesheet.has_source(_SCREENS_CSS):  # the menu opens sooner without it
            self.stylesheet.read(_SCREENS_CSS)
        try:
            screen = request.opener(self.context)
        except BattleshipError as error:
            self.notify(str(error), severity="warning", timeout=8, markup=False)
            return
        replaced = (
            depth
            for depth, old in enumerate(self._views)
            if type(old) is type(screen) or (screen.playing and old.closes_for_play)
        )
        with self.batch_update():
            await self._unwind(keep=next(replaced, len(self._views)))
            await self.push_screen(screen)
        self._close_unseen_session()

    async def on_go_back(self, request: GoBack) -> None:
        with self.batch_update():
            await self._unwind(keep=1 if request.to_menu else len(self._views) - 1)
        self._close_unseen_session()

    async def on_show_help(self, request: ShowHelp) -> None:
        from .screens.help import HelpScreen  # the menu opens sooner without it

        await self.on_go(Go(lambda context: HelpScreen(context, request.page)))

    def on_shared(self, message: Shared) -> None:
        if message.text not in self.shared:
            self.shared.append(message.text)

    def action_next_theme(self) -> None:
        names = list(PALETTES)
        self.theme = names[(names.index(self.theme) + 1) % len(names)]
        self.context.store.remember("theme", self.theme)
        self.clear_notifications()
        self.notify(f"Theme: {self.theme}", timeout=1.5)

    async def _deliver(self, event: events.Event) -> None:
        """Hand an event to Textual. Nothing is fired blind while the terminal is too small."""
        if not is_too_small(self.size) or getattr(event, "key", None) == "q":
            await super().on_event(event)

    @property
    def _views(self) -> list[View]:
        """The open screens, from the menu up."""
        return [screen for screen in self.screen_stack if isinstance(screen, View)]

    def _screen_for(self, session: "AnySession", *, fresh: bool = False) -> View:
        from .router import screen_for  # the menu opens sooner without the screens of a game

        return screen_for(self.context, session, fresh=fresh)

    def _close_unseen_session(self) -> None:
        """Take note of the game or puzzle that a screen shows, and close the one before it."""
        shown = next((view.playing for view in self._views if view.playing), None)
        if self.session and self.session is not shown:
            self.session.close()
        self.session = shown

    async def _unwind(self, keep: int) -> None:
        """Close screens from the top until this many are left. The menu always stays."""
        while len(self.screen_stack) > max(1, keep):
            await self.pop_screen()
