"""A reviewed game, shot by shot."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region

from ....coach.questions import Question
from ....coach.review import Step
from ....engine.modes import MODES
from ....text import wording
from ....text.reasons import tell_afloat, tell_reason
from ...board.widget import LETTERS, NUMBERS, Board
from ...widgets.buttons import Button
from ...widgets.picker import Picker
from ...widgets.plot import Plot
from ..page import Context, place
from ..position import PositionPage, position_looks
from ..routes import Retry, ReviewShots
from .grades import badge, graded

_VERDICT_LINES = 8
_PLOT_LINES = 8
_FLEET_LINES = 5
_ROOMY = 34  # lines, from which the panel also has the fleet list and a plot


class ShotsScreen(PositionPage):
    """The odds as they stood before a shot, beside its verdict and a list of all the shots."""

    BINDINGS = [
        Binding("left", "step(-1)", "Step", key_display="←→", tooltip="Previous or next shot"),
        Binding("right", "step(1)", show=False),
        Binding("w", "worst", "Worst", tooltip="The worst shots, in turn"),
        Binding("r,enter", "retry", "Retry", tooltip="Try this shot again"),
        Binding("home", "step(-9999)", show=False, tooltip="First shot"),
        Binding("end", "step(9999)", show=False, tooltip="Last shot"),
    ]

    def __init__(self, context: Context, shots: ReviewShots) -> None:
        rules, self._mode = shots.record.game.rules, MODES[shots.record.mode]
        board = Board(rules.size, rows=NUMBERS if self._mode.ruled else LETTERS, playable=False)
        super().__init__(context, rules, board)
        self.record, self.seat, self.review = shots.record, shots.seat, shots.review
        self.shots, self._plot = Picker(), Plot("$warning")
        self.shots.lines = [self._line(index) for index in range(len(self.review.steps))]
        self.shots.index = shots.first

    @property
    def step(self) -> Step:
        return self.review.steps[self.shots.index]

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield from (self.shots, self._plot)

    def arrange_in(self, body: Region) -> None:
        super().arrange_in(body)
        roomy = self.room.height >= _ROOMY
        verdict, rest = self.room.split_horizontal(_VERDICT_LINES + (_FLEET_LINES if roomy else 0))
        shots, plot = rest.split_horizontal(rest.height - (_PLOT_LINES if roomy else 0))
        place(self.panel, verdict)
        place(self.shots, shots.shrink((0, 0, 1, 0)))
        place(self._plot, plot)

    def redraw(self) -> None:
        step, index, review = self.step, self.shots.index, self.review
        looks = position_looks(step.chart, step.odds)
        looks.change([step.shot.cell], cursor=True)
        self.board.point_at(step.shot.cell)
        self.board.show(looks)
        note = f"Shot {index + 1} of {len(review.steps)}"
        self.title_bar.show(f"Review · {wording.title(self.record)}", note)

        grade = review.grades[index]
        fired, best = (
            wording.tell_chance(step.odds, c, self._mode) for c in (step.shot.cell, step.best)
        )
        cost = f"  {step.cost:.2f} of a shot lost" if step.cost >= 0.005 else ""
        roomy = self.room.height >= _ROOMY
        self.panel.show(
            badge(grade) + cost,
            f"Fired {fired}: {step.shot.answer}",
            "" if step.was_a_toss_up else f"Best  {best}",
            Content.styled(tell_reason(step.reason, self._mode, own=self.seat == 0), "bold")
            if step.reason
            else "",
            Content("\n") + self.ships_afloat(step.chart, _FLEET_LINES)
            if roomy
            else Content.styled(tell_afloat(step.chart, named=True), "$secondary"),
        )
        self._plot.show("Shots lost to choices, so far", review.lost_so_far, index)
        self.buttons.show(
            Button("Previous", "step(-1)", repeatable=True),
            Button("Next", "step(1)", repeatable=True),
            Button("Worst", "worst", repeatable=True),
            Button("Retry", "retry"),
            Button("Summary", "back"),
        )

    def on_picker_moved(self) -> None:
        self.redraw()

    def on_plot_clicked(self, message: Plot.Clicked) -> None:
        self.shots.select(message.index)

    def action_step(self, step: int) -> None:
        self.shots.select(self.shots.index + step)

    def action_worst(self) -> None:
        """Go to the worst shot, or from one of the worst to the next."""
        worst, index = self.review.worst, self.shots.index
        if not worst:
            self.notify("No shot was worse than good.", timeout=2)
            return
        following = worst.index(index) + 1 if index in worst else 0
        self.shots.select(worst[following % len(worst)])

    def action_retry(self) -> None:
        """Fire into this position again, with the odds hidden."""
        self.go(Retry(Question.retry(self.step)))

    def _line(self, index: int) -> Content:
        step, grade = self.review.steps[index], self.review.grades[index]
        cell = wording.cell_name(step.shot.cell, self._mode)
        return Content(f"{index + 1:>2} {cell:<3} {step.shot.answer:<4} ") + graded(
            grade or "", grade
        )
