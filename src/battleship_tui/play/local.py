"""A game at this keyboard: alone, against the computer, or between two friends."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random

from ..bots.levels import LEVELS
from ..engine import (
    Chart,
    Fleet,
    Game,
    Hint,
    Location,
    MoveError,
    NotationError,
    Resignation,
    Reveal,
    Rules,
    Turn,
)
from ..engine.game import Event
from ..saves.games import Games
from ..saves.record import HUMAN, REMOTE, SEEDS, Record, Seat, typed_name
from ..saves.store import Store
from ..saves.table import Slot
from .memory import recall
from .session import Session, Snapshot

OPPONENTS = (*LEVELS, "friend")
DEFAULT_OPPONENT = "medium"


def next_seed(seed: int | None = None) -> int:
    """Return the seed of the board that follows from `seed`, or a random seed if given none."""
    if seed is None:
        return secrets.choice(SEEDS)
    return int(Random(f"board {seed}").random() * len(SEEDS))


def check_level(record: Record) -> None:
    """Raise `NotationError` if a record's computer opponent cannot be played.

    The level must be one that this version has, and the record must hold a memory just when that
    level learns.
    """
    if any(seat.is_bot and seat.player not in LEVELS for seat in record.seats):
        raise NotationError(f"A player must be one of: {', '.join((HUMAN, REMOTE, *LEVELS))}.")
    level = LEVELS.get(record.seats[-1].player)
    if level and level.learns != record.enemy_learns:
        has = "must have a" if level.learns else "has no"
        raise NotationError(f'A game against {level.name} {has} "memory".')


class LocalSession(Session):
    """A session that knows every fleet, and so answers each shot at once."""

    def __init__(self, record: Record, slot: Slot[Record]) -> None:
        check_level(record)
        super().__init__(slot)
        self.record = record
        self._fleets_suggested = 0

    @staticmethod
    def start(
        store: Store,
        mode: str,
        rules: Rules,
        *,
        opponent: str | None = None,
        seed: int | None = None,
        names: tuple[str, str] = ("", ""),
        daily: date | None = None,
        stage: int | None = None,
    ) -> "LocalSession":
        """Start a new game.

        `opponent` is one of `OPPONENTS`, and `seed` one of `SEEDS` or None for a random board.
        `names` are those of two friends. `daily` and `stage` are as in `Record`.
        """
        if not rules.duel:
            seats = [Seat(HUMAN)]
        elif opponent == "friend":
            seats = [Seat(HUMAN, typed_name(name)) for name in names]
        else:
            seats = [Seat(HUMAN), Seat(opponent or DEFAULT_OPPONENT)]
        record = _new_record(store, mode, rules, seats, next_seed() if seed is None else seed)
        return LocalSession(replace(record, daily=daily, stage=stage), Slot(Games(store)))

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def rules(self) -> Rules:
        return self.game.rules

    def snapshot(self) -> Snapshot:
        record = self.record
        may_fire = record.under_way and not record.seats[record.game.to_move].is_bot
        return self._snapshot_of(record, may_fire, link=None)

    def suggest_fleet(self) -> Fleet:
        self._fleets_suggested += 1
        seed = f"seat {self.snapshot().to_place} {self.record.seed} {self._fleets_suggested}"
        return Fleet.random(self.rules, Random(seed))

    def place(self, fleet: Fleet) -> None:
        seat = self.snapshot().to_place
        if seat is None:
            raise MoveError("The fleet is already placed.")
        fleet.check(self.rules)
        fleets = list(self.record.fleets)
        fleets[seat] = fleet
        self._commit(replace(self.record, fleets=tuple(fleets)))

    def fire(self, cells: Sequence[Location]) -> None:
        self._play_turn(self.snapshot().player, cells)

    def bot_choice(self) -> tuple[Location, ...]:
        """Return the cells at which the bot will fire.

        This changes nothing, so a worker thread may call it.
        """
        record = self.record
        level = LEVELS[record.seats[1].player].knowing(record.memory)
        return level.take_turn(record.game.chart, record.game.shots_due, record.seed)

    def bot_fire(self, cells: Sequence[Location]) -> None:
        """Play the bot's turn, at the cells that `bot_choice` gave."""
        self._play_turn(1, cells)

    def hint(self) -> Chart:
        """Put a hint on record, and return the chart whose odds may now be shown.

        Asking again in the same position adds nothing to the record.
        """
        player = self.snapshot().player
        if self.game.events[-1:] != (Hint(player),):
            self._apply(Hint(player))
        return self.game.charts[player]

    def reveal(self) -> None:
        """Put on record that the player is about to see the hidden ships."""
        if not self.snapshot().revealed:
            self._apply(Reveal(0))

    def resign(self) -> None:
        self._apply(Resignation(self.snapshot().player))

    def count_as_aided(self) -> None:
        """Put on record that the player may know where the ships are, if the game is unaided."""
        if not self.game.assisted:  # where misses leave no mark, the rules allow no hint
            aid = Hint(self.snapshot().player) if self.rules.marks else Reveal(0)
            self.record = replace(self.record, game=self.game.after(aid))

    def count_as_aided_if_seen(self) -> None:
        """Count a new game as aided if the fleet that its seed hides is in the history already."""
        with self.store.tolerantly():
            if any(self.record.fleets) and Games(self.store).has_board(
                self.rules, self.record.seed
            ):
                self.count_as_aided()
                self.store.post_notice("You have played this board before, so it counts as aided.")

    def rematch(self, rules: Rules | None = None, *, reveal: bool | None = None) -> None:
        """Start a game on the next board.

        The rules stay the same, and the ships are shown if they were before, unless `rules` or
        `reveal` says otherwise.
        """
        old = self.snapshot()
        seed, first = next_seed(old.record.seed), old.rules.target(old.game.first)
        mode, seats = old.record.mode, old.record.seats
        self._slot.retry()  # first, so that a level that learns finds this game in the history
        record = _new_record(self.store, mode, rules or old.rules, seats, seed, first)
        self._begin_rematch(old.record)
        self.record = record
        self.count_as_aided_if_seen()
        if reveal or (reveal is None and old.revealed):
            self.reveal()

    def _play_turn(self, seat: int, cells: Sequence[Location]) -> None:
        """Check a seat's turn, have the fleet that it fires at answer, and record it."""
        self.game.check_turn(seat, cells)
        fleet = self.record.fleets[self.rules.target(seat)]
        if fleet is None or not self.record.under_way:
            raise MoveError("The fleets are not placed yet.")
        self._apply(Turn(seat, fleet.answer(self.game.chart, cells)))

    def _apply(self, event: Event) -> None:
        """Add an event to the game, and save it."""
        with self.store.tolerantly():  # an export may have shown the ships, or another window
            if self._slot.id and self.record.under_way and self._slot.table.is_aided(self._slot.id):
                self.count_as_aided()
        self._commit(replace(self.record, game=self.game.after(event)))

    def _commit(self, record: Record) -> None:
        """Make this the session's record, and save it unless it is an untouched solo board."""
        # A solo board with no shot fired would clutter the history. The daily board is saved even
        # so, because the player can come back to it, and a hint taken on it must stay on record.
        if record.game.rules.duel or record.game.turns or record.game.outcome or record.daily:
            self._slot.save(record)
        self.record = record


def _new_record(
    store: Store, mode: str, rules: Rules, seats: Sequence[Seat], seed: int, first: int = 0
) -> Record:
    """Return the record of a game at its start.

    The fleet of a solo board or a bot is drawn from the seed. A person's is None until it is
    placed.
    """
    level = LEVELS.get(seats[-1].player)
    memory = recall(store, rules) if level and level.learns else None
    hide = level.knowing(memory).hide if level else Fleet.random
    return Record(
        mode=mode,
        seats=tuple(seats),
        fleets=tuple(
            hide(rules, Random(seed)) if seat.is_bot or not rules.duel else None for seat in seats
        ),
        seed=seed,
        game=Game.start(rules, first),
        memory=memory,
    )
