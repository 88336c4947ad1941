"""Hosting or joining a game over the network."""

import asyncio

from textual.app import ComposeResult

from ...network.address import Address
from ...play.remote import NetworkSession, join
from ...saves.record import typed_name
from ..widgets.picker import Menu
from ..widgets.text import Text
from .dialogs import Prompt
from .page import Context, Page, State
from .settings.game import SettingsScreen

_ABOUT = (
    "One of you hosts, and sends the code to the other. The game is encrypted, and needs no server"
    " and no account."
)
_ASK_ADDRESS = "The host's address, as HOST:PORT. Leave it empty to use the one in the code."


class NetworkScreen(Page):
    """Nothing listens or dials until the player chooses to."""

    player, via = State(""), State("")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picker, self._last_code = Menu(), ""
        self.player = context.store.recall("name", str) or ""

    def compose_body(self) -> ComposeResult:
        yield from (Text(_ABOUT, classes="muted gap"), self._picker)

    def draw(self) -> None:
        self.title_bar.show("Network")
        self._picker.offer(
            {
                "Join": "With the code that your friend sent.",
                "Host": "Choose the game, and get a code.",
                "Your name": self.player or "(not set)",
                "Join at": self.via or "The address in the code.",
            }
        )

    def on_picker_clicked(self) -> None:
        ask = self.app.push_screen
        match self._picker.index:
            case 0:
                ask(Prompt("Type or paste the join code.", self._join, self._last_code))
            case 1:
                self.go(SettingsScreen, "classic", "network")
            case 2:
                ask(Prompt("Your name", self._rename, self.player))
            case _:
                ask(Prompt(_ASK_ADDRESS, self._choose_address, self.via))

    async def _join(self, code: str) -> None:
        """Dial the host of a join code, and open the game."""
        self._last_code = code  # for another try, at another address
        # Shielded, so that a player who cancels while it dials does not leave a link open.
        dialling = asyncio.ensure_future(
            self.in_background(join, self.store, code, name=self.player, via=self.via)
        )
        try:
            self.play(await asyncio.shield(dialling))
        except asyncio.CancelledError:
            dialling.add_done_callback(_hang_up)
            raise
        self._last_code = ""

    async def _rename(self, name: str) -> None:
        """Keep the name that the other player will see."""
        self.player = typed_name(name)
        self.store.remember("name", self.player)

    async def _choose_address(self, via: str) -> None:
        """Keep an address to dial in place of the code's, if it can be read."""
        if via := via.strip():
            Address.parse(via)
        self.via = via


def _hang_up(dialling: asyncio.Future[NetworkSession]) -> None:
    """Close a link that was made after the player had given up on it."""
    if not dialling.cancelled() and not dialling.exception():
        dialling.result().close()
