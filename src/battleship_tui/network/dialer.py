"""The guest's end of the link: it dials the host, and dials again whenever the connection ends."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cryptography.exceptions import InvalidTag
from websockets import ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from ..engine import BattleshipError
from .channel import KeyExchange, next_frame
from .link import FloodProofConnection, Link, socket_options
from .messages import OTHER_VERSION, VERSION, Beat, Bye, Claim, Hello, Presence, decode

REDIAL_SECONDS = 1.0


class _Outgoing(FloodProofConnection, ClientConnection):
    """A connection that the guest makes."""


class Dialer(Link):
    """Dials the address that the match has at the time."""

    @asynccontextmanager
    async def _connecting(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as tasks:
            dialing = tasks.create_task(self._keep_dialing())
            yield
            dialing.cancel()

    async def _keep_dialing(self) -> None:
        """Dial until the host turns us away. Its leaving does not count, as it may yet resume.

        Someone who is only joining gets one try: they want to hear of a failure, not to wait.
        """
        while True:
            ending = await self._dial()
            self._owner.on_presence(ending)
            if not self._owner.match.met or ending.is_final:
                return
            await asyncio.sleep(REDIAL_SECONDS)

    async def _dial(self) -> Presence:
        """Make and use one connection, and say how it ended."""
        host, port = self._owner.match.address
        try:
            # With the host and port given apart, websockets follows no redirect to another machine.
            async with connect(
                "ws://battleship/",
                host=host,
                port=port,
                proxy=None,
                create_connection=_Outgoing,
                **socket_options(),
            ) as connection:
                return await self._enter(connection)
        except ConnectionClosed as closed:
            is_refusal = closed.rcvd and closed.rcvd.code == OTHER_VERSION
            return Presence.OTHER_VERSION if is_refusal else Presence.UNREACHABLE
        except InvalidTag:
            return Presence.OTHER_CODE
        except BattleshipError:
            return Presence.BAD_MESSAGE
        except (OSError, ValueError, WebSocketException):
            return Presence.UNREACHABLE

    async def _enter(self, connection: ClientConnection) -> Presence:
        """Agree on a key, claim our seat, and play until the connection ends."""
        match = self._owner.match
        exchange = KeyExchange(match.code.secret, hosting=False)
        await connection.send(str(Hello(VERSION, exchange.offer, match.ticket(exchange.offer))))
        channel = exchange.finish(await next_frame(connection), connection)
        await channel.receive()  # the host's proof, without which it does not get our token
        await channel.send(Claim(len(match.outbox), match.received, match.token))
        reply = decode(await channel.receive())
        if isinstance(reply, Beat) and self._owner.match.is_in_step_with(reply):
            return await self._exchange(channel, reply.received)
        return reply.reason if isinstance(reply, Bye) else Presence.OUT_OF_STEP
