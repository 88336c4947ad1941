"""The wait while a puzzle is made."""

from collections.abc import Callable
from itertools import count

from textual import work

from ....engine import BattleshipError
from ....play.puzzle import PuzzleSession
from ....text.puzzle import MAKING
from ...widgets.text import Text
from ..dialogs import Dialog
from ..page import Context


class MakingDialog(Dialog):
    """Gives way to the puzzle when it is ready, or says why there is none."""

    def __init__(self, context: Context, make: Callable[[], PuzzleSession]) -> None:
        super().__init__(MAKING, "Back")
        self._page_context, self._make = context, make

    @work
    async def on_mount(self) -> None:
        seconds = count(1)
        clock = self.set_interval(1, lambda: self._say(f"{MAKING} {next(seconds)} s"))
        try:
            self.play(await self._page_context.background.run(self._make))
        except BattleshipError as error:
            clock.stop()
            self._say(str(error))

    def _say(self, words: str) -> None:
        self.query_one(Text).show(words)
