"""A record to and from JSON, as the database and an exported file hold it."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from types import MappingProxyType
from typing import Literal

from msgspec import Struct, to_builtins

from ..engine import (
    BattleshipError,
    Fleet,
    Game,
    Hint,
    Location,
    MoveError,
    NotationError,
    Resignation,
    Reveal,
    Rules,
    Shot,
    Turn,
)
from ..engine.game import Event
from ..engine.location import parse_cells
from ..engine.packing import pack
from ..engine.rules import require_within
from ..engine.shot import write_shot
from ..notation.shots import read_shots
from .memory import MEMORY_LIMIT, Memory, PastDuel
from .record import (
    CHEATED,
    HUMAN,
    REMOTE,
    SEEDS,
    UNVERIFIED,
    VERIFIED,
    Record,
    Seat,
    check_mode,
    clean_name,
)
from .typed import convert, read_json

FORMAT = "battleship-game"
VERSION = 1

_VERDICTS = (VERIFIED, UNVERIFIED, CHEATED)
_GESTURES = MappingProxyType[str, type[Hint | Reveal | Resignation]](
    {"hint": Hint, "reveal": Reveal, "resign": Resignation}
)


class _EventData(Struct, omit_defaults=True):
    """One event, as JSON.

    Attributes:
        event: `turn`, `hint`, `reveal` or `resign`.
        shots: A turn's shots, such as `b2 miss`. Where misses leave no mark, a second shot at a
            hit is `b2 again`.
        identities: Which ship each sinking was, as an index into the rules' lengths. `{"d2": 0}`
            says that the shot at d2 sank the first.
    """

    seat: int
    event: str
    shots: tuple[str, ...] = ()
    identities: dict[str, int] | None = None


class _DuelData(Struct):
    """One earlier duel in a level's memory, as JSON."""

    fleet: str
    shots: str


class _GameData(Struct, kw_only=True):
    """A game, as JSON. The keys from `placed` to `ungraded` are there only when they apply.

    Attributes:
        daily: The date whose daily board this is.
        seed: From 0 to 2**30 - 1. It decides the computer's moves, the board code and the next
            board.
        seats: One or two players, each `human`, `remote` or a level. Seat 0 is at this keyboard.
        fleets: Each seat's own fleet, or the hidden fleet of a solo game. It is null if it is not
            placed yet, or is on another machine.
        first: The seat that fires first.
        placed: Each fleet's ships in the order of their names, which tells the cruiser from the
            submarine.
        stage: The number of the voyage's stage that the game was played for.
        verdict: The check of a network opponent: `verified`, `cheated` or `unverified`.
        memory: The duels that Nemesis remembered. It is empty in an export, which holds no other
            game.
        hider: In a game from the adviser, who hid the fleet.
        named: In a game from the adviser, the hits that named their ship.
        ungraded: In a game from the adviser, the cells fired at while a wrong answer stood.
    """

    format: str
    version: int
    mode: str
    started: datetime
    daily: date | None = None
    seed: int
    rules: Rules
    seats: list[Seat]
    fleets: list[str | None]
    first: int
    placed: list[str | None] | None = None
    stage: int | None = None
    verdict: str | None = None
    memory: list[_DuelData] | None = None
    hid_as_before: bool | None = None  # in the database only, since it tells of another game
    hider: Literal["random", "people"] | None = None
    named: list[str] | None = None
    ungraded: list[str] | None = None
    events: list[_EventData]


