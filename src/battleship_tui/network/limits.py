"""What a connection may cost us in time, memory and noise, whoever is at its other end."""

import asyncio
import logging
from typing import Any

from websockets.asyncio.connection import Connection

from .messages import SIZE_LIMIT

HELLO_SECONDS = 4.0  # for a connection to open, and again for its first message
PING_SECONDS = 4.0  # between pings, and again for the reply
GOODBYE_SECONDS = 0.5
THREAD_NAME = "battleship link"


class WaryConnection(Connection):
    """Hangs up on a peer that floods us with pings and leaves the replies to pile up."""

    def drop(self) -> None:
        self.transport.abort()

    def pause_writing(self) -> None:
        """Called by asyncio when more is waiting to be sent than a game ever has to say."""
        super().pause_writing()
        self.drop()


def socket_options() -> dict[str, Any]:
    """The limits of a connection, as websockets takes them at either end."""
    return {
        "max_size": SIZE_LIMIT,
        "compression": None,
        "open_timeout": HELLO_SECONDS,
        "ping_interval": PING_SECONDS,
        "ping_timeout": PING_SECONDS,
        "close_timeout": GOODBYE_SECONDS,
        "logger": logging.getLogger(__name__),
    }


async def first_message(connection: Connection) -> str | bytes:
    """What a new connection has to say. `TimeoutError` says that it kept silent."""
    async with asyncio.timeout(HELLO_SECONDS):
        return await connection.recv()


def silence_link_threads() -> None:
    """Keep websockets and asyncio from reporting broken sockets in the middle of the board."""
    for name in (__name__, "asyncio"):
        logging.getLogger(name).addFilter(_is_from_elsewhere)


def _is_from_elsewhere(record: logging.LogRecord) -> bool:
    return record.threadName != THREAD_NAME
