"""Waiting for the keyboard and for the other machine at once, in a network game.

A thread reads the keyboard into a queue, and the link has a thread of its own. Both set one event,
on which the main thread waits. So news of the other player can interrupt a prompt, and the player
can quit or resign while it is not their turn.
"""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

from ..engine import MoveError
from ..play.session import LinkState, Session, Snapshot
from ..text import wording
from . import prompts

_RESUME_VIA = "battleship resume --via ADDRESS"


class Watch:
    """Waits on a session and the keyboard, and prints news of the other player.

    Lines that are typed early are kept for the next prompts. In a game at one keyboard it simply
    reads each answer in turn.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._changed = Event()
        self._reading = False
        self._lines: deque[str] = deque()
        self._piped = not sys.stdin.isatty()  # asked now: a terminal that goes away stops being one
        self._told: list[str] = []
        self._was_placing = True
        session.on_change = self._changed.set

    def read(self, prompt: str, before: Snapshot) -> str | None:
        """Print a prompt and return the answer, as `prompts.read` does.

        `before` is the session as it stood at the prompt. If that game ends before a line is typed,
        as when the other player resigns, return None.
        """
        if before.link is None:
            return prompts.read(prompt)
        self.tell_link(before)
        print(prompt, end="", flush=True)
        while not self._has_line():
            now = self._next_change()
            if now.game.outcome and not before.game.outcome:
                print()
                return None
            if not self._lines and (news := self._link_news(now)):
                print(f"\n{news}\n{prompt}", end="", flush=True)
        return prompts.answer_in(self._lines.popleft())

    def wait_until(self, ready: Callable[[Snapshot], bool]) -> Snapshot:
        """Wait until `ready` accepts a snapshot of the session, and return that snapshot.

        If either player leaves first, raise `EOFError`.
        """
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
        """Act on a `quit` or `resign` typed while waiting. Other lines stay in the queue."""
        if now.link is None:
            return
        for line in self._piped_line(now) if self._piped else self._typed_lines():
            if prompts.answer_in(line) == "resign" and now.link.met and now.record.under_way:
                self._lines.remove(line)
                with suppress(MoveError):  # the game has just ended anyway
                    self._session.resign()
                self._changed.set()

    def _typed_lines(self) -> list[str]:
        """Return every line in the queue: a person's `quit` counts, whatever came before it."""
        self._start_reading()
        return list(self._lines)

    def _piped_line(self, now: Snapshot) -> list[str]:
        """Return a pipe's next line in a list, or an empty list if it must not be acted on yet.

        A pipe delivers its lines long before they are due. So a line waits while our shot's answer
        or the fairness verdict is on its way. The end of a pipe waits for a prompt, so that a
        script hears all that the other side has to say.
        """
        in_play = now.link and now.link.connected and not now.link.news and not now.game.outcome
        answer_due = in_play and now.game.to_move == now.player
        verdict_due = now.game.outcome and not now.settled
        if answer_due or verdict_due or not self._has_line() or self._lines[0] == "":
            return []
        return [self._lines[0]]

    def _link_news(self, now: Snapshot) -> str:
        """Return what is new about the link since this was last called, or an empty text.

        That is each line of news that has not been printed or, if the news has just cleared, how
        the game stands.
        """
        if now.link is None:
            return ""
        lines = [line for line in (now.link.verdict, now.link.news, _way_back(now.link)) if line]
        told, self._told = self._told, lines
        was_placing, self._was_placing = self._was_placing, now.to_place is not None
        if lines or (not told and was_placing == self._was_placing):
            return "\n".join(line for line in lines if line not in told)
        return "The other player is here." if self._was_placing else wording.whose_turn(now.record)

    def _next_change(self) -> Snapshot:
        """Wait up to a second for a line or a change in the session, and return a snapshot."""
        self._changed.wait(timeout=1)  # on Windows, Ctrl+C cannot break an endless wait
        self._changed.clear()
        return self._session.snapshot()

    def _has_line(self) -> bool:
        """Whether the queue holds a line. If not, start reading one.

        The end of input counts as a line, which is empty.
        """
        if not self._reading and not self._lines:
            self._start_reading()
        return bool(self._lines)

    def _start_reading(self) -> None:
        """Start a thread that waits for one more line, unless one is waiting already."""
        if not self._reading:
            self._reading = True
            Thread(target=self._read_line, daemon=True).start()

    def _read_line(self) -> None:
        """Wait for a line, put it in the queue, and wake the main thread."""
        self._lines.append(prompts.next_line())
        self._reading = False
        self._changed.set()


def _way_back(link: LinkState) -> str:
    """Return what two players who have lost each other need if the host's address has changed."""
    if link.dialling:
        return f"If the host is no longer at {link.dialling}, quit and run: {_RESUME_VIA}"
    if link.invitations and link.met and not link.gone:
        return f"This machine is at {' and '.join(way.place for way in link.invitations)}."
    return ""
