"""The body of the battle screen: one ocean beside a panel, or two oceans over a report."""

from textual.app import ComposeResult
from textual.containers import Center, Container, Horizontal, Vertical
from textual.geometry import Size

from ...engine import Rules
from ..viewport import Viewport
from .board import Board, SalvoBoard, TargetBoard
from .text import Panel, Text

_REPORT_LINES = 7
_OCEAN_FRAME = Size(4, 2)  # the margins at its sides; its heading and its tally


class Ocean(Vertical):
    """A duellist's board, under a heading and over a tally of the ships."""

    def __init__(self, board: Board) -> None:
        self.heading, self.tally = Text(classes="heading"), Text(classes="heading")
        super().__init__(self.heading, board, self.tally)
        self.board = board

    def fit(self, room: Size) -> None:
        """Size the board, leaving the heading room however small the board is."""
        self.board.fit(room - _OCEAN_FRAME)
        self.styles.width = max(self.board.view.extent.width, min(30, room.width - 4))


class Theatre(Container):
    """`boards[0]` is the one fired at; `boards[1]`, in a duel, holds the player's own fleet."""

    def __init__(self, rules: Rules, *, numbered: bool) -> None:
        super().__init__(classes="duel" if rules.duel else "solo")
        self.boards: list[Board] = [
            (SalvoBoard if rules.salvo else TargetBoard)(rules.size, numbered=numbered),
            Board(rules.size, playable=False),
        ]
        del self.boards[len(rules.seats) :]
        self.oceans = [Ocean(board) for board in self.boards if rules.duel]
        self.report = Text(classes="report") if rules.duel else Panel()
        self.one_at_a_time = False
        self.showing_own = False

    def compose(self) -> ComposeResult:
        """The boards, then the report."""
        if self.oceans:
            yield Horizontal(*self.oceans, classes="oceans")
            yield Center(self.report)
        else:
            yield from (self.boards[0], self.report)

    def fit(self, room: Size) -> None:
        """Size the boards. Where two do not fit side by side, one shows at a time."""
        if isinstance(self.report, Panel):
            self.boards[0].fit(self.report.fit(room))
            return
        half = Size(room.width // 2, room.height - _REPORT_LINES)
        size = self.boards[0].view.size
        self.one_at_a_time = len(Viewport.fit(size, half - _OCEAN_FRAME).columns) < size
        for index, ocean in enumerate(self.oceans):
            ocean.fit(half.with_width(room.width) if self.one_at_a_time else half)
            ocean.display = not self.one_at_a_time or index == self.showing_own