def write_record(record: Record) -> str:
    """A game as JSON, with one event to a line. Every later release can read it."""
    game, placed = record.game, [placed_text(fleet) for fleet in record.fleets]
    named = [write_shot(s, game.rules) for s in game.chart.shots if s.is_named_hit]
    data = _GameData(
        format=FORMAT,
        version=VERSION,
        mode=record.mode,
        started=record.started,
        daily=record.daily,
        seed=record.seed,
        rules=game.rules,
        seats=list(record.seats),
        fleets=[str(fleet) if fleet else None for fleet in record.fleets],
        first=game.first,
        placed=placed if any(placed) else None,
        stage=record.stage,
        verdict=record.verdict,
        memory=[_duel_data(duel) for duel in record.memory.duels] if record.memory else None,
        hid_as_before=record.hid_as_before or None,
        hider=record.hider,
        named=named if record.hider else None,
        ungraded=[str(cell) for cell in sorted(record.ungraded)] or None,
        events=[_event_data(event) for event in game.events],
    )
    # msgspec would write the time's microseconds, and a Z for +00:00.
    setup = to_builtins(data) | {"started": record.started.isoformat(timespec="seconds")}
    events = ",".join(f"\n    {json.dumps(event)}" for event in setup.pop("events"))
    applying = {key: value for key, value in setup.items() if value is not None or key == "daily"}
    head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in applying.items())
    return f'{{\n{head}  "events": [{events}\n  ]\n}}'


def read_record(text: str | bytes) -> Record:
    """Read a stored game, replaying every event through the rules."""
    parsed = read_json(text, object)
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise NotationError("This is not a saved game of Battleship.")
    if isinstance(version := parsed.get("version"), int) and version != VERSION:
        raise NotationError("This game is in another version's format: upgrade to open it.")
    data = convert(parsed, _GameData)
    _check_setup(data)
    fleets = _read_fleets(data)
    return Record(
        mode=check_mode(data.mode),
        seats=tuple(Seat(seat.player, clean_name(seat.name)) for seat in data.seats),
        fleets=fleets,
        seed=data.seed,
        started=data.started.astimezone(),
        game=_read_game(data, fleets),
        daily=data.daily,
        stage=data.stage,
        verdict=data.verdict,
        memory=None if data.memory is None else _read_memory(data.memory, data.rules),
        hid_as_before=bool(data.hid_as_before),
        hider=data.hider,
        ungraded=frozenset(Location.parse(cell, data.rules.size) for cell in data.ungraded or ()),
    )


def _check_setup(data: _GameData) -> None:
    """Refuse a set-up whose values have the right types, but which no game could have."""
    require_within(data.seed, SEEDS, "The seed")
    require_within(data.started.year, range(1971, 3000), 'The year of "started"')
    pack(data.rules)
    if len(data.seats) != len(data.rules.seats):
        raise NotationError("A solo game has one seat, and a duel has two.")
    first, last = data.seats[0], data.seats[-1]
    if first.player != HUMAN:
        raise NotationError(f'The first seat\'s "player" must be "{HUMAN}".')
    if not re.fullmatch("[a-z]{1,24}", last.player):
        raise NotationError(f"A player must be {HUMAN}, {REMOTE} or the name of a level.")
    if data.verdict is not None and (data.verdict not in _VERDICTS or last.player != REMOTE):
        raise NotationError(f'Only a network game has a "verdict": {", ".join(_VERDICTS)}.')
    if data.memory is not None and (not last.is_bot or len(data.memory) > MEMORY_LIMIT):
        raise NotationError(f'Only a level has a "memory", of at most {MEMORY_LIMIT} duels.')
    if data.hider and data.rules.duel:
        raise NotationError('Only a solo game has a "hider".')
    if (data.named or data.ungraded) and not data.hider:
        raise NotationError('Only a game with a "hider" has "named" or "ungraded".')


def _read_fleets(data: _GameData) -> tuple[Fleet | None, ...]:
    """Each seat's own fleet, or None where it is not placed yet or is on another machine."""
    rules, orders = data.rules, data.placed or [None] * len(data.seats)
    if not len(data.fleets) == len(orders) == len(data.seats):
        raise NotationError("There must be one fleet for each seat.")
    fleets: list[Fleet | None] = []
    for seat, text, placed in zip(data.seats, data.fleets, orders, strict=True):
        still_to_place = rules.duel and seat.player == HUMAN and not data.events
        if text is None and not (seat.player == REMOTE or still_to_place):
            raise NotationError("A fleet is missing.")
        fleets.append(None if text is None else as_placed(Fleet.parse(text, rules), placed, rules))
    return tuple(fleets)


def _read_memory(duels: list[_DuelData], rules: Rules) -> Memory:
    """What a level that learns knew as the game began."""
    try:
        return Memory(tuple(_read_duel(duel, rules) for duel in duels))
    except BattleshipError as error:
        raise type(error)(f"In the memory: {error}") from None


