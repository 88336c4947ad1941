"""The two screens of a game that only wait: the host's lobby, and the curtain between friends."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ...play.session import Session, Snapshot
from ...text import wording
from ..widgets.text import SELECTED, Text
from .dialogs import COPY_NOTE
from .page import Context, State
from .placement import PlacementScreen
from .session_page import SessionPage


class NoticePage(SessionPage):
    """A few paragraphs in the middle of the screen."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.notice = Text(classes="middle")

    def compose_body(self) -> ComposeResult:
        yield self.notice


class CurtainScreen(NoticePage):
    """A pause before each of two friends places a fleet, so that the other can look away."""

    BINDINGS = [Binding("enter", "ready", "Ready")]
    primary = State("ready")

    def draw(self) -> None:
        """Say who is to sit down. Nothing of either fleet shows here."""
        record, seat = self.now.record, self.now.to_place or 0
        name, other = wording.player_name(record, seat), wording.player_name(record, 1 - seat)
        self.title_bar.show(self.occasion.title)
        self.notice.show(
            Content.styled(f"{name}, place your fleet.", "bold $accent"),
            f"{other}, look away.",
            Content.styled("Once both are placed, you can watch together.", "$secondary"),
            between="\n\n",
        )

    def action_ready(self) -> None:
        self.go(PlacementScreen, self.session)


class LobbyScreen(NoticePage):
    """The host waits here, with the code to send."""

    BINDINGS = [Binding("c", "copy", "Copy the code")]
    primary = State("copy")

    def suits(self, now: Snapshot) -> bool:
        return not (now.link and now.link.met)

    @property
    def code(self) -> str:
        """The join code."""
        return str(self.now.link.invitations[0]) if self.now.link else ""

    def draw(self) -> None:
        """Show the code on a line of its own, so that it is easy to select."""
        address = self.now.link.invitations[0].address if self.now.link else ""
        self.title_bar.show(f"{self.now.mode.name.capitalize()} · hosting at {address}")
        self.notice.show(
            Content.assemble("Join code: ", (self.code, SELECTED)),
            "Send it to your friend, who chooses Duel, Network and Join, or runs\n"
            f"battleship join {self.code}",
            Content.styled(wording.tell_rules(self.now.rules), "$secondary"),
            self.link_status,
            between="\n\n",
        )

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.code)
        self.notify(f"The code was sent to the clipboard. {COPY_NOTE}")
