"""Waiting for the keyboard and for the other machine at once, telling what becomes of the link."""

import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

from ..engine import MoveError
from ..play.session import Session
from ..play.snapshot import Snapshot
from ..text import wording
from . import prompts

_PLACING, _FIRING = "placing", "firing"


class Watch:
    """Watches a session and the keyboard. A line typed early is kept for the next prompt."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._stirred = Event()
        self._reading = False
        self._line: str | None = None
        self._told = _PLACING
        session.on_change = self._stirred.set

    def read(self, prompt: str, before: Snapshot) -> str | None:
        """An answer as `prompts.read` gives it, or None if the game in `before` ends first."""
        if before.link is None:
            return prompts.read(prompt)
        self.tell_link(before)
        print(prompt, end="", flush=True)
        while (line := self._peek()) is None:
            now = self._next_change()
            if now.game.outcome and not before.game.outcome:
                print()
                return None
            if self._line is None and (news := self._link_news(now)):
                print(f"\n{news}\n{prompt}", end="", flush=True)
        self._take_line()
        return prompts.answer_in(line)

    def wait_until(self, ready: Callable[[Snapshot], bool]) -> Snapshot:
        """Wait for the other machine. Leaving, by either player, raises `EOFError`."""
        now = self._session.snapshot()
        while not ready(now):
            self.tell_link(now)
            if now.link and now.link.gone:
                if now.saved and not now.game.outcome:
                    print("To go on later, both of you run: battleship resume")
                raise EOFError
            self._obey_off_turn(now)
            now = self._next_change()
        return now

    def tell_link(self, now: Snapshot) -> None:
        """Say how things stand with the other player, if that has changed."""
        if news := self._link_news(now):
            print(news)

    def _obey_off_turn(self, now: Snapshot) -> None:
        """Act on `quit` and `resign`. Any other line waits for the next prompt."""
        if now.link is None or (line := self._peek()) is None:
            return
        # A pipe's lines come before their time, so they let a shot's answer or the verdict come
        # first, and a pipe that has run dry still hears the other side out.
        answer_due = not now.link.status and now.game.to_move == now.player
        verdict_due = now.game.outcome and not now.settled
        if not sys.stdin.isatty() and (answer_due or verdict_due or line == ""):
            return
        if prompts.answer_in(line) == "resign" and now.link.met and now.record.under_way:
            self._take_line()
            with suppress(MoveError):  # the game has just ended anyway
                self._session.resign()
            self._stirred.set()

    def _link_news(self, now: Snapshot) -> str:
        """The link's status if it is new or, when it has just cleared, how the game stands."""
        if now.link is None:
            return ""
        state = now.link.status or (_FIRING if now.to_place is None else _PLACING)
        if state == self._told:
            return ""
        self._told = state
        if state == _PLACING:
            return "The other player is here."
        return wording.whose_turn(now.record) if state == _FIRING else state

    def _next_change(self) -> Snapshot:
        self._stirred.wait(timeout=1)  # on Windows, Ctrl+C cannot break an endless wait
        self._stirred.clear()
        return self._session.snapshot()

    def _peek(self) -> str | None:
        """The next line of input if it has come; it is empty at the end of input."""
        if not self._reading:
            self._reading = True
            Thread(target=self._read_line, daemon=True).start()
        return self._line

    def _read_line(self) -> None:
        self._line = prompts.next_line()
        self._stirred.set()

    def _take_line(self) -> None:
        self._reading, self._line = False, None
