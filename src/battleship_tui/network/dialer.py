"""The guest's end of the link: it dials the host, again and again if need be."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from websockets import ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from ..engine import BattleshipError
from ..saves.fields import field
from .limits import WaryConnection, first_message, socket_options
from .link import Link
from .messages import VERSION, decode, encode
from .presence import Presence

REDIAL_SECONDS = 1.0


class _Call(WaryConnection, ClientConnection):
    pass


class Dialer(Link):
    """Dials until it is turned away. A host that has left may yet resume, so that is no reason."""

    @asynccontextmanager
    async def _reaching_out(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as tasks:
            dialing = tasks.create_task(self._keep_dialing())
            yield
            dialing.cancel()

    async def _keep_dialing(self) -> None:
        while (ending := await self._dial()) in (Presence.AWAITED, Presence.LOST, Presence.LEFT):
            if ending is Presence.AWAITED and not self._owner.match.met:
                break  # someone who is joining wants to hear of a failure, not to wait
            await asyncio.sleep(REDIAL_SECONDS)
        self._owner.on_presence(ending if ending.deliberate else Presence.LOST)

    async def _dial(self) -> Presence:
        """How one connection ended. `AWAITED` says that the host was not reached."""
        host, port = self._owner.match.address
        try:
            # With the host and port given apart, websockets follows no redirect to another machine.
            connection = await connect(
                "ws://battleship/",
                host=host,
                port=port,
                proxy=None,
                create_connection=_Call,
                **socket_options(),
            )
        except (OSError, ValueError, WebSocketException):
            return Presence.AWAITED
        async with connection:
            try:
                delivered = await self._introduce(connection)
            except TimeoutError:
                return Presence.AWAITED
            except ConnectionClosed as closed:
                ending = Presence.after(closed)
                return ending if ending.deliberate else Presence.AWAITED
            except BattleshipError:
                return Presence.BROKE_PROTOCOL
            if delivered not in range(len(self._owner.match.outbox) + 1):
                return Presence.OUT_OF_STEP
            return await self._converse(connection, delivered)

    async def _introduce(self, connection: ClientConnection) -> int:
        """Say hello, and learn how many of our messages the host has."""
        match = self._owner.match
        hello = encode(
            "hello",
            version=VERSION,
            secret=match.code.secret,
            token=match.token,
            sent=len(match.outbox),
            received=match.received,
        )
        await connection.send(hello)
        return field(decode(await first_message(connection), expected="welcome"), "received", int)
