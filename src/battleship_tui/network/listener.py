"""The host's end of the link: it lets the guest in, and nobody else."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from secrets import compare_digest
from typing import Any, cast

from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection, serve

from ..engine import BattleshipError
from ..saves.fields import field
from .limits import WaryConnection, first_message, socket_options
from .link import Link, Owner
from .match import Match
from .messages import VERSION, Message, decode, encode, hex_field
from .presence import Presence

STRANGER_LIMIT = 32


class _Visitor(WaryConnection, ServerConnection):
    """A connection that counts among the strangers until it is let in."""

    def __init__(self, strangers: list["_Visitor"], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._strangers = strangers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._strangers.append(self)
        # The oldest goes, so that a crowd can neither use up our sockets nor bar the door.
        if len(self._strangers) > STRANGER_LIMIT:
            self._strangers.pop(0).drop()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.leave_crowd()

    def leave_crowd(self) -> None:
        with suppress(ValueError):
            self._strangers.remove(self)


class Listener(Link):
    """Serves a socket that is already listening, and closes it in the end."""

    def __init__(self, owner: Owner, listening: socket.socket) -> None:
        super().__init__(owner)
        self._socket = listening

    @asynccontextmanager
    async def _reaching_out(self) -> AsyncIterator[None]:
        strangers: list[_Visitor] = []
        async with serve(
            self._admit,
            sock=self._socket,
            origins=[None],  # a web page always names its origin, and has no business here
            create_connection=cast(type[_Visitor], partial(_Visitor, strangers)),
            **socket_options(),
        ):
            yield
            for stranger in strangers:  # or the server would wait for them
                stranger.drop()

    async def _admit(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                hello = decode(await first_message(connection), expected="hello")
                refusal = _refusal(hello, self._owner.match)
            except (BattleshipError, TimeoutError):
                refusal = Presence.BROKE_PROTOCOL
            if refusal:
                await connection.close(refusal)
                return
            cast(_Visitor, connection).leave_crowd()
            welcome = encode("welcome", received=self._owner.match.received)
            await self._converse(connection, hello["received"], welcome)


def _refusal(hello: Message, match: Match) -> Presence | None:
    """Why the sender of this hello may not come in, if it may not."""
    if field(hello, "version", int) != VERSION:
        return Presence.OTHER_VERSION
    if not compare_digest(hex_field(hello, "secret"), match.code.secret):
        return Presence.WRONG_SECRET
    if match.met and not compare_digest(hex_field(hello, "token"), match.token):
        return Presence.FULL
    sent, received = field(hello, "sent", int), field(hello, "received", int)
    if sent < match.received or not 0 <= received <= len(match.outbox):
        return Presence.OUT_OF_STEP  # one side has gone back to an older save
    return None
