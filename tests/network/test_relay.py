"""What someone on the path can learn or do. The host is a process of its own."""

from contextlib import suppress
from threading import Event, Thread

import pytest
from spake2 import SPAKE2_A
from websockets import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from battleship_tui.engine import Fleet
from battleship_tui.saves.games import Games
from tests.network.proxy import FAULTS
from tests.network.puppet import hello_text
from tests.network.table import PATIENCE, fire_next, is_adrift, play_out, to_fire, until, verdict_of


@pytest.fixture
def game(table):
    """A guest whose turn it is, and its relay. The game must end verified, with no shot spoiled."""
    _, code = table.host_process(size=5)
    proxy = table.proxy(code.address)
    guest = table.join(str(code), name="Bonaventure", via=str(proxy.address))
    guest.place(Fleet.parse("e4-e5", guest.match.game.rules))
    yield to_fire(guest), proxy
    play_out(guest)
    hosts = Games(table.store("host")).load(1)[0]
    assert "verified" in verdict_of(guest) and hosts.verdict == "verified"
    assert hosts.game.charts[1].shots == guest.match.game.charts[0].shots
    assert guest.match.game.tries[0] == 13


def test_a_recording_holds_no_name_cell_secret_or_token(game):
    guest, proxy = game
    play_out(guest)
    ((hello, offer, proof, *rest),) = [[data for _, data in c] for c in proxy.connections]
    recording, match = b"".join([hello, offer, proof, *rest]), guest.match
    words = ["Adalbert", "Bonaventure", '"a1"', "a1 miss", "c2-c3", "e4-e5", "cells", "shots"]
    for secret in (match.code.secret, match.token):
        assert secret.encode() not in recording and bytes.fromhex(secret) not in recording
    assert [word for word in words if word.encode() in recording] == []
    assert len(rest) > 4 * 12 and len(set(rest)) == len(rest)
    assert {len(data) for data in rest} <= {256 + 16, 512 + 16}  # a hit is as long as a miss


def test_a_spoiled_message_ends_its_connection_and_play_goes_on_over_the_next(game):
    guest, proxy = game
    for fault in FAULTS:
        for to_host in (True, False):
            before = guest.match.game.tries[0]
            proxy.spoil(fault, to_host=to_host)
            fire_next(guest)
            until(lambda: proxy.is_down and is_adrift(guest))
            is_first_copy_good = fault == "repeat"
            assert guest.match.game.tries[0] - before <= is_first_copy_good
            proxy.come_up()
            assert to_fire(guest).match.game.tries[0] == before + 1
            until(lambda: guest.snapshot().link.connected)


def test_a_spoiled_handshake_is_tried_again(game):
    guest, proxy = game
    for fault in ("change", "reflect"):
        for to_host, after in ((True, 0), (False, 0), (False, 1), (True, 1), (False, 2)):
            proxy.go_down()
            until(lambda: is_adrift(guest))
            proxy.spoil(fault, to_host=to_host, after=after)
            proxy.come_up()
            until(lambda: proxy.is_down)
            assert is_adrift(guest)
    proxy.come_up()


def test_a_recorded_connection_is_refused_and_the_guest_keeps_the_seat(game):
    guest, proxy = game
    fire_next(guest)
    to_fire(guest)
    heard = []
    with connect(f"ws://{guest.match.code.address}", proxy=None) as replay:
        with suppress(ConnectionClosed):
            for to_host, data in list(proxy.connections[0]):
                if to_host:
                    replay.send(data)
        with pytest.raises(ConnectionClosed):
            while True:
                heard.append(replay.recv(PATIENCE))
    assert len(heard) <= 2  # an offer and a proof, as any stranger gets
    play_out(guest)
    assert len(proxy.connections) == 1


def test_a_game_goes_on_and_its_guest_gets_back_in_while_strangers_guess_at_the_code(game):
    guest, proxy = game
    guess, guesses, enough = hello_text(SPAKE2_A(b"wrong").start()), [], Event()

    def keep_guessing():
        while not enough.is_set() and len(guesses) < 2000:
            with (
                suppress(OSError, WebSocketException),
                connect(f"ws://{guest.match.code.address}", proxy=None) as stranger,
            ):
                guesses.append(stranger.send(guess))

    (strangers := Thread(target=keep_guessing)).start()
    try:
        until(lambda: len(guesses) > 100)
        proxy.go_down()
        proxy.come_up()
        play_out(guest)
    finally:
        enough.set()
        strangers.join()
    assert len(proxy.connections) > 1
