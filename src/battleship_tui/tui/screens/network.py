"""Hosting or joining a game over the network."""

import asyncio

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from ...engine.modes import MODES
from ...play.session import Session
from ...saves.record import typed_name
from ..widgets.buttons import Button
from ..widgets.picker import Picker
from ..widgets.text import Text
from .dialogs import Prompt
from .page import Page
from .settings import SettingsScreen

_DUELS = tuple(mode for mode in MODES.values() if mode.defaults.duel or mode.either_way)


class NetworkScreen(Page):
    """Nothing listens or dials until the player chooses to."""

    DEFAULT_CLASSES = "stacked"
    BINDINGS = [Binding("enter", "choose", "Choose")]

    def __init__(self) -> None:
        super().__init__()
        self._picker = Picker("choose")
        self._player: str = self.app.store.recall("name", str) or ""

    def compose_body(self) -> ComposeResult:
        """A word on how it works, over the choices."""
        about = "One of you hosts and sends the code. There is no server and no account."
        yield Center(Text(about, classes="notice muted"))
        yield Center(self._picker)

    def begin(self) -> None:
        """List the choices."""
        self.title_bar.show("Network")
        self.buttons.show(Button("Back", "back"))
        self._picker.show(
            [
                "Join           With the code that your friend sent.",
                *(f"Host {mode.name:<10}{mode.blurb}" for mode in _DUELS),
                f"Your name      {self._player or '(not set)'}",
            ]
        )

    async def action_choose(self) -> None:
        """Open the line in hand."""
        if self._picker.index == 0:
            await self.app.push_screen(Prompt("Type or paste the join code.", self._join))
        elif self._picker.index > len(_DUELS):
            await self.app.push_screen(Prompt("Your name", self._rename, self._player))
        else:
            await self.app.push_screen(SettingsScreen(_DUELS[self._picker.index - 1], hosting=True))

    async def _join(self, code: str) -> None:
        from ...play.remote import join  # loads websockets

        # Shielded, so that a player who cancels while it dials does not leave a link open.
        dialling: asyncio.Future[Session] = asyncio.ensure_future(
            asyncio.to_thread(join, self.app.store, code, name=self._player)
        )
        try:
            self.app.call_next(self.app.play, await asyncio.shield(dialling))
        except asyncio.CancelledError:
            dialling.add_done_callback(_hang_up)
            raise

    async def _rename(self, name: str) -> None:
        self._player = typed_name(name)
        self.app.store.remember("name", self._player)
        self.begin()


def _hang_up(dialling: asyncio.Future[Session]) -> None:
    if not dialling.cancelled() and not dialling.exception():
        dialling.result().close()
