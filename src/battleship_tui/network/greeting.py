"""How a match begins: the host's terms, the guest's call, and the toss for who starts."""

import secrets
from dataclasses import asdict, replace
from functools import reduce

from ..engine import Game, Rules
from ..engine.modes import MODES
from ..saves.fields import field, read_rules
from ..saves.record import HUMAN, REMOTE, Seat, clean_name, typed_name
from .address import Address
from .code import JoinCode
from .errors import NetworkError, ProtocolError
from .fairness import guest_starts, new_secret, seal
from .match import THEM, US, Match, blank_record
from .messages import Message, hex_field

_HOST, _GUEST = "Host", "Guest"


def as_host(mode: str, rules: Rules, name: str, code: JoinCode, address: Address) -> Match:
    _check_duel(mode, rules)
    name = typed_name(name) or _HOST
    record = blank_record(mode, rules, (Seat(HUMAN, name), Seat(REMOTE, _GUEST)))
    coin = new_secret()
    match = Match(
        record=record, hosting=True, code=code, address=address, awaiting="call", coin=coin
    )
    return match.saying("terms", name=name, mode=mode, rules=asdict(rules), coin=seal(coin))


def as_guest(name: str, code: JoinCode, address: Address) -> Match:
    """A match that waits for the host's terms, which will replace its record."""
    seats = Seat(HUMAN, typed_name(name) or _GUEST), Seat(REMOTE, _HOST)
    return Match(
        record=blank_record("classic", Rules(duel=True), seats),
        hosting=False,
        code=code,
        address=address,
        awaiting="terms",
        token=new_secret(),
        called_odd=secrets.choice((True, False)),
    )


def hear(match: Match, message: Message) -> Match:
    """The match after the message of the greeting that it was awaiting."""
    return {"terms": _terms, "call": _call, "toss": _toss}[message["type"]](match, message)


def _terms(match: Match, message: Message) -> Match:
    mode, rules = field(message, "mode", str), read_rules(field(message, "rules", dict))
    _check_duel(mode, rules)
    record = blank_record(mode, rules, _seats(match, message))
    match = replace(match, record=record, coin=hex_field(message, "coin"), awaiting="toss")
    return match.saying("call", name=record.seats[US].name, token=match.token, odd=match.called_odd)


def _call(match: Match, message: Message) -> Match:
    record = replace(match.record, seats=_seats(match, message))
    match = replace(match, record=record, token=hex_field(message, "token"))
    first = THEM if guest_starts(match.coin, field(message, "odd", bool)) else US
    return _tossed(match, first).saying("toss", coin=match.coin)


def _toss(match: Match, message: Message) -> Match:
    coin = hex_field(message, "coin")
    if seal(coin) != match.coin:
        raise ProtocolError("That is not the coin that was sealed.")
    return _tossed(match, US if guest_starts(coin, match.called_odd) else THEM)


def _tossed(match: Match, first: int) -> Match:
    # The guest may have resigned while the coin was in the air.
    game = reduce(Game.after, match.game.events, Game.start(match.game.rules, first))
    return replace(match, record=replace(match.record, game=game), awaiting="")


def _seats(match: Match, message: Message) -> tuple[Seat, Seat]:
    ours, theirs = match.record.seats
    return ours, Seat(REMOTE, clean_name(field(message, "name", str)) or theirs.name)


def _check_duel(mode: str, rules: Rules) -> None:
    if mode not in MODES or not rules.duel:
        raise NetworkError("Only a duel can be played over the network.")
