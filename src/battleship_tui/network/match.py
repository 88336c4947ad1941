"""A match: all that one side knows about its games with one other player."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any

from msgspec import Struct, json, structs

from ..engine import BattleshipError, Game, Rules
from ..engine.game import Event
from ..saves.database import StoreError
from ..saves.record import Record, Seat
from ..saves.typed import convert, read_json
from .address import Address, JoinCode
from .messages import Beat, Message

_SAVE_VERSION = 1
US, THEM = 0, 1


class ProtocolState(Struct, frozen=True):
    """How far the protocol has got in one game. A rematch starts with a fresh one.

    Attributes:
        said: The types of message that we have sent in this game.
        heard: The types that we have received, of those that may come only once.
        salt: What our fleet was sealed with.
        their_seal: The seal of their fleet.
        aimed: The cells of our shots that await an answer.
        verdict: What we found when they opened their fleet.
        receipt: Whether our own opened fleet is known to have reached them.
    """

    said: frozenset[str] = frozenset()
    heard: frozenset[str] = frozenset()
    salt: str = ""
    their_seal: str = ""
    aimed: tuple[str, ...] = ()
    verdict: str = ""
    receipt: bool = False


@dataclass(frozen=True, kw_only=True)
class Match:
    """One side of a match.

    A move and the messages that tell of it are parts of one value. So they are saved together, and
    a crash can never keep the one without the other.

    Attributes:
        address: Where the host listens, or what the guest dials.
        awaiting: The type of the next message of the greeting; empty once the toss is made.
        token: What the guest proves itself with when it comes back. The host learns it when the
            guest joins.
        coin: The coin itself on the host, and its seal on the guest.
        called_odd: The guest's call.
        outbox: Every message that we have sent, or will send when the link allows.
        received: How many of their messages we have acted on.
    """

    record: Record
    hosting: bool
    code: JoinCode
    address: Address
    awaiting: str
    token: str = ""
    coin: str = ""
    called_odd: bool = False
    outbox: tuple[str, ...] = ()
    received: int = 0
    progress: ProtocolState = field(default_factory=ProtocolState)

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def met(self) -> bool:
        """Whether the other player has been heard from."""
        return self.received > 0

    @property
    def ready(self) -> bool:
        """Whether the toss is made and both fleets are sealed."""
        return not self.awaiting and "seal" in self.progress.said & self.progress.heard

    @property
    def may_fire(self) -> bool:
        """Whether it is our turn, with both fleets sealed and all our shots answered."""
        our_turn = self.game.to_move == US and not self.game.outcome
        return our_turn and self.ready and not self.progress.aimed

    @property
    def awaits_receipt(self) -> bool:
        """Whether we have opened our fleet, and do not know that it has reached them."""
        return "open" in self.progress.said and not self.progress.receipt

    @property
    def beat(self) -> Beat:
        """Our counts of messages."""
        return Beat(len(self.outbox), self.received)

    def is_in_step_with(self, theirs: Beat) -> bool:
        """Whether their counts fit ours. They do not if one side has gone back to an older save."""
        return theirs.sent >= self.received and theirs.received <= len(self.outbox)

    def ticket(self, offer: bytes) -> bytes:
        """Proof that this offer of a key is our guest's, which gives nothing of the token away."""
        return hmac.digest(self.token.encode(), offer, "sha256")

    def sending(self, message: Message) -> "Match":
        """The match with one more message to send."""
        match = self.with_progress(said=self.progress.said | {message.type})
        return replace(match, outbox=(*self.outbox, str(message)))

    def after(self, event: Event) -> "Match":
        """The match with one more event in its game. An event against the rules raises."""
        return self.with_record(game=self.game.after(event))

    def replayed(self, events: Iterable[Event], first: int) -> "Match":
        """The match with its game played again from the start, with these events."""
        return self.with_record(game=reduce(Game.after, events, Game.start(self.game.rules, first)))

    def with_record(self, **changes: Any) -> "Match":
        """The match with these fields of its `record` changed."""
        return replace(self, record=replace(self.record, **changes))

    def with_progress(self, **changes: Any) -> "Match":
        """The match with these fields of its `progress` changed."""
        return replace(self, progress=structs.replace(self.progress, **changes))

    def to_json(self) -> str:
        """The match without its record, in a form that every later release must be able to read."""
        data = {key: getattr(self, key) for key in _Saved.__struct_fields__}
        data |= {"version": _SAVE_VERSION, "code": str(self.code), "address": str(self.address)}
        return json.encode(data | structs.asdict(self.progress), order="deterministic").decode()

    @staticmethod
    def from_json(text: str, record: Record) -> "Match":
        """The match that `to_json` saved beside this record. `StoreError` says why it is
        unreadable.
        """
        try:
            data = read_json(text, dict[str, Any])
            if convert(data.get("version"), int) == _SAVE_VERSION:
                return _read_match(data, record)
        except BattleshipError:
            raise StoreError("This game cannot be rejoined: its save is damaged.") from None
        raise StoreError("This game was saved by another version: upgrade to rejoin it.")


def blank_record(mode: str, rules: Rules, seats: tuple[Seat, ...], first: int = US) -> Record:
    """A game before either fleet is placed. Nothing in it is drawn from a seed."""
    return Record(
        mode=mode,
        seats=seats,
        fleets=(None, None),
        seed=0,
        game=Game.start(rules, first),
    )


class _Saved(Struct):
    """The keys of a saved match, apart from its version and those of its `ProtocolState`."""

    hosting: bool
    code: str
    address: str
    awaiting: str
    token: str
    coin: str
    called_odd: bool
    outbox: tuple[str, ...]
    received: int


def _read_match(data: dict[str, Any], record: Record) -> Match:
    """The match in parsed JSON of the current version. A save may be too old to have `receipt`."""
    saved = convert(data, _Saved)
    progress = convert({"receipt": bool(data.get("verdict"))} | data, ProtocolState)
    code, address = JoinCode.parse(saved.code), Address.parse(saved.address)
    fields: dict[str, Any] = structs.asdict(saved) | {"code": code, "address": address}
    return Match(record=record, progress=progress, **fields)
