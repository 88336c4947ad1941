"""The puzzle as a stage of the voyage."""

from functools import cached_property

from textual.binding import Binding

from ....play.puzzle import PuzzleSession
from ....text.puzzle import tell_result
from ....text.voyage import tell_try
from ....voyage.sailing import sail
from ....voyage.scoring import Try, finish_try
from ....voyage.stages import FOLLOWING, Stage
from ..page import Context
from ..puzzle.screen import PuzzleScreen
from .screen import VoyageScreen


class StagePuzzle(PuzzleScreen):
    """A puzzle that is a stage, and so tells its stars beside the solved board."""

    BINDINGS = [Binding("n", "next", "Next", tooltip="On to the next stage")]

    def __init__(self, context: Context, session: PuzzleSession, stage: Stage) -> None:
        super().__init__(context, session)
        self._stage = stage

    @cached_property
    def ending(self) -> list[str]:
        return [*tell_try(self._finished), tell_result(self.session.attempt)]

    @property
    def first_at_the_end(self) -> str:
        return "next" if self._finished.stars else "again"

    def offers(self, action: str) -> bool:
        if action == "next":
            return self.session.attempt.finished and self._finished.stars > 0
        return action != "share" and super().offers(action)

    def action_next(self) -> None:
        self.go(VoyageScreen, FOLLOWING.get(self._stage))

    def action_again(self) -> None:
        self.play(sail(self.store, self._stage))

    @cached_property
    def _finished(self) -> Try:
        """How the try went. Working it out also keeps its stars, so it is done once."""
        return finish_try(self._stage, self.session)
