"""What the screens of a game in progress share."""

from textual.binding import Binding

from ...engine import Rules
from ...play.session import Session
from ...text import wording
from ...text.voyage import stage_title
from ...voyage.sailing import stage_of
from .dialogs import Dialog
from .page import Context, Page
from .routes import Landmark


class SessionPage(Page):
    """A screen that shows a session. It draws from `now`, one snapshot of it."""

    BINDINGS = [Binding("m", "menu", show=False, tooltip="Menu")]

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.now, self.voyage_stage = session.snapshot(), stage_of(session)

    @property
    def game_title(self) -> str:
        stage, aided = self.voyage_stage, self.now.game.assisted
        return stage_title(stage, aided=aided) if stage else wording.title(self.now.record)

    @property
    def rules_in_force(self) -> Rules:
        return self.now.rules

    @property
    def link_status(self) -> str:
        """A line on the player at the other machine, if there is anything to say."""
        return self.now.link.status if self.now.link else ""

    def catch_up(self) -> None:
        self.now = self.session.snapshot()
        self.redraw()

    def action_back(self) -> None:
        """Escape asks first, since slow links send stray ones."""
        now = self.session.snapshot()
        if now.settled:
            self.go(Landmark.MENU)
            return
        note = "It is saved: Continue takes it up again." if now.saved else "It is not saved."
        leave = {"Leave": lambda: self.go(Landmark.MENU)}
        self.app.push_screen(Dialog(f"Leave this game? {note}", "Stay", leave))

    def action_menu(self) -> None:
        """Go to the menu, asking only if that loses something or leaves a friend waiting."""
        now = self.session.snapshot()
        if (now.game.turns and not now.saved) or (now.link and now.link.met):
            SessionPage.action_back(self)
        else:
            self.go(Landmark.MENU)
