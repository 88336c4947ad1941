"""How a game or a puzzle ends when it is a stage: its stars, the missed goal, Again and Next."""

from textual import work
from textual.binding import Binding

from ....text.voyage import tell_try
from ....voyage.sailing import stage_of
from ....voyage.stages import FOLLOWING
from ....voyage.stars import collect_stars
from ...widgets.buttons import Button
from ..battle.result import ResultScreen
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
            collect_stars(self.context.store)
            self.call_later(self.redraw)


class StagePuzzle(PuzzleScreen):
    """A puzzle that, if it is a stage, tells its stars once it is solved."""

    def redraw(self) -> None:
        was_open = self.board.can_focus
        super().redraw()
        if was_open and self.session.attempt.solved and (stage := stage_of(self.session)):
            collect_stars(self.context.store)
            choices = {
                "Again": lambda: self.go(Voyage(stage, sail=True)),
                "Next": lambda: self.go(Voyage(FOLLOWING[stage])),
            }
            self.app.push_screen(Dialog("\n".join(tell_try(stage, self.session)), "Close", choices))
