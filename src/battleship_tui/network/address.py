"""How a guest finds the host: the address that it listens on, and the join code that tells it."""

import errno
import re
import socket
import struct
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

from ..engine import BattleshipError, NotationError
from ..engine.codes import read_code, write_code

DEFAULT_PORT = 4729
EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
SECRET_BYTES = 7

_PORTS = range(2**16)
_FIELDS = struct.Struct(f"!4sH{SECRET_BYTES}s")
_MARK = 1 << 8 * _FIELDS.size  # a bit above the fields, so that every code is equally long


class NetworkError(BattleshipError):
    """A game that cannot be hosted, joined or rejoined."""


class Address(NamedTuple):
    """A machine and a port on it, read and printed as "HOST:PORT"."""

    host: str
    port: int

    @property
    def is_ipv6(self) -> bool:
        return ":" in self.host

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if self.is_ipv6 else f"{self.host}:{self.port}"

    @staticmethod
    def parse(text: str, usual_port: int = DEFAULT_PORT) -> "Address":
        """Read `localhost:4729`, `10.0.0.7:4729` or `[::1]:4729`. The port may be left out.

        Quotes around it, and a full stop after it, do not matter.
        """
        text = text.strip().strip("\"'`.")
        found = re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:.]+\])(?::([0-9]{1,5}))?", text)
        if not found or (port := int(found[2] or usual_port)) not in _PORTS[1:]:
            raise NetworkError(
                "Write the address as HOST:PORT, as in 192.168.1.7:4729 or [fd00::7]:4729."
            )
        return Address(found[1].strip("[]"), port)


def listen(bind: str | None, port: int | None) -> tuple[socket.socket, Address]:
    """A listening socket, and its address.

    With no `bind`, it listens on every address, IPv6 too. With no port, it takes the default one,
    or else any.
    """
    if port is None:
        try:
            return listen(bind, DEFAULT_PORT)
        except NetworkError:
            return listen(bind, 0)
    if port not in _PORTS:
        raise NetworkError(f"The port must be from 0 to {_PORTS[-1]}.")
    address = Address(_interface(bind), port)
    both = address.host == EVERYWHERE and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or address.is_ipv6 else socket.AF_INET
    try:
        where = ("::", port) if both else address
        listening = socket.create_server(where, family=family, dualstack_ipv6=both)
    except OSError as error:
        reasons: dict[int | None, str] = {
            errno.EADDRINUSE: "another program, or another game, is using that port",
            errno.EADDRNOTAVAIL: "that is not an address of this machine",
        }
        reason = reasons.get(error.errno, "the system does not allow it")
        raise NetworkError(f"Cannot listen on {address}: {reason}.") from None
    # Or a message that follows a beat would wait 40 ms. asyncio sets this only on its own sockets.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening, Address(address.host, listening.getsockname()[1])


def _interface(bind: str | None) -> str:
    """The address to listen on, for the value of `--bind`."""
    if bind is None:
        return EVERYWHERE
    try:
        ip = ip_address(LOOPBACK if bind == "localhost" else bind.strip("[] "))
    except ValueError:
        raise NetworkError(f"Give the address to listen on in figures, as in {LOOPBACK}.") from None
    return EVERYWHERE if ip.is_unspecified else str(ip)


@dataclass(frozen=True)
class JoinCode:
    """Where the host is, and the secret that lets a guest in.

    It is read and printed as six groups of four characters. The address is IPv4.
    """

    address: Address
    secret: str

    def __str__(self) -> str:
        host, port = self.address
        fields = _FIELDS.pack(IPv4Address(host).packed, port, bytes.fromhex(self.secret))
        return write_code(_MARK + int.from_bytes(fields))

    @staticmethod
    def parse(text: str) -> "JoinCode":
        """Read a code in any case, with any spaces or dashes, and with or without its label."""
        try:
            number = read_code(text)
            host, port, secret = _FIELDS.unpack((number - _MARK).to_bytes(_FIELDS.size))
        except (NotationError, OverflowError):
            raise NetworkError("That join code has a typo: check it against the host's.") from None
        return JoinCode(Address(str(IPv4Address(host)), port), secret.hex())
