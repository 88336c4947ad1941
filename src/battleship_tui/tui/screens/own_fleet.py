"""A well-hidden fleet, for the player to copy onto their own board in a game on paper."""

from textual.binding import Binding

from ...coach.adviser import Adviser
from ...coach.boards import own_fleet
from ...engine import Chart, Fleet
from ...text.adviser import tell_own_fleet
from ...text.roster import roster
from ..board.looks import Looks
from ..board.widget import LETTERS, NUMBERS, Board
from ..widgets.text import Panel
from .board_page import BoardPage
from .page import Context, State
from .status import status


def paper_board(context: Context, adviser: Adviser, *, playable: bool) -> Board:
    """A board that has its letters where the player's own board has them."""
    rows, columns = (NUMBERS, LETTERS) if adviser.letters == "columns" else (LETTERS, NUMBERS)
    return Board(
        adviser.rules.size,
        pixels=context.pixels,
        rows=rows,
        columns=columns,
        playable=playable,
        follows_mouse=False,
    )


class OwnFleetScreen(BoardPage):
    """Shows a fleet under the adviser's rules."""

    BINDINGS = [Binding("f", "another", "Another", tooltip="Hide the fleet another way")]
    REPEATABLE = ("another",)
    AUTO_FOCUS = "ActionBar"

    primary = State("another")
    fleet = State[Fleet]()

    def __init__(self, context: Context, adviser: Adviser) -> None:
        super().__init__(context)
        self.board, self.panel = paper_board(context, adviser, playable=False), Panel()
        self._adviser, self.fleet = adviser, own_fleet(adviser.rules)

    def draw(self) -> None:
        chart = Chart(self._adviser.rules)
        looks = Looks.of(chart, roster(chart, self.fleet))
        self.title_bar.show("Adviser · your fleet")
        self.board.show(looks.transposed() if self._adviser.letters == "columns" else looks)
        self.panel.fill(
            [(0, status("A fleet for your board", "act"))], [(0, tell_own_fleet(self.fleet))]
        )

    def action_another(self) -> None:
        self.fleet = own_fleet(self._adviser.rules)
