"""What the coach's screens share: one position on a board, beside a panel."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size

from ...engine import Chart, Rules
from ...judge import Judgement
from ...text.roster import roster
from ..board.looks import Looks
from ..board.widget import Board
from ..widgets.text import Text
from .fleet_list import fleet_list
from .layout import place_board, spread
from .page import Context, Page, place


def position_looks(chart: Chart, judgement: Judgement | None = None) -> Looks:
    """How a chart looks. Given its judgement, it has a heat map and a star on the best cells."""
    looks = Looks.of(chart, roster(chart))
    if judgement:
        looks.add_heat({cell: judgement.odds[cell] for cell in chart.targets})
        if len(judgement.best) < len(chart.targets) and judgement.odds.best:
            looks.change(judgement.best, mark="best")
    return looks


def ships_afloat(chart: Chart, lines: int) -> Callable[[int], Content]:
    """The fleet list of a position, in this many lines, and any sinkings that it lacks."""
    vessels = roster(chart)
    unlisted = len(chart.sinkings) - len([vessel for vessel in vessels if vessel.sunk])
    also = f"\nAlso sunk: {unlisted}, of unknown length." if unlisted else ""
    return lambda width: fleet_list(vessels, Size(width, lines)) + also


class PositionPage(Page):
    """A board beside a panel, which a subclass fills in. The board's size follows `rules`."""

    def __init__(self, context: Context, rules: Rules, board: Board) -> None:
        super().__init__(context)
        self.rules, self.board = rules, board
        self.panel, self.room = Text(), Region()

    @property
    def rules_in_force(self) -> Rules:
        return self.rules

    def compose_body(self) -> ComposeResult:
        yield from (self.board, self.panel)

    def arrange_in(self, body: Region) -> None:
        view, board, self.room = spread(self.rules.size, body, pixels=self.context.pixels)
        place_board(self.board, view, board)
        place(self.panel, self.room)

    def ships_afloat(self, chart: Chart, lines: int) -> Content:
        """The fleet list of a position, in this many lines, and any sinkings that it lacks."""
        return ships_afloat(chart, lines)(self.room.width)
