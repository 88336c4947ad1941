"""The link: a thread that carries a match's messages, in order and exactly once.

This is what the host's end and the guest's end share. It includes the limits on what a connection
may cost us in time, memory and log messages, whoever is at its other end.
"""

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
from .channel import BROKEN, FRAME_LIMIT, Channel
from .match import Match
from .messages import Beat, Bye, Message, Presence, decode

OPENING_SECONDS = 4.0  # for a connection to open
BEAT_SECONDS = 2.0
GOODBYE_SECONDS = 0.5
THREAD_NAME = "battleship link"


class Owner(Protocol):
    """Whoever keeps the match. The link calls it from the link's own thread."""

    @property
    def match(self) -> Match:
        """The match as it was last saved."""

    def on_message(self, message: Message) -> None:
        """Act on a message and save the result, or raise `BattleshipError`."""

    def on_receipt(self) -> None:
        """Take note that our opened fleet has reached the other machine."""

    def on_presence(self, presence: Presence) -> None:
        """Take note that the other player has come or gone."""


class Link(ABC):
    """Keeps a connection up in a thread of its own. The public methods are for any thread.

    On connecting, each side says how many messages it has received, and the other sends the rest
    of its outbox. So a connection, or a whole program, can die at any moment.
    """

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._channel: Channel | None = None
        self._sender: asyncio.Task[None] | None = None
        self._wake_sender = asyncio.Event()
        self._leaving = asyncio.Event()
        # Windows' own loop closes a listener if a caller resets in mid-accept: cpython#93821.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, name=THREAD_NAME, daemon=True)

    def start(self) -> None:
        """Start the thread, which makes the connections."""
        # Or websockets and asyncio would report broken sockets in the middle of the board.
        for name in (__name__, "asyncio"):
            logging.getLogger(name).addFilter(_is_from_elsewhere)
        self._thread.start()

    def flush(self) -> None:
        """Send what is new in the outbox, as soon as there is a connection."""
        self._call(self._wake_sender.set)

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        """Call back from the link's thread after a while, unless the link is closed by then."""
        self._call(lambda: self._loop.call_later(seconds, callback))

    def close(self) -> None:
        """Send what is left, say goodbye and stop. A dead connection delays this only briefly."""
        self._call(self._leaving.set)
        if threading.current_thread() is not self._thread:
            self._thread.join(4 * GOODBYE_SECONDS)

    @abstractmethod
    def _connecting(self) -> AbstractAsyncContextManager[None]:
        """While this is entered, make channels and pass each to `_exchange`."""

    def _call(self, callback: Callable[[], object]) -> None:
        """Have the link's thread run this, unless the link has closed."""
        with suppress(RuntimeError):  # the loop has closed, and the link with it
            self._loop.call_soon_threadsafe(callback)

    def _run(self) -> None:
        """Run the link's event loop, in its own thread, until the link is closed."""
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._run_until_closed())

    async def _run_until_closed(self) -> None:
        """Keep making connections until `close`, and then give the last messages time to leave."""
        async with self._connecting():
            await self._leaving.wait()
            self._wake_sender.set()
            if self._sender:
                await asyncio.wait([self._sender], timeout=GOODBYE_SECONDS)

    async def _exchange(self, channel: Channel, delivered: int) -> Presence:
        """Send and receive on this channel until it ends, and say how it ended.

        It replaces any earlier channel. The other side already has `delivered` of our messages.
        """
        self._channel = channel
        self._wake_sender.set()  # so that the channel before it hangs up
        self._sender = sender = asyncio.create_task(self._send(channel, delivered))
        self._owner.on_presence(Presence.CONNECTED)
        ending = await self._receive(channel)
        sender.cancel()
        if self._channel is channel:
            self._owner.on_presence(ending)
        if ending in (Presence.BAD_MESSAGE, Presence.REPLACED):
            await channel.close(Bye(ending))
        return ending

    async def _receive(self, channel: Channel) -> Presence:
        """Pass each message to the owner until the channel ends, and say how it ended."""
        try:
            while True:
                message, match = decode(await channel.receive()), self._owner.match
                if self._channel is not channel:
                    return Presence.REPLACED
                if isinstance(message, Bye):
                    return message.reason
                if not isinstance(message, Beat):
                    self._owner.on_message(message)
                elif match.awaits_receipt and message.received == len(match.outbox):
                    self._owner.on_receipt()
        except BROKEN:
            return Presence.LOST
        except BattleshipError:
            return Presence.BAD_MESSAGE

    async def _send(self, channel: Channel, delivered: int) -> None:
        """Send the outbox as it grows, and hang up when we leave or the channel is replaced.

        A beat follows every change, so a message that was dropped on its way is missed at once.
        """
        with suppress(ConnectionClosed):
            await channel.send(self._owner.match.beat)
            while self._channel is channel:
                self._wake_sender.clear()
                match = self._owner.match
                if delivered < len(match.outbox):
                    await channel.send(match.outbox[delivered])
                    delivered += 1
                elif self._leaving.is_set():
                    break
                else:
                    await channel.send(match.beat)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(BEAT_SECONDS):
                            await self._wake_sender.wait()
        await channel.close(Bye(Presence.LEFT if self._channel is channel else Presence.REPLACED))


class FloodProofConnection(Connection):
    """A connection that hangs up on a peer who sends pings but never reads the replies."""

    def pause_writing(self) -> None:
        """Called by asyncio when more is waiting to be sent than a game ever has to say."""
        super().pause_writing()
        self.transport.abort()


def socket_options() -> dict[str, Any]:
    """The limits of a connection, as websockets takes them at either end."""
    return {
        "max_size": FRAME_LIMIT,
        "compression": None,
        "open_timeout": OPENING_SECONDS,
        "ping_interval": None,  # anyone on the path could answer a ping
        "close_timeout": GOODBYE_SECONDS,
        "logger": logging.getLogger(__name__),
    }


def _is_from_elsewhere(record: logging.LogRecord) -> bool:
    """Whether a log record comes from any thread but a link's."""
    return record.threadName != THREAD_NAME
