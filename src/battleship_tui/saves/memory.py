"""What a level that learns knows of its opponent: a few duels that are over."""

from dataclasses import dataclass

from ..engine import Chart, Fleet, Location

MEMORY_LIMIT = 10


@dataclass(frozen=True)
class PastDuel:
    """Where the opponent hid in one duel, and the cells that they fired at, in order."""

    fleet: Fleet
    shots: tuple[Location, ...] = ()

    @staticmethod
    def of(fleet: Fleet, chart: Chart) -> "PastDuel":
        """The duel of the side that had this fleet, and fired the shots on this chart."""
        return PastDuel(fleet, tuple(shot.cell for shot in chart.shots))


@dataclass(frozen=True)
class Memory:
    """The opponent's last duels under one set of rules, oldest first."""

    duels: tuple[PastDuel, ...] = ()

    def after(self, duel: PastDuel) -> "Memory":
        """The memory with one more duel. Past `MEMORY_LIMIT`, the oldest is dropped."""
        return Memory((*self.duels, duel)[-MEMORY_LIMIT:])
