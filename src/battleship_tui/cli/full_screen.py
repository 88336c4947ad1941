"""Starting the full-screen app."""

import gc
import os
import sys
from typing import TYPE_CHECKING

from .streams import is_unicode

if TYPE_CHECKING:  # these load later, once `open_app` has paused the garbage collector
    from ..saves.store import Store
    from ..tui.screens.page import Opener


def open_app(store: "Store | None" = None, first: "Opener | None" = None) -> None:
    """Run the full-screen app, on the screen that `first` opens or else on the menu.

    If the app crashes, the process exits with a failing status.
    """
    if os.environ.get("NO_COLOR") == "":  # empty means colour, but Textual only asks if it is set
        del os.environ["NO_COLOR"]
    for name in ("COLUMNS", "LINES"):  # Textual would trust these over the real size, for ever
        os.environ.pop(name, None)
    gc.disable()  # starting makes many objects and no garbage; the app turns it on again
    from ..saves.store import Store
    from ..tui import process
    from ..tui.app import BattleshipApp

    app = BattleshipApp(store or Store(), first, ascii_only=not is_unicode())
    status = process.run(app)
    for text in app.shared:  # here it can be selected, in a terminal that has no clipboard
        print(text, end="\n\n")
    if status:
        sys.exit(status)
