import errno
import socket
from unittest.mock import MagicMock

import ifaddr
import pytest

from battleship_tui.network import address, interfaces
from battleship_tui.network.address import Address, JoinCode, NetworkError, listen
from tests.network.table import until


@pytest.mark.parametrize("text", ["localhost:4729", "127.0.0.1:1", "[::1]:65535"])
def test_an_address_is_read_as_it_is_printed(text):
    assert str(Address.parse(f" {text} ")) == text


@pytest.mark.parametrize("text", ["", "fd00::7", ":80", "a:0", "a:65536", "a:²", "ws://a:1"])
def test_what_is_not_an_address_is_refused(text):
    with pytest.raises(NetworkError, match="HOST:PORT"):
        Address.parse(text)


def test_an_address_with_no_port_keeps_the_games_own():
    assert Address.parse("10.0.0.7", 5000) == ("10.0.0.7", 5000)


def test_a_host_takes_the_default_port_or_any_other_if_that_is_busy(monkeypatch):
    first, busy = listen("127.0.0.1", 0)
    monkeypatch.setattr(address, "DEFAULT_PORT", busy.port)
    second, other = listen("localhost", None)
    with first, second:
        assert other.port != busy.port
    third, usual = listen("127.0.0.1", None)
    with third:
        assert usual == busy


def test_a_host_sends_each_message_at_once():
    listening, where = listen("127.0.0.1", 0)
    with listening, socket.create_connection(where), listening.accept()[0] as call:
        assert call.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_busy_port_that_was_asked_for_is_refused():
    first, busy = listen("127.0.0.1", 0)
    with first, pytest.raises(NetworkError, match="using that port"):
        listen(*busy)


@pytest.mark.parametrize(
    ("bind", "port", "reason"),
    [
        ("my-laptop", 0, "in figures"),
        ("", 0, "in figures"),
        ("300.1.1.1", 0, "in figures"),
        ("127.0.0.1", 65536, "from 0 to 65535"),
        ("203.0.113.7", 0, "not an address of this machine"),
    ],
)
def test_a_bad_place_to_listen_is_refused_with_the_reason(monkeypatch, bind, port, reason):
    refuse = MagicMock(side_effect=OSError(errno.EADDRNOTAVAIL, ""))
    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(NetworkError, match=reason):
        listen(bind, port)


@pytest.mark.parametrize(("has_ipv6", "where"), [(True, "::"), (False, "0.0.0.0")])
def test_by_default_a_host_listens_on_every_address(monkeypatch, has_ipv6, where):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: has_ipv6)
    monkeypatch.setattr(socket, "create_server", MagicMock())
    listen(None, 5000)
    (asked,), options = socket.create_server.call_args
    assert (asked, options["dualstack_ipv6"]) == ((where, 5000), has_ipv6)


def invitations_on(monkeypatch, *, route: str | None, **networks):
    """The invitations of a machine with these addresses, besides loopback."""
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name)])
        for name, ip in {"lo": "127.0.0.1", "lo6": "::1", "local": "fe80::1", **networks}.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", MagicMock())
    probe = socket.socket().__enter__()
    probe.getsockname.return_value = (route, 50000)
    probe.connect.side_effect = None if route else OSError(errno.ENETUNREACH, "")
    return interfaces.invitations(Address("0.0.0.0", 5000), "0123456789abcd")


def test_a_host_on_a_lan_with_no_default_route_gives_out_its_lan_address(monkeypatch):
    first, _ = invitations_on(monkeypatch, route=None, six="fd00::7", eth0="192.168.1.7")
    assert JoinCode.parse(str(first)).address == ("192.168.1.7", 5000) and not first.caveat


def test_a_host_whose_default_route_is_a_vpn_can_give_out_its_lan_address(monkeypatch):
    ways = invitations_on(monkeypatch, route="10.8.0.2", eth0="192.168.1.7", tun0="10.8.0.2")
    assert [way.place for way in ways] == ["10.8.0.2:5000 (tun0)", "192.168.1.7:5000 (eth0)"]
    assert ways[0].code.secret == ways[1].code.secret


def test_a_host_with_only_loopback_is_told_so(monkeypatch):
    (only,) = invitations_on(monkeypatch, route=None)
    assert only.address.host == "127.0.0.1" and "No other machine" in only.caveat


def test_a_host_with_only_ipv6_is_told_to_send_its_address_with_the_code(monkeypatch):
    (only,) = invitations_on(monkeypatch, route=None, eth0="fd00::7")
    assert str(only).endswith(' --via "[fd00::7]:5000"') and "--via" in only.caveat


def test_a_guest_joins_over_ipv6_with_the_whole_command_pasted(table):
    try:
        host = table.host(bind="::1")
    except NetworkError:
        pytest.skip("this machine has no IPv6")
    table.join(f"`battleship join {host.invitations[0]}`.")
    until(lambda: host.match.met)
