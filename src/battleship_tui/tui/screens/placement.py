"""Placing a fleet."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size

from ...engine import BattleshipError
from ...play.session import Session
from ...text import wording
from ..looks import Looks
from ..shipyard import Shipyard
from ..widgets.board import Board
from ..widgets.buttons import Button
from ..widgets.text import Panel
from .session_page import SessionPage


class PlacementScreen(SessionPage):
    """It opens on Start with a random fleet laid, so Enter alone begins the battle."""

    AUTO_FOCUS = "Buttons"
    BINDINGS = [
        Binding("r", "rotate", "Rotate", tooltip="Rotate (or right click)"),
        Binding("s", "shuffle", "Shuffle", tooltip="Shuffle the whole fleet"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.yard = Shipyard(session.snapshot().rules, session.suggest_fleet())
        self.board = Board(session.snapshot().rules.size)
        self._panel = Panel()

    def compose_body(self) -> ComposeResult:
        """The board beside the instructions."""
        yield self.board
        yield self._panel

    def arrange_in(self, room: Size) -> None:
        """The board takes what the panel leaves."""
        self.board.fit(self._panel.fit(room))

    def redraw(self) -> None:
        """Show the fleet, and whether the ship in hand can lie where it is."""
        session, yard, problem = self.session, self.yard, self.yard.problem
        looks = Looks()
        looks.add_ships(yard.lying)
        if yard.held:
            looks.add_ships([yard.held], *(("clash", "fire") if problem else ("ship", "good")))
        self.board.show(looks)
        name = wording.player_name(session.snapshot().record, session.snapshot().to_place or 0)
        self.title_bar.show(
            wording.title(session.snapshot().record), name if session.snapshot().hot_seat else ""
        )
        advice = (
            "Move it with the arrows or the mouse. Enter or a click drops it."
            if yard.held
            else "Start now, or pick a ship up from the board with Enter or a click."
        )
        self._panel.show(
            Content.styled("Place your fleet", "bold $accent"),
            Content.styled(wording.tell_rules(session.snapshot().rules), "$secondary"),
            Content.styled(problem, "bold $error") if problem else advice,
            (link.status if (link := session.snapshot().link) else ""),
        )
        self.buttons.show(
            Button("Start", "start"),
            Button("Rotate", "rotate"),
            Button("Shuffle", "shuffle"),
            Button("Help", "help"),
            Button("Menu", "menu"),
        )

    def on_board_moved(self, message: Board.Moved) -> None:
        """The ship in hand follows the cursor."""
        if self.yard.held:
            self._change(self.yard.carried(message.cell))

    def on_board_pressed(self, message: Board.Pressed) -> None:
        """Pick a ship up, or drop it."""
        if self.yard.held:
            self._drop()
        else:
            self._change(self.yard.picked_up(message.cell))

    def on_board_dragged(self) -> None:
        """A drag ends in a drop."""
        self._drop()

    def on_board_right_clicked(self) -> None:
        """A right click rotates."""
        self._rotate()

    def action_rotate(self) -> None:
        """Turn the ship in hand, picking up the one under the cursor if need be."""
        self.call_later(self._rotate)  # behind any move that the board has still to report

    def action_shuffle(self) -> None:
        """Lay a new random fleet, with nothing in hand."""
        self._change(Shipyard(self.yard.rules, self.session.suggest_fleet()))

    async def action_back(self) -> None:
        """Put the ship in hand back, or else leave."""
        if self.yard.held:
            self._change(self.yard.put_back())
        else:
            await super().action_back()

    async def action_start(self) -> None:
        """Begin the battle with the fleet as it shows."""
        try:
            self.session.place(self.yard.dropped().fleet)
        except BattleshipError as error:
            self.notify(str(error), timeout=2, markup=False)
        else:
            await self.app.play(self.session)

    def _rotate(self) -> None:
        yard = self.yard if self.yard.held else self.yard.picked_up(self.board.cursor)
        if yard.held is None:
            self.notify("Pick a ship up first.", timeout=2)
        self.app.guard.release()
        self.set_focus(self.board)
        self._change(yard.carried(self.board.cursor, turn=True))

    def _drop(self) -> None:
        if not self.yard.problem:
            self._change(self.yard.dropped())

    def _change(self, yard: Shipyard) -> None:
        self.yard = yard
        self.redraw()
