"""A chart: one side's ocean, as far as its attacker knows it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from .drawing import draw_grid, hits_caption, rules_caption
from .errors import MoveError
from .location import Location, all_cells, off_board
from .rules import Rules
from .ship import Ship, all_berths
from .shot import Answer, Shot


@dataclass(frozen=True)
class Chart:
    """The rules and the answers so far, and what plainly follows from them.

    A chart holds no secret, so it is safe to give to a bot. `shots` are in the order fired, and
    name each cell once.
    """

    rules: Rules
    shots: tuple[Shot, ...] = ()
    _identities: tuple[int | None, ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        # Two shots are equal even if they name different ships. Two such charts have different
        # odds, and the odds are cached by chart, so this field makes the charts unequal.
        object.__setattr__(self, "_identities", tuple(shot.identity for shot in self.named))

    def __str__(self) -> str:
        marks = {shot.cell: "H" if shot.struck else "O" for shot in self.shots}
        marks |= {cell: "#" for ship in self.wrecks for cell in ship.cells}
        grid = draw_grid(self.rules.size, lambda cell: marks.get(cell, "."))
        hits = hits_caption(self.rules, self.shots, self.wrecks)
        return "\n".join([grid, *rules_caption(self.rules), *hits])

    def after(self, *shots: Shot) -> "Chart":
        """The chart with these shots added, less any at a cell that has been tried before."""
        news = tuple(shot for shot in shots if shot.cell not in self.tried)
        return Chart(self.rules, self.shots + news) if news else self

    @cached_property
    def tried(self) -> frozenset[Location]:
        """The cells that have been fired at."""
        return frozenset(shot.cell for shot in self.shots)

    @cached_property
    def hits(self) -> frozenset[Location]:
        """The cells where a ship was struck, whether it still floats or not."""
        return frozenset(shot.cell for shot in self.shots if shot.struck)

    @cached_property
    def sinkings(self) -> tuple[Shot, ...]:
        """The shots that sank a ship, in the order fired."""
        return tuple(shot for shot in self.shots if shot.answer is Answer.SUNK)

    @cached_property
    def named(self) -> tuple[Shot, ...]:
        """The answers that say which ship they struck, as in `e5 hit carrier`.

        It is empty unless some hit names its ship. A sinking alone usually does, and needs no such
        special care.
        """
        told = tuple(shot for shot in self.shots if shot.length)
        return told if any(shot.is_named_hit for shot in told) else ()

    @cached_property
    def afloat(self) -> tuple[int, ...]:
        """The lengths of the ships not known to be sunk, longest first."""
        sunk = Counter(shot.length for shot in self.sinkings if shot.length)
        return tuple((Counter(self.rules.lengths) - sunk).elements())

    @cached_property
    def sunk(self) -> Mapping[int, Shot]:
        """For each ship known to be sunk, by its identity, the shot that sank it.

        A sinking that tells only a length is given to the first ship of that length still afloat.
        One that does not tell even a length is left out.
        """
        sunk: dict[int, Shot] = {}
        lengths = list(enumerate(self.rules.lengths))
        for shot in sorted(self.sinkings, key=lambda shot: shot.identity is None):
            left = [n for n, length in lengths if length == shot.length and n not in sunk]
            if self.named:
                left = [n for n in left if any(self.could_be(s, n) for s in self.suspects(shot))]
            if left:
                sunk[shot.identity if shot.identity in left else left[0]] = shot
        return sunk

    @property
    def names_afloat(self) -> tuple[str, ...]:
        """What each ship of `afloat` is called."""
        return tuple(name for n, name in enumerate(self.rules.ship_names) if n not in self.sunk)

    def names_sunk(self, shots: Iterable[Shot]) -> list[str]:
        """What the ships that these shots sank are called."""
        names = {shot: self.rules.ship_names[n] for n, shot in self.sunk.items()}
        return [names[shot] for shot in shots if shot in names]

    @cached_property
    def wrecks(self) -> tuple[Ship, ...]:
        """The sunk ships whose cells are known: they were told, or the hits allow no others."""
        suspects = [self.suspects(sinking) for sinking in self.sinkings]
        known: list[Ship] = []
        # Each wreck that becomes certain takes its cells away from the suspects of the others.
        while certain := [ships[0] for ships in suspects if len(ships) == 1]:
            known += certain
            taken = {cell for ship in certain for cell in ship.cells}
            suspects = [[s for s in ships if taken.isdisjoint(s.cells)] for ships in suspects]
        return tuple(known)

    @cached_property
    def open_hits(self) -> frozenset[Location]:
        """The hits that may belong to a ship afloat."""
        wrecked = (ship.cells for ship in self.wrecks)
        return self.hits.difference((shot.cell for shot in self.sinkings), *wrecked)

    @cached_property
    def live_hits(self) -> frozenset[Location]:
        """The hits that are sure to be on a ship afloat, since no sunk ship could lie on them."""
        suspects = (ship for sinking in self.sinkings for ship in self.suspects(sinking))
        return self.open_hits.difference(*(ship.cells for ship in suspects))

    @cached_property
    def clear(self) -> frozenset[Location]:
        """The untried cells that must be water, because no ship may touch a wreck."""
        if self.rules.touch:
            return frozenset()
        around = (cell for ship in self.wrecks for cell in ship.halo)
        return frozenset(cell for cell in around if cell.is_on(self.rules.size)) - self.tried

    @cached_property
    def targets(self) -> tuple[Location, ...]:
        """The cells still worth a shot, neither tried nor clear, in reading order."""
        settled = self.tried | self.clear
        return tuple(cell for cell in all_cells(self.rules.size) if cell not in settled)

    def check_target(self, cell: Location) -> None:
        """Raise unless the cell is one of `targets`."""
        if not cell.is_on(self.rules.size):
            raise off_board(self.rules.size)
        if cell in self.tried:
            raise MoveError(f"You have already fired at {cell}.")
        if cell in self.clear:
            raise MoveError(f"No ship can be at {cell}: it touches a wreck.")

    def berths(self, length: int) -> list[Ship]:
        """Every way in which a ship of this length could lie afloat, taken on its own."""
        blocked = (self.tried - self.open_hits) | self.clear
        afloat = [n for n in range(len(self.rules.lengths)) if n not in self.sunk]
        return [
            ship
            for ship in all_berths(self.rules.size, length)
            if blocked.isdisjoint(ship.cells)
            and not self.hits.issuperset(ship.cells)
            and self._keeps_its_distance(ship)
            and (not self.named or any(self.could_be(ship, n) for n in afloat))
        ]

    def suspects(self, sinking: Shot) -> list[Ship]:
        """The berths on which the ship sunk by this shot could lie, given the hits before it."""
        if sinking.ship:
            return [sinking.ship]
        earlier = self.shots[: self.shots.index(sinking)]
        struck = {shot.cell for shot in earlier if shot.answer is Answer.HIT} | {sinking.cell}
        through_the_cell = {
            Ship(sinking.cell.moved(*back), length, across)
            for length in ([sinking.length] if sinking.length else set(self.afloat))
            for step in range(length)
            for back, across in (((0, -step), True), ((-step, 0), False))
        }
        return [
            ship
            for ship in sorted(through_the_cell)
            if struck.issuperset(ship.cells)
            and self._keeps_its_distance(ship)
            and self.fits_names(ship)
        ]

    def could_be(self, ship: Ship, identity: int) -> bool:
        """Whether the ship of this identity could lie here, going by the answers that name a ship.

        It must cover every cell that was said to be on it, and none that was said to be on another.
        """
        return ship.length == self.rules.lengths[identity] and all(
            (shot.cell not in ship.cells or shot.length == ship.length)
            if shot.identity is None
            else (shot.cell in ship.cells) == (shot.identity == identity)
            for shot in self.named
        )

    def fits_names(self, ship: Ship) -> bool:
        """Whether any ship of the fleet could lie here, going by the answers that name a ship."""
        return not self.named or any(self.could_be(ship, n) for n in range(len(self.rules.lengths)))

    def _keeps_its_distance(self, ship: Ship) -> bool:
        """Whether a ship here would obey the rule on touching, as far as the hits show."""
        return self.rules.touch or self.hits.isdisjoint(ship.halo)
