"""An encrypted connection, which only two holders of one join code can make.

The two sides agree on a key by SPAKE2. The code's secret never crosses the wire, and a recording
gives nothing to test a guess against. Each message is then encrypted with ChaCha20-Poly1305, under
one key for each direction, and with its number as the nonce. So a message that is changed, dropped,
repeated or sent back fails to decrypt, or makes the next one fail.
"""

import asyncio
from contextlib import suppress
from itertools import count

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import SPAKE2_A, SPAKE2_B  # type: ignore[import-untyped]
from websockets import ConnectionClosed
from websockets.asyncio.connection import Connection

from .messages import SIZE_LIMIT, VERSION, Message

FRAME_LIMIT = SIZE_LIMIT + 16  # with Poly1305's tag
SILENCE_SECONDS = 8.0

BROKEN = (ConnectionClosed, InvalidTag, TimeoutError)
"""The ways in which a channel fails. Anyone on the path can cause them, so they prove nothing."""

_GUEST, _HOST = (f"battleship {VERSION} {role}".encode() for role in ("guest", "host"))
_NONCE_BYTES = 12
_PADDED_TO = 256  # or a message's length would tell a hit from a miss


class KeyExchange:
    """One side of SPAKE2. `offer` is for the other side, and `finish` takes theirs."""

    def __init__(self, secret: str, *, hosting: bool) -> None:
        side = SPAKE2_B if hosting else SPAKE2_A
        self._spake = side(bytes.fromhex(secret), idA=_GUEST, idB=_HOST)
        self._roles = (_HOST, _GUEST) if hosting else (_GUEST, _HOST)
        self.offer: bytes = self._spake.start()

    def finish(self, their_offer: bytes, connection: Connection) -> "Channel":
        """The channel over this connection. If the secrets differ, nothing on it will decrypt."""
        try:
            key = self._spake.finish(their_offer)
        except Exception as error:  # spake2's errors for a bad offer have no other class in common
            raise InvalidTag from error
        ours, theirs = (HKDF(SHA256(), 32, None, role).derive(key) for role in self._roles)
        return Channel(connection, ChaCha20Poly1305(ours), ChaCha20Poly1305(theirs))


class Channel:
    """Sends and receives encrypted messages. Each method raises one of `BROKEN` if it fails."""

    def __init__(
        self, connection: Connection, sending: ChaCha20Poly1305, receiving: ChaCha20Poly1305
    ) -> None:
        self._connection = connection
        self._sending, self._sent = sending, count()
        self._receiving, self._received = receiving, count()

    async def send(self, message: Message | str) -> None:
        """Encrypt a message, and send it."""
        text, nonce = str(message).encode(), next(self._sent).to_bytes(_NONCE_BYTES)
        padding = b" " * (-len(text) % _PADDED_TO)
        await self._connection.send(self._sending.encrypt(nonce, text + padding, None))

    async def receive(self) -> bytes:
        """The text of the next message."""
        frame = await next_frame(self._connection)
        return self._receiving.decrypt(next(self._received).to_bytes(_NONCE_BYTES), frame, None)

    async def close(self, last: Message) -> None:
        """Send one last message and hang up, if the connection is still there."""
        with suppress(ConnectionClosed):
            await self.send(last)
            await self._connection.close()


async def next_frame(connection: Connection) -> bytes:
    """What comes next on a connection, as it is. `TimeoutError` says that it has fallen silent."""
    async with asyncio.timeout(SILENCE_SECONDS):
        return await connection.recv(decode=False)
