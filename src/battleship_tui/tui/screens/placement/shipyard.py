"""A fleet while it is being placed: the ships that lie, and the one in hand."""

from dataclasses import dataclass, replace

from textual.geometry import clamp

from ....engine import Fleet, Location, Rules, RulesError, Ship


@dataclass(frozen=True)
class Shipyard:
    """`fleet` is always legal. A ship in hand stays in it, where it lay, until it is dropped.

    Attributes:
        lifted: The ship in hand, where it lay.
        held: Where the ship in hand hovers.
        grip: Which of its cells the cursor holds.
    """

    rules: Rules
    fleet: Fleet
    lifted: Ship | None = None
    held: Ship | None = None
    grip: int = 0

    @property
    def problem(self) -> str:
        """Why the ship in hand cannot be dropped where it is, if it cannot."""
        try:
            self.dropped()
        except RulesError as error:
            return str(error)
        return ""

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

    def put_back(self) -> "Shipyard":
        return Shipyard(self.rules, self.fleet)
