"""What each cell of an ocean should look like, worked out from the engine's state."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..engine import Answer, Chart, Fleet, Location, Ship, Shot

if TYPE_CHECKING:
    from ..odds import Odds

Mark = Literal["water", "clear", "miss", "hit", "wreck", "ship", "aim", "clash"]


class Hull(NamedTuple):
    """The part of a ship that lies on one cell, counted from the bow."""

    part: int
    length: int
    across: bool
    colour: str = "hull"


class Look(NamedTuple):
    """All that shows on one cell. `heat` is a text and a colour; `flash` a frame of animation."""

    mark: Mark = "water"
    hull: Hull | None = None
    heat: tuple[str, str] | None = None
    starred: bool = False
    latest: bool = False
    cursor: bool = False
    flash: int = 0


class Looks(dict[Location, Look]):
    """The looks of a board, built up layer by layer. A cell that is not listed is open water."""

    def __missing__(self, cell: Location) -> Look:
        return Look()

    def add_ships(self, ships: Iterable[Ship], mark: Mark = "ship", colour: str = "hull") -> None:
        """Draw whole ships."""
        for ship in ships:
            for part, cell in enumerate(ship.cells):
                self[cell] = Look(mark, Hull(part, ship.length, ship.across, colour))

    def add_ocean(self, chart: Chart, fleet: Fleet | None = None, *, wrecks: bool = True) -> None:
        """Draw a chart, over its fleet if that may be seen. With no `wrecks`, a hit stays a hit."""
        sunk = set(fleet.ships) - set(fleet.afloat(chart)) if fleet else set(chart.wrecks)
        if chart.rules.marks:
            self.mark(chart.clear, "clear")
            self.mark(chart.tried, "miss")
        self.add_ships(fleet.ships if fleet else sunk)
        self.mark(chart.hits, "hit")
        if wrecks:
            self.mark(chart.hits - chart.open_hits, "wreck")
            self.add_ships(sunk, "wreck", "wreck")

    def add_latest(self, shots: Iterable[Shot]) -> None:
        """Point out the latest shots. A miss shows here even where misses are not marked."""
        for shot in shots:
            look = self[shot.cell]._replace(latest=True)
            self[shot.cell] = look._replace(mark="miss") if shot.answer is Answer.MISS else look

    def add_heat(self, chart: Chart, odds: "Odds") -> None:
        """Write the chance on each target, on a colour that grows warmer towards the best."""
        top = max((odds[cell] for cell in chart.targets), default=0) or 1
        for cell in chart.targets:
            share = odds[cell] / top
            colour = ("sea", "cool", "warm", "hot")[sum(share > step for step in (0.45, 0.7, 0.9))]
            percent = min(99, round(100 * odds[cell]))  # two digits leave room for a pointer
            self[cell] = self[cell]._replace(heat=(str(percent), colour))

    def mark(self, cells: Iterable[Location], mark: Mark) -> None:
        """Change the mark on some cells, keeping any hull under it."""
        self.update({cell: self[cell]._replace(mark=mark) for cell in cells})

    def star(self, cells: Iterable[Location]) -> None:
        """Point out the best shots."""
        self.update({cell: self[cell]._replace(starred=True) for cell in cells})
