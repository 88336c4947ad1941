"""Solving a puzzle, and its result."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cached_property, partial

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding

from ....engine import Location
from ....engine.bitboard import mask_of
from ....engine.errors import refusal_of
from ....play.clock import TICK_SECONDS
from ....play.local import next_seed
from ....play.puzzle import PuzzleSession
from ....puzzle.attempt import Move
from ....puzzle.deductions import Deduction
from ....puzzle.solving import hardest_technique
from ....saves.days import Days
from ....text import puzzle as sentences
from ....text.deductions import Slide, presses
from ....text.occasion import Occasion
from ....text.today import tell_streak
from ....text.wording import clock_time
from ...board.widget import Board
from ...widgets.text import Block, Panel, Text
from ..board_page import BoardPage
from ..dialogs import Dialog, ask_before_aid
from ..page import Context, State, is_too_small
from ..sharing import share
from ..status import status
from .board import COUNTS, PuzzleBoard
from .help import PauseScreen, PuzzleHelp
from .looks import picture_of
from .making import MakingDialog
from .panel import board_news, cursor_line, fleet_to_find, hint_news, muted
from .stroke import Stroke

_AT_ANY_TIME = ("share", "menu", "back", "help", "more", "quit")  # of the actions
_HOW = "Enter or a click marks water, then ship. Fill marks the water that takes no thought."
_HIDES_CLOCK = "puzzle clock hidden"  # a setting
_NOTICEABLE = 0.2  # seconds for which a hint may keep the player waiting, without a word


class PuzzleScreen(BoardPage):
    """The board and a panel. The clock runs for as long as the board can be seen."""

    BINDINGS = [
        Binding("enter", "cycle", tooltip="Water, ship, clear; on a count, fill its line"),
        Binding("s", "ship", tooltip="Ship (or a right click)"),
        Binding("w", "water", tooltip="Water (a drag paints)"),
        Binding("h", "hint", "Hint", tooltip="Hint: a nudge, the reason, the marks"),
        Binding("k", "keep", "Keep", tooltip="Keep the marks in pencil"),
        Binding("d", "drop", "Drop", tooltip="Drop the marks in pencil"),
        Binding("f", "fill", "Fill", tooltip="Fill the water that takes no thought"),
        Binding("u,backspace", "undo", "Undo"),
        Binding("r", "redo", "Redo"),
        Binding("y", "try", "Try", tooltip="Try some marks in pencil"),
        Binding("c", "check", "Check", show=False, tooltip="Count the wrong marks (an aid)"),
        Binding("p", "pause", "Pause", show=False, tooltip="Hide the board and stop the clock"),
        Binding("x", "restart", "Restart", show=False, tooltip="Clear the board; Undo works"),
        Binding("g", "give_up", "Give up", show=False, tooltip="See the solution"),
        Binding("l", "share", "Share", show=False, tooltip="Copy a link to this puzzle"),
        Binding("o", "clock", "Hide clock", show=False, tooltip="Hide the clock, or show it"),
        Binding("p", "again", "Another", tooltip="Another puzzle like this one"),
        Binding("m", "menu", "Menu"),
        Binding("escape", "back", tooltip="Go back one step"),
    ]
    REPEATABLE = ("hint", "undo", "redo")

    closes_for_play = True
    board: PuzzleBoard

    _remark = State("")  # on the last thing that the player did, which sets it even if to nothing
    _press = State(0)  # of the hint that is showing
    _hides_clock = State(False)
    _hardest = State("")

    def __init__(self, context: Context, session: PuzzleSession) -> None:
        super().__init__(context)
        self.session, self.puzzle = session, session.attempt.puzzle
        self.board = PuzzleBoard(self.puzzle.rules.size, pixels=context.pixels)
        self.panel, self._cursor_line = Panel(), Text(classes="muted line")
        self._stroke = Stroke()
        self._hides_clock = bool(self.store.recall(_HIDES_CLOCK, bool))

    @property
    def playing(self) -> PuzzleSession:
        return self.session

    @property
    def occasion(self) -> Occasion:
        """What this puzzle is called, what an aid costs in it, and what follows it."""
        return Occasion.of_puzzle(self.session.record)

    @property
    def in_brief(self) -> Sequence[str]:
        return *sentences.RULES, sentences.GIVENS

    @property
    def captions(self) -> Mapping[str, str]:
        return {"again": self.occasion.again} | (
            {"clock": "Show clock"} if self._hides_clock else {}
        )

    @cached_property
    def ending(self) -> list[str]:
        """What the panel says once the puzzle is over. The first line is its heading."""
        session, attempt = self.session, self.session.attempt
        times = sentences.tell_times(session.earlier(), is_a_best=session.is_personal_best())
        days = Days.of(self.store).streak(date.today()) if attempt.is_daily else 0
        return [sentences.tell_result(attempt), times if attempt.solved else "", tell_streak(days)]

    @property
    def first_at_the_end(self) -> str:
        """The action that has the focus once the puzzle is over. A stray Enter may press it."""
        return "share"

    def compose_panel(self) -> ComposeResult:
        yield from (self.panel, self._cursor_line)

    def on_mount(self) -> None:
        self.set_interval(TICK_SECONDS, self._tick)
        self._notice_the_end()

    def draw(self) -> None:
        attempt, shown = self.session.attempt, self._presses[self._press :]
        slide = shown[0] if shown else None
        self.board.show_picture(
            picture_of(self.puzzle, attempt.marks, pencil=attempt.pencil, slide=slide)
        )
        self._show_title()
        self.on_board_moved()
        if attempt.finished:
            heading, *rest = *self.ending, self._hardest
            bar = status(heading, "right" if attempt.solved else "wait")
            self.panel.fill([(0, bar)], *([(0, words)] for words in rest))
        else:
            self.panel.fill(fleet_to_find(attempt), *self._news())

    def offers(self, action: str) -> bool:
        attempt = self.session.attempt
        if action == "again":
            return attempt.finished and attempt.recipe is not None
        if action in ("keep", "drop"):
            return attempt.in_trial
        if action == "try" and attempt.in_trial:
            return False
        return action in _AT_ANY_TIME or not attempt.finished

    def on_board_moved(self) -> None:
        is_over = self.session.attempt.finished
        self._cursor_line.show("" if is_over else cursor_line(self.board.cursor, self.puzzle))

    def on_board_clicked(self, click: Board.Clicked) -> None:
        self._mark(click.cell, self.session.attempt.cycling)

    def on_board_right_clicked(self, click: Board.RightClicked) -> None:
        self._mark(click.cell, self.session.attempt.toggling_ship)

    def on_board_swept(self, sweep: Board.Swept) -> None:
        """Paint a stroke. It is one move, which is made again each time that its length changes."""
        attempt = self.session.attempt
        if sweep.first:
            brush = attempt.brush(mask_of([sweep.cell]), ship=sweep.right_button)
            self._stroke = Stroke(brush, sweep.cell)
        before, self._stroke = self._stroke.move, self._stroke.reaching(sweep.cell)
        if self._stroke.move != before and not attempt.finished:
            under_way = before.cells > 0 and attempt.now.move == before
            self._do(partial(self.session.play, self._stroke.move, instead_of_last=under_way))

    def action_cycle(self) -> None:
        self._mark(self.board.cursor, self.session.attempt.cycling)

    def action_ship(self) -> None:
        self._mark(self.board.cursor, self.session.attempt.toggling_ship)

    def action_water(self) -> None:
        self._mark(self.board.cursor, lambda cell: Move(water=cell))

    def action_fill(self) -> None:
        self._play(self.session.attempt.routine)

    def action_hint(self) -> None:
        """Show a hint's nudge, then each of its slides, and then fill it in."""
        if self.session.hint is None:
            ask_before_aid(self.app, self.occasion, self._find_hint)
        elif self._presses[self._press + 1 :]:
            self._press, self._remark = self._press + 1, ""
        else:
            self._do(self.session.ask_hint)

    def action_undo(self, moves: int = 1) -> None:
        """Take back a move; or, part of the way through a hint, go back a slide."""
        if self.session.hint and self._press:
            self._press, self._remark = self._press - 1, ""
        else:
            self._do(partial(self.session.undo, moves))

    def action_redo(self) -> None:
        self._do(self.session.redo)

    def action_try(self) -> None:
        self._play(self.session.attempt.trying)
        self.board.focus()

    def action_keep(self) -> None:
        self._play(self.session.attempt.keeping)

    def action_drop(self) -> None:
        self._play(self.session.attempt.dropping)

    def action_restart(self) -> None:
        self._play(self.session.attempt.restarting)

    def action_check(self) -> None:
        ask_before_aid(self.app, self.occasion, self._check)

    def action_give_up(self) -> None:
        give_up = {"Give up": partial(self._do, self.session.give_up)}
        question = "Give up, and see the solution? This cannot be undone."
        self.app.push_screen(Dialog(question, "Play on", give_up))

    def action_clock(self) -> None:
        """Hide the clock or show it, here and in later puzzles."""
        self._hides_clock = not self._hides_clock
        self.store.remember(_HIDES_CLOCK, self._hides_clock)

    def action_pause(self) -> None:
        self.go(PauseScreen, self.occasion.title)

    def action_help(self) -> None:
        hint = self.session.hint
        self.go(PuzzleHelp, self, hint.technique if isinstance(hint, Deduction) else None)

    def action_share(self) -> None:
        share(self.app, sentences.share_text(self.session.attempt))

    def action_again(self) -> None:
        if recipe := self.session.attempt.recipe:
            another = recipe._replace(seed=next_seed(), daily=None)
            self.go(MakingDialog, partial(PuzzleSession.start, self.store, another))

    @property
    def _presses(self) -> list[Slide]:
        """What each press shows of the hint that is showing, if one is."""
        return presses(self.session.hint) if self.session.hint else []

    @cached_property
    def _introduction(self) -> list[str]:
        """What the panel says while it has room. It has the rules until a puzzle is solved."""
        unproved = "" if self.session.attempt.unique else sentences.UNPROVED
        rules = [" ".join(sentences.RULES), _HOW] if self.session.is_new_to_puzzles() else []
        return [unproved, self.occasion.goals, self.occasion.new_rule, *rules]

    def _news(self) -> list[list[Block]]:
        """What matters most now: a remark, or a hint, or how the board stands."""
        if self._remark:
            return [[(0, status(self._remark, "wait"))]]
        if self.session.hint:
            return hint_news(self.session.hint, self._press)
        news = [board_news(self.session.attempt)]
        return news + [[(rank, muted(words))] for rank, words in enumerate(self._introduction, 3)]

    @work(exclusive=True)
    async def _find_hint(self) -> None:
        """Work a hint out in the background, and show it unless the player has moved on."""
        attempt = self.session.attempt
        slow = self.set_timer(_NOTICEABLE, partial(setattr, self, "_remark", "Thinking..."))
        try:
            hint = await self.in_background(attempt.hint)
        finally:
            slow.stop()
        self._press, self._remark = 0, ""
        if self.session.attempt.marks == attempt.marks:
            self._do(partial(self.session.ask_hint, hint))

    def _check(self) -> None:
        """Say whether any mark is wrong, and offer to go back to when none was."""
        wrong, attempt = self.session.check(), self.session.attempt
        self._remark = "" if wrong else sentences.tell_check(attempt)
        if wrong:
            back = {"Go back there": partial(self.action_undo, attempt.moves_since_right)}
            self.app.push_screen(Dialog(sentences.tell_check(attempt), "Stay here", back))

    def _notice_the_end(self) -> None:
        """If the puzzle is over, move the keys from the board to the bar."""
        if self.session.attempt.finished:
            self.board.can_focus, self.primary = False, self.first_at_the_end
            self.bar.select(self.primary)
            self._find_the_hardest()

    @work(exclusive=True)
    async def _find_the_hardest(self) -> None:
        technique = await self.in_background(hardest_technique, self.puzzle)
        self._hardest = sentences.tell_hardest(technique)

    @on(events.ScreenSuspend)
    @on(events.ScreenResume)
    @on(events.Resize)
    def _tick(self) -> None:
        """Run the clock while the board can be seen. A dialog leaves it in view."""
        pages = [screen for screen in self.app.screen_stack if not screen.is_modal]
        self.session.clock.tick(is_seen=pages[-1:] == [self] and not is_too_small(self.app.size))
        self._show_title()

    def _show_title(self) -> None:
        """Show the heading, the clock and how much of the fleet is found."""
        clock = "" if self._hides_clock else f"{clock_time(round(self.session.seconds))} · "
        progress = sentences.tell_progress(self.session.attempt)
        self.title_bar.show(self.occasion.title, clock + progress)

    def _mark(self, spot: Location, move_at: Callable[[int], Move]) -> None:
        """Make a move at a cell; or, at a count, fill its line."""
        if COUNTS in spot:
            line = self.puzzle.counts[self.board.count_index(spot)]
            self._play(partial(self.session.attempt.filling, line))
        else:
            self._play(partial(move_at, mask_of([spot])))

    def _play(self, move: Callable[[], Move]) -> None:
        """Work a move out and make it. Either may be refused."""
        self._do(lambda: self.session.play(move()))

    def _do(self, deed: Callable[[], None]) -> None:
        """Change the session, and show the result or why it was refused."""
        self._remark = refusal_of(deed)
        if not self._remark:
            self._notice_the_end()
