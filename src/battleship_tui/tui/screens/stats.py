"""Wins, records, and skill over time."""

from contextlib import suppress
from datetime import date

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.worker import WorkerCancelled

from ...engine import BattleshipError
from ...saves.stats import Standing, daily_streak, standings
from ...text.tables import STATS_HEADINGS, bars, stats_row
from ...text.wording import counted
from ..widgets.buttons import Button
from ..widgets.picker import Picker
from ..widgets.table import Table
from ..widgets.text import Text
from .page import Page

_AXIS = ("100% ", "     ", "     ", "     ", "  0% ")


class StatsScreen(Page):
    """A table of standings, over a plot of the one in hand."""

    def __init__(self) -> None:
        super().__init__()
        self.standings: list[Standing] = []
        self._plot = Text(classes="plot")
        self._picker = Picker()
        self._table = Table(STATS_HEADINGS, self._picker, self._plot)
        self._why_empty = "No finished games yet."

    def compose_body(self) -> ComposeResult:
        """The table, then the plot."""
        yield self._table

    def arrange_in(self, room: Size) -> None:
        """Fit the table to the width."""
        self._table.fit(room)
        self.on_picker_moved()

    def begin(self) -> None:
        """Show what is known at once, and again when any missing grades are in."""
        self.buttons.show(Button("Back", "back"))
        self._read()

    def on_picker_moved(self) -> None:
        """Plot the skill of the standing in hand."""
        if not self.standings:
            self._plot.show(self._why_empty)
            return
        width = self._table.columns - len(_AXIS[0])
        skill = self.standings[self._picker.index].skill[-width:]
        if not skill:
            self._plot.show("No skill to plot: these games were all luck, aided or not yet graded.")
            return
        wide = [value for value in skill for _ in range(min(3, width // len(skill)))]
        plot = bars(wide, len(_AXIS), ascii_only=self.app.ascii_only)
        self._plot.show(
            f"Skill over {counted(len(skill), 'game')}, oldest first. Latest: {skill[-1]:.0%}.",
            *(
                Content.assemble(tick, (line, "$success"))
                for tick, line in zip(_AXIS, plot, strict=True)
            ),
        )

    def _read(self, grade: bool = True) -> None:
        try:
            history = self.app.store.history()
        except BattleshipError as error:
            history, self._why_empty = [], str(error)
        self.standings = standings(history)
        streak = daily_streak(history, date.today())
        self.title_bar.show("Statistics", f"Daily streak: {counted(streak, 'day')}")
        self._table.show([stats_row(standing) for standing in self.standings])
        self.on_picker_moved()
        if grade and any(entry.finished and not entry.graded for entry in history):
            self._read_when_graded()

    @work
    async def _read_when_graded(self) -> None:
        with suppress(WorkerCancelled):
            await self.app.grade_games().wait()
            self._read(grade=False)
