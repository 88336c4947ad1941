"""Every message of the protocol. Each is a small JSON object, whose `type` is its class's name."""

from enum import StrEnum, auto
from typing import Annotated, cast

from msgspec import Meta, Struct, json

from ..engine import BattleshipError, Rules
from ..saves.typed import read_json

VERSION = 2
SIZE_LIMIT = 4096
OTHER_VERSION = 4002  # the close code that every version gives to a `Hello` of another

Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{1,64}\Z")]
Count = Annotated[int, Meta(ge=0)]


class ProtocolError(BattleshipError):
    """A message that an honest copy of the game would not have sent."""


class Presence(StrEnum):
    """Whether the other player is connected, and if not, why."""

    AWAITED = auto()
    CONNECTED = auto()
    LOST = auto()
    UNREACHABLE = auto()
    OTHER_VERSION = auto()
    OTHER_CODE = auto()
    LEFT = auto()
    BAD_MESSAGE = auto()
    FULL = auto()
    OUT_OF_STEP = auto()
    REPLACED = auto()

    @property
    def is_final(self) -> bool:
        """Whether one side has turned the other away. One who has only left may yet come back."""
        return self.is_proved and self is not Presence.LEFT

    @property
    def is_proved(self) -> bool:
        """Whether only a holder of the key can have ended a connection like this."""
        return self in (self.LEFT, self.BAD_MESSAGE, self.FULL, self.OUT_OF_STEP, self.REPLACED)


class Message(Struct, tag=str.lower, frozen=True):
    """What every message has: a type, and a form as text."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def __str__(self) -> str:
        return json.encode(self).decode()


# These belong to one connection.


class Hello(Message, frozen=True):
    """The guest's first message, and the only one that is not encrypted."""

    version: int
    key: bytes = b""
    ticket: bytes = b""


class Beat(Message, frozen=True):
    """A sign of life, with the counts of the match's messages."""

    sent: Count
    received: Count


class Claim(Beat, frozen=True):
    """The guest's first beat, with the token by which the host knows it again."""

    token: Hex


class Bye(Message, frozen=True):
    """Why the sender is hanging up."""

    reason: Presence

    def __post_init__(self) -> None:
        if not self.reason.is_proved:
            raise ProtocolError("That is no reason to hang up.")


# These belong to the match. They are counted, and sent again if a connection loses them.


class Terms(Message, frozen=True):
    """The host's name and rules, and the seal of its coin."""

    name: str
    mode: str
    rules: Rules
    coin: Hex


class Call(Message, frozen=True):
    """The guest takes the seat, and calls the coin."""

    name: str
    token: Hex
    odd: bool


class Toss(Message, frozen=True):
    """The host shows the coin."""

    coin: Hex


class Seal(Message, frozen=True):
    """The seal of the sender's fleet."""

    seal: Hex


class Fire(Message, frozen=True):
    """The cells of one turn."""

    cells: list[str]


class Reply(Message, tag="answer", frozen=True):
    """What the other side's shots struck."""

    shots: list[str]
    identities: dict[str, int] | None = None


class Resign(Message, frozen=True):
    """The sender gives the game up."""


class Open(Message, frozen=True):
    """The sender's fleet and its salt, as they were sealed."""

    fleet: str
    salt: Hex
    placed: str | None = None


class Rematch(Message, frozen=True):
    """The sender wants another game."""


Greeting = Terms | Call | Toss
_AFTER_THE_CLAIM = Beat | Bye | Greeting | Seal | Fire | Reply | Resign | Open | Rematch


def decode(text: str | bytes) -> Message:
    """The message in this text, from a player who has been let in. Anything else raises."""
    return read_json(text, cast(type[Message], _AFTER_THE_CLAIM))
