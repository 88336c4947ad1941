"""The `battleship` command. numpy, websockets and Textual are loaded only by what needs them."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper

from ..saves.store import Store
from .terminal import has_terminal, open_app


def main() -> None:
    """Run the command."""
    # The odds use small matrices, on which numpy's threads only get in each other's way.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if isinstance(sys.stdin, TextIOWrapper) and isinstance(sys.stdout, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    if sys.argv[1:] or not has_terminal():
        from .commands import run

        run()
    else:  # with nothing to parse, the menu need not wait for click to load
        with suppress(KeyboardInterrupt):
            open_app(Store(), ascii_only=False)
