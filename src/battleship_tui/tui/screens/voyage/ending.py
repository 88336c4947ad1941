"""How a game or a puzzle ends when it is a stage: its stars, the missed goal, Again and Next."""

from functools import cached_property

from textual import work
from textual.binding import Binding

from ....text.puzzle import tell_progress
from ....text.voyage import stage_title, tell_try
from ....voyage.sailing import stage_of
from ....voyage.stages import FOLLOWING, Stage
from ....voyage.stars import collect_stars
from ...widgets.buttons import Button
from ..battle.result import ResultScreen
from ..battle.summary import is_victory
from ..dialogs import Dialog
from ..puzzle.screen import PuzzleScreen
from ..routes import Voyage


class StageResult(ResultScreen):
    BINDINGS = [Binding("n", "next", "Next", tooltip="On to the next stage")]

    def own_buttons(self) -> list[Button]:
        others = [b for b in super().own_buttons() if b.action in ("review", "dossier", "menu")]
        return [Button("Again", "again"), Button("Next", "next"), *others]

    def action_again(self) -> None:
        self.go(Voyage(self.voyage_stage, sail=True))

    def action_next(self) -> None:
        self.go(Voyage(self.voyage_stage and FOLLOWING.get(self.voyage_stage)))

    @work(thread=True)
    def _assess(self) -> None:
        if self.voyage_stage:
            self._summary.stars = tell_try(self.voyage_stage, self.session)
            if collect_stars(self.context.store)[self.voyage_stage] and is_victory(self.now):
                self.call_later(self._offer_next)
            self.call_later(self.redraw)

    def _offer_next(self) -> None:
        if not self.buttons.index:  # or else the player has chosen already
            self.buttons.select("next")


class StagePuzzle(PuzzleScreen):
    """A puzzle that, if it is a stage, tells its stars once it is solved."""

    @cached_property
    def _stage(self) -> Stage | None:
        return stage_of(self.session)

    def redraw(self) -> None:
        was_open = self.board.can_focus
        super().redraw()
        if not (stage := self._stage):
            return
        attempt = self.session.attempt
        self.title_bar.show(stage_title(stage, aided=attempt.assisted), tell_progress(attempt))
        if was_open and attempt.solved:
            collect_stars(self.context.store)
            choices = {
                "Again": lambda: self.go(Voyage(stage, sail=True)),
                "Next": lambda: self.go(Voyage(FOLLOWING[stage])),
            }
            self.app.push_screen(Dialog("\n".join(tell_try(stage, self.session)), "Close", choices))
