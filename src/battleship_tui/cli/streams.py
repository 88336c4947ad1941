"""The standard streams: what they can carry, and writing to them safely."""

import os
import shutil
import sys
from io import TextIOWrapper
from typing import Any, TextIO

from ..text.stand_ins import STAND_INS


def prepare_streams() -> None:
    """Make the standard streams safe to use.

    A closed stream is replaced by the null device, and a character or byte that a stream cannot
    carry is replaced instead of raising an error.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8"))
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    if not is_unicode():
        print_ascii()


def is_unicode() -> bool:
    """Whether the output can carry our blocks and lines, and ASCII was not asked for."""
    return sys.stdout.encoding.lower().startswith("utf")


def print_ascii() -> None:
    """From now on, print an ASCII stand-in for each of our own symbols."""
    sys.stdout = _AsciiOutput(sys.stdout)


def line_width() -> int:
    """Return how wide a table may be: the terminal's width, or no limit for a pipe."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize


def tell_error(text: str) -> None:
    """Print on standard error, with `?` for each control character.

    The text may quote a file or its name, which must not be able to send commands to the terminal.
    """
    print("".join(c if c.isprintable() or c == "\n" else "?" for c in text), file=sys.stderr)


def discard_output() -> None:
    """Drop what could not be written, so that Python does not fail on it again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _AsciiOutput:
    """Wraps a text stream, and writes an ASCII stand-in for each of our own symbols."""

    buffer = None  # otherwise click would write straight to the stream's buffer
    encoding = "ascii"

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write(text.translate(STAND_INS))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def has_terminal() -> bool:
    """Whether the full-screen app can run here.

    All three streams must be terminals, since Textual draws on standard error.
    """
    streams = sys.stdin, sys.stdout, sys.stderr
    return all(stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"
