"""What both ends of a link share: a thread, and messages carried in order and exactly once."""

import asyncio
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Protocol

from websockets import ConnectionClosed
from websockets.asyncio.connection import Connection

from ..engine import BattleshipError
from . import limits
from .match import Match
from .presence import Presence


class Owner(Protocol):
    """Whoever keeps the match. The link calls it from the link's own thread."""

    @property
    def match(self) -> Match:
        """The match as it was last saved."""

    def on_message(self, text: str | bytes) -> None:
        """Act on a message and save the result, or raise `BattleshipError`."""

    def on_receipt(self, delivered: int) -> None:
        """Take note that this many of our messages have reached the other machine."""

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
        # Windows' own loop closes a listener if a caller resets in mid-accept: cpython#93821.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, name=limits.THREAD_NAME, daemon=True)

    def start(self) -> None:
        limits.silence_link_threads()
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
            self._thread.join(4 * limits.GOODBYE_SECONDS)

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
                await asyncio.wait([self._sender], timeout=limits.GOODBYE_SECONDS)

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
                match = self._owner.match
                if delivered < len(match.outbox):
                    await connection.send(match.outbox[delivered])
                    delivered += 1
                elif match.awaits_receipt:
                    # No message answers the last of a game, but a pong shows that it has arrived.
                    pong = await connection.ping()
                    await pong
                    self._owner.on_receipt(delivered)
                elif self._leaving.is_set():
                    await connection.close(Presence.LEFT)
                    return
                else:
                    await self._news.wait()
            await connection.close(Presence.REPLACED)
