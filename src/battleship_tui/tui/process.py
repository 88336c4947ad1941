"""The app as a process: whatever its terminal sends or does, it goes on or ends cleanly."""

import asyncio
import codecs
import os
import signal
import sys
import threading
import time
from functools import partial

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message

_CRASHED = 1
_HUNG_UP = 129  # what a shell reports for SIGHUP
_FIRST_SIDE_BUTTON = 128  # in xterm's mouse reports


def run(app: App[None]) -> int:
    """Run the app to its end, and give the exit status."""
    if sys.platform != "win32":
        _mend_input()
        threading.Thread(target=_end_with_the_terminal, daemon=True).start()
    with asyncio.Runner() as runner:  # ends any task that outlives the app
        loop = runner.get_loop()
        # Ending through `exit` puts the terminal back as it was.
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(app.exit))
        app.run(loop=loop)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
    return _CRASHED if app.return_code is None else app.return_code


class _Parser(XTermParser):
    """Drops the reports of a mouse's side buttons, which Textual takes for the left one."""

    def parse_mouse_code(self, code: str) -> Message | None:
        report = self._re_sgr_mouse.match(code)
        if report and int(report[1]) >= _FIRST_SIDE_BUTTON:
            return None
        return super().parse_mouse_code(code)


def _mend_input() -> None:
    """Swap two parts of Textual's driver, which has no hook for either."""
    from textual.drivers import linux_driver  # cannot be imported on Windows

    # Its decoder is strict, so one byte that is not UTF-8 ends the app: Textualize/textual#6668.
    lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
    vars(linux_driver).update(getincrementaldecoder=lambda _: lenient, XTermParser=_Parser)


def _end_with_the_terminal() -> None:
    """Textual spins on a terminal that went away with no SIGHUP, and can block in writing to it."""
    while os.isatty(0):
        time.sleep(0.5)
    os._exit(_HUNG_UP)  # every move is saved already, and there is no screen to put back