def _read_duel(data: _DuelData, rules: Rules) -> PastDuel:
    """One earlier duel in a level's memory."""
    cells = parse_cells(data.shots, rules.size) if data.shots else ()
    if len(set(cells)) < len(cells):
        raise NotationError("A cell is fired at twice.")
    return PastDuel(Fleet.parse(data.fleet, rules), cells)


def _read_game(data: _GameData, fleets: tuple[Fleet | None, ...]) -> Game:
    """The game that the events make, when they are played again."""
    hits = (hit for line in data.named or () for hit in read_shots(line, data.rules))
    named = {hit.without_name(): hit for hit in hits}
    game = Game.start(data.rules, data.first)
    for number, event in enumerate(data.events, start=1):
        try:
            game = _replay(game, _read_event(event, data.rules, named), fleets)
        except BattleshipError as error:
            raise type(error)(f"Event {number}: {error}") from None
    if fleets[0] and named and not all(map(game.chart.fits_names, fleets[0].ships)):
        raise MoveError('A hit in "named" names a ship that does not lie there.')
    return game


def _read_event(data: _EventData, rules: Rules, named: dict[Shot, Shot]) -> Event:
    """One event from its JSON.

    `named` gives, for a plain hit, the same hit with its ship's name.
    """
    if data.event == "turn":
        shots = read_answers(data.shots, data.identities, rules.size)
        return Turn(data.seat, tuple(named.get(shot, shot) for shot in shots))
    if data.event not in _GESTURES:
        raise NotationError(f"An event must be one of: turn, {', '.join(_GESTURES)}.")
    return _GESTURES[data.event](data.seat)


def _replay(game: Game, event: Event, fleets: tuple[Fleet | None, ...]) -> Game:
    """Play one event again, holding its answers against the fleet where that is known."""
    following = game.after(event)
    fleet = fleets[game.rules.target(event.seat)]
    if isinstance(event, Turn) and fleet:
        told = tuple(shot.without_name() for shot in event.shots)
        if fleet.answer(game.chart, event.cells) != told:
            raise MoveError("The answer is not the one that the fleet gives.")
    return following


def _duel_data(duel: PastDuel) -> _DuelData:
    """One earlier duel in a level's memory, as JSON."""
    return _DuelData(str(duel.fleet), " ".join(map(str, duel.shots)))


def _event_data(event: Event) -> _EventData:
    """One event as JSON."""
    if isinstance(event, Turn):
        shots = [shot.without_name() for shot in event.shots]  # as every release reads them
        return _EventData(event.seat, "turn", tuple(map(str, shots)), identities_of(shots))
    kind = next(name for name, gesture in _GESTURES.items() if isinstance(event, gesture))
    return _EventData(event.seat, kind)


def identities_of(shots: Sequence[Shot]) -> dict[str, int] | None:
    """Which ship each shot struck, by the name of its cell, where that was told."""
    return {str(shot.cell): shot.identity for shot in shots if shot.identity is not None} or None


def read_answers(
    texts: Sequence[str], identities: Mapping[str, int] | None, size: int
) -> tuple[Shot, ...]:
    """A turn's answers, from the text of each and what `identities_of` made of them."""
    shots = (Shot.parse(text, size) for text in texts)
    return tuple(replace(s, identity=(identities or {}).get(str(s.cell))) for s in shots)


def placed_text(fleet: Fleet | None) -> str | None:
    """A fleet's ships as text, in the order that gives them their names; None if it has no
    order.
    """
    return " ".join(map(str, fleet.placed)) if fleet and fleet.placed else None


def as_placed(fleet: Fleet, placed: str | None, rules: Rules) -> Fleet:
    """A fleet whose ships are named in the order of `placed`, which `placed_text` wrote.

    Older games have no `placed`. Their ships of one length are named in the order sunk.
    """
    if placed is None:
        return Fleet(fleet.ships)
    if (named := Fleet.parse(placed, rules)) != fleet:
        raise NotationError('"placed" must list the ships of the fleet.')
    return named
