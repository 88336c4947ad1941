"""Preparing the terminal's streams, opening the player's data, and starting the full-screen app."""

import gc
import os
import sys
from io import TextIOWrapper
from typing import TYPE_CHECKING, Any, TextIO

from ..text.stand_ins import STAND_INS

if TYPE_CHECKING:  # these load later, once `open_app` has paused the garbage collector
    from ..saves.store import Store
    from ..tui.screens.page import Opener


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


def open_store() -> "Store":
    """Open the player's data."""
    from ..saves.store import Store

    return Store()


def open_app(store: "Store | None" = None, first: "Opener | None" = None) -> None:
    """Run the full-screen app, on the screen that `first` opens or else on the menu.

    If the app crashes, the process exits with a failing status.
    """
    if os.environ.get("NO_COLOR") == "":  # empty means colour, but Textual only asks if it is set
        del os.environ["NO_COLOR"]
    for name in ("COLUMNS", "LINES"):  # Textual would trust these over the real size, for ever
        os.environ.pop(name, None)
    gc.disable()  # starting makes many objects and no garbage; the app turns it on again
    from ..tui import process
    from ..tui.app import BattleshipApp

    app = BattleshipApp(store or open_store(), first, ascii_only=not is_unicode())
    status = process.run(app)
    for text in app.shared:  # here it can be selected, in a terminal that has no clipboard
        print(text, end="\n\n")
    if status:
        sys.exit(status)
