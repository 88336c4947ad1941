"""A battle between two players at one keyboard."""

from textual import events, work

from ....play.session import Session, Snapshot
from ...board.widget import Board
from ..page import Context, State
from .screen import BattleScreen


class SharedBattle(BattleScreen):
    """Two friends take turns. If the boards differ in size, the ocean in play is on the large one.

    The oceans then change places after a pause, so that each player can see what a shot did.
    """

    seated = State(0)  # the player who has the keys; it follows the game after the pause

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.seated, self._other_cursor = self.now.player, self.board.cursor

    def place_of(self, attacker: int) -> int:
        return attacker if self._are_alike else attacker ^ self.seated

    def draw(self) -> None:
        self._give_keys()
        super().draw()

    def show(self, now: Snapshot) -> None:
        super().show(now)
        if self._are_alike:
            self._hand_over()
        elif now.player != self.seated:
            self._hand_over_soon()

    def on_key(self, event: events.Key) -> None:
        self._hand_over()

    def on_board_clicked(self, click: Board.Clicked) -> None:
        """A click in the pause is on the last player's ocean, so it only ends the pause."""
        if self.now.player != self.seated:
            click.prevent_default()
            self._hand_over()

    @property
    def _are_alike(self) -> bool:
        first, second = self.boards
        return first.view.cell == second.view.cell

    @work(exclusive=True, group="hand over")
    async def _hand_over_soon(self) -> None:
        await self.pause()
        self._hand_over()

    def _hand_over(self) -> None:
        """Give the keys to the player whose turn it is, with the cursor where they left it."""
        if self.seated != self.now.player:
            cursor, self._other_cursor = self._other_cursor, self.board.cursor
            self.seated = self.now.player
            self._give_keys()
            self.board.point_at(cursor)
            if not self._are_alike:
                self.boards[0].settle()

    def _give_keys(self) -> None:
        """Let only the board of the seated player's ocean take keys and clicks."""
        board = self.boards[self.place_of(self.seated)]
        if board is not self.board:
            board.point_at(self.board.cursor)
            self.board.can_focus, board.can_focus, self.board = False, True, board
            self.set_focus(board)
