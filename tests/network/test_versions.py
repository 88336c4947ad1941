"""Meeting the release before, which spoke version 1, and going on with its games."""

import json
import shutil
import socket
from pathlib import Path
from threading import Thread

import pytest
from websockets.sync.server import serve

from battleship_tui.network.address import Address, NetworkError
from battleship_tui.saves.games import Games
from battleship_tui.saves.stats import standings
from tests.network.puppet import Puppet
from tests.network.table import (
    address_of,
    assert_verified_and_agreed,
    code_of,
    place,
    play_out,
    status_of,
    until,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
OTHER_VERSION = 4002


@pytest.fixture
def old_host(table):
    """The address of a host that answers a hello as version 1 does."""

    def refuse(connection):
        assert json.loads(connection.recv())["version"] != 1
        connection.close(OTHER_VERSION)

    server = table.enter_context(serve(refuse, "127.0.0.1", 0))
    Thread(target=server.serve_forever, daemon=True).start()
    return str(Address(*server.socket.getsockname()))


def test_an_old_guest_gets_the_close_code_that_it_knows_as_another_version(table):
    guest = Puppet(table, table.host())
    hello = {"type": "hello", "version": 1, "secret": "00", "token": "00", "sent": 0, "received": 0}
    guest.socket.send(json.dumps(hello))
    assert guest.hung_up_with() == OTHER_VERSION


def test_the_guest_of_an_old_host_is_told_that_both_need_the_same_version(table, old_host):
    with pytest.raises(NetworkError, match="you both need the same one"):
        table.join(code_of(table.host()), via=old_host)


def test_a_guest_who_is_in_a_game_keeps_dialling_until_the_host_has_upgraded(table, old_host):
    host, guest, proxy = table.pair_by_proxy()
    place(host, guest)
    guest.redirect(old_host)
    proxy.go_down()
    until(lambda: "you both need the same one" in status_of(guest))
    assert not guest.snapshot().link.gone
    guest.redirect(str(address_of(host)))
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)


@pytest.fixture
def old_saves(table):
    """Both databases of two games that 69f31b9 played.

    The guest won game 1 and never showed its fleet. In game 2, a shot is saved but not yet sent.
    """
    for side in ("host", "guest"):
        shutil.copy(FIXTURES / f"network-v1-{side}.db", table.store(side).path)


def test_a_game_begun_under_version_1_goes_on_to_a_verified_end(table, old_saves):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        via = str(Address(*spare.getsockname()))
    host, guest = (table.rejoin(side, 2, via) for side in ("host", "guest"))
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    assert host.match.record.seats[1].name == "Bo"


def test_a_loss_that_was_recorded_with_no_verdict_still_counts(table, old_saves):
    games = Games(table.store("host"))
    (standing,) = standings(games.history())
    assert (standing.games, standing.wins, standing.entries[0].verdict) == (1, 0, None)
    assert games.load(1)[0].winner == 1
