"""A relay on loopback that reads WebSocket frames, so as to record them or spoil one."""

import socket
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from typing import BinaryIO

from websockets import Frame, Opcode

from battleship_tui.network.address import Address

FAULTS = ("change", "drop", "repeat", "reflect")


class Proxy:
    """Passes everything on, until it is told otherwise.

    Attributes:
        frozen: Swallow everything, and close nothing.
        connections: The messages of each connection, with whether each was going to the host.
    """

    def __init__(self, target: Address) -> None:
        self.frozen = False
        self.connections: list[list[tuple[bool, bytes]]] = []
        self._faults: dict[bool, tuple[str, int]] = {}
        self._target = target
        self._up = True
        self._lock = threading.Lock()
        self._ends: list[socket.socket] = []
        self._server = socket.create_server(("127.0.0.1", 0))
        self.address = Address(*self._server.getsockname())
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def is_down(self) -> bool:
        return not self._up

    def spoil(self, fault: str, *, to_host: bool, after: int = 0) -> None:
        """Let `after` messages pass one way and spoil the next, by one of `FAULTS`.

        When either player then hangs up, the relay goes down.
        """
        self._faults[to_host] = fault, after

    def go_down(self) -> None:
        with self._lock:
            self._up = False
            _hang_up(*self._ends)

    def come_up(self) -> None:
        self._up = True

    def close(self) -> None:
        self.go_down()
        _hang_up(self._server)
        for end in (self._server, *self._ends):
            end.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                guest, _ = self._server.accept()
                with self._lock:
                    self._connect(guest)

    def _connect(self, guest: socket.socket) -> None:
        host = socket.socket()
        if not self._up or host.connect_ex(self._target):
            guest.close()
            host.close()
            return
        self._ends += [guest, host]
        self.connections.append(messages := [])
        for source, sink in ((guest, host), (host, guest)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            arguments = (source, sink, sink is host, messages)
            threading.Thread(target=self._pump, args=arguments, daemon=True).start()

    def _pump(self, source, sink, to_host: bool, messages: list) -> None:
        has_spoiled = False
        with suppress(OSError), source.makefile("rb") as stream:
            for data, message in _units(stream):
                fault = None
                if message is not None:
                    messages.append((to_host, message))
                    fault = self._fault_due(to_host)
                has_spoiled |= fault is not None
                if fault == "reflect":
                    source.sendall(Frame(Opcode.BINARY, message).serialize(mask=not to_host))
                elif fault == "change":
                    sink.sendall(data[:-1] + bytes([data[-1] ^ 1]))
                elif fault != "drop" and not self.frozen:
                    sink.sendall(data * 2 if fault == "repeat" else data)
        if has_spoiled:
            self.go_down()
        if not self.frozen:
            _hang_up(source, sink)

    def _fault_due(self, to_host: bool) -> str | None:
        fault, after = self._faults.pop(to_host, (None, 0))
        if after:
            self._faults[to_host] = fault, after - 1
        return None if after else fault


def _units(stream: BinaryIO) -> Iterator[tuple[bytes, bytes | None]]:
    """The lines of the HTTP handshake, and then each frame with its message, if it has one."""
    for line in stream:
        yield line, None
        if line == b"\r\n":
            break
    while len(head := stream.read(2)) == 2:
        extra = stream.read(2 if head[1] & 127 == 126 else 0)
        mask = stream.read(4 if head[1] & 128 else 0)
        payload = stream.read(int.from_bytes(extra) or head[1] & 127)
        plain = bytes(byte ^ key for byte, key in zip(payload, cycle(mask or b"\0")))
        yield head + extra + mask + payload, plain if head[0] & 15 < Opcode.CLOSE else None


def _hang_up(*ends: socket.socket) -> None:
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
