"""The page on which a player chooses cells, by the cursor or by typing their names."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.binding import Binding
from textual.content import Content

from ...engine import Location, MoveError, NotationError
from ...engine.errors import refusal_of
from ...engine.location import parse_cells
from ..board.widget import NUMBERS
from .board_page import BoardPage
from .page import State
from .status import status_bar

_LONGEST_TYPED = 600  # the largest salvo, with a comma and a space after each cell


class AimingPage(BoardPage):
    """A board whose cells can also be typed, after `/`, or pasted.

    A subclass gives `choose`. It shows `refusal`, and `typing_bar` while `takes_text`.
    """

    BINDINGS = [
        Binding("slash", "type", "Type a cell", show=False, tooltip="Type a cell: row, then column")
    ]

    typed = State[str | None]()
    refusal = State("")  # of the last thing that was tried

    @property
    def takes_text(self) -> bool:
        """Whether a cell is being typed."""
        return self.typed is not None

    def choose(self, cells: Sequence[Location]) -> None:
        """Act on these cells, or raise `BattleshipError` to refuse them."""
        raise NotImplementedError

    def attempt(self, move: Callable[[], object]) -> None:
        """Make a move, or else set `refusal`."""
        self.refusal = refusal_of(move)

    def typing_bar(self, width: int) -> Content:
        """The status line while a cell is being typed. It shows the end of a long text."""
        return status_bar(f"Cell: {(self.typed or '')[-max(1, width - 10) :]}_", "act", width)

    def on_board_moved(self) -> None:
        """A refusal has been read by now."""
        if self.refusal:
            self.refusal = ""

    def action_type(self) -> None:
        self.attempt(partial(self._add, ""))

    def on_paste(self, event: events.Paste) -> None:
        """Pasted text is typed text."""
        if self.offers("type"):
            self.attempt(partial(self._add, event.text))

    def on_key(self, event: events.Key) -> None:
        if self.typed is not None:
            event.stop()
            self.attempt(partial(self._take, event, self.typed))

    def _take(self, key: events.Key, typed: str) -> None:
        """Take one key while a cell is being typed. A refused cell leaves the line open."""
        if key.key == "enter" and typed.strip():
            self.choose(self._read(typed))
        if key.key in ("enter", "escape"):
            self.typed = None
        elif key.key in ("slash", "backspace"):
            self.typed = "" if key.key == "slash" else typed[:-1]
        elif key.character and key.is_printable:
            self._add(key.character)

    def _read(self, typed: str) -> Sequence[Location]:
        """The cells that some text names. A refusal names cells as the board's labels do."""
        size = self.board.view.size
        try:
            return parse_cells(typed, size)
        except NotationError:
            if self.board.row_labels != NUMBERS:
                raise
            raise NotationError(f"Choose a cell from 1,1 to {size},{size}.") from None

    def _add(self, text: str) -> None:
        """Add to what is typed. Too much is refused."""
        typed = (self.typed or "") + "".join(c if c.isprintable() else " " for c in text)
        if len(typed) > _LONGEST_TYPED:
            raise MoveError(f"That is too long: type at most {_LONGEST_TYPED} characters.")
        self.typed = typed
