"""What both ends of a link share: a thread, and messages carried in order and exactly once."""

import asyncio
import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any, Protocol

from websockets import ConnectionClosed
from websockets.asyncio.connection import Connection

from ..engine import BattleshipError
from .match import Match
from .messages import SIZE_LIMIT
from .presence import Presence

HELLO_SECONDS = 4.0  # for a connection to open, and again for its first message
PING_SECONDS = 4.0  # between pings, and again for the reply
GOODBYE_SECONDS = 0.5


class Owner(Protocol):
    """Whoever keeps the match. The link calls it from the link's own thread."""

    @property
    def match(self) -> Match:
        """The match as it was last saved."""

    def on_message(self, text: str | bytes) -> None:
        """Act on a message and save the result, or raise `BattleshipError`."""

    def on_presence(self, presence: Presence) -> None:
        """Take note that the other player has come or gone."""


class Link(ABC):
    """Keeps a connection up in a thread of its own. The public methods are for any thread.

    On connecting, each side says how many messages it has received, and the other sends the rest
    of its outbox. So a connection, or a whole program, can die at any moment.
    """

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._connection: Connection | None = None
        self._sender: asyncio.Task[None] | None = None
        self._news = asyncio.Event()
        self._leaving = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        # By default asyncio reports a broken socket on the terminal, in the middle of the board.
        self._loop.set_exception_handler(lambda loop, context: None)
        self._thread = threading.Thread(target=self._run, name="link", daemon=True)

    def start(self) -> None:
        """Begin to listen or to dial."""
        self._thread.start()

    def flush(self) -> None:
        """Send what is new in the outbox, as soon as there is a connection."""
        self._call(self._news.set)

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        """Call back from the link's thread after a while, unless the link is closed by then."""
        self._call(lambda: self._loop.call_later(seconds, callback))

    def close(self) -> None:
        """Send what is left, say goodbye and stop. A dead connection delays this only briefly."""
        self._call(self._leaving.set)
        if threading.current_thread() is not self._thread:
            self._thread.join(4 * GOODBYE_SECONDS)

    @abstractmethod
    def _reaching_out(self) -> AbstractAsyncContextManager[None]:
        """While this is entered, make connections and pass each to `_converse`."""

    def _call(self, callback: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the loop has closed, and the link with it
            self._loop.call_soon_threadsafe(callback)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._stay_until_closed())

    async def _stay_until_closed(self) -> None:
        async with self._reaching_out():
            await self._leaving.wait()
            self._news.set()
            if self._sender:
                await asyncio.wait([self._sender], timeout=GOODBYE_SECONDS)

    async def _converse(self, connection: Connection, delivered: int, *first: str) -> Presence:
        """Make this the only connection that counts, and use it until it ends."""
        self._connection = connection
        self._news.set()  # so that the connection before it hangs up
        self._sender = sender = asyncio.create_task(self._send(connection, delivered, *first))
        self._owner.on_presence(Presence.CONNECTED)
        ending = await self._receive(connection)
        sender.cancel()
        if self._connection is connection:
            self._owner.on_presence(ending)
        if ending.deliberate:
            await connection.close(ending)
        return ending

    async def _receive(self, connection: Connection) -> Presence:
        try:
            while True:
                text = await connection.recv()
                if self._connection is not connection:
                    return Presence.REPLACED
                self._owner.on_message(text)
        except ConnectionClosed as closed:
            return Presence.after(closed)
        except BattleshipError:
            return Presence.BROKE_PROTOCOL

    async def _send(self, connection: Connection, delivered: int, *first: str) -> None:
        with suppress(ConnectionClosed):
            for text in first:
                await connection.send(text)
            while self._connection is connection:
                self._news.clear()
                if delivered < len(outbox := self._owner.match.outbox):
                    await connection.send(outbox[delivered])
                    delivered += 1
                elif self._leaving.is_set():
                    await connection.close(Presence.LEFT)
                    return
                else:
                    await self._news.wait()
            await connection.close(Presence.REPLACED)


def socket_options() -> dict[str, Any]:
    """The limits of a connection, as websockets takes them at either end."""
    silent = logging.getLogger(__name__)
    silent.setLevel(logging.CRITICAL + 1)
    return {
        "max_size": SIZE_LIMIT,
        "compression": None,
        "open_timeout": HELLO_SECONDS,
        "ping_interval": PING_SECONDS,
        "ping_timeout": PING_SECONDS,
        "close_timeout": GOODBYE_SECONDS,
        "logger": silent,
    }


async def first_message(connection: Connection) -> str | bytes:
    """What a new connection has to say. `TimeoutError` says that it kept silent."""
    async with asyncio.timeout(HELLO_SECONDS):
        return await connection.recv()
