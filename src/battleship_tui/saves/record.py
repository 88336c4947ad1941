"""A game as it is stored: its set-up and its events, to and from JSON."""

import json
import re
import unicodedata
from dataclasses import asdict, dataclass
from datetime import date, datetime
from types import MappingProxyType
from typing import Any

from ..engine.errors import BattleshipError, MoveError, NotationError
from ..engine.fleet import Fleet
from ..engine.game import Event, Game, Hint, Resignation, Reveal, Turn
from ..engine.location import parse_cells
from ..engine.modes import MODES
from ..engine.rules import Rules, require_within
from ..engine.shot import Shot
from .fields import field as field
from .fields import items as items
from .fields import optional_field, read_json
from .fields import read_rules as read_rules
from .memory import MEMORY_LIMIT, Memory, PastDuel

FORMAT = "battleship-game"
VERSION = 1
SEEDS = range(2**30)
NAME_LIMIT = 24
HUMAN, REMOTE = "human", "remote"
VERIFIED, CHEATED = "verified", "cheated"

_GESTURES = MappingProxyType[str, type[Hint | Reveal | Resignation]](
    {"hint": Hint, "reveal": Reveal, "resign": Resignation}
)


@dataclass(frozen=True)
class Seat:
    """Who plays one side: `HUMAN` at this keyboard, a `REMOTE` friend, or a level by name."""

    player: str
    name: str = ""

    @property
    def is_bot(self) -> bool:
        """Whether the computer plays this side."""
        return self.player not in (HUMAN, REMOTE)


