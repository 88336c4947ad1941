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
from textual.content import Content

from ....engine import BattleshipError, Location
from ....play.challenge import Challenge
from ....play.local import LocalSession
from ....play.session import Session, Snapshot
from ....saves.record import Record
from ....text import narration, voices, wording
from ....text.hint import PEOPLES_STYLE, tell_hint
from ...board.looks import Looks
from ...board.widget import Board, row_labels
from ...widgets.text import Panel, Text, Words
from ..aiming import AimingPage
from ..board_page import TwoBoardPage
from ..dialogs import Dialog, ask_before_aid
from ..page import Context, State
from ..portraits import speech
from ..session_page import SessionPage
from ..settings.game import SettingsScreen
from ..status import status
from . import report
from .aim import Aids, judge_turn, marking
from .scene import heading, ocean_looks

PAUSE = 0.7  # seconds between two players' turns, so that both shots can be followed
_LINES_OF_SPEECH = 4  # the opponent's name, and the longest remark

if TYPE_CHECKING:  # it loads numpy
    from ....judge import Judgement


class BattleScreen(AimingPage, SessionPage, TwoBoardPage):
    """A game under way. What the player has chosen so far is in `marks` and `aids`."""

    BINDINGS = [
        Binding("enter", "fire", tooltip="Fire at the cell"),
        Binding("enter", "mark", tooltip="Mark or unmark a target"),
        Binding("f", "salvo", "Fire", tooltip="Fire the marked salvo"),
        Binding("h", "hint", "Hint", tooltip="Show the best shot (an aid)"),
        Binding("o", "odds", "Odds", tooltip="Odds on every cell (an aid)"),
        Binding("v", "reveal", "Reveal", tooltip="Reveal the ships (an aid)"),
        Binding("w", "pan", "Pan", tooltip="Pan across the other ocean"),
        Binding("s", "settings", "Settings", show=False, tooltip="Settings for a new game"),
        Binding("x", "resign", "Resign", show=False, tooltip="Resign, and take the loss"),
    ]
    REPEATABLE = ("pan",)

    primary = State("salvo")
    marks = State[tuple[Location, ...]](())  # of a salvo
    aids = State(Aids())
    _hint = State("")
    _par = State("")

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        now = self.now
        board = partial(Board, now.rules.size, pixels=context.pixels, rows=row_labels(now.mode))
        self.board = board()  # the one that the player is firing at
        self.boards = [self.board]
        if now.rules.duel:
            self.boards.append(board(miniature=True, playable=False))
        self.headings, self.corner, self.foot = [Text() for _ in self.boards], Text(), Text()
        self._brief, self.panel = Text(classes="gap-if-tall"), Panel()
        self.aids = Aids(ships=now.revealed)
        self._local = session if isinstance(session, LocalSession) else None
        self._hurry = asyncio.Event()
        self._chosen_early: deque[Sequence[Location]] = deque()

    def place_of(self, attacker: int) -> int:
        """Which of the boards shows the ocean that a seat fires at."""
        return attacker

    def compose_panel(self) -> ComposeResult:
        yield from (self._brief, self.panel)

    def on_mount(self) -> None:
        self.call_next(self._move_along)
        if self.occasion.has_par:
            self._find_par()

    def draw(self) -> None:
        now = self.now
        self.title_bar.show(self.occasion.title, self.progress())
        for attacker in now.rules.seats:
            looks = ocean_looks(now, attacker, revealed=self.aids.ships)
            if attacker == now.player and now.may_fire:
                self.mark_up(looks)
                looks.change(self.marks, mark="aim")
            self.boards[self.place_of(attacker)].show(looks)
            if now.rules.duel:
                self.headings[self.place_of(attacker)].show(partial(heading, now, attacker))
        if now.rules.duel and not now.hot_seat:
            self._draw_opponent()
        self.draw_panel()

    def _draw_opponent(self) -> None:
        """Show the opponent under the first board if there is room, or else in the corner."""
        record, pixels = self.now.record, self.context.pixels
        is_below = self.foot.size.height >= _LINES_OF_SPEECH
        self.foot.show(speech(record, voices.remark(record), pixels=pixels) if is_below else "")
        self.corner.show(*([] if is_below else report.opponent(self.now, pixels=pixels)))

    def draw_panel(self) -> None:
        """Show the status line, and the log under it."""
        self.draw_status()
        now = self.now
        self.panel.fill(
            [(0, self.typing_refusal())], report.log(now), [(1, report.how_to_fire(now))]
        )

    def draw_status(self) -> None:
        """Show the status line. In a solo game, the goal and the fleet come before it."""
        now, about = self.now, list[Words]()
        if not now.rules.duel:
            about = [
                Content.styled(f"{narration.tell_goal(now.rules)} {self._par}", "$secondary"),
                partial(heading, now, 0, revealed=self.aids.ships),
                partial(report.shots_left, now.game),
            ]
        self._brief.show(*about, self.status_line(), between="\n\n")

    def status_line(self) -> Words:
        """What is being typed, or the answer to the last thing tried, or else whose turn it is."""
        if self.takes_text:
            return self.typing_bar
        if self.refusal:
            return status(self.refusal, "refusal")
        if self._hint:
            return status(self._hint, "act")
        return status(*report.prompt(self.now, self.marks, self.aids, self.board.cursor))

    def typing_refusal(self) -> Content:
        """Why the cell that is being typed was refused, if it was."""
        return Content.styled(self.refusal if self.takes_text else "", "bold $error")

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
        # News of the link matters more than a refusal, and takes its line unless a cell is typed.
        if news or (self.link_status and not self.takes_text):
            self.refusal = self._hint = ""
        for turn in news:  # once the board has their results
            self.call_later(self.boards[self.place_of(turn.seat)].play, turn.shots)
        if news:
            self.marks = ()
            self._move_along()

    def offers(self, action: str) -> bool:
        now, rules = self.now, self.now.rules
        free_solo = not rules.duel and not self.occasion.is_fixed
        return {
            "fire": not rules.salvo,
            "mark": rules.salvo,
            "salvo": rules.salvo,
            "hint": now.allows_hints,
            "odds": now.allows_hints,
            "reveal": free_solo,
            "settings": free_solo,
            "pan": rules.duel and not now.hot_seat and not self.boards[-1].view.is_whole,
        }.get(action, True)

    def on_key(self, event: events.Key) -> None:
        """Any key skips the animation and hurries the computer."""
        for board in self.boards:
            board.settle()
        if event.key != "enter":  # `choose` must first see that it came during the pause
            self._hurry.set()

    def on_board_moved(self) -> None:
        """A hint has been read by now, and the odds under the cursor follow it."""
        if self._hint:
            self._hint = ""
        elif self.aids.heat:
            self.draw_status()

    def on_board_clicked(self, click: Board.Clicked) -> None:
        """A click is Enter on that cell."""
        self.typed = None
        self.action_fire()

    def action_fire(self) -> None:
        self.attempt(partial(self.choose, [self.board.cursor]))

    def action_mark(self) -> None:
        self.action_fire()

    def action_salvo(self) -> None:
        self.set_focus(self.board)
        self.attempt(partial(self.session.fire, self.marks))

    def action_hint(self) -> None:
        ask_before_aid(self.app, self.occasion, partial(self._advise, point=True))

    def action_odds(self) -> None:
        """Lay the heat map over the enemy's waters, or lift it."""

        def switch() -> None:
            self.aids = replace(self.aids, heat=not self.aids.heat, judgement=None)
            self._advise(point=False)

        ask_before_aid(self.app, self.occasion, switch)

    def action_reveal(self) -> None:
        if self._local:
            self.aids = replace(self.aids, ships=not self.aids.ships)
            self.attempt(self._local.reveal)

    def action_pan(self) -> None:
        """Look at the next part of an own ocean that does not fit."""
        own = self.boards[-1]
        own.look_through(own.view.panned())

    def action_resign(self) -> None:
        resign = {"Resign": partial(self.attempt, self.session.resign)}
        name = wording.player_name(self.now.record, self.now.player)
        question = f"{name}, resign?" if self.now.hot_seat else "Resign?"
        self.app.push_screen(Dialog(f"{question} {self.occasion.resign_cost}", "Play on", resign))

    def action_settings(self) -> None:
        """Set up another game. Going back from there finds this one unchanged."""
        self.go(SettingsScreen, self.now.mode.name, like=self.now.record)

    def attempt(self, move: Callable[[], object]) -> None:
        """Make a move, and show its result or the reason why it was refused."""
        self._hint = ""
        super().attempt(move)
        self.catch_up()

    def choose(self, cells: Sequence[Location]) -> None:
        """Fire at these cells, or mark them. In the computer's pause, do so after its reply."""
        now = self.now
        self.board.point_at(cells[-1])
        if now.bot_to_move:
            self._hurry.set()
            if cells[0] in now.game.charts[now.player].targets:
                self._chosen_early.append(cells)
        elif now.rules.salvo and now.may_fire:
            self.marks = marking(self.marks, cells, now.game)
            ready = len(self.marks) == now.game.shots_due
            self.set_focus(self.bar if ready else self.board)
        else:
            self.session.fire(cells)

    def _move_along(self) -> None:
        """Do whatever the game is waiting for, unless that is the player's choice."""
        self._hurry.clear()
        if self.now.bot_to_move:
            self._reply()
            return
        while self._chosen_early and self.now.may_fire and self.session.snapshot().may_fire:
            self.attempt(partial(self.choose, self._chosen_early.popleft()))
        if self.aids.heat:
            self._advise(point=False)

    async def pause(self) -> None:
        """Wait long enough for a shot to be followed, or until a key is pressed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PAUSE):
                await self._hurry.wait()

    @work(exclusive=True, group="reply")
    async def _reply(self) -> None:
        """Make the computer's move, after a pause."""
        if self._local:
            thinking = asyncio.ensure_future(self.in_background(self._local.bot_choice))
            if not self._chosen_early:
                await self.pause()
            cells = await thinking
            if self._local.snapshot().bot_to_move:
                self.attempt(partial(self._local.bot_fire, cells))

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
            self.refusal = str(error)
        else:
            if judgement.hider == "people" and self.aids.game is None:
                self.notify(PEOPLES_STYLE, timeout=6)
            self.aids = replace(self.aids, game=record.game, judgement=judgement)
            if point and self.now.may_fire and self.aids.judgement_of(self.now.game):
                self._point_out(judgement)

    def _point_out(self, judgement: "Judgement") -> None:
        """Move the cursor to the best shot, or mark the best salvo, and name it."""
        shots = self.now.game.shots_due
        self.set_focus(self.board)
        self.board.point_at(judgement.best[0])
        if self.now.rules.salvo:
            self.marks = tuple(judgement.advice(shots))
            self.set_focus(self.bar)
        self.refusal, self._hint = "", tell_hint(judgement, shots, self.now.mode)

    @work
    async def _find_par(self) -> None:
        """Work the daily board's par out in the background, and show it."""
        if board := Challenge.of(self.now.record):
            self._par = wording.tell_par(await self.in_background(board.par, self.store))
