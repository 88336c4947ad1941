"""The battle: it passes the player's intent to the session, and moves the game along."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from ....engine import BattleshipError, Location
from ....engine.location import parse_cells
from ....play.challenge import Challenge
from ....play.local import LocalSession
from ....play.session import Session, Snapshot
from ....saves.record import Record
from ....text import narration, wording
from ....text.hint import PEOPLES_STYLE, tell_hint
from ...board.looks import Looks
from ...board.widget import Board
from ...widgets.buttons import Button
from ..dialogs import Dialog, ask_before_aid
from ..page import Context
from ..session_page import SessionPage
from ..settings.game import SettingsScreen
from .aim import Aids, Aim, judge_turn
from .report import Status, prompt, report
from .scene import Scene, ocean_looks

PAUSE = 0.7  # seconds before the computer replies, so that both shots can be followed

if TYPE_CHECKING:  # it loads numpy
    from ....judge import Judgement


class BattleScreen(SessionPage):
    """A game under way. What the player has chosen so far is in `aim` and `aids`."""

    BINDINGS = [
        Binding("enter", "fire", "Fire", tooltip="Fire at the cell"),
        Binding("enter", "mark", "Mark", tooltip="Mark or unmark a target"),
        Binding("f", "salvo", "Fire", tooltip="Fire the marked salvo"),
        Binding("slash", "type", "Type a cell", key_display="/"),
        Binding("h", "hint", "Hint", tooltip="Hint: the best shot (an aid)"),
        Binding("o", "odds", "Odds", tooltip="Odds on every cell (an aid)"),
        Binding("v", "reveal", show=False, tooltip="Reveal the ships (an aid)"),
        Binding("w", "pan", show=False, tooltip="Pan across your own ocean"),
        Binding("x", "resign", show=False, tooltip="Resign"),
        Binding("s", "settings", show=False, tooltip="Settings for a new game"),
    ]

    BUTTONS: Sequence[Button] = (
        Button("Fire", "salvo"),
        Button("Help", "help"),
        Button("Hint", "hint"),
        Button("Odds", "odds"),
        Button("Reveal", "reveal"),
        Button("Pan", "pan", repeatable=True),
        Button("Resign", "resign"),
        Button("Settings", "settings"),
        Button("Menu", "menu"),
    )

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.scene = Scene(self.now)
        self.aim, self.aids = Aim(), Aids(ships=self.now.revealed)
        self._local = session if isinstance(session, LocalSession) else None
        self._message: Status | None = None
        self._note = ""
        self._hurry = asyncio.Event()
        self._chosen_early: deque[Sequence[Location]] = deque()
        self.board.can_focus = True

    @property
    def board(self) -> Board:
        """The board that the player is firing at."""
        return self.scene.boards[self.now.player]

    @property
    def takes_text(self) -> bool:
        """Whether a cell is being typed."""
        return self.aim.typed is not None

    def compose_body(self) -> ComposeResult:
        yield from self.scene.widgets()

    def arrange_in(self, body: Region) -> None:
        self.scene.arrange_in(body, self.now, pixels=self.context.pixels)

    def on_mount(self) -> None:
        self.call_next(self._move_along)
        if self.occasion.has_par:
            self._find_par()

    def redraw(self) -> None:
        now, revealed = self.now, self.aids.ships
        self.title_bar.show(self.occasion.title, self.progress())
        for attacker, board in enumerate(self.scene.boards):
            looks = ocean_looks(now, attacker, revealed=revealed)
            if board is self.board and now.may_fire:
                self.mark_up(looks)
                looks.change(self.aim.marks, mark="aim")
            board.show(looks)
        self.scene.show_fleets(now, revealed=revealed)
        self._redraw_report()
        self.show_buttons(*self.BUTTONS)

    def progress(self) -> str:
        """What the title bar says of how far the game has got."""
        return narration.progress(self.now)

    def mark_up(self, looks: Looks) -> None:
        """Add whatever is to be pointed out on the ocean that the player fires at."""
        self.aids.lay_over(looks, self.now.game)

    def show(self, now: Snapshot) -> None:
        """Draw what has happened since the last snapshot, and do what it calls for."""
        before = self.now
        self.now, news = now, now.game.turns[len(before.game.turns) :]
        if news:
            self.aim, self._message = Aim(typed=self.aim.typed), None
        if self.link_status and not now.may_fire:  # it says better than a refusal why we wait
            self._message = None
        self.redraw()
        for turn in news:
            self.scene.boards[turn.seat].play(turn.shots)
        if news:
            self._move_along()

    def offers(self, action: str) -> bool:
        now, rules = self.now, self.now.rules
        free_solo = not rules.duel and not self.occasion.is_fixed
        own = self.scene.boards[-1].view
        return {
            "fire": not rules.salvo,
            "mark": rules.salvo,
            "salvo": rules.salvo,
            "hint": now.allows_hints,
            "odds": now.allows_hints,
            "reveal": free_solo,
            "settings": free_solo,
            "pan": rules.duel and not now.hot_seat and not own.is_whole,
        }.get(action, True)

    def on_key(self, event: events.Key) -> None:
        """Any key skips the animation and hurries the computer. Typing takes its keys here."""
        self.scene.settle()
        if event.key != "enter":  # `_choose` must first see that it came during the pause
            self._hurry.set()
        if self.aim.typed is not None:
            event.stop()
            self._attempt(partial(self._type, event, self.aim.typed))

    def on_paste(self, event: events.Paste) -> None:
        """Pasted text is typed text."""

        def paste() -> None:
            self.aim = self.aim.typing(event.text)

        self._attempt(paste)

    def on_board_moved(self) -> None:
        """A refusal has been read by now, and the odds under the cursor follow it."""
        if self._message or self.aids.heat:
            self._message = None
            self._redraw_report()

    def on_board_clicked(self) -> None:
        """A click is Enter on that cell."""
        self.aim = self.aim.done_typing()
        self.action_fire()

    def action_fire(self) -> None:
        self._attempt(partial(self._choose, [self.board.cursor]))

    def action_mark(self) -> None:
        self.action_fire()

    def action_salvo(self) -> None:
        self.set_focus(self.board)
        self._attempt(partial(self.session.fire, self.aim.marks))

    def action_type(self) -> None:
        self.aim, self._message = self.aim.typing(""), None
        self._redraw_report()

    def action_hint(self) -> None:
        self._with_consent(partial(self._advise, point=True))

    def action_odds(self) -> None:
        """Lay the heat map over the enemy's waters, or lift it."""

        def switch() -> None:
            self.aids = replace(self.aids, heat=not self.aids.heat, judgement=None)
            self._advise(point=False)

        self._with_consent(switch)

    def action_reveal(self) -> None:
        if self._local:
            self.aids = replace(self.aids, ships=not self.aids.ships)
            self._attempt(self._local.reveal)

    def action_pan(self) -> None:
        """Look at the next part of an own ocean that does not fit."""
        own = self.scene.boards[-1]
        own.look_through(own.view.panned())

    def action_resign(self) -> None:
        resign = {"Resign": partial(self._attempt, self.session.resign)}
        name = wording.player_name(self.now.record, self.now.player)
        question = f"{name}, resign?" if self.now.hot_seat else "Resign?"
        self.app.push_screen(Dialog(f"{question} It counts as a loss.", "Play on", resign))

    def action_settings(self) -> None:
        """Set up another game. Going back from there finds this one unchanged."""
        self.go(SettingsScreen, self.now.mode.name)

    def _attempt(self, move: Callable[[], object]) -> None:
        """Make a move, and show its result or the reason why it was refused."""
        self._message = None
        try:
            move()
        except BattleshipError as error:
            self._message = (str(error), "refusal")
        self.catch_up()

    def _type(self, key: events.Key, typed: str) -> None:
        """Take one key while a cell is being typed."""
        if key.key == "enter" and typed.strip():
            self._choose(parse_cells(typed, self.now.rules.size))  # a refusal leaves the line open
        if key.key in ("enter", "escape"):
            self.aim = self.aim.done_typing()
        elif key.key == "slash":
            self.aim = self.aim.done_typing().typing("")
        elif key.key == "backspace":
            self.aim = self.aim.erased()
        elif key.character and key.is_printable:
            self.aim = self.aim.typing(key.character)

    def _choose(self, cells: Sequence[Location]) -> None:
        """Fire at these cells, or mark them. In the computer's pause, do so after its reply."""
        now = self.now
        self.board.point_at(cells[-1])
        if now.bot_to_move:
            self._hurry.set()
            if cells[0] in now.game.charts[now.player].targets:
                self._chosen_early.append(cells)
        elif now.rules.salvo and now.may_fire:
            self.aim = self.aim.marking(cells, now.game)
            ready = len(self.aim.marks) == now.game.shots_due
            self.set_focus(self.buttons if ready else self.board)
        else:
            self.session.fire(cells)

    def _move_along(self) -> None:
        """Do whatever the game is waiting for, unless that is the player's choice."""
        if not self.board.can_focus:  # it is the turn of the other player at this keyboard
            for board in self.scene.boards:
                board.can_focus = board is self.board
            self.set_focus(self.board)
        if self.now.bot_to_move:
            self._hurry.clear()
            self._reply()
            return
        while self._chosen_early and self.now.may_fire and self.session.snapshot().may_fire:
            self._attempt(partial(self._choose, self._chosen_early.popleft()))
        if self.aids.heat:
            self._advise(point=False)

    @work(exclusive=True, group="reply")
    async def _reply(self) -> None:
        """Make the computer's move, after a pause that any key cuts short."""
        if self._local:
            thinking = asyncio.ensure_future(self.in_background(self._local.bot_choice))
            with suppress(TimeoutError):
                async with asyncio.timeout(0 if self._chosen_early else PAUSE):
                    await self._hurry.wait()
            cells = await thinking
            if self._local.snapshot().bot_to_move:
                self._attempt(partial(self._local.bot_fire, cells))

    def _with_consent(self, use_aid: Callable[[], None]) -> None:
        """Use an aid. The first one asks, if it would spoil the daily board or a stage's stars."""
        if (cost := self.occasion.aid_cost) and not self.now.game.assisted:
            ask_before_aid(self.app, cost, use_aid)
        else:
            use_aid()

    def _advise(self, *, point: bool) -> None:
        """Start to work the odds out, if they are wanted. With `point`, show the best shot too."""
        if self._local and self._local.snapshot().may_fire and (point or self.aids.heat):
            self._local.hint()
            self._find_odds(self._local.record, point=point)
        self.catch_up()

    @work(exclusive=True, group="odds")
    async def _find_odds(self, record: Record, *, point: bool) -> None:
        """Judge the position in the background, and show its odds."""
        try:
            judgement = await self.in_background(judge_turn, record)
        except BattleshipError as error:
            self._message = (str(error), "refusal")
        else:
            if judgement.hider == "people" and self.aids.game is None:
                self.notify(PEOPLES_STYLE, timeout=6)
            self.aids = replace(self.aids, game=record.game, judgement=judgement)
            if point and self.now.may_fire and self.aids.judgement_of(self.now.game):
                self._point_out(judgement)
        self.redraw()

    def _point_out(self, judgement: "Judgement") -> None:
        """Move the cursor to the best shot, or mark the best salvo, and name it."""
        shots = self.now.game.shots_due
        self.set_focus(self.board)
        self.board.point_at(judgement.best[0])
        if self.now.rules.salvo:
            self.aim = Aim(tuple(judgement.advice(shots)))
            self.set_focus(self.buttons)
        self._message = (tell_hint(judgement, shots, self.now.mode), "act")

    @work
    async def _find_par(self) -> None:
        """Work the daily board's par out in the background, and show it."""
        if board := Challenge.of(self.now.record):
            self._note = wording.tell_par(await self.in_background(board.par, self.store))
            self._redraw_report()

    def _redraw_report(self) -> None:
        """Bring the status line and the log up to date."""
        room = self.scene.plan.report.size
        status = prompt(self.now, self.aim, self.aids, self.board.cursor, room)
        refusal = ""
        if self._message and self.takes_text:
            refusal, _ = self._message
        elif self._message:
            status = self._message
        self.show_report(status, refusal)

    def show_report(self, status: Status, refusal: str) -> None:
        """Show the status line, and the log or else why the cell being typed was refused."""
        room = self.scene.plan.report.size
        self.scene.report.show(*report(self.now, status, self._note, room, refusal))