@dataclass(frozen=True, kw_only=True)
class Record:
    """All that is kept of a game. Seat 0 is always the player at this keyboard.

    Attributes:
        fleets: Each seat's own fleet, or None if it is not placed yet or not known here.
        seed: What the hidden fleet was drawn from, and what a bot's choices come from.
        daily: The date whose daily board this is.
        verdict: `VERIFIED` or `CHEATED`, once a network opponent has shown their fleet.
        memory: What a level that learns knew of the player when the game began.
    """

    mode: str
    seats: tuple[Seat, ...]
    fleets: tuple[Fleet | None, ...]
    seed: int
    started: datetime
    game: Game
    daily: date | None = None
    verdict: str | None = None
    memory: Memory | None = None

    @property
    def opponent(self) -> str | None:
        """A bot's level, "friend" at this keyboard or "network"; None in a solo game."""
        if not self.game.rules.duel:
            return None
        player = self.seats[1].player
        return {HUMAN: "friend", REMOTE: "network"}.get(player, player)

    @property
    def under_way(self) -> bool:
        """Whether every fleet that is kept here is placed, and the game is not over."""
        sides = zip(self.seats, self.fleets, strict=True)
        placed = all(fleet or seat.player == REMOTE for seat, fleet in sides)
        return placed and self.game.outcome is None

    @property
    def winner(self) -> int | None:
        """The seat whose win counts. A game in which the other side cheated has none."""
        outcome = self.game.outcome
        return outcome.winner if outcome and self.verdict != CHEATED else None

    @property
    def enemy_learns(self) -> bool:
        """Whether the opponent is a level that learns. Its fleet is then not a random one."""
        return self.memory is not None

    @property
    def past_duel(self) -> PastDuel | None:
        """What a finished duel shows of the player. In one between friends, that may be anyone."""
        fleet = self.fleets[0]
        if fleet and self.game.outcome and self.opponent not in (None, "friend"):
            return PastDuel.of(fleet, self.game.charts[0])
        return None

    def to_json(self) -> str:
        """The stored form, which `from_json` of every later release reads: one event a line."""
        setup: dict[str, object] = {
            "format": FORMAT,
            "version": VERSION,
            "mode": self.mode,
            "started": self.started.isoformat(timespec="seconds"),
            "daily": self.daily.isoformat() if self.daily else None,
            "seed": self.seed,
            "rules": asdict(self.game.rules),
            "seats": [asdict(seat) for seat in self.seats],
            "fleets": [str(fleet) if fleet else None for fleet in self.fleets],
            "first": self.game.first,
        }
        if self.verdict:
            setup["verdict"] = self.verdict
        if self.memory:
            setup["memory"] = [_duel_data(duel) for duel in self.memory.duels]
        head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in setup.items())
        events = ",".join(f"\n    {json.dumps(_event_data(event))}" for event in self.game.events)
        return f'{{\n{head}  "events": [{events}\n  ]\n}}'

    @staticmethod
    def from_json(text: str | bytes) -> "Record":
        """Read a stored game, replaying every event through the rules."""
        data = read_json(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise NotationError("This is not a saved game of Battleship.")
        if field(data, "version", int) != VERSION:
            raise NotationError("This game is in another version's format: upgrade to open it.")
        return _read_record(data)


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
    """This name, if it is a mode's."""
    if name not in MODES:
        raise NotationError(f"The mode must be one of: {', '.join(MODES)}.")
    return name


def _read_record(data: dict[str, Any]) -> Record:
    mode, seed = check_mode(field(data, "mode", str)), field(data, "seed", int)
    require_within(seed, SEEDS, "The seed")
    rules = read_rules(field(data, "rules", dict))
    seats = _read_seats(data, rules)
    fleets = _read_fleets(data, rules, seats)

    game = Game.start(rules, field(data, "first", int))
    for number, event in enumerate(field(data, "events", list), start=1):
        try:
            game = _replay(game, _read_event(event, rules), fleets)
        except BattleshipError as error:
            raise type(error)(f"Event {number}: {error}") from None

    started, daily = field(data, "started", str), optional_field(data, "daily", str)
    try:
        time = datetime.fromisoformat(started).astimezone()
        day = date.fromisoformat(daily) if daily else None
    except (ValueError, OverflowError, OSError):
        raise NotationError('"started" and "daily" must be ISO 8601 dates.') from None
    require_within(time.year, range(1971, 3000), 'The year of "started"')
    verdict = optional_field(data, "verdict", str)
    if verdict not in (None, VERIFIED, CHEATED) or (verdict and seats[-1].player != REMOTE):
        raise NotationError(f'Only a network game has a "verdict": {VERIFIED} or {CHEATED}.')
    return Record(
        mode=mode,
        seats=seats,
        fleets=fleets,
        seed=seed,
        started=time,
        game=game,
        daily=day,
        verdict=verdict,
        memory=_read_memory(data, rules, seats),
    )


def _read_seats(data: dict[str, Any], rules: Rules) -> tuple[Seat, ...]:
    seats = tuple(
        Seat(field(seat, "player", str), clean_name(field(seat, "name", str)))
        for seat in field(data, "seats", list)
    )
    if len(seats) != len(rules.seats):
        raise NotationError("A solo game has one seat, and a duel has two.")
    if seats[0].player != HUMAN:
        raise NotationError(f'The first seat\'s "player" must be "{HUMAN}".')
    if not re.fullmatch("[a-z]{1,24}", seats[-1].player):
        raise NotationError(f"A player must be {HUMAN}, {REMOTE} or the name of a level.")
    return seats


def _read_fleets(
    data: dict[str, Any], rules: Rules, seats: tuple[Seat, ...]
) -> tuple[Fleet | None, ...]:
    texts = field(data, "fleets", list)
    if len(texts) != len(seats):
        raise NotationError("There must be one fleet for each seat.")
    fleets: list[Fleet | None] = []
    for seat, text in zip(seats, texts, strict=True):
        still_to_place = rules.duel and seat.player == HUMAN and not data.get("events")
        if isinstance(text, str):
            fleets.append(Fleet.parse(text, rules))
        elif text is None and (seat.player == REMOTE or still_to_place):
            fleets.append(None)
        else:
            raise NotationError("A fleet is missing.")
    return tuple(fleets)


def _read_memory(data: dict[str, Any], rules: Rules, seats: tuple[Seat, ...]) -> Memory | None:
    duels = optional_field(data, "memory", list)
    if duels is None:
        return None
    if not seats[-1].is_bot or len(duels) > MEMORY_LIMIT:
        raise NotationError(f'Only a level has a "memory", of at most {MEMORY_LIMIT} duels.')
    try:
        return Memory(tuple(_read_duel(duel, rules) for duel in duels))
    except BattleshipError as error:
        raise type(error)(f"In the memory: {error}") from None


def _read_duel(data: object, rules: Rules) -> PastDuel:
    fleet, shots = Fleet.parse(field(data, "fleet", str), rules), field(data, "shots", str)
    cells = parse_cells(shots, rules.size) if shots else ()
    if len(set(cells)) < len(cells):
        raise NotationError("A cell is fired at twice.")
    return PastDuel(fleet, cells)


def _read_event(data: object, rules: Rules) -> Event:
    seat, kind = field(data, "seat", int), field(data, "event", str)
    if kind == "turn":
        return Turn(seat, tuple(Shot.parse(shot, rules.size) for shot in items(data, "shots", str)))
    if kind not in _GESTURES:
        raise NotationError(f"An event must be one of: turn, {', '.join(_GESTURES)}.")
    return _GESTURES[kind](seat)


def _replay(game: Game, event: Event, fleets: tuple[Fleet | None, ...]) -> Game:
    """Play one event again, holding its answers against the fleet where that is known."""
    following = game.after(event)
    fleet = fleets[game.rules.target(event.seat)]
    if isinstance(event, Turn) and fleet and fleet.answer(game.chart, event.cells) != event.shots:
        raise MoveError("The answer is not the one that the fleet gives.")
    return following


def _duel_data(duel: PastDuel) -> dict[str, str]:
    return {"fleet": str(duel.fleet), "shots": " ".join(map(str, duel.shots))}


def _event_data(event: Event) -> dict[str, object]:
    if isinstance(event, Turn):
        return {"seat": event.seat, "event": "turn", "shots": [str(shot) for shot in event.shots]}
    kind = next(name for name, gesture in _GESTURES.items() if isinstance(event, gesture))
    return {"seat": event.seat, "event": kind}
