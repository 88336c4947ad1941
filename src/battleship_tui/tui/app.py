"""The application: it holds the game in progress, and leads from screen to screen."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen

from ..engine import BattleshipError
from ..saves.store import Store
from .ascii import AsciiFilter
from .inputs import Inputs
from .screens.menu import MenuScreen
from .screens.page import Context, Go, is_too_small
from .screens.routes import Advice, Destination, Landmark, Play, Voyage
from .themes import PALETTES, palette_for
from .wait import Wait

if TYPE_CHECKING:  # the menu opens sooner without it
    from ..play.session import Session

_FROM_THE_PLAYER = (events.InputEvent, events.Paste, events.AppBlur, events.AppFocus)


class BattleshipApp(App[None]):
    """The menu is always at the bottom of the stack, and a game's screen lies directly on it.

    `first` is where the command line asked to go.
    """

    TITLE = "Battleship"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("t", "next_theme", show=False, tooltip="Change the theme"),
        Binding("q", "quit", "Quit"),
    ]

    class SessionChanged(Message):
        """The other machine has changed the session."""

    def __init__(
        self, store: Store, first: Destination | None = None, *, ascii_only: bool = False
    ) -> None:
        # With native colours, Textual answers NO_COLOR with none at all, rather than with greys.
        colourless = bool(os.environ.get("NO_COLOR"))
        super().__init__(ansi_color=colourless or None)
        self.context = Context(store, not (colourless or ascii_only), ThreadPoolExecutor(1))
        self.inputs = Inputs(self, self._deliver, lambda: getattr(self.screen, "takes_text", False))
        self.session: Session | None = None
        self._first = first
        self._own_filters = [AsciiFilter()] if ascii_only else []
        self._wait = Wait()
        for name in PALETTES:
            self.register_theme(palette_for(name, self.console.color_system).theme)
        few_colours = colourless or self.console.color_system == "standard"
        saved = store.recall("theme", str) or ""
        default = "terminal" if few_colours else "ocean"
        self.theme = saved if saved in PALETTES else default
        self.stylesheet.set_variables(self.get_css_variables())  # in time for the first frame

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen(self.context)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    async def on_mount(self) -> None:
        if self._first:
            await self.on_go(Go(self._first))
        self.run_worker(self.inputs.run())

    def on_unmount(self) -> None:
        """Drop the odds that nobody will see, and say goodbye to a network opponent."""
        self.context.worker.shutdown(wait=False, cancel_futures=True)
        self._change_session(None)

    async def on_event(self, event: events.Event) -> None:
        """Send all that comes from the player through `inputs`."""
        if isinstance(event, _FROM_THE_PLAYER) and not event.is_forwarded:
            self.inputs.put(event)
        else:
            await super().on_event(event)

    async def on_go(self, request: Go) -> None:
        from . import router  # loads every screen but the menu, which opens sooner without them

        try:
            destination = router.resolve(request.destination, self.context)
        except BattleshipError as error:
            self.notify(str(error), severity="warning", timeout=8, markup=False)
            return
        if destination is Landmark.MENU:
            self._change_session(None)
            await self._unwind()
        elif destination is Landmark.BACK:
            await self._unwind(keep=len(self.screen_stack) - 1)
        else:
            screen = await router.screen_for(
                destination, self.context, lambda onward: self.post_message(Go(onward))
            )
            session = destination.session if isinstance(destination, Play) else None
            with self.batch_update():
                if session or isinstance(request.destination, Advice | Voyage):
                    self._change_session(session)
                    await self._unwind()
                await self.push_screen(screen)
            if session and session.snapshot().link:
                # The other machine may have moved before `on_change` was set.
                self.post_message(self.SessionChanged())

    async def on_battleship_app_session_changed(self) -> None:
        """Show what the other machine did, on another screen if the game has moved on."""
        from . import router

        if self.session is None:
            return
        now, page = self.session.snapshot(), self.screen_stack[1]
        if self._wait.ends_with(now):
            self.bell()
        if isinstance(page, router.stage(now, seated=True)):
            page.catch_up()
        else:
            await self.on_go(Go(Play(self.session, fresh=True)))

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

    def _change_session(self, session: "Session | None") -> None:
        if self.session and self.session is not session:
            self.session.close()
        self.session = session
        if session:
            session.on_change = lambda: self.post_message(self.SessionChanged())
            self._wait = Wait()
            self._wait.ends_with(session.snapshot())

    async def _unwind(self, keep: int = 1) -> None:
        while len(self.screen_stack) > max(1, keep):
            await self.pop_screen()
