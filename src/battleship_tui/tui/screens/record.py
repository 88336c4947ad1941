"""Record: the player's rank, one trend, what to practise, and the rest in a few lines."""

from collections.abc import Mapping, Sequence
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ...coach.backlog import ungraded_games
from ...coach.phase import Phase
from ...coach.rank import Trend
from ...saves.days import Days
from ...saves.history import history
from ...saves.stats import standings
from ...text import rank
from ...text.overview import labelled, overview, tell_totals
from ...voyage.stars import kept_stars
from ..widgets.text import Text, Words
from ..widgets.trend import TrendPlot
from .history import FiguresScreen, HistoryScreen
from .page import Context, State
from .stored_page import StoredPage


class RecordScreen(StoredPage):
    """How well the player plays, whether that is improving, and what to do next."""

    BINDINGS = [
        Binding("p", "practise", "Practise", tooltip="Practise what wastes more of your shots"),
        Binding("h", "history", "History", tooltip="Every game and puzzle, to open again"),
        Binding("a", "figures", "All figures", tooltip="Wins and bests in every kind of game"),
    ]

    trend = State(Trend())
    totals = State("")
    lines: State[Mapping[str, str]] = State({})
    left_to_grade = State(0)
    has_games = State(False)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rank, self._plot = Text(classes="auto gap"), TrendPlot(pixels=context.pixels)
        self._caption, self._waste = Text(classes="line muted auto gap"), Text(classes="auto gap")
        self._rest = Text(classes="auto")

    @property
    def in_brief(self) -> Sequence[str]:
        """How the rank is earned."""
        return rank.HOW_IT_WORKS

    @property
    def captions(self) -> Mapping[str, str]:
        """Practice is named after its phase."""
        phase = self.trend.to_practise
        return {"practise": f"Practise {phase.name.lower()}"} if phase else {}

    def compose_body(self) -> ComposeResult:
        yield from (self._rank, self._plot, self._caption, self._waste, self._rest)

    def draw(self) -> None:
        trend = self.trend
        self.primary = "practise" if trend.to_practise else "history" if self.has_games else "back"
        grading = f"Grading: {self.left_to_grade} to go"
        self.title_bar.show("Record", grading if self.left_to_grade else self.totals)
        name = (f"{rank.rank_name(trend)}  ", "bold $accent")
        self._rank.show(Content.assemble(name, rank.tell_form(trend)), rank.tell_aim(trend))
        self._plot.strengths = tuple(trend.strengths)
        self._caption.show(rank.tell_plot(trend))
        self._waste.show(*(self._waste_line(phase) for phase in trend.waste))
        self._rest.show(
            *(partial(_labelled, label, line, "") for label, line in self.lines.items())
        )

    def _waste_line(self, phase: Phase) -> Words:
        """What one phase wastes. The one to practise stands out."""
        style = "$accent" if phase is self.trend.to_practise else ""
        return partial(
            _labelled, phase.name.capitalize(), rank.tell_waste(self.trend, phase), style
        )

    def offers(self, action: str) -> bool:
        return {
            "practise": self.trend.to_practise is not None,
            "history": self.has_games,
            "figures": self.has_games,
        }.get(action, True)

    def read(self) -> None:
        store, table = self.store, []
        with store.tolerantly():
            entries = history(store)
            table, self.has_games = standings(entries), bool(entries)
        self.lines = overview(table, kept_stars(store), Days.of(store), self.today)
        self.totals, self.trend = tell_totals(table), Trend.of(store)
        self._grade_the_rest()

    @work(exclusive=True)
    async def _grade_the_rest(self) -> None:
        """Grade the games that lack a grade, and then show the trend with them."""
        if games := ungraded_games(self.store):
            for done, game in enumerate(games):
                self.left_to_grade = len(games) - done
                await self.in_background(self._grade, game.id)
            self.left_to_grade, self.trend = 0, Trend.of(self.store)

    def _grade(self, game_id: int) -> None:
        """Grade one game. It is for a background thread."""
        from ...coach.grading import grade  # loads numpy, off the UI thread

        grade(self.store, game_id)

    def action_practise(self) -> None:
        from .practice import PracticeScreen  # loads numpy

        self.go(PracticeScreen, phase=self.trend.to_practise)

    def action_history(self) -> None:
        self.go(HistoryScreen)

    def action_figures(self) -> None:
        self.go(FiguresScreen)


def _labelled(label: str, text: str, style: str, width: int) -> Content:
    """Some text after its label, in line with the others."""
    line = Content.styled(labelled(label, text, width), style)
    return line.stylize("bold $foreground", 0, len(label))
