"""Network games on loopback, and ways to play them to a known end."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import pytest

from battleship_tui.engine import Fleet, Location, Rules
from battleship_tui.engine.location import parse_cells
from battleship_tui.network import channel, dialer, link, listener
from battleship_tui.network.address import Address, JoinCode
from battleship_tui.play import launch, remote
from battleship_tui.play.remote import NetworkSession
from battleship_tui.saves.games import Games
from battleship_tui.saves.store import Store
from tests.network.proxy import Proxy

SMALL = Rules(size=3, lengths=(2,), duel=True)
PATIENCE = 30.0  # only a failing test ever waits this long

_HOST = """
import sys, time
from pathlib import Path
from battleship_tui.play import remote
from battleship_tui.engine import Fleet, Rules
from battleship_tui.saves.store import Store

store, rules = Store(Path(sys.argv[1])), Rules(size=int(sys.argv[2]), lengths=(2,), duel=True)
host = remote.host(store, "custom", rules, name="Adalbert", bind="127.0.0.1", port=0)
print(host.match.code, flush=True)
host.place(Fleet.parse("c2-c3", rules))
while not time.sleep(0.002):
    if host.match.may_fire:
        host.fire(host.match.game.chart.targets[:1])
"""


def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)


def cells(text: str) -> tuple[Location, ...]:
    return parse_cells(text, 26)


def code_of(host: NetworkSession) -> str:
    return str(host.match.code)


def status_of(session: NetworkSession) -> str:
    state = session.snapshot().link
    return f"{state.verdict} {state.news}".strip()


def verdict_of(session: NetworkSession) -> str:
    return session.snapshot().link.verdict


def is_adrift(session: NetworkSession) -> bool:
    """Whether the connection is down, with nobody having said goodbye."""
    state = session.snapshot().link
    return not (state.connected or state.gone)


def address_of(host: NetworkSession) -> Address:
    return JoinCode.parse(code_of(host)).address


def place(host: NetworkSession, guest: NetworkSession, hosts="a1-a2", guests="b1-b2") -> None:
    """With these fleets and `fire_next`, the guest wins in two shots, whoever starts."""
    host.place(Fleet.parse(hosts, host.snapshot().rules))
    guest.place(Fleet.parse(guests, guest.snapshot().rules))


def to_fire(*sessions: NetworkSession) -> NetworkSession:
    until(lambda: any(session.match.may_fire for session in sessions))
    return next(session for session in sessions if session.match.may_fire)


def fire_next(session: NetworkSession) -> None:
    """Fire at the first cells that are left, in reading order."""
    session.fire(session.match.game.chart.targets[: session.match.game.shots_due])


def play_out(*sessions: NetworkSession) -> None:
    def step() -> bool:
        for session in sessions:
            if session.match.may_fire:
                fire_next(session)
        return all(session.snapshot().settled for session in sessions)

    until(step)


def assert_verified_and_agreed(host: NetworkSession, guest: NetworkSession) -> None:
    assert "verified" in verdict_of(host) and "verified" in verdict_of(guest)
    assert host.match.record.fleets == guest.match.record.fleets[::-1]
    assert [(turn.seat, turn.shots) for turn in host.match.game.turns] == [
        (1 - turn.seat, turn.shots) for turn in guest.match.game.turns
    ]
    assert {host.match.game.outcome.winner, guest.match.game.outcome.winner} == {0, 1}
    for session in (host, guest):
        assert Games(session.store).load(session.snapshot().game_id)[0] == session.match.record


class Table(ExitStack):
    """Makes players, each with a store of its own, and closes them after the test."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder

    def store(self, name: str) -> Store:
        return Store(self.folder / f"{name}.db")

    def host(self, rules=SMALL, *, mode="custom", name="Ada", bind="127.0.0.1") -> NetworkSession:
        store = self.store("host")
        return self._keep(remote.host(store, mode, rules, name=name, bind=bind, port=0))

    def join(self, code: str, *, name="Bo", via=None, store="guest") -> NetworkSession:
        return self._keep(remote.join(self.store(store), code, name=name, via=via))

    def rejoin(self, store: str, game_id: int = 1, via=None) -> NetworkSession:
        return self._keep(remote.rejoin(*Games(self.store(store)).load(game_id), via))

    def resume(self, store: str) -> NetworkSession:
        return self._keep(launch.resume(self.store(store)))

    def pair(self, rules=SMALL) -> tuple[NetworkSession, NetworkSession]:
        host = self.host(rules)
        guest = self.join(code_of(host))
        until(lambda: host.match.met)
        return host, guest

    def pair_by_proxy(self, rules=SMALL) -> tuple[NetworkSession, NetworkSession, Proxy]:
        host = self.host(rules)
        proxy = self.proxy(address_of(host))
        guest = self.join(code_of(host), via=str(proxy.address))
        until(lambda: host.match.met)
        return host, guest, proxy

    def proxy(self, target: Address) -> Proxy:
        return self._keep(Proxy(target))

    def host_process(self, size: int = 3) -> tuple[subprocess.Popen, JoinCode]:
        """Start a host, with a ship at c2-c3, that plays by itself in a process of its own."""
        command = [sys.executable, "-c", _HOST, str(self.store("host").path), str(size)]
        process = self.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.callback(process.kill)
        return process, JoinCode.parse(process.stdout.readline())

    def _keep(self, thing):
        self.callback(thing.close)
        return thing


@pytest.fixture
def table(tmp_path, monkeypatch, capfd, caplog):
    """A `Table` on which no time limit runs out by itself, and nothing may be printed or logged."""
    monkeypatch.setattr(dialer, "REDIAL_SECONDS", 0.005)
    monkeypatch.setattr(listener, "TURN_SECONDS", 0)
    monkeypatch.setattr(channel, "SILENCE_SECONDS", PATIENCE * 2)
    for limit in ("OPENING_SECONDS", "BEAT_SECONDS", "GOODBYE_SECONDS"):
        monkeypatch.setattr(link, limit, PATIENCE * 2)
    for limit in ("JOIN_SECONDS", "OPENING_SECONDS"):
        monkeypatch.setattr(remote, limit, PATIENCE * 2)
    with Table(tmp_path) as table:
        yield table
    assert capfd.readouterr() == ("", "")
    assert caplog.get_records("call") == []
