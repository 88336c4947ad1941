"""What the screens of a game in progress share."""

from ...play.session import Session
from .dialogs import Dialog
from .page import Page


class SessionPage(Page):
    """A screen that shows a session."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def begin(self) -> None:
        """Draw the session as it stands."""
        self.redraw()

    def redraw(self) -> None:
        """Bring every widget up to date with the session."""

    async def action_back(self) -> None:
        """Escape asks first, since slow links send stray ones."""
        if self.session.snapshot().settled:
            await self.app.leave()
        else:
            saved = self.session.snapshot().saved
            note = "It is saved: Continue takes it up again." if saved else "It is not saved."
            await self.app.push_screen(
                Dialog(f"Leave this game? {note}", "Stay", "Leave", self.app.leave)
            )

    async def action_menu(self) -> None:
        """Go to the menu, asking only if that loses something or leaves a friend waiting."""
        session = self.session
        unsaved = not session.snapshot().saved and bool(session.snapshot().game.turns)
        friend_waits = (
            not (link := session.snapshot().link) or link.met
        ) and session.snapshot().record.opponent == "network"
        await (self.action_back() if unsaved or friend_waits else self.app.leave())
