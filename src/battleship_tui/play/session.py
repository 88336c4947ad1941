"""One game in progress: who sits where and what may happen next. Both front ends drive this."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random

from ..bots import take_turn
from ..engine import Fleet, Game, Hint, Location, MoveError, Resignation, Reveal, Rules, Turn
from ..engine.game import Event
from ..engine.modes import MODES, Mode
from ..saves.record import HUMAN, LEVELS, SEEDS, Record, Seat
from ..saves.store import Slot, Store

DEFAULT_OPPONENT = "medium"


def next_seed(seed: int | None = None) -> int:
    """The seed of the board that follows from `seed`, or of any board."""
    if seed is None:
        return secrets.choice(SEEDS)
    return int(Random(f"board {seed}").random() * len(SEEDS))


def new_record(mode: str, rules: Rules, seats: Sequence[Seat], seed: int, first: int = 0) -> Record:
    """A game at its start. A hidden fleet is drawn from the seed; people place their own."""
    hidden = [not rules.duel or seat.player in LEVELS for seat in seats]
    return Record(
        mode=mode,
        seats=tuple(seats),
        fleets=tuple(Fleet.random(rules, Random(seed)) if draw else None for draw in hidden),
        seed=seed,
        started=datetime.now().astimezone().replace(microsecond=0),
        game=Game.start(rules, first),
    )


class Session:
    """A game at this keyboard. Every change is saved before the call that made it returns."""

    allows_hints = True

    def __init__(self, record: Record, slot: Slot) -> None:
        self.record = record
        self.slot = slot
        self.on_change: Callable[[], object] = lambda: None
        """Called, from any thread, when something other than the front end changes the session."""
        self._fleets_suggested = 0

    @staticmethod
    def start(
        store: Store,
        mode: str,
        rules: Rules,
        *,
        opponent: str | None = None,
        seed: int | None = None,
    ) -> "Session":
        """A new game. `seed` is one of `SEEDS`, and `opponent` a level or `friend`."""
        other = HUMAN if opponent == "friend" else opponent or DEFAULT_OPPONENT
        seats = (Seat(HUMAN), Seat(other))[: len(rules.seats)]
        record = new_record(mode, rules, seats, next_seed() if seed is None else seed)
        return Session(record, Slot(store))

    @property
    def game(self) -> Game:
        """The public facts."""
        return self.record.game

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.game.rules

    @property
    def mode(self) -> Mode:
        """The mode that the rules came from."""
        return MODES[self.record.mode]

    @property
    def hot_seat(self) -> bool:
        """Whether two people share this keyboard."""
        return self.record.opponent == "friend"

    @property
    def to_place(self) -> int | None:
        """The seat at this keyboard that has still to place its fleet."""
        seats, fleets = self.record.seats, self.record.fleets
        return next(
            (n for n in self.rules.seats if seats[n].player == HUMAN and not fleets[n]), None
        )

    @property
    def player(self) -> int:
        """The seat of the person who should be at the keyboard."""
        return self.game.to_move if self.hot_seat else 0

    @property
    def may_fire(self) -> bool:
        """Whether the person at the keyboard can fire now."""
        return self._under_way and self.record.seats[self.game.to_move].player == HUMAN

    @property
    def bot_to_move(self) -> bool:
        """Whether the front end should now ask for `bot_choice` and pass it to `bot_fire`."""
        return self._under_way and self.record.seats[self.game.to_move].player in LEVELS

    @property
    def revealed(self) -> bool:
        """Whether the player has asked to see the hidden ships."""
        return Reveal(0) in self.game.events

    @property
    def status(self) -> str:
        """A sentence on the link to the other player. A game at one keyboard has none."""
        return ""

    @property
    def code(self) -> str:
        """The code with which a friend joins. A game at one keyboard has none."""
        return ""

    @property
    def met(self) -> bool:
        """Whether the other player has arrived."""
        return True

    @property
    def gone(self) -> bool:
        """Whether the other player has left, so that it is no use waiting for them."""
        return False

    @property
    def settled(self) -> bool:
        """Whether the game is over, with nothing more to hear about it."""
        return self.game.outcome is not None

    def suggest_fleet(self) -> Fleet:
        """Another random fleet for the seat that is to place one."""
        self._fleets_suggested += 1
        seed = f"seat {self.to_place} {self.record.seed} {self._fleets_suggested}"
        return Fleet.random(self.rules, Random(seed))

    def place(self, fleet: Fleet) -> None:
        """Lay the fleet of the seat that is to place one."""
        seat = self.to_place
        if seat is None:
            raise MoveError("The fleet is already placed.")
        fleet.check(self.rules)
        fleets = self.record.fleets
        self._commit(replace(self.record, fleets=(*fleets[:seat], fleet, *fleets[seat + 1 :])))

    def fire(self, cells: Sequence[Location]) -> None:
        """Play the turn of the person at the keyboard."""
        self._answer(self.player, cells)

    def bot_choice(self) -> tuple[Location, ...]:
        """Where the bot will fire. This changes nothing, so a worker thread may call it."""
        game, level = self.game, self.record.seats[1].player
        return take_turn(level, game.chart, game.shots_due, self.record.seed)

    def bot_fire(self, cells: Sequence[Location]) -> None:
        """Play the bot's turn."""
        self._answer(1, cells)

    def hint(self) -> None:
        """Put on record that the player is about to see the odds."""
        if not self.allows_hints:
            raise MoveError("Hints are off in this game.")
        if self.game.events[-1:] != (Hint(self.player),):
            self._apply(Hint(self.player))

    def reveal(self) -> None:
        """Put on record that the player is about to see the hidden ships."""
        if not self.revealed:
            self._apply(Reveal(0))

    def resign(self) -> None:
        """Give the game up."""
        self._apply(Resignation(self.player))

    def rematch(self) -> None:
        """Move on to the next board, under the same rules. The other side starts."""
        old, first = self.record, self.rules.target(self.game.first)
        self.record = new_record(old.mode, self.rules, old.seats, next_seed(old.seed), first)
        self.slot = Slot(self.slot.store)

    def close(self) -> None:
        """Leave the game. It is saved already, so only a network game has anything to do."""

    @property
    def _under_way(self) -> bool:
        return self.to_place is None and self.game.outcome is None

    def _answer(self, seat: int, cells: Sequence[Location]) -> None:
        self.game.check_turn(seat, cells)
        fleet = self.record.fleets[self.rules.target(seat)]
        if fleet is None or self.to_place is not None:
            raise MoveError("The fleets are not placed yet.")
        self._apply(Turn(seat, fleet.answer(self.game.chart, cells)))

    def _apply(self, event: Event) -> None:
        self._commit(replace(self.record, game=self.game.after(event)))

    def _commit(self, record: Record) -> None:
        # A solo board that was only looked at would clutter the history. But the daily one comes
        # back, so a peek at it must stay on record.
        if record.game.rules.duel or record.game.turns or record.game.outcome or record.daily:
            self.slot.save(record)
        self.record = record
