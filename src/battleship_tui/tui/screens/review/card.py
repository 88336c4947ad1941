"""One shot of a review, as a small board over its reason."""

from textual.containers import Container
from textual.content import Content

from ....coach.reasons import Reason
from ....engine.modes import MODES
from ....saves.record import Record
from ....text.reasons import tell_reason
from ...board.widget import Board, row_labels
from ...widgets.text import SELECTED, Text
from ..board_page import Headed
from ..position import position_looks


class Card(Container):
    """The board as it stood before a poor shot, with that shot and a better one marked."""

    def __init__(self, record: Record, *, pixels: bool) -> None:
        self._record, self._mode = record, MODES[record.mode]
        self._heading, self._reason = Text(), Text()
        size, rows = record.game.rules.size, row_labels(self._mode)
        self.board = Board(size, pixels=pixels, miniature=True, rows=rows, playable=False)
        super().__init__(Headed(self._heading, self.board), self._reason)

    def show_shot(self, index: int, reason: Reason, *, lit: bool) -> None:
        """Show the shot with this index. `lit` says that Enter would open it."""
        looks = position_looks(reason.chart)
        looks.change([reason.best.cell], mark="better")
        looks.change([reason.fired.cell], mark="poor")
        self.board.point_at(reason.fired.cell)
        self.board.show(looks)
        self._heading.show(Content.styled(f" Shot {index + 1} ", SELECTED if lit else "bold"))
        self._reason.show(tell_reason(reason, self._mode))

    def show_end(self, seat: int) -> None:
        """Show the ocean as a seat left it, for a game with no shot to learn from."""
        self.board.show(position_looks(self._record.game.charts[seat]))
        self._heading.show(Content.styled(" At the end", "bold"))
        self._reason.show()
