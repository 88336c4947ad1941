import socket
import sys
import threading
from contextlib import suppress
from dataclasses import replace

import pytest
from websockets import ClientProtocol, ConnectionClosed, Frame, InvalidStatus, Opcode
from websockets.sync.client import connect
from websockets.uri import parse_uri

from battleship_tui.network import channel, link, listener
from battleship_tui.network.address import Address, JoinCode, NetworkError
from battleship_tui.network.listener import WAITING_LIMIT
from battleship_tui.network.match import Match
from battleship_tui.network.messages import Beat
from battleship_tui.play import remote
from battleship_tui.saves.games import Games
from tests.network.puppet import SALT, Puppet, hello_text
from tests.network.table import (
    PATIENCE,
    address_of,
    assert_verified_and_agreed,
    cells,
    code_of,
    place,
    play_out,
    status_of,
    until,
)

NORMAL, TOO_BIG = 1000, 1009
SECRET = "00" * 7


@pytest.fixture
def host(table):
    """The host of a game in progress, which must never notice a thing, and must end well."""
    host, guest = table.pair()
    place(host, guest)
    until(lambda: status_of(host) == status_of(guest) == "")
    lines = set()
    host.on_change = lambda: lines.add(status_of(host) if not host.match.game.outcome else "")
    yield host
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    assert lines == {""}


def test_a_wrong_secret_is_refused(table, host):
    wrong = replace(JoinCode.parse(code_of(host)), secret=SECRET)
    with pytest.raises(NetworkError, match="another join code"):
        table.join(str(wrong), store="third")


def test_a_third_player_is_refused_even_with_the_right_code(table, host):
    with pytest.raises(NetworkError, match="already has two players"):
        table.join(code_of(host), store="third")
    assert Games(table.store("third")).history() == []


def test_a_stranger_who_talks_nonsense_is_refused(table, host):
    offers = (b"", b"A", b"A" + bytes(32), b"A" + b"\xff" * 32, b"B" * 33, b"A" * 999)
    texts = ("", "[]", "[" * 4000, b"\xff", '{"type": "fire"}', '{"type": "hello"}')
    for nonsense in (*texts, *map(hello_text, offers), "x" * 5000):
        stranger = Puppet(table, host)
        stranger.socket.send(nonsense)
        assert stranger.hung_up_with() == (TOO_BIG if len(nonsense) > 4096 else NORMAL)
    for claim in ({"token": "é"}, {"received": -1}):
        assert Puppet(table, host).hello(**claim).hung_up_with() == NORMAL


def test_a_web_page_and_a_program_that_does_not_speak_websocket_are_refused(host):
    with (
        pytest.raises(InvalidStatus),
        connect(f"ws://{address_of(host)}", origin="null", proxy=None),
    ):
        pass
    with socket.create_connection(address_of(host), PATIENCE) as stranger:
        stranger.sendall(b"\x00\xff nonsense\r\n\r\n")
        assert b" 101 " not in stranger.recv(4096)


def test_a_connection_that_says_nothing_is_dropped(table, monkeypatch):
    monkeypatch.setattr(channel, "SILENCE_SECONDS", 0.01)
    assert Puppet(table, table.host()).hung_up_with() == NORMAL


def test_a_socket_that_never_even_opens_a_websocket_is_dropped(table, monkeypatch):
    monkeypatch.setattr(link, "OPENING_SECONDS", 0.01)
    with socket.create_connection(address_of(table.host()), PATIENCE) as stranger:
        assert stranger.recv(1) == b""


def test_a_silent_crowd_is_thinned_and_does_not_bar_the_guest(table):
    host = table.host()
    crowd = [
        table.enter_context(socket.create_connection(address_of(host), PATIENCE))
        for _ in range(WAITING_LIMIT * 2)
    ]
    assert crowd[0].recv(1) == b""
    guest = table.join(code_of(host))
    place(host, guest)
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    host.close()
    assert crowd[-1].recv(1) == b""


def test_a_crowd_does_not_push_out_a_guest_who_is_in(table, host):
    crowd = [
        table.enter_context(socket.create_connection(address_of(host), PATIENCE))
        for _ in range(WAITING_LIMIT + 1)
    ]
    assert crowd[0].recv(1) == b""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second address on loopback")
def test_a_crowd_from_one_address_does_not_push_out_a_caller_from_another(table):
    host = table.host()
    caller = Puppet(table, host)
    crowd = [
        table.enter_context(socket.create_connection(address_of(host), PATIENCE, ("127.0.0.2", 0)))
        for _ in range(WAITING_LIMIT)
    ]
    assert crowd[0].recv(1) == b""
    assert caller.hello().hear("terms")["name"] == "Ada"


