"""The game screen, for solo, computer, hot-seat and network play alike."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, cast

from textual import events, work
from textual.binding import Binding

from ...engine import BattleshipError, Chart, Location
from ...engine.location import parse_cells
from ...play import launch
from ...play.challenge import Challenge
from ...play.local import LocalSession
from ...play.session import Session
from ...text import wording
from ..widgets.board import Board
from .battle_view import BattleView
from .dialogs import Dialog

if TYPE_CHECKING:
    from ...odds import Odds

BEAT = 0.8  # seconds before the computer replies, so that both shots can be followed
_LONGEST_TYPED = 40


class BattleScreen(BattleView):
    """Passes the player's intent to the session, and moves the game along."""

    BINDINGS = [
        Binding("slash", "type", "Type a cell", key_display="/"),
        Binding("f", "salvo", "Fire", tooltip="Fire the marked salvo"),
        Binding("o", "odds", "Odds", tooltip="Odds on every cell (an aid)"),
        Binding("h", "hint", "Hint", tooltip="Hint (an aid)"),
        Binding("v", "reveal", show=False, tooltip="Reveal the ships (an aid)"),
        Binding("w", "swap", "Swap", tooltip="Swap to the other ocean"),
        Binding("x", "resign", show=False, tooltip="Resign"),
        Binding("p", "again", "Again", tooltip="Play again"),
        Binding("r", "review", "Review", tooltip="Review the game shot by shot"),
        Binding("s", "settings", show=False, tooltip="Settings for a new game"),
        Binding("m", "menu", show=False, tooltip="Menu"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._seen = session.snapshot().game
        self._hurry = asyncio.Event()

    def begin(self) -> None:
        """Draw the game, and take it up wherever it stands."""
        self.redraw()
        self._move_along()

    def redraw(self) -> None:
        """Draw the game. What has happened since the last time is played out first."""
        seen, game = self._seen, self.session.snapshot().game
        self._seen = game
        for turn in (news := game.turns[len(seen.turns) :]):
            self.theatre.boards[turn.seat != self.seat].flash(turn.cells)
            if turn.seat == self.seat:
                self.marked, self.odds = [], None
        if changed := bool(news) or game.outcome != seen.outcome:
            self.message = ""
        super().redraw()
        if changed:
            self._move_along()

    def on_key(self, event: events.Key) -> None:
        """Any key hurries the computer. Typing is handled here, so that no fast key is lost."""
        self._hurry.set()
        if self.typed is not None:
            event.stop()
            self._type(event)
        elif event.character == "/" and self.offers("type"):
            event.stop()
            self.action_type()
        elif event.key == "enter" and self.board.has_focus and self.session.snapshot().bot_to_move:
            event.stop()  # the reply may land before the board hears of this key
            self.app.guard.arm()

    def on_board_moved(self) -> None:
        """The odds under the cursor follow it."""
        if self.heat_on and self.may_fire:
            self.message = ""
            self.redraw_report()

    def on_board_pressed(self, message: Board.Pressed) -> None:
        """Fire, or mark a salvo's target."""
        self._hurry.set()
        self.typed = None
        if self.may_fire:
            self._aim([message.cell])
        elif self.session.snapshot().game.outcome or self.must_hand_over:
            self.buttons.take_focus()

    def action_type(self) -> None:
        """Begin to type a cell."""
        self.typed = ""
        self.redraw_report()

    def action_salvo(self) -> None:
        """Fire at the marked cells."""
        self.app.guard.arm()
        self.set_focus(self.board)
        if self.may_fire:
            self._fire(self.marked)

    def action_odds(self) -> None:
        """Lay the heat map over the enemy's waters, or lift it."""
        self.heat_on = not self.heat_on
        self._advise(aim=False)

    def action_hint(self) -> None:
        """Aim at the best shot."""
        self._advise(aim=True)

    def action_reveal(self) -> None:
        """Show or hide the ships."""
        cast(LocalSession, self.session).reveal()
        self.ships_on = not self.ships_on
        self.redraw()

    def action_swap(self) -> None:
        """Look at the other ocean, where only one fits."""
        self.theatre.showing_own = not self.theatre.showing_own
        self.on_resize()
        self.set_focus(self.buttons if self.theatre.showing_own else self.board)

    async def action_resign(self) -> None:
        """Give up, after asking."""

        async def resign() -> None:
            with suppress(BattleshipError):  # the game may have ended behind the question
                self.session.resign()
            self.redraw()

        await self.app.push_screen(
            Dialog("Resign? It counts as a loss.", "Play on", "Resign", resign)
        )

    async def action_hand_over(self) -> None:
        """Draw the curtain for the other player."""
        await self.app.play(self.session)

    async def action_again(self) -> None:
        """Play the next board. Over the network, that waits until both have asked."""
        try:
            self.session.rematch()
        except BattleshipError as error:
            self.app.warn(str(error))
        if self.ships_on and not self.session.snapshot().rules.duel:
            cast(LocalSession, self.session).reveal()
        if self.session.snapshot().game.outcome:
            self.redraw()
        else:
            await self.app.play(self.session)

    async def action_review(self) -> None:
        """Go through the game shot by shot."""
        from .review import ReviewScreen

        await self.app.push_screen(ReviewScreen(self.session.snapshot().record))

    async def action_share(self) -> None:
        """Copy a spoiler-free result, and show it for terminals that have no clipboard."""
        if challenge := Challenge.of(self.session.snapshot().record):
            text = wording.share_text(self.session.snapshot().record, challenge.code)
            self.app.copy_to_clipboard(text)
            note = "Copied. If your terminal does not allow it, select it with Shift held."
            await self.app.push_screen(Dialog(f"{text}\n\n{note}", "Close"))

    async def action_settings(self) -> None:
        """Set up another game. Going back from there finds this one unchanged."""
        from .settings import SettingsScreen

        await self.app.push_screen(SettingsScreen(self.session.snapshot().mode))

    def _type(self, event: events.Key) -> None:
        text = self.typed or ""
        self.typed = None
        if event.key == "enter":
            self.app.guard.arm()
            try:
                self._aim(parse_cells(text, self.session.snapshot().rules.size))
            except BattleshipError as error:
                self.message = str(error)
        elif event.key != "escape":
            added = event.character or "" if event.is_printable else ""
            self.typed = text[:-1] if event.key == "backspace" else (text + added)[:_LONGEST_TYPED]
        self.redraw_report()

    def _aim(self, cells: Sequence[Location]) -> None:
        game = self.session.snapshot().game
        self.board.point_at(cells[-1])
        if not game.rules.salvo or not self.may_fire:
            self._fire(cells)
            return
        self.message = ""
        try:
            self._mark(cells)
        except BattleshipError as error:
            self.message = str(error)
        self.redraw()
        if len(self.marked) == game.shots_due:
            self.buttons.take_focus()

    def _mark(self, cells: Sequence[Location]) -> None:
        """One cell is marked or unmarked. Several must be a whole salvo, and replace the marks."""
        game, cell = self.session.snapshot().game, cells[0]
        game.check_target(cell)
        if len(cells) > 1:
            game.check_turn(self.seat, cells)
            self.marked = list(cells)
        elif cell in self.marked:
            self.marked.remove(cell)
        elif len(self.marked) < game.shots_due:
            self.marked.append(cell)
        else:
            self.message = "Every shot is marked: fire, or unmark one."

    def _fire(self, cells: Sequence[Location]) -> None:
        try:
            self.session.fire(cells)
        except BattleshipError as error:
            self.message = str(error)
        self.redraw()

    def _move_along(self) -> None:
        """Do whatever the game is waiting for, unless that is the player's shot."""
        session = self.session
        if session.snapshot().game.outcome or self.must_hand_over:
            self.typed = None
            self.app.guard.arm()
            self.buttons.take_focus()
        if session.snapshot().game.outcome:
            self.app.grade_games()
        elif session.snapshot().bot_to_move:
            self._hurry.clear()
            self._reply()
        elif self.heat_on:
            self._advise(aim=False)
        if session.snapshot().record.daily and (
            session.snapshot().game.outcome or not session.snapshot().game.turns
        ):
            self._find_par()

    @work(exclusive=True, group="reply")
    async def _reply(self) -> None:
        thinking = asyncio.ensure_future(
            asyncio.to_thread(cast(LocalSession, self.session).bot_choice)
        )
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), BEAT)
        cells = await thinking
        if self.session.snapshot().bot_to_move and self.app.session is self.session:
            cast(LocalSession, self.session).bot_fire(cells)
            self.redraw()

    def _advise(self, *, aim: bool) -> None:
        if self.may_fire and (aim or self.heat_on):
            cast(LocalSession, self.session).hint()
            self._find_odds(self.session.snapshot().game.chart, aim)
        self.message = "Working out the odds..." if aim and self.may_fire else ""
        self.redraw()

    @work(group="odds")
    async def _find_odds(self, chart: Chart, aim: bool) -> None:
        def work_out() -> "Odds":
            from ...odds import true_odds  # numpy loads here too, off the UI thread

            return true_odds(chart)

        try:
            odds = self.odds or await asyncio.to_thread(work_out)
        except BattleshipError as error:
            self.message = str(error)
        else:
            if not self.may_fire or chart is not self.session.snapshot().game.chart:
                return
            self.odds = odds
            if aim:
                self.set_focus(self.board)
                self.app.guard.release()
                self.board.point_at(odds.best[0])
                self.message = wording.tell_hint(
                    odds, self.session.snapshot().game, self.session.snapshot().mode
                )
        self.redraw()

    @work(exclusive=True, group="par")
    async def _find_par(self) -> None:
        if challenge := Challenge.of(self.session.snapshot().record):
            par = await asyncio.to_thread(challenge.par, self.app.store)
            self.par = wording.tell_daily(par, launch.streak(self.app.store, date.today()))
            self.redraw_report()
