"""How a match begins, which takes three messages.

The host sends its `terms`, which are the rules and a sealed coin. The guest sends its `call`, odd
or even. The host opens the coin in its `toss`, and the guest starts if it called rightly.
"""

import secrets
from dataclasses import replace

from ..engine import Rules
from ..engine.modes import MODES
from ..engine.packing import pack
from ..saves.record import HUMAN, REMOTE, Seat, clean_name, typed_name
from .address import Address, JoinCode, NetworkError
from .fairness import guest_starts, new_secret, seal
from .match import THEM, US, Match, blank_record
from .messages import Call, ProtocolError, Terms, Toss

_HOST, _GUEST = "Host", "Guest"


def as_host(mode: str, rules: Rules, name: str, code: JoinCode, address: Address) -> Match:
    """A new match for the host, with its terms waiting to be sent."""
    _check_duel(mode, rules)
    name = typed_name(name) or _HOST
    record = blank_record(mode, rules, (Seat(HUMAN, name), Seat(REMOTE, _GUEST)))
    coin = new_secret()
    match = Match(
        record=record, hosting=True, code=code, address=address, awaiting="call", coin=coin
    )
    return match.sending(Terms(name, mode, rules, seal(coin)))


def as_guest(name: str, code: JoinCode, address: Address) -> Match:
    """A new match for the guest. Its record is a stand-in, until the host's terms arrive."""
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


def on_terms(match: Match, terms: Terms) -> Match:
    """The guest takes the host's rules, and calls the coin."""
    _check_duel(terms.mode, terms.rules)
    pack(terms.rules)
    record = blank_record(terms.mode, terms.rules, _seats_named(match, terms.name))
    match = replace(match, record=record, coin=terms.coin, awaiting="toss")
    return match.sending(Call(record.seats[US].name, match.token, match.called_odd))


def on_call(match: Match, call: Call) -> Match:
    """The host seats the guest, sees who starts, and opens the coin."""
    match = replace(match.with_record(seats=_seats_named(match, call.name)), token=call.token)
    first = THEM if guest_starts(match.coin, call.odd) else US
    return _with_first_seat(match, first).sending(Toss(match.coin))


def on_toss(match: Match, toss: Toss) -> Match:
    """The guest checks the coin against its seal, and sees who starts."""
    if seal(toss.coin) != match.coin:
        raise ProtocolError("That is not the coin that was sealed.")
    return _with_first_seat(match, US if guest_starts(toss.coin, match.called_odd) else THEM)


def _with_first_seat(match: Match, first: int) -> Match:
    """The match with the greeting over, and this seat to move first."""
    # There can be an event already: the guest may resign between its call and the toss.
    return replace(match.replayed(match.game.events, first), awaiting="")


def _seats_named(match: Match, name: str) -> tuple[Seat, Seat]:
    """The two seats, with the other player called by this name."""
    ours, theirs = match.record.seats
    return ours, Seat(REMOTE, clean_name(name) or theirs.name)


def _check_duel(mode: str, rules: Rules) -> None:
    """Refuse a mode that is unknown, or rules for a solo game."""
    if mode not in MODES or not rules.duel:
        raise NetworkError("Only a duel can be played over the network.")
