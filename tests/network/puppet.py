"""A guest worked by hand, from docs/network.md alone, so that it can misbehave."""

import hmac
import json
from base64 import b64encode
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import SPAKE2_A
from websockets import ConnectionClosed
from websockets.sync.client import connect

from battleship_tui.engine import Fleet
from battleship_tui.play.remote import NetworkSession
from tests.network.table import PATIENCE, Table, cells, until

SALT = "5a17"
TOKEN = "70ce"
GUEST, HOST = b"battleship 2 guest", b"battleship 2 host"


def hello_text(offer: bytes, token: str = TOKEN) -> str:
    key, ticket = offer, hmac.digest(token.encode(), offer, "sha256")
    fields = {"key": b64encode(key).decode(), "ticket": b64encode(ticket).decode()}
    return json.dumps({"type": "hello", "version": 2, **fields})


class Puppet:
    def __init__(self, table: Table, host: NetworkSession) -> None:
        self.host = host
        self.code = host.match.code
        self.socket = table.enter_context(
            connect(f"ws://{self.code.address}", proxy=None, open_timeout=PATIENCE, max_queue=None)
        )
        self._sent = self._received = 0

    def encrypted(self, text: str) -> bytes:
        self._sent += 1
        return self._ours.encrypt((self._sent - 1).to_bytes(12), text.encode(), None)

    def send(self, text: str) -> None:
        self.socket.send(self.encrypted(text))

    def receive(self) -> bytes:
        self._received += 1
        nonce = (self._received - 1).to_bytes(12)
        return self._theirs.decrypt(nonce, self.socket.recv(PATIENCE), None)

    def say(self, kind: str, **fields) -> None:
        self.send(json.dumps({"type": kind, **fields}))

    def hear(self, kind: str) -> dict:
        """The next message of this type. An opened fleet is given its receipt."""
        while (message := json.loads(self.receive()))["type"] != kind:
            pass
        if kind == "open":
            self.say("beat", sent=self.host.match.received, received=len(self.host.match.outbox))
        return message

    def hello(self, **changes) -> "Puppet":
        spake = SPAKE2_A(bytes.fromhex(self.code.secret), idA=GUEST, idB=HOST)
        self.socket.send(hello_text(spake.start()))
        key = spake.finish(self.socket.recv(PATIENCE))
        self._ours, self._theirs = (
            ChaCha20Poly1305(HKDF(SHA256(), 32, None, role).derive(key)) for role in (GUEST, HOST)
        )
        assert self.receive() == b""
        self.say("claim", **{"token": TOKEN, "sent": 0, "received": 0} | changes)
        return self

    def sit_down(self, fleet="b1-b2", *, starts=False, name="Mallory") -> "Puppet":
        """Join and seal a fleet, against a host whose ship is at a1-a2."""
        self.hello().hear("terms")
        odd = int(self.host.match.coin, 16) % 2 == 1  # no real guest can peek like this
        self.say("call", name=name, token=TOKEN, odd=odd == starts)
        self.say("seal", seal=sha256(f"guest:{SALT}:{fleet}".encode()).hexdigest())
        self.host.place(Fleet.parse("a1-a2", self.host.snapshot().rules))
        until(lambda: self.host.match.ready)
        return self

    def hung_up_with(self) -> int:
        """The close code, after whatever else the host sends."""
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                self.socket.recv(PATIENCE)
        return closed.value.rcvd.code


def beat_the_host(puppet: Puppet, answers=("b1 hit", "c3 miss")) -> None:
    for answer, shot in zip(answers, ("a1", "a2"), strict=True):
        until(lambda: puppet.host.match.may_fire)
        puppet.host.fire(cells(answer[:2]))
        puppet.hear("fire")
        puppet.say("answer", shots=[answer])
        puppet.say("fire", cells=[shot])
    puppet.hear("open")
