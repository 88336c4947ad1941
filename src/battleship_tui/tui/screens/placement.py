"""Placing a fleet: the value that is edited, and its screen."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from textual.binding import Binding
from textual.content import Content
from textual.geometry import clamp

from ...engine import Chart, Fleet, Location, Rules, Ship
from ...engine.errors import refusal_of
from ...play.memory import recollection
from ...play.session import Session
from ...text import wording
from ...text.nemesis import greet
from ...text.roster import roster
from ...text.voices import meeting
from ..board.looks import Looks
from ..board.widget import Board
from ..widgets.text import Panel
from .board_page import BoardPage
from .page import Context, State
from .portraits import speech
from .session_page import SessionPage
from .status import status


@dataclass(frozen=True)
class Shipyard:
    """A fleet that is being placed, with perhaps one ship in the player's hand.

    `fleet` is always legal: a ship in hand stays in it, where it lay, until it is dropped. `lifted`
    is that ship where it lay, `held` is where it hovers now, and `grip` is which of its cells the
    cursor holds.
    """

    rules: Rules
    fleet: Fleet
    lifted: Ship | None = None
    held: Ship | None = None
    grip: int = 0

    @property
    def problem(self) -> str:
        """Why the ship in hand cannot be dropped where it is, if it cannot."""
        return refusal_of(self.dropped)

    def picked_up(self, cell: Location) -> "Shipyard":
        """With the ship at this cell in hand, if there is one."""
        ship = self.fleet.ship_at(cell)
        return replace(self, lifted=ship, held=ship, grip=ship.cells.index(cell) if ship else 0)

    def carried(self, cell: Location, *, turn: bool = False) -> "Shipyard":
        """With the ship in hand moved under the cursor, and perhaps turned. It stops at an edge."""
        if self.held is None:
            return self
        length = self.held.length
        across = not self.held.across if turn else self.held.across
        along = cell.column if across else cell.row
        start = clamp(along - self.grip, 0, self.rules.size - length)
        bow = Location(cell.row, start) if across else Location(start, cell.column)
        return replace(self, held=Ship(bow, length, across), grip=along - start)

    def dropped(self) -> "Shipyard":
        """With the ship in hand laid where it hovers. `RulesError` says why it cannot be."""
        if self.held is None:
            return self
        fleet = Fleet.place(self.held if s == self.lifted else s for s in self.fleet.placed)
        fleet.check(self.rules)
        return Shipyard(self.rules, fleet)


class PlacementScreen(SessionPage, BoardPage):
    """Placing a fleet.

    It opens on Start with a fleet already laid, so Enter alone begins the battle.
    """

    AUTO_FOCUS = "ActionBar"
    BINDINGS = [
        Binding("enter", "press", tooltip="Pick a ship up, or drop it"),
        Binding("g", "start", "Start", tooltip="Go on with this fleet"),
        Binding("r", "rotate", "Rotate", tooltip="Rotate (or right click)"),
        Binding("s", "shuffle", "Shuffle", tooltip="Shuffle the whole fleet"),
    ]
    REPEATABLE = ("rotate", "shuffle")

    primary = State("start")
    yard = State[Shipyard]()

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        record, rules = self.now.record, self.now.rules
        # Nemesis would remember the last fleet, and sink it without a miss.
        self._last_fleet = None if record.enemy_learns else session.last_fleet()
        self.yard = Shipyard(rules, self._last_fleet or session.suggest_fleet())
        self._dropped_at: Location | None = None
        self._greeting = (
            greet(recollection(self.store, record)) if record.memory else meeting(record)
        )
        self.board, self.panel = Board(rules.size, pixels=context.pixels, drags=True), Panel()
        self.board.cursor = self.yard.fleet.ships[0].bow  # so that Up reaches a ship

    @property
    def captions(self) -> Mapping[str, str]:
        return {"start": "Done" if self._hands_over else "Start"}

    def draw(self) -> None:
        now, yard, occasion = self.now, self.yard, self.occasion
        looks, vessels = Looks(), roster(Chart(now.rules), yard.fleet)
        names = {vessel.ship: vessel.name for vessel in vessels}
        for ship in set(yard.fleet.ships) - {yard.lifted}:
            looks.add_ship(ship, names[ship])
        if yard.held:
            looks.add_ship(yard.held, names[yard.lifted], "clash" if yard.problem else "held")
        self.board.show(looks)
        self.bar.can_focus = yard.held is None  # a ship in hand keeps the keys on the board

        name = wording.player_name(now.record, now.to_place or 0)
        heading = f"{name}, place your fleet" if now.hot_seat else "Place your fleet"
        bar = status(yard.problem or heading, "refusal" if yard.problem else "act")
        self.title_bar.show(occasion.title)
        self.panel.fill(
            [(0, bar), (1, self._advice())],
            [(0, self.link_status)],
            [(0, Content.styled(occasion.new_rule, "bold")), (1, occasion.goals)]
            if occasion.goals
            else [(3, Content.styled(wording.tell_rules(now.rules), "$secondary"))],
            [
                (
                    2,
                    self._greeting
                    and speech(now.record, self._greeting, pixels=self.context.pixels),
                )
            ],
        )

    def on_descendant_focus(self) -> None:
        """Enter does one thing on the board, and another on the bar."""
        self.draw_soon()

    def on_board_moved(self, message: Board.Moved) -> None:
        if self.yard.held:
            self.yard = self.yard.carried(message.cell)

    def on_board_clicked(self) -> None:
        self.action_press()

    def on_board_dragged(self) -> None:
        self._drop()

    def on_board_right_clicked(self) -> None:
        self.action_rotate()

    def action_press(self) -> None:
        if self.yard.held:
            self._drop()
        else:
            self.yard = self.yard.picked_up(self.board.cursor)

    def action_rotate(self) -> None:
        """Turn the ship in hand, or else the one under the cursor.

        The arrows take the cursor away to reach the bar, so from there it is the ship last dropped.
        """
        if self._dropped_at and self.bar.has_focus and not self.board.mouse_hover:
            self.board.point_at(self._dropped_at)
        yard = self.yard if self.yard.held else self.yard.picked_up(self.board.cursor)
        if yard.held is None:
            self.notify("Pick a ship up first.", timeout=2)
        self.set_focus(self.board)
        self.yard = yard.carried(self.board.cursor, turn=True)

    def action_shuffle(self) -> None:
        self.yard = Shipyard(self.yard.rules, self.session.suggest_fleet())

    def action_back(self) -> None:
        """Put the ship in hand back, or else leave."""
        if self.yard.held:
            self.yard = Shipyard(self.yard.rules, self.yard.fleet)
        else:
            super().action_back()

    def action_start(self) -> None:
        if refusal := refusal_of(lambda: self.session.place(self.yard.dropped().fleet)):
            self.notify(refusal, timeout=2, markup=False)
        else:
            self.app.clear_notifications()  # an earlier refusal would cover the battle
            self.play(self.session)

    @property
    def _hands_over(self) -> bool:
        """Whether a friend at this keyboard is still to place a fleet."""
        return self.now.hot_seat and self.now.to_place == 0

    def _advice(self) -> str:
        """What the player can do now, in a sentence or two."""
        if self.yard.held:
            return (
                "Move it with the arrows or the mouse. Enter or a click drops it, and R turns it."
            )
        if self.focused is self.board:
            button = self.captions["start"]
            return f"Enter or a click picks a ship up. Down from the last row leads to {button}."
        onward = "hands over" if self._hands_over else "starts the battle"
        if self.yard.fleet == self._last_fleet:
            return f"This is your last fleet. Enter {onward}, and Shuffle lays a new one."
        return f"Enter {onward}. To move a ship, click it, or press Up to reach it."

    def _drop(self) -> None:
        """Drop the ship in hand, unless it cannot lie there."""
        if not self.yard.problem:
            self._dropped_at = self.board.cursor
            self.yard = self.yard.dropped()
