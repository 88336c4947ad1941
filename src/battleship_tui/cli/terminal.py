"""Whether there is a terminal for the full-screen app, and the quickest way to its menu."""

import gc
import os
import sys


def has_terminal() -> bool:
    """Whether the full-screen app can run here."""
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def open_menu(*, ascii_only: bool) -> None:
    """Run the full-screen app from its menu."""
    gc.disable()  # start-up makes many objects and no garbage; the app turns this back on
    from ..saves.store import Store
    from ..tui.app import BattleshipApp

    BattleshipApp(Store(), ascii_only=ascii_only).run()
