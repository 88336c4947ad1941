"""All that is kept of a game: who plays, its set-up and its events."""

import unicodedata
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Literal

from ..engine import Fleet, Game, Location, NotationError
from ..engine.modes import MODES
from .memory import Memory, PastDuel

SEEDS = range(2**30)
NAME_LIMIT = 24
HUMAN, REMOTE = "human", "remote"
VERIFIED, UNVERIFIED, CHEATED = "verified", "unverified", "cheated"
VOID_VERDICTS = (UNVERIFIED, CHEATED)  # with one of these, the other side's win does not count


@dataclass(frozen=True)
class Seat:
    """Who plays one side: `HUMAN` at this keyboard, a `REMOTE` friend, or a level by name."""

    player: str
    name: str = ""

    @property
    def is_bot(self) -> bool:
        """Whether the computer plays this side."""
        return self.player not in (HUMAN, REMOTE)


def _this_second() -> datetime:
    """The local time, as finely as a saved game holds it."""
    return datetime.now().astimezone().replace(microsecond=0)


@dataclass(frozen=True, kw_only=True)
class Record:
    """All that is kept of a game. Seat 0 is always the player at this keyboard.

    Attributes:
        fleets: Each seat's own fleet, or None if it is not placed yet or not known here.
        seed: What the hidden fleet was drawn from, and what a bot's choices come from.
        daily: The date whose daily board this is.
        stage: The number of the voyage's stage that this game is a try at.
        verdict: `VERIFIED` or `CHEATED`, once a network opponent has shown their fleet. Until
            then it is `UNVERIFIED` if they sank ours, and otherwise None.
        memory: What a level that learns knew of the player when the game began.
        hid_as_before: What `repeats_a_fleet` was, when a finished game gave its memory up.
        hider: Who hid the fleet, if the game was played elsewhere and entered in the adviser.
        ungraded: In such a game, the cells fired at on an answer that was later corrected.
    """

    mode: str
    seats: tuple[Seat, ...]
    fleets: tuple[Fleet | None, ...]
    seed: int
    started: datetime = field(default_factory=_this_second)
    game: Game
    daily: date | None = None
    stage: int | None = None
    verdict: str | None = None
    memory: Memory | None = None
    hid_as_before: bool = field(default=False, compare=False)
    hider: Literal["random", "people"] | None = None
    ungraded: frozenset[Location] = frozenset()

    @property
    def opponent(self) -> str | None:
        """A bot's level, "friend" at this keyboard or "network"; None in a solo game."""
        if not self.game.rules.duel:
            return None
        player = self.seats[1].player
        return {HUMAN: "friend", REMOTE: "network"}.get(player, player)

    @property
    def hot_seat(self) -> bool:
        """Whether two people share this keyboard."""
        return self.opponent == "friend"

    @property
    def under_way(self) -> bool:
        """Whether every fleet that is kept here is placed, and the game is not over."""
        sides = zip(self.seats, self.fleets, strict=True)
        placed = all(fleet or seat.player == REMOTE for seat, fleet in sides)
        return placed and self.game.outcome is None

    @property
    def winner(self) -> int | None:
        """The seat whose win counts. The other side's does not if it was false, or is unshown."""
        winner = self.game.outcome.winner if self.game.outcome else None
        return None if winner == 1 and self.verdict in VOID_VERDICTS else winner

    @property
    def enemy_learns(self) -> bool:
        """Whether the opponent is a level that learns. Its fleet is then not a random one."""
        return self.memory is not None

    @property
    def repeats_a_fleet(self) -> bool:
        """Whether the player hid their fleet just as in a duel that the opponent remembers."""
        earlier = [duel.fleet for duel in self.memory.duels] if self.memory else []
        return self.hid_as_before or self.fleets[0] in earlier

    @property
    def past_duel(self) -> PastDuel | None:
        """Where the player hid and fired, for a level that learns.

        It is None unless this is a finished duel. A duel between two friends gives None too, since
        either of them may have sat in seat 0.
        """
        fleet = self.fleets[0]
        if fleet and self.game.outcome and self.game.rules.duel and not self.hot_seat:
            return PastDuel.of(fleet, self.game.charts[0])
        return None

    def without_memory(self) -> "Record":
        """This game alone, with no copy of the earlier duels that its opponent remembered."""
        memory = Memory() if self.enemy_learns else None
        return replace(self, memory=memory, hid_as_before=self.repeats_a_fleet)


def clean_name(text: str) -> str:
    """A player's name without control characters, cut to its limit."""
    spaced = " ".join(text.split())  # or a tab would go, and join two words
    shown = "".join(char for char in spaced if not unicodedata.category(char).startswith("C"))
    return " ".join(shown.split())[:NAME_LIMIT]


def typed_name(text: str) -> str:
    """The name that a player typed here, cleaned. One that is too long is refused, not cut."""
    if len(text.strip()) > NAME_LIMIT:
        raise NotationError(f"A name can have at most {NAME_LIMIT} characters.")
    return clean_name(text)


def check_mode(name: str) -> str:
    """Return this name if it is a mode's, and raise `NotationError` if it is not."""
    if name not in MODES:
        raise NotationError(f"The mode must be one of: {', '.join(MODES)}.")
    return name
