"""The host's end of the link: it lets the guest in, and limits what strangers can cost.

A key exchange takes the host about 14 ms, and anyone can ask for one. So strangers take turns. A
guest who has been here before shows a ticket, which is cheap to check, and goes ahead of them.
"""

import asyncio
import socket
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from secrets import compare_digest
from typing import Any, cast

from websockets import State
from websockets.asyncio.server import ServerConnection, serve

from ..engine import BattleshipError
from ..saves.typed import read_json
from .channel import BROKEN, KeyExchange, next_frame
from .link import FloodProofConnection, Link, Owner, socket_options
from .messages import OTHER_VERSION, VERSION, Bye, Claim, Hello, Presence

WAITING_LIMIT = 32  # connections that have not yet proved to be the guest's
TURN_SECONDS = 0.1  # from one stranger's key exchange to the next


class _Incoming(FloodProofConnection, ServerConnection):
    """A connection to the host. It is in `waiting`, with its caller's address, until it is let in
    or ends.
    """

    def __init__(self, waiting: dict[ServerConnection, str], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._waiting = waiting

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Join those who wait. If they are too many, drop the oldest of the busiest address.

        So a crowd can neither use up our sockets, nor push out a guest who calls from elsewhere.
        """
        super().connection_made(transport)
        waiting = self._waiting
        waiting[self] = self.remote_address[0] if self.remote_address else ""
        if len(waiting) > WAITING_LIMIT:
            calls = Counter(waiting.values())
            oldest = max(waiting, key=lambda connection: calls[waiting[connection]])
            del waiting[oldest]
            oldest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._waiting.pop(self, None)


class Listener(Link):
    """Serves a socket that is already listening, and closes it."""

    def __init__(self, owner: Owner, listening: socket.socket) -> None:
        super().__init__(owner)
        self._socket = listening
        self._waiting: dict[ServerConnection, str] = {}
        self._turn = asyncio.Lock()
        self._used_tickets: set[bytes] = set()

    @asynccontextmanager
    async def _connecting(self) -> AsyncIterator[None]:
        async with serve(
            self._admit,
            sock=self._socket,
            origins=[None],  # a web page always names its origin, and has no business here
            create_connection=cast(type[_Incoming], partial(_Incoming, self._waiting)),
            **socket_options(),
        ):
            yield
            for connection in self._waiting:  # or the server would wait for them
                connection.transport.abort()

    async def _admit(self, connection: ServerConnection) -> None:
        """Serve one connection: let the guest in, and hang up on anyone else."""
        with suppress(BattleshipError, *BROKEN):
            hello = read_json(await next_frame(connection), Hello)
            if hello.version != VERSION:
                await connection.close(OTHER_VERSION)
            elif self._takes_ticket(hello) or await self._waits_turn(connection):
                await self._seat(connection, hello)

    async def _seat(self, connection: ServerConnection, hello: Hello) -> None:
        """Agree on a key, hear the caller's claim, and play if the seat is theirs."""
        exchange = KeyExchange(self._owner.match.code.secret, hosting=True)
        await connection.send(exchange.offer)
        channel = exchange.finish(hello.key, connection)
        await channel.send("")  # which proves that we hold the key, as the claim does for them
        claim, match = read_json(await channel.receive(), Claim), self._owner.match
        self._waiting.pop(connection, None)
        if match.met and not compare_digest(claim.token, match.token):
            await channel.close(Bye(Presence.FULL))
        elif not match.is_in_step_with(claim):
            await channel.close(Bye(Presence.OUT_OF_STEP))
        else:
            await self._exchange(channel, claim.received)

    def _takes_ticket(self, hello: Hello) -> bool:
        """Whether this hello has our guest's ticket. Each is good once, since it can be copied."""
        match = self._owner.match
        is_ours = match.met and compare_digest(hello.ticket, match.ticket(hello.key))
        if not is_ours or hello.ticket in self._used_tickets:
            return False
        self._used_tickets.add(hello.ticket)
        return True

    async def _waits_turn(self, connection: ServerConnection) -> bool:
        """Wait for a stranger's turn, and say whether the stranger is still there to take it."""
        await self._turn.acquire()
        is_there = connection.state is State.OPEN
        self._loop.call_later(TURN_SECONDS if is_there else 0, self._turn.release)
        return is_there
