"""The pages that have boards. The stylesheet lays them out, and each board fits its room."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.geometry import Size

from ..board.widget import Board
from ..widgets.room import room_for
from ..widgets.text import Panel, Text
from .page import Page


class Headed(Container):
    """A board under a line of text, and over any others. They are as wide as the board."""

    def __init__(self, heading: Text, board: Board, *under: Text) -> None:
        super().__init__(heading.add_class("heading"), board, *under)
        self._board = board

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self._board.extent_in(room_for(self, container, viewport) - (0, 1)).width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._board.extent_in(room_for(self, container, viewport) - (0, 1)).height + 1


class BoardPage(Page):
    """A board, as large as fits, beside a panel.

    A subclass sets `board` and `panel` in its constructor. If the panel is to hold more than text,
    it gives `compose_panel`.
    """

    board: Board
    panel: Panel

    def compose_body(self) -> ComposeResult:
        self.add_class("board-page")
        yield from self.compose_board()
        yield Vertical(*self.compose_panel(), id="panel")

    def compose_board(self) -> ComposeResult:
        """Yield the board, which may be `Headed`."""
        yield self.board

    def compose_panel(self) -> ComposeResult:
        """Yield the widgets beside the board, from the top."""
        yield self.panel


class TwoBoardPage(BoardPage):
    """A large board, and beside it a second one with a `corner` to its right and the panel below.

    A subclass sets `boards`, their `headings`, `corner`, `foot` and `panel`. In a terminal that is
    wide but not tall, the panel is under the corner. In a narrow one, `foot` has the lines that are
    left under the first board. With only one board, this is a plain `BoardPage`.
    """

    boards: Sequence[Board]
    headings: Sequence[Text]
    corner: Text
    foot: Text

    def compose_body(self) -> ComposeResult:
        if len(self.boards) == 1:
            yield from super().compose_body()
            return
        self.add_class("board-page")
        heading, corner = self.headings[1].add_class("heading"), self.corner.add_class("corner")
        panel = Vertical(*self.compose_panel(), id="panel")
        yield Headed(self.headings[0], self.boards[0], self.foot.add_class("foot")).add_class(
            "first"
        )
        yield Container(heading, self.boards[1], corner, panel, id="side")
