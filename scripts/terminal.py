"""Runs a program in a real pseudo-terminal and keeps its screen. POSIX only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import pyte

UP, DOWN, RIGHT, LEFT, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r"
BATTLESHIP = str(Path(sys.executable).with_name("battleship"))
_PATIENCE = 30.0
# Without bytecode, a checkout would be compiled at every start, as an installed package never is.
_DROPPED = ("NO_COLOR", "COLUMNS", "LINES", "PYTHONDONTWRITEBYTECODE")


class Terminal:
    """A program on a terminal of its own, which keeps its data in `data`."""

    def __init__(
        self,
        command: Sequence[str],
        data: Path,
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str] | None = None,
    ) -> None:
        columns, lines = size
        self._screen = pyte.Screen(columns, lines)
        self.output = b""
        self._stream, self._fed = pyte.ByteStream(self._screen), 0
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
        inherited = {name: value for name, value in os.environ.items() if name not in _DROPPED}
        own = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"}
        home = {"XDG_DATA_HOME": str(data), "HOME": str(data)}
        self.process = subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={**inherited, **own, **home, **(env or {})},
            start_new_session=True,
        )
        os.close(slave)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._master)

    @property
    def screen(self) -> pyte.Screen:
        """The screen. Output is emulated only now, so that it slows no measurement."""
        self._stream.feed(self.output[self._fed :])
        self._fed = len(self.output)
        return self._screen

    @property
    def text(self) -> str:
        """What the screen shows."""
        return "\n".join(self.screen.display)

    def send(self, keys: str) -> None:
        """Type."""
        os.write(self._master, keys.encode())

    def read(self, timeout: float) -> int:
        """Take in one piece of output, if it comes in time, and give its size."""
        try:
            ready = select.select([self._master], [], [], timeout)[0]
            data = os.read(self._master, 1 << 16) if ready else b""
        except OSError:  # the program has ended
            data = b""
        self.output += data
        return len(data)

    def settle(self, quiet: float = 0.15) -> int:
        """Take in output until it pauses, and give its size."""
        return sum(iter(lambda: self.read(quiet), 0))

    def wait_for(self, *texts: str, raw: bool = False) -> None:
        """Wait until one of the texts is on the screen or, if `raw`, has been written."""
        deadline, start = time.monotonic() + _PATIENCE, len(self.output)
        while True:
            seen = self.output[start:].decode(errors="replace") if raw else self.text
            if any(text in seen for text in texts):
                return
            if time.monotonic() > deadline:
                raise TimeoutError(f"Never saw {texts} in:\n{self.text}")
            self.read(0.05)

    def finish(self) -> int:
        """Wait for the program to end, and give its exit status."""
        deadline = time.monotonic() + _PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            self.read(0.05)
        self.settle(0.01)
        return self.process.wait(1)
