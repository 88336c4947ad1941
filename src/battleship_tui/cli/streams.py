"""Standard input and output, made safe to use whatever the shell has done with them."""

import os
import sys
from io import TextIOWrapper
from typing import Any, TextIO

# The symbols that our plots, tables and sentences use.
_STAND_INS = str.maketrans("▁▂▃▄▅▆▇█·…★☆", "..::||##-~*-")


def prepare() -> None:
    """Give each closed stream a stand-in, and let no character or byte raise an error."""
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


def tell_error(text: str) -> None:
    """Print on standard error. A file's name or text that it quotes cannot steer the terminal."""
    print("".join(c if c.isprintable() or c == "\n" else "?" for c in text), file=sys.stderr)


def discard_output() -> None:
    """Drop what could not be written, so that Python does not fail on it again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _AsciiOutput:
    buffer = None  # or click would write round us
    encoding = "ascii"

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write(text.translate(_STAND_INS).replace("±", "+/-"))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
