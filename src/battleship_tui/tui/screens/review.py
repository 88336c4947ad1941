"""Going through a finished game, shot by shot."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size, clamp
from textual.worker import get_current_worker

from ...coach.review import Review, Step, steps
from ...engine.modes import MODES
from ...saves.record import Record
from ...text import wording
from ...text.review import tell_review
from ...text.tables import bars
from ..looks import Looks
from ..widgets.board import Board
from ..widgets.buttons import Button
from ..widgets.text import Panel
from .page import Page

_LINES_OF_TEXT = 13
_GRADE_COLOURS = (("best", "$success"), ("good", "$success"), ("inaccuracy", "$warning"))


class ReviewScreen(Page):
    """The odds as they stood before each shot, beside its grade and a summary of the game."""

    BINDINGS = [
        Binding("left", "step(-1)", "Step", key_display="←→", tooltip="Previous or next shot"),
        Binding("right,space", "step(1)", show=False),
        Binding("down", "app.focus_next", show=False),
        Binding("w", "worst", "Worst", tooltip="The worst shots, in turn"),
        Binding("home", "step(-9999)", show=False, tooltip="First shot"),
        Binding("end", "step(9999)", show=False, tooltip="Last shot"),
    ]

    def __init__(self, record: Record) -> None:
        super().__init__()
        self.record, self.seat, self.index = record, 0, 0
        self.review: Review | None = None
        self._mode = MODES[record.mode]
        self._board = Board(record.game.rules.size, numbered=self._mode.ruled, playable=False)
        self._panel = Panel()
        self._plot_height = 1
        self._panel.can_focus = True  # so that left and right step, until the keys go down

    def compose_body(self) -> ComposeResult:
        """The board beside the verdicts."""
        yield self._board
        yield self._panel

    def arrange_in(self, room: Size) -> None:
        """The board takes what the panel leaves."""
        self._board.fit(self._panel.fit(room))
        self._plot_height = clamp((room.height - _LINES_OF_TEXT) // 2, 1, 7)
        self._redraw()

    def begin(self) -> None:
        """Start weighing the shots."""
        whose = wording.player_name(self.record, self.seat)
        self.title_bar.show(f"Review · {wording.title(self.record)}", whose if self.seat else "")
        self.buttons.show(
            Button("Previous", "step(-1)"),
            Button("Next", "step(1)"),
            Button("Worst", "worst"),
            *[Button("Other side", "other_side")] * self.record.game.rules.duel,
            Button("Back", "back"),
        )
        self.review, self.index = None, 0
        self._weigh(self.seat)

    def action_step(self, step: int) -> None:
        """Go to another shot."""
        if self.review and self.review.steps:
            self.index = clamp(self.index + step, 0, len(self.review.steps) - 1)
            self._redraw()

    def action_worst(self) -> None:
        """Go to the worst shot, or from one of the worst to the next."""
        if worst := self.review and self.review.worst:
            following = worst.index(self.index) + 1 if self.index in worst else 0
            self.action_step(worst[following % len(worst)] - self.index)
        elif self.review:
            self.notify("No shot was worse than good.", timeout=2)

    def action_other_side(self) -> None:
        """Review the other player's shots."""
        self.seat = 1 - self.seat
        self.begin()

    @work(thread=True, exclusive=True)
    def _weigh(self, seat: int) -> None:
        worker, weighed = get_current_worker(), []
        for step in steps(self.record.game, seat):
            weighed.append(step)
            if worker.is_cancelled:
                return
            self.call_later(self._show_progress, seat, len(weighed))
        self.call_later(self._finish, seat, Review(tuple(weighed)))

    def _show_progress(self, seat: int, done: int) -> None:
        total = self.record.game.tries[seat]
        bar = ("#" * (self._panel.columns * done // total)).ljust(self._panel.columns, "-")
        self._panel.show(f"Weighing shot {done} of {total}...", Content.styled(bar, "$accent"))

    def _finish(self, seat: int, review: Review) -> None:
        if seat == self.seat:
            self.review = review
            self._redraw()

    def _redraw(self) -> None:
        review = self.review
        if review is None:
            return
        summary = "\n".join(tell_review(review))
        if not review.steps:
            self._panel.show(summary)
            return
        step, looks = review.steps[self.index], Looks()
        looks.add_ocean(step.chart, wrecks=not self._mode.ruled)
        looks.add_heat(step.chart, step.odds)
        looks.star([] if step.was_a_toss_up else [step.best])
        looks[step.shot.cell] = looks[step.shot.cell]._replace(cursor=True)
        self._board.point_at(step.shot.cell)
        self._board.show(looks)
        self._panel.show(self._verdict(step, review), summary, self._plots(review))

    def _verdict(self, step: Step, review: Review) -> Content:
        grade = review.grades[self.index] or ""
        colour = dict(_GRADE_COLOURS).get(grade, "$error")
        fired, best = (
            wording.tell_chance(step.odds, c, self._mode) for c in (step.shot.cell, step.best)
        )
        return Content.assemble(
            (f"Shot {self.index + 1} of {len(review.steps)}  ", "bold"),
            (f" {grade} " * bool(grade), f"bold reverse {colour}"),
            f"\nFired {fired}: {step.shot.answer}",
            f"\nBest* {best}" * (not step.was_a_toss_up),
        )

    def _plots(self, review: Review) -> Content:
        """Skill and luck over the game, squeezed to the panel, with a pointer at this shot."""
        count, luck = len(review.steps), review.luck_so_far
        width = min(self._panel.columns, 6 * count)
        # The shots that each column stands for; where there are several, it shows the worst.
        starts = [column * count // width for column in range(width)]
        spans = [range(a, max(a + 1, b)) for a, b in zip(starts, [*starts[1:], count], strict=True)]
        low, high = min(0, *luck), max(0, *luck)
        plots = {
            "Share of the best odds": (
                [min(review.steps[n].share for n in span) for span in spans],
                "$success",
            ),
            f"Luck, {low:+.1f} to {high:+.1f}": (
                [(luck[span[-1]] - low) / (high - low or 1) for span in spans],
                "$warning",
            ),
        }
        lines = []
        for title, (shares, colour) in list(plots.items())[review.skill is None :]:
            lines.append(Content.styled(title, "$secondary"))
            lines += [
                Content.styled(row, colour)
                for row in bars(shares, self._plot_height, ascii_only=self.app.ascii_only)
            ]
        pointer = next(column for column, span in enumerate(spans) if self.index in span)
        return Content("\n").join([*lines, Content(" " * pointer + "^")])
