"""What a front end can do with a game in progress (`Session`), and see of it (`Snapshot`)."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..engine import Chart, Fleet, Game, Location, MoveError, Reveal, Rules
from ..engine.modes import MODES, Mode
from ..saves.record import HUMAN, Record
from ..saves.store import Store
from ..saves.table import Slot

if TYPE_CHECKING:
    from ..network.interfaces import Invitation


@dataclass(frozen=True, kw_only=True)
class LinkState:
    """How things stand with a player on another machine.

    Attributes:
        met: The other player has joined, now or earlier.
        connected: They are there now.
        gone: They have said goodbye, or one side has turned the other away.
        settled: The game is over, and we wait neither for their fleet nor for ours to reach them.
        news: What the link or the other player is doing; empty when it is simply someone's turn.
        verdict: Whether they played fair, as a sentence; empty until that is known.
        invitations: The ways to reach this machine, while it is a host that waits for its guest.
        dialling: The host's address, while this machine is a guest that is trying to reach it.
    """

    met: bool
    connected: bool
    gone: bool
    settled: bool
    news: str
    verdict: str
    invitations: tuple["Invitation", ...]
    dialling: str


@dataclass(frozen=True)
class Snapshot:
    """A session's state at one moment. It never changes, whatever the link's thread does later.

    Attributes:
        may_fire: The person at the keyboard can fire now.
        saved: The database holds this game as it stands.
        game_id: Its number in the history, once it has been written.
        score: The wins of seats 0 and 1 in this run of rematches, with this game once it is over.
        link: None for a game at one keyboard.
    """

    record: Record
    may_fire: bool
    saved: bool
    game_id: int | None
    score: tuple[int, int]
    link: LinkState | None

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def mode(self) -> Mode:
        return MODES[self.record.mode]

    @property
    def hot_seat(self) -> bool:
        """Whether two people share this keyboard."""
        return self.record.hot_seat

    @property
    def to_place(self) -> int | None:
        """The seat at this keyboard that must place its fleet next; None if there is none."""
        for seat in self.rules.seats:
            if self.record.seats[seat].player == HUMAN and not self.record.fleets[seat]:
                return seat
        return None

    @property
    def player(self) -> int:
        """The seat of the person who should be at the keyboard."""
        return self.game.to_move if self.hot_seat else 0

    @property
    def bot_to_move(self) -> bool:
        """Whether the front end should now ask for `bot_choice` and pass it to `bot_fire`."""
        return self.record.under_way and self.record.seats[self.game.to_move].is_bot

    @property
    def revealed(self) -> bool:
        """Whether the player has been shown the hidden ships."""
        return Reveal(0) in self.game.events

    @property
    def settled(self) -> bool:
        """Whether the game is over, with nothing more to hear or to send."""
        return self.link.settled if self.link else self.game.outcome is not None

    @property
    def allows_hints(self) -> bool:
        """Whether this game offers the odds: not over the network, nor with unmarked misses."""
        return self.link is None and self.rules.marks


class Session(ABC):
    """A game and its rematches. A change is saved before the call that made it returns.

    A move against the rules raises `BattleshipError` and changes nothing.
    """

    def __init__(self, slot: Slot[Record]) -> None:
        self.on_change: Callable[[], object] = lambda: None
        """Called, from any thread, when something other than the front end changes the session."""
        self._slot = slot
        self._earlier: list[Record] = []

    @property
    def store(self) -> Store:
        return self._slot.store

    @property
    def stage(self) -> int | None:
        """The number of the voyage stage that this game is played for; None outside the voyage."""
        return self.snapshot().record.stage

    @abstractmethod
    def snapshot(self) -> Snapshot:
        """Return the session's state now."""

    @abstractmethod
    def suggest_fleet(self) -> Fleet:
        """Return a random fleet for the seat that must place one. Each call gives another."""

    def last_fleet(self) -> Fleet | None:
        """Return the fleet that the seat which must place one used in the game before.

        It is None unless this is a rematch under the same rules.
        """
        now = self.snapshot()
        if now.to_place is None or not self._earlier or self._earlier[-1].game.rules != now.rules:
            return None
        fleet = self._earlier[-1].fleets[now.to_place]
        return fleet and Fleet.place(fleet.placed or fleet.ships)

    @abstractmethod
    def place(self, fleet: Fleet) -> None:
        """Place the fleet of the seat whose turn it is to place one."""

    @abstractmethod
    def fire(self, cells: Sequence[Location]) -> None:
        """Play the turn of the person at the keyboard."""

    @abstractmethod
    def resign(self) -> None:
        """Give the game up."""

    @abstractmethod
    def rematch(self) -> None:
        """Play again under the same rules. The other side starts."""

    def hint(self) -> Chart:
        """Put a hint on record, and return the chart whose odds may now be shown."""
        raise MoveError("Hints are off in this game.")

    def abandon(self) -> None:
        """Take the game out of the history, as if it had never been begun."""
        with self.store.tolerantly():
            if self._slot.id:
                self._slot.table.delete(self._slot.id)
        self._slot = Slot(self._slot.table)

    def close(self) -> None:
        """Leave the game, which can be resumed. If its last write failed, it is tried once more."""
        self._slot.retry()

    def _snapshot_of(self, record: Record, may_fire: bool, link: LinkState | None) -> Snapshot:
        """Return a snapshot of these facts, with the score and the state of saving added."""
        winners = [game.winner for game in (*self._earlier, record)]
        score = winners.count(0), winners.count(1)
        return Snapshot(record, may_fire, self._slot.holds(record), self._slot.id, score, link)

    def _begin_rematch(self, record: Record) -> None:
        """Keep the last game's record for the score, and take a new slot to save the rematch in."""
        self._earlier.append(record)
        self._slot = Slot(self._slot.table)
