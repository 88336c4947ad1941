"""Whether there is a terminal for the full-screen app, and the way into it."""

import os
import sys

from ..play.session import Session
from ..saves.store import Store


def has_terminal() -> bool:
    """Whether the full-screen app can run here."""
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def open_app(store: Store, session: Session | None = None, *, ascii_only: bool) -> None:
    """Run the full-screen app: in this game, or else from its menu."""
    from ..tui.app import BattleshipApp  # loads Textual

    BattleshipApp(store, session, ascii_only=ascii_only).run()
