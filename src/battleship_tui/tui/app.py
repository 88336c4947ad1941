"""The application: it holds the store and the session, and leads from screen to screen."""

import asyncio
import gc
import os
import signal
from typing import TYPE_CHECKING

from textual import work
from textual.app import App
from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen
from textual.worker import get_current_worker

from ..engine import BattleshipError
from ..saves.store import Store
from .guard import RepeatGuard
from .screens.menu import MenuScreen
from .screens.page import SMALLEST
from .themes import PALETTES

if TYPE_CHECKING:
    from ..play.session import Session


class BattleshipApp(App[None]):
    """The menu is always at the bottom of the stack, and a game's screen lies directly on it."""

    TITLE = "Battleship"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("t", "next_theme", show=False, tooltip="Change the theme"),
        Binding("q", "quit", "Quit", tooltip="Quit; the game is saved"),
        Binding("ctrl+c", "quit", show=False, priority=True),
        Binding("enter", "hold_fire", show=False, priority=True),
    ]

    class SessionChanged(Message):
        """The other machine has changed the session."""

    def __init__(
        self, store: Store, session: "Session | None" = None, *, ascii_only: bool = False
    ) -> None:
        # With native colours, Textual answers NO_COLOR with none at all, rather than with greys.
        colourless = "NO_COLOR" in os.environ
        super().__init__(ansi_color=colourless or None)
        self.store = store
        self.session = session
        self.ascii_only = ascii_only
        self.guard = RepeatGuard()
        for palette in PALETTES.values():
            self.register_theme(palette.theme)
        few_colours = colourless or self.console.color_system == "standard"
        saved = store.recall("theme", str) or ""
        self.theme = saved if saved in PALETTES else "terminal" if few_colours else "ocean"
        self.stylesheet.set_variables(self.get_css_variables())
        self._styled_as = self.theme

    @property
    def too_small(self) -> bool:
        """Whether the terminal is too small to play in."""
        return self.size.width < SMALLEST.width or self.size.height < SMALLEST.height

    def refresh_css(self, animate: bool = True) -> None:
        """Restyle for another theme. For the first, that would parse the stylesheet twice more."""
        if self.theme != self._styled_as:
            self._styled_as = self.theme
            super().refresh_css(animate)

    def get_default_screen(self) -> Screen[None]:
        """Start on the menu."""
        return MenuScreen()

    async def on_mount(self) -> None:
        """Go straight into a game, if the command line gave one."""
        if not self.is_headless:  # leave by the front door, which puts the terminal back
            loop = asyncio.get_running_loop()
            signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(self.exit))
        if self.session:
            await self.play(self.session)
            self.guard.release()

    def on_ready(self) -> None:
        """Collect garbage again, if start-up paused that, but not among all that it loaded."""
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def on_unmount(self) -> None:
        """Say goodbye to a network opponent."""
        self._change_session(None)

    async def play(self, session: "Session", *, handed_over: bool = False) -> None:
        """Show the screen that a session needs next, in place of all but the menu."""
        from .screens.stages import stage

        self._change_session(session)
        screen = stage(session, handed_over)(session)
        if session.snapshot().to_place is None:  # the press that led here must not also fire
            self.guard.arm()
        with self.batch_update():
            await self._unwind()
            await self.push_screen(screen)

    async def resume(self, game_id: int | None = None) -> None:
        """Go on with a saved game."""
        from ..play import launch

        try:
            await self.play(launch.resume(self.store, game_id))
        except BattleshipError as error:
            self.warn(str(error))

    async def leave(self) -> None:
        """Close the session and go back to the menu."""
        self._change_session(None)
        await self._unwind()

    async def on_battleship_app_session_changed(self) -> None:
        """Show what the other machine did, on another screen if the game has moved on."""
        from .screens.session_page import SessionPage
        from .screens.stages import stage

        for page in self.screen_stack:
            if isinstance(page, SessionPage) and page.is_mounted:
                if isinstance(page, stage(page.session, handed_over=True)):
                    page.redraw()
                else:
                    await self.play(page.session)

    @work(thread=True, exclusive=True, group="grading")
    def grade_games(self) -> None:
        """Work out the skill of the latest games that have none yet, for the statistics."""
        from ..coach.grading import grade_latest

        worker = get_current_worker()
        grade_latest(self.store, lambda: worker.is_cancelled)

    def warn(self, message: str) -> None:
        """Show a problem for long enough to read it."""
        self.notify(message, severity="warning", timeout=12, markup=False)

    def tell_notice(self) -> None:
        """Pass on what the store has to say."""
        if notice := self.store.take_notice():
            self.warn(notice)

    def get_key_display(self, binding: Binding) -> str:
        """Spell Enter out: its symbol is tiny, where a font has it at all."""
        return "enter" if binding.key == "enter" else super().get_key_display(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter is held back only while the size note hides what it would do."""
        return action != "hold_fire" or self.too_small

    def action_hold_fire(self) -> None:
        """Ask for a larger terminal, rather than fire blind."""
        self.bell()

    def action_next_theme(self) -> None:
        """Change to the next theme, and remember it."""
        names = list(PALETTES)
        self.theme = names[(names.index(self.theme) + 1) % len(names)]
        self.store.remember("theme", self.theme)
        self.clear_notifications()
        self.notify(f"Theme: {self.theme}", timeout=1.5)

    def _change_session(self, session: "Session | None") -> None:
        if self.session and self.session is not session:
            self.session.close()
        self.session = session
        if session:
            session.on_change = lambda: self.post_message(self.SessionChanged())

    async def _unwind(self) -> None:
        while len(self.screen_stack) > 1:
            await self.pop_screen()