def test_strangers_take_turns_and_the_guest_goes_ahead_of_them(table, monkeypatch):
    host, guest, proxy = table.pair_by_proxy()
    place(host, guest)
    proxy.go_down()
    proxy.come_up()
    until(lambda: len(proxy.connections) > 1 and len(proxy.connections[-1]) > 4)
    monkeypatch.setattr(listener, "TURN_SECONDS", PATIENCE * 2)
    first, second = Puppet(table, host), Puppet(table, host)
    first.socket.send(hello_text(b"A"))
    first.hung_up_with()
    second.socket.send(proxy.connections[-1][0][1])  # the guest's ticket, which has been used

    proxy.go_down()
    proxy.come_up()
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    with pytest.raises(TimeoutError):
        second.socket.recv(0)
    monkeypatch.setattr(link, "GOODBYE_SECONDS", 0.05)


def test_a_flood_of_pings_whose_replies_are_never_read_is_cut_off(host):
    opening = ClientProtocol(parse_uri("ws://battleship/")).connect().serialize()
    ping = Frame(Opcode.PING, b"x" * 125).serialize(mask=True)
    with socket.create_connection(address_of(host), PATIENCE) as stranger:
        stranger.sendall(opening)
        assert b" 101 " in stranger.recv(4096)
        with pytest.raises(ConnectionError):
            for _ in range(1000):
                stranger.sendall(ping * 1000)


def test_someone_who_only_looks_in_does_not_take_the_seat(table):
    host = table.host()
    visitor = Puppet(table, host).hello()
    visitor.hear("terms")
    visitor.say("bye", reason="left")
    visitor.hung_up_with()
    assert not host.match.met and not host.snapshot().link.gone
    table.join(code_of(host))
    until(lambda: host.match.met)


@pytest.mark.parametrize(
    "message",
    [
        '{"type": "dance"}',
        '{"type": "fire", "cells": ["a1"]}',
        '{"type": "answer", "shots": ["a1 miss"]}',
        '{"type": "seal", "seal": "00"}',
        f'{{"type": "open", "fleet": "b1-b2", "salt": "{SALT}"}}',
        "not json",
        '{"type": "bye", "reason": "connected"}',
    ],
    ids=["unknown", "out of turn", "unasked", "second seal", "early", "malformed", "no reason"],
)
def test_a_bad_message_cuts_the_player_off_and_leaves_the_game_as_it_was(table, message):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    before = host.match
    puppet.send(message)
    assert puppet.hear("bye")["reason"] == "bad_message"
    until(lambda: host.snapshot().link.gone)
    assert status_of(host) == "A bad message ended the connection."
    assert host.match == before

    puppet = Puppet(table, host).hello(sent=2, received=3)
    host.fire(cells("c3"))
    assert puppet.hear("fire")["cells"] == ["c3"]
    until(lambda: not host.snapshot().link.gone)


def test_a_flood_of_shots_fires_once(table, monkeypatch):
    monkeypatch.setattr(link, "GOODBYE_SECONDS", 0.05)
    host = table.host()
    puppet = Puppet(table, host).sit_down(starts=True)
    shots = (puppet.encrypted('{"type": "fire", "cells": ["a1"]}') for _ in range(5000))
    frames = b"".join(Frame(Opcode.BINARY, shot).serialize(mask=True) for shot in shots)
    # On the bare socket: websockets' own client trips over itself if it is cut off in mid-send.
    with suppress(OSError):
        puppet.socket.socket.sendall(frames)
    with pytest.raises(ConnectionClosed):
        puppet.hear("nothing")
    until(lambda: host.snapshot().link.gone)
    assert host.match.game.tries == (0, 1)


@pytest.mark.parametrize("counts", [{"sent": 1}, {"sent": 2, "received": 9}])
def test_a_guest_from_an_older_save_is_refused_and_displaces_nobody(table, counts):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    assert Puppet(table, host).hello(**counts).hear("bye")["reason"] == "out_of_step"
    host.fire(cells("c3"))
    assert puppet.hear("fire")["cells"] == ["c3"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("[bold]x[/]", "[bold]x[/]"),
        ("\x1b[2Jx\n\u202e", "[2Jx"),
        ("x" * 99, "x" * 24),
        ("", "Guest"),
    ],
)
def test_a_name_stays_text(table, name, shown):
    host = table.host()
    Puppet(table, host).sit_down(name=name)
    assert host.match.record.seats[1].name == shown


def test_a_host_that_counts_messages_that_were_never_sent_is_left(table, monkeypatch):
    monkeypatch.setattr(Match, "beat", Beat(sent=1, received=9))
    with pytest.raises(NetworkError, match="disagree"):
        table.join(code_of(table.host()))


def test_a_host_that_never_speaks_is_given_up_on(table, monkeypatch):
    monkeypatch.setattr(remote, "JOIN_SECONDS", 0.01)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        code = JoinCode(Address(*mute.getsockname()), SECRET)
        with pytest.raises(NetworkError, match="Cannot reach"):
            table.join(str(code))


def test_a_host_that_is_some_other_program_cannot_be_reached(table):
    def babble():
        with other.accept()[0] as caller:
            caller.sendall(b"SSH-2.0-Something\r\n")

    with socket.create_server(("127.0.0.1", 0)) as other:
        threading.Thread(target=babble, daemon=True).start()
        with pytest.raises(NetworkError, match="Cannot reach"):
            table.join(str(JoinCode(Address(*other.getsockname()), SECRET)))
