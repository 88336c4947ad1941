"""This machine's own addresses, and what to send a friend so that they dial one of them."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from .address import DEFAULT_PORT, EVERYWHERE, LOOPBACK, Address, JoinCode


class Invitation(NamedTuple):
    """One way for a guest to reach this machine.

    Attributes:
        network: What the system calls the network that the address is on, if that is known.
    """

    address: Address
    network: str
    secret: str

    @property
    def code(self) -> JoinCode:
        """The join code. It has no room for an IPv6 address, and holds loopback in its place."""
        host, port = self.address
        return JoinCode(Address(LOOPBACK if self.address.is_ipv6 else host, port), self.secret)

    @property
    def place(self) -> str:
        """The address, with the name of its network."""
        return f"{self.address} ({self.network})" if self.network else str(self.address)

    @property
    def caveat(self) -> str:
        """What the host should know before sending this; empty for an ordinary address."""
        if ip_address(self.address.host).is_loopback:
            return "No other machine can reach this address, except through a tunnel."
        is_ipv6 = self.address.is_ipv6
        return "A code cannot hold an IPv6 address, so send the --via part too." if is_ipv6 else ""

    def __str__(self) -> str:
        """What follows `battleship join`. The quotes keep a shell from expanding the brackets."""
        return f'{self.code} --via "{self.address}"' if self.address.is_ipv6 else str(self.code)


def invitations(listening: Address, secret: str) -> tuple[Invitation, ...]:
    """An invitation for each address that reaches a socket which listens here, likeliest first."""
    networks = _own_addresses() if listening.host == EVERYWHERE else {listening.host: ""}
    return tuple(Invitation(Address(h, listening.port), n, secret) for h, n in networks.items())


def _own_addresses() -> dict[str, str]:
    """The addresses at which other machines can reach this one, each with its network's name.

    That of the default route comes first, and IPv6 last. If there are none, it is loopback.
    """
    import ifaddr  # starts a program to find the C library, which a guest need not wait for

    found = {
        ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]): ip.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    }
    # An IPv6 address that is local to a link cannot be dialled without naming the guest's own link.
    usable = [ip for ip in found if not (ip.is_loopback or (ip.is_link_local and ip.version == 6))]
    routed = _routed_address()
    usable.sort(key=lambda ip: (str(ip) != routed, ip.is_link_local, ip.version))
    return {str(ip): found[ip] for ip in usable} or {LOOPBACK: ""}


def _routed_address() -> str | None:
    """This machine's IPv4 address on its default route, if it has one."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket picks a route and sends nothing. This address is nobody's.
        probe.connect(("203.0.113.1", DEFAULT_PORT))
        return str(probe.getsockname()[0])
    return None
