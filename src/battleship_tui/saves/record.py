"""A game as it is stored: its set-up and its events, to and from JSON."""

import json
import unicodedata
from dataclasses import asdict, dataclass
from datetime import date, datetime
from types import MappingProxyType
from typing import Any, TypeVar

from ..engine.errors import BattleshipError, MoveError, NotationError
from ..engine.fleet import Fleet
from ..engine.game import Event, Game, Hint, Resignation, Reveal, Turn
from ..engine.modes import MODES
from ..engine.packing import pack
from ..engine.rules import Rules, require_within
from ..engine.shot import Shot

FORMAT = "battleship-game"
VERSION = 1
SEEDS = range(2**30)
NAME_LIMIT = 24
HUMAN, REMOTE = "human", "remote"
LEVELS = ("easy", "medium", "hard", "admiral")
OPPONENTS = (*LEVELS, "friend")

_GESTURES = MappingProxyType[str, type[Hint | Reveal | Resignation]](
    {"hint": Hint, "reveal": Reveal, "resign": Resignation}
)
_T = TypeVar("_T")


@dataclass(frozen=True)
class Seat:
    """Who plays one side: `HUMAN` at this keyboard, a `REMOTE` friend, or one of `LEVELS`."""

    player: str
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Record:
    """All that is kept of a game. Seat 0 is always the player at this keyboard.

    Attributes:
        fleets: Each seat's own fleet, or None if it is not placed yet or not known here.
        seed: What the hidden fleet was drawn from, and what a bot's choices come from.
        daily: The date whose daily board this is.
    """

    mode: str
    seats: tuple[Seat, ...]
    fleets: tuple[Fleet | None, ...]
    seed: int
    started: datetime
    game: Game
    daily: date | None = None

    @property
    def opponent(self) -> str | None:
        """A bot's level, "friend" at this keyboard or "network"; None in a solo game."""
        if not self.game.rules.duel:
            return None
        player = self.seats[1].player
        return {HUMAN: "friend", REMOTE: "network"}.get(player, player)

    def to_json(self) -> str:
        """The stored form, which `from_json` of every later release reads: one event a line."""
        setup = {
            "format": FORMAT,
            "version": VERSION,
            "mode": self.mode,
            "started": self.started.isoformat(timespec="seconds"),
            "daily": self.daily and self.daily.isoformat(),
            "seed": self.seed,
            "rules": asdict(self.game.rules),
            "seats": [asdict(seat) for seat in self.seats],
            "fleets": [fleet and str(fleet) for fleet in self.fleets],
            "first": self.game.first,
        }
        head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in setup.items())
        events = ",".join(f"\n    {json.dumps(_event_data(event))}" for event in self.game.events)
        return f'{{\n{head}  "events": [{events}\n  ]\n}}'

    @staticmethod
    def from_json(text: str | bytes) -> "Record":
        """Read a stored game, replaying every event through the rules."""
        try:
            data = json.loads(text)
        except RecursionError:
            raise NotationError("This is nested too deeply to be a saved game.") from None
        except ValueError as error:
            raise NotationError(f"This is cut short, or is not JSON: {error}.") from None
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise NotationError("This is not a saved game of Battleship.")
        if field(data, "version", int) != VERSION:
            raise NotationError("This game is in another version's format: upgrade to open it.")
        return _read_record(data)


def field(data: object, key: str, kind: type[_T]) -> _T:
    """The value under `key` of a JSON object, which must be of exactly this type."""
    value = data.get(key) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise NotationError(f'"{key}" is missing, or has the wrong type.')
    return value


def items(data: object, key: str, kind: type[_T]) -> list[_T]:
    """The list under `key` of a JSON object, whose items must all be of exactly this type."""
    values = field(data, key, list)
    return [field({key: value}, key, kind) for value in values]


def clean_name(text: str) -> str:
    """A player's name without control characters, cut to its limit."""
    shown = "".join(char for char in text if not unicodedata.category(char).startswith("C"))
    return " ".join(shown.split())[:NAME_LIMIT]


def read_rules(data: dict[str, Any]) -> Rules:
    """Playable rules from the JSON object that `dataclasses.asdict` makes of them."""
    switches = ("touch", "marks", "duel", "salvo", "shoot_again")
    values: dict[str, Any] = {name: field(data, name, bool) for name in switches}
    values["sunk"] = field(data, "sunk", str)
    if data.get("max_shots") is not None:
        values["max_shots"] = field(data, "max_shots", int)
    rules = Rules(
        size=field(data, "size", int), lengths=tuple(items(data, "lengths", int)), **values
    )
    pack(rules)
    return rules


def _read_record(data: dict[str, Any]) -> Record:
    mode, seed = field(data, "mode", str), field(data, "seed", int)
    if mode not in MODES:
        raise NotationError(f"The mode must be one of: {', '.join(MODES)}.")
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

    started, daily = field(data, "started", str), data.get("daily") and field(data, "daily", str)
    try:
        time = datetime.fromisoformat(started).astimezone()
        day = date.fromisoformat(daily) if daily else None
    except (ValueError, OverflowError, OSError):
        raise NotationError('"started" and "daily" must be ISO 8601 dates.') from None
    require_within(time.year, range(1971, 3000), 'The year of "started"')
    return Record(
        mode=mode, seats=seats, fleets=fleets, seed=seed, started=time, game=game, daily=day
    )


def _read_seats(data: dict[str, Any], rules: Rules) -> tuple[Seat, ...]:
    seats = tuple(
        Seat(field(seat, "player", str), clean_name(field(seat, "name", str)))
        for seat in field(data, "seats", list)
    )
    if len(seats) != len(rules.seats) or seats[0].player != HUMAN:
        raise NotationError("A solo game has one seat and a duel has two; the first is human.")
    if seats[-1].player not in (HUMAN, REMOTE, *LEVELS):
        raise NotationError(f"A player must be one of: {', '.join((HUMAN, REMOTE, *LEVELS))}.")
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


def _event_data(event: Event) -> dict[str, object]:
    if isinstance(event, Turn):
        return {"seat": event.seat, "event": "turn", "shots": [str(shot) for shot in event.shots]}
    kind = next(name for name, gesture in _GESTURES.items() if isinstance(event, gesture))
    return {"seat": event.seat, "event": kind}
