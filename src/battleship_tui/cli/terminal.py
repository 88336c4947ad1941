"""Whether there is a terminal for the full-screen app, and the way into it."""

import gc
import os
import sys
from typing import TYPE_CHECKING

from .streams import is_unicode

if TYPE_CHECKING:  # these load while the collector is paused
    from ..saves.store import Store
    from ..tui.screens.routes import Destination


def has_terminal() -> bool:
    """Whether the full-screen app can run here. Textual draws on standard error."""
    streams = sys.stdin, sys.stdout, sys.stderr
    return all(stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


def open_app(store: "Store | None" = None, first: "Destination | None" = None) -> None:
    """Run the full-screen app, from this screen or else its menu. A crash exits with a status."""
    if os.environ.get("NO_COLOR") == "":  # empty means colour, but Textual only asks if it is set
        del os.environ["NO_COLOR"]
    gc.disable()  # loading makes many objects and no garbage
    from ..saves.store import Store
    from ..tui import process
    from ..tui.app import BattleshipApp

    gc.freeze()
    gc.enable()
    app = BattleshipApp(store or Store(), first, ascii_only=not is_unicode())
    if status := process.run(app):
        sys.exit(status)
