"""Wins, records, and the shots lost over time."""

from datetime import date

from textual import work
from textual.app import ComposeResult
from textual.geometry import Region, clamp
from textual.worker import get_current_worker

from ...engine import BattleshipError
from ...saves.puzzles import Puzzles, puzzle_standings
from ...saves.stats import daily_streak, standings
from ...text.puzzle_tables import puzzle_stats_row
from ...text.tables import STATS_HEADINGS, stats_row
from ...text.wording import counted
from ..widgets.buttons import Button
from ..widgets.plot import Plot
from .page import Context, place
from .table_page import TablePage

_PLOTTED_GAMES = 60
_TALLEST_PLOT = 18


class StatsScreen(TablePage):
    """A table of standings, over a plot of the selected one."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, STATS_HEADINGS)
        self._plot = Plot()
        self._read()

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self._plot

    def arrange_in(self, body: Region) -> None:
        """The plot takes what a short table leaves, and at least half."""
        lines = clamp(body.height - len(self._rows) - 3, body.height // 2, body.height - 3)
        plot, note = self.place_table(body, lines).split_horizontal(min(lines - 2, _TALLEST_PLOT))
        place(self._plot, plot)
        place(self.note, note)

    def on_mount(self) -> None:
        """Show what is known at once, and again when any missing grades are in."""
        with self.context.store.tolerantly():
            if self.context.store.ungraded(_PLOTTED_GAMES):
                self._grade()

    def redraw(self) -> None:
        self.title_bar.show("Statistics", f"Daily streak: {counted(self._streak, 'day')}")
        self.buttons.show(Button("Back", "back"))
        self.show_rows(self._rows)
        self.on_picker_moved()
        self.tell_notice()

    def on_picker_moved(self) -> None:
        if len(self.standings) <= self.picker.index < len(self._rows):
            self._plot.show("Best and Mean are the times of puzzles solved unaided.")
            self.note.show("A puzzle is aided by a hint or a check.")
            return
        standing = self.standings[self.picker.index] if self.standings else None
        if standing is None or not standing.shots_lost:
            self._plot.show("No shots lost to plot." if standing else self._why_empty)
            self.note.show("Games that were aided or all luck are not plotted." if standing else "")
            return
        lost = standing.shots_lost[-_PLOTTED_GAMES:]
        self._plot.show(
            f"Shots lost to choices in {counted(len(lost), 'game')}, oldest first", lost
        )
        self.note.show(f"Latest: {lost[-1]:.1f} lost. Fewer is better.")

    def _read(self) -> None:
        try:
            history, self._why_empty = self.context.store.history(), "No finished games yet."
            puzzles = puzzle_standings(Puzzles(self.context.store).history())
        except BattleshipError as error:
            history, puzzles, self._why_empty = [], [], str(error)
        self.standings = standings(history)
        self._rows = [*map(stats_row, self.standings), *map(puzzle_stats_row, puzzles)]
        self._streak = daily_streak(history, date.today())

    @work(thread=True)
    def _grade(self) -> None:
        from ...coach.grading import grade_latest  # loads numpy, off the UI thread

        worker = get_current_worker()
        grade_latest(self.context.store, lambda: worker.is_cancelled)
        self.call_later(self._read)
        self.call_later(self.redraw)
