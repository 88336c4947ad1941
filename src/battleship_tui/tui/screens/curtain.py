"""The curtain between two friends at one keyboard."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ...play.session import Session
from ...text import wording
from ..widgets.text import Text
from .page import Context, State
from .placement import PlacementScreen
from .session_page import SessionPage


class CurtainScreen(SessionPage):
    """A pause before each of two friends places a fleet, so that the other can look away."""

    BINDINGS = [Binding("enter", "ready", "Ready")]
    primary = State("ready")

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.notice = Text(classes="middle")

    def compose_body(self) -> ComposeResult:
        yield self.notice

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
