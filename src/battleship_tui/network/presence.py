"""Whether the other player is there, and if not, why."""

from enum import IntEnum

from websockets import CloseCode, ConnectionClosed

# What websockets itself hangs up with, on a message that is too long or not a message at all.
_MALFORMED = (CloseCode.PROTOCOL_ERROR, CloseCode.INVALID_DATA, CloseCode.MESSAGE_TOO_BIG)


class Presence(IntEnum):
    """The state of a link. The values from 4000 up are also the codes that we hang up with."""

    AWAITED = 0
    CONNECTED = 1
    LOST = 2
    LEFT = 4000
    BROKE_PROTOCOL = 4001
    OTHER_VERSION = 4002
    WRONG_SECRET = 4003
    FULL = 4004
    OUT_OF_STEP = 4005
    REPLACED = 4006

    @property
    def deliberate(self) -> bool:
        """Whether one side chose to hang up."""
        return self >= Presence.LEFT

    @staticmethod
    def after(closed: ConnectionClosed) -> "Presence":
        """Why a connection ended. Only the code is read: a peer's own words are never shown."""
        for frame in filter(None, (closed.rcvd, closed.sent)):
            if frame.code in _MALFORMED:
                return Presence.BROKE_PROTOCOL
            if frame.code in range(Presence.LEFT, max(Presence) + 1):
                return Presence(frame.code)
        return Presence.LOST
