"""What the screens of a game in progress share."""

from time import monotonic
from typing import TYPE_CHECKING, cast

from textual.binding import Binding
from textual.message import Message

from ...engine import Rules
from ...play.session import Session, Snapshot
from ...text.occasion import Occasion
from .dialogs import Dialog, Prompt
from .page import Context, GoBack, Page, State

if TYPE_CHECKING:
    from ...play.remote import NetworkSession

LONG_WAIT = 4.0  # seconds, after which the player may have looked away


class SessionPage(Page):
    """A screen that shows a session. It draws from `now`, one snapshot of it."""

    BINDINGS = [
        Binding("a", "address", "Address", tooltip="See or change the host's address"),
        Binding("m", "menu", "Menu"),
        Binding("escape", "back", tooltip="Go back one step"),
    ]

    closes_for_play = True
    now = State[Snapshot]()

    class Changed(Message):
        """The player at the other machine has changed the session."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.now = session.snapshot()
        self._waiting_since: float | None = None

    @property
    def playing(self) -> Session:
        return self.session

    @property
    def occasion(self) -> Occasion:
        """What this game is called, what an aid costs in it, and what follows it."""
        return Occasion.of(self.now.record)

    @property
    def rules_in_force(self) -> Rules:
        return self.now.rules

    @property
    def link_status(self) -> str:
        """A line on the player at the other machine, if there is anything to say."""
        return self.now.link.news if self.now.link else ""

    def suits(self, now: Snapshot) -> bool:
        """Whether this is still the right screen for the game as it stands."""
        return not now.game.outcome

    def on_mount(self) -> None:
        self.session.on_change = lambda: self.post_message(self.Changed())
        if self.now.link:  # the other machine may have moved before `on_change` was set
            self.post_message(self.Changed())

    def on_session_page_changed(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        """Show the session as it stands now, on another screen if the game has moved on."""
        now = self.session.snapshot()
        self._ring_after_a_long_wait(now)
        if self.suits(now):
            self.show(now)
        else:
            self.play(self.session, fresh=True)

    def show(self, now: Snapshot) -> None:
        """Draw this snapshot in place of the last."""
        self.now = now

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "address":
            link = self.now.link
            if link is None or link.settled:
                return False
            return link.met and bool(link.invitations or link.dialling)
        return super().check_action(action, parameters)

    def action_address(self) -> None:
        """Show a host its addresses as they are now, or ask a guest for the host's new one."""
        link = self.session.snapshot().link
        if link and link.invitations:
            places = "\n".join(invitation.place for invitation in link.invitations)
            note = "If your address has changed, your friend chooses Address and types yours:"
            self.app.push_screen(Dialog(f"{note}\n\n{places}", "Close"))
        elif link and link.dialling:
            question = "The host's address. If it has changed, they can see it under Address."
            self.app.push_screen(Prompt(question, self._redirect, link.dialling))

    async def _redirect(self, via: str) -> None:
        cast("NetworkSession", self.session).redirect(via)
        self.catch_up()

    def action_back(self) -> None:
        self._leave(GoBack())

    def action_menu(self) -> None:
        self._leave(GoBack(to_menu=True))

    def _leave(self, request: GoBack) -> None:
        """Leave the game. Ask first only if that loses something, or leaves a friend waiting."""
        now = self.session.snapshot()
        matters = (now.game.turns and not now.saved) or (now.link and now.link.met)
        if now.settled or not matters:
            self.post_message(request)
            return
        note = "It is saved: Continue takes it up again." if now.saved else "It is not saved."
        leave = {"Leave": lambda: self.post_message(request)}
        self.app.push_screen(Dialog(f"Leave this game? {note}", "Stay", leave))

    def _ring_after_a_long_wait(self, now: Snapshot) -> None:
        """Ring the bell if a player on another machine has kept this one waiting, and now moves."""
        if now.link is None:
            return
        if now.may_fire or now.game.outcome or (now.link.met and now.to_place is not None):
            if self._waiting_since and monotonic() - self._waiting_since >= LONG_WAIT:
                self.app.bell()
            self._waiting_since = None
        else:
            self._waiting_since = self._waiting_since or monotonic()
