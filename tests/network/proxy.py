"""A TCP proxy on loopback that reads WebSocket frames, so as to fail at a chosen message."""

import socket
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from typing import BinaryIO

from battleship_tui.network.address import Address

_TEXT = 1


class Proxy:
    """Passes everything on, until it is told otherwise.

    Attributes:
        cut_at_news: "before" or "after" passing on each message that it has not seen yet.
        down_at: Go down in place of passing on the first message that holds this text.
        frozen: Swallow everything, and close nothing.
        seen: Each different message, and whether it was going to the host.
    """

    def __init__(self, target: Address) -> None:
        self.cut_at_news: str | None = None
        self.down_at: str | None = None
        self.frozen = False
        self.seen: list[tuple[bool, str]] = []
        self.cuts = 0
        self._target = target
        self._up = True
        self._lock = threading.Lock()
        self._ends: list[socket.socket] = []
        self._server = socket.create_server(("127.0.0.1", 0))
        self.address = Address(*self._server.getsockname())
        threading.Thread(target=self._accept, daemon=True).start()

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
        for source, sink in ((guest, host), (host, guest)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            arguments = (source, sink, sink is host)
            threading.Thread(target=self._pump, args=arguments, daemon=True).start()

    def _pump(self, source: socket.socket, sink: socket.socket, to_host: bool) -> None:
        with suppress(OSError), source.makefile("rb") as stream:
            for data, text in _units(stream):
                if self.frozen:
                    continue
                if self.down_at and self.down_at in (text or ""):
                    self.go_down()
                    self.down_at = None
                    break
                news = text is not None and (to_host, text) not in self.seen
                cut = self.cut_at_news if news else None
                if news:
                    self.seen.append((to_host, text))
                if cut != "before":
                    sink.sendall(data)
                if cut:
                    self.cuts += 1
                    break
        if not self.frozen:
            _hang_up(source, sink)


def _units(stream: BinaryIO) -> Iterator[tuple[bytes, str | None]]:
    """The lines of the HTTP handshake, and then each frame with its text, if it has any."""
    for line in stream:
        yield line, None
        if line == b"\r\n":
            break
    while len(head := stream.read(2)) == 2:
        extra = stream.read(2 if head[1] & 127 == 126 else 0)
        mask = stream.read(4 if head[1] & 128 else 0)
        payload = stream.read(int.from_bytes(extra) or head[1] & 127)
        plain = bytes(byte ^ key for byte, key in zip(payload, cycle(mask or b"\0")))
        yield head + extra + mask + payload, plain.decode() if head[0] & 15 == _TEXT else None


def _hang_up(*ends: socket.socket) -> None:
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
