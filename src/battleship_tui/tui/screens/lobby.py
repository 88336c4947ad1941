"""Where a host waits for its guest."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ...play.session import Session, Snapshot
from ...text import wording
from ..widgets.picker import Picker
from ..widgets.text import SELECTED, Panel, Text
from .page import Context, State
from .session_page import SessionPage
from .sharing import share

_MOST_ADDRESSES_IN_VIEW = 3


class LobbyScreen(SessionPage):
    """Shows the code to send, and lets the host choose which of its addresses the code holds.

    Every address has the same secret, so a code that has been sent already stays good.
    """

    BINDINGS = [Binding("c,enter", "copy", "Copy the code")]
    primary = State("copy")

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._invitations = self.now.link.invitations if self.now.link else ()
        self._code, self._addresses, self._notes = Text(classes="auto"), Picker(), Panel()
        self._addresses.show([invitation.place for invitation in self._invitations])
        self._addresses.can_focus = len(self._invitations) > 1
        self._addresses.styles.height = min(len(self._invitations), _MOST_ADDRESSES_IN_VIEW)

    def suits(self, now: Snapshot) -> bool:
        return not (now.link and now.link.met)

    def compose_body(self) -> ComposeResult:
        yield from (self._code, self._addresses, self._notes)

    def draw(self) -> None:
        """Show the code on a line of its own, so that it is easy to select."""
        chosen, count = self._invitations[self._addresses.index], len(self._invitations)
        self.title_bar.show(f"{self.now.mode.name.capitalize()} · waiting for your friend")
        self._code.show(
            Content.assemble("Join code: ", (str(chosen), SELECTED)),
            "Send it to your friend, who chooses Duel, Network and Join, or runs"
            " battleship join with it.",
            "It leads to this address:"
            if count == 1
            else f"You have {count} addresses. Choose one that they can reach:",
            between="\n\n",
        )
        self._notes.fill(
            [(0, Content.styled(chosen.caveat, "$warning"))],
            [(1, Content.styled(wording.tell_rules(self.now.rules), "$secondary"))],
        )

    def on_picker_moved(self) -> None:
        self.draw_soon()

    def action_copy(self) -> None:
        share(self.app, str(self._invitations[self._addresses.index]))
