"""Which screen a session needs, and the two that only wait: the lobby and the hand-over."""

from textual.app import ComposeResult
from textual.binding import Binding

from ...play.session import Session
from ...text import wording
from ..widgets.buttons import Button
from ..widgets.text import Text
from .battle import BattleScreen
from .placement import PlacementScreen
from .session_page import SessionPage


def stage(session: Session, handed_over: bool) -> type[SessionPage]:
    """The screen for the session as it stands. `handed_over` says that the right player is here."""
    if not (not (link := session.snapshot().link) or link.met):
        return LobbyScreen
    if session.snapshot().game.outcome:
        return BattleScreen
    if session.snapshot().hot_seat and not handed_over and session.snapshot().to_place != 0:
        return HandOverScreen
    return BattleScreen if session.snapshot().to_place is None else PlacementScreen


class HandOverScreen(SessionPage):
    """A curtain between two players at one keyboard."""

    def compose_body(self) -> ComposeResult:
        """Who is to sit down, and who is to look away."""
        record, seat = (
            self.session.snapshot().record,
            self.session.snapshot().to_place or self.session.snapshot().player,
        )
        name, other = wording.player_name(record, seat), wording.player_name(record, 1 - seat)
        yield Text(f"{name}, take the keyboard.\n\n{other}, look away.", classes="notice")

    def redraw(self) -> None:
        """Nothing of either fleet shows here."""
        self.title_bar.show(wording.title(self.session.snapshot().record))
        self.buttons.show(Button("Ready", "ready"), Button("Menu", "menu"))
        self.app.guard.arm()

    async def action_ready(self) -> None:
        """Lift the curtain."""
        self.app.guard.arm()
        await self.app.play(self.session, handed_over=True)


class LobbyScreen(SessionPage):
    """The host waits here, with the code to send."""

    BINDINGS = [Binding("c", "copy", "Copy the code")]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._notice = Text(classes="notice")

    def compose_body(self) -> ComposeResult:
        """The code, the rules and the state of the link."""
        yield self._notice

    def redraw(self) -> None:
        """Show the code on a line of its own, so that it is easy to select."""
        session = self.session
        self.title_bar.show(f"{session.snapshot().mode.name.capitalize()} · hosting")
        self.buttons.show(Button("Copy the code", "copy"), Button("Menu", "menu"))
        paragraphs = (
            f"Join code: {(link.code if (link := session.snapshot().link) else '')}",
            "Send it to your friend, who chooses Network and Join, or runs\n"
            f"battleship join {(link.code if (link := session.snapshot().link) else '')}",
            wording.tell_rules(session.snapshot().rules),
            (link.status if (link := session.snapshot().link) else ""),
        )
        self._notice.show("\n\n".join(paragraphs))

    def action_copy(self) -> None:
        """Put the code on the clipboard."""
        self.app.copy_to_clipboard(link.code if (link := self.session.snapshot().link) else "")
        self.notify("Copied. If your terminal does not allow it, select the code with Shift held.")
