"""Solving a puzzle, and its result."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from ....engine import BattleshipError, Location
from ....engine.bitboard import mask_of
from ....play.clock import TICK_SECONDS
from ....play.local import next_seed
from ....play.puzzle import PuzzleSession
from ....puzzle.attempt import Move
from ....puzzle.deductions import Deduction
from ....text import puzzle as sentences
from ....text.deductions import Slide, slides
from ....text.wording import clock_time
from ...board.widget import Board
from ...widgets.buttons import Button
from ...widgets.text import Text
from ..dialogs import Dialog, share
from ..page import Context, Page, is_too_small, place
from .board import COUNTS, PuzzleBoard
from .help import PauseScreen, PuzzleHelp
from .looks import picture_of
from .making import MakingDialog
from .panel import cursor_line, ending_panel, news_of, solving_panel
from .stroke import Stroke

_SOLVING_BUTTONS = (
    Button("Help", "help"),
    Button("Hint", "hint", repeatable=True),
    Button("Undo", "undo", repeatable=True),
    Button("Redo", "redo", repeatable=True),
    Button("Try", "try"),
    Button("Keep", "keep"),
    Button("Drop", "drop"),
    Button("More", "more"),
)
_WHILE_SOLVING = ("cycle", "ship", "water", "hint", "undo", "redo", "check", "pause")
_HOW = "Enter or a click marks water, then ship. On a dimmed number, it fills that line with water."
_HIDES_CLOCK = "puzzle clock hidden"  # a setting


class PuzzleScreen(Page):
    """The board and a panel. The clock runs for as long as the board can be seen."""

    BINDINGS = [
        Binding("enter", "cycle", "Water, ship, clear", tooltip="Water, ship, clear; or fill"),
        Binding("h", "hint", "Hint", tooltip="Hint; again to go on"),
        Binding("s", "ship", "Ship", tooltip="Ship (or a right click)"),
        Binding("w", "water", show=False, tooltip="Water (a drag paints)"),
        Binding("u,backspace", "undo", "Undo", tooltip="Undo; r is Redo"),
        Binding("r", "redo", show=False),
        Binding("y", "try", "Try", tooltip="Try some marks in pencil"),
        Binding("k", "keep", "Keep", tooltip="Keep the pencil; d drops it"),
        Binding("d", "drop", show=False),
        Binding("c", "check", show=False, tooltip="Check your marks"),
        Binding("p", "pause", show=False, tooltip="Pause"),
        Binding("p", "another", "Another", tooltip="Another puzzle like this one"),
    ]

    gives_way = True

    def __init__(self, context: Context, session: PuzzleSession) -> None:
        super().__init__(context)
        self.session, self.puzzle = session, session.attempt.puzzle
        self.board = PuzzleBoard(self.puzzle.rules.size)
        self.board.can_focus = not session.attempt.finished
        self._panel, self._cursor_line = Text(), Text(classes="muted line")
        self._room, self._remark = Region(), ""
        self._slide = 0  # of the hint that is showing
        self._stroke = Stroke()
        self._hides_clock = bool(self.store.recall(_HIDES_CLOCK, bool))

    @property
    def playing(self) -> PuzzleSession:
        return self.session

    @property
    def in_brief(self) -> Sequence[str]:
        return *sentences.RULES, sentences.GIVENS

    @property
    def heading(self) -> str:
        """What the title bar calls this puzzle."""
        return sentences.puzzle_title(self.session.attempt)

    @cached_property
    def introduction(self) -> Sequence[str]:
        """What the panel says while it has room: the rules, until the first puzzle is solved."""
        rules = " ".join(sentences.RULES), _HOW, sentences.GIVENS
        return rules if self.session.is_new_to_puzzles() else ()

    @cached_property
    def ending(self) -> Sequence[str]:
        """What the panel says once the puzzle is over. The first line is its heading."""
        attempt = self.session.attempt
        if attempt.given_up:
            return "The solution", sentences.tell_result(attempt)
        best = " A personal best!" if self.session.is_personal_best() else ""
        return f"Solved!{best}", sentences.tell_result(attempt)

    @property
    def ending_buttons(self) -> Sequence[Button]:
        """The buttons once the puzzle is over. The first is chosen."""
        labels = "Share", "Another", "Help", "Menu"
        return [Button(label, label.lower()) for label in labels]

    def compose_body(self) -> ComposeResult:
        yield from (self.board, self._panel, self._cursor_line)

    def arrange_in(self, body: Region) -> None:
        panel = self.board.fit_beside_panel(self.board.view.size, body, pixels=self.context.pixels)
        self._room, foot = panel.split_horizontal(-1)
        place(self._panel, self._room)
        place(self._cursor_line, foot)

    def on_mount(self) -> None:
        self.set_interval(TICK_SECONDS, self._tick)

    def on_screen_suspend(self) -> None:
        self._tick()

    def on_screen_resume(self) -> None:
        self._tick()

    def on_resize(self, event: events.Resize) -> None:
        self._tick()

    def _tick(self) -> None:
        """Run the clock while the board can be seen. A dialog leaves it in view."""
        pages = [screen for screen in self.app.screen_stack if not screen.is_modal]
        self.session.clock.tick(is_seen=pages[-1:] == [self] and not is_too_small(self.app.size))
        self._show_title()

    def redraw(self) -> None:
        attempt, shown = self.session.attempt, self._slides[self._slide :]
        slide = shown[0] if shown else None
        picture = picture_of(self.puzzle, attempt.marks, pencil=attempt.pencil, slide=slide)
        self.board.show_picture(picture)
        self._show_title()
        if attempt.finished:
            self._panel.show(ending_panel(attempt, self.ending, self._room.width))
        else:
            news = news_of(self.session, self._slide, self._remark, self._room.width)
            self._panel.show(solving_panel(self.session, news, self.introduction, self._room.size))
        self.show_buttons(*(self.ending_buttons if attempt.finished else _SOLVING_BUTTONS))
        if attempt.finished and self.board.can_focus:
            self.board.can_focus = False
            self.buttons.select(self.ending_buttons[0].action)
            self.buttons.focus()
        self.on_board_moved()

    def offers(self, action: str) -> bool:
        attempt = self.session.attempt
        offered = {
            "another": attempt.finished and attempt.recipe is not None,
            "try": not (attempt.finished or attempt.in_trial),
            "keep": attempt.in_trial,
            "drop": attempt.in_trial,
        }
        return offered.get(action, not (attempt.finished and action in _WHILE_SOLVING))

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

    def action_hint(self) -> None:
        """Show a hint, then each of its other slides, and then fill it in."""
        if self.session.hint is None:
            self._find_hint()
        elif self._slides[self._slide + 1 :]:
            self._turn_slide(1)
        else:
            self._do(self.session.ask_hint)

    def action_undo(self, moves: int = 1) -> None:
        """Take back a move; or, part of the way through a hint, go back a slide."""
        if self.session.hint and self._slide:
            self._turn_slide(-1)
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

    def action_check(self) -> None:
        wrong = self.session.check()
        attempt = self.session.attempt
        self._remark = "" if wrong else sentences.tell_check(attempt)
        self.redraw()
        if wrong:
            back = {"Go back there": partial(self.action_undo, attempt.moves_since_right)}
            self.app.push_screen(Dialog(sentences.tell_check(attempt), "Stay here", back))

    def action_more(self) -> None:
        give_up = {"Give up": partial(self._do, self.session.give_up)}
        sure = Dialog("Give up, and see the solution? This cannot be undone.", "Go on", give_up)
        choices: dict[str, Callable[[], object]] = {
            "Check": self.action_check,
            "Pause": self.action_pause,
            "Restart": lambda: self._play(self.session.attempt.restarting),
            "Give up": partial(self.app.push_screen, sure),
            "Share": self.action_share,
            "Show clock" if self._hides_clock else "Hide clock": self._toggle_clock,
            "Menu": self.action_menu,
        }
        about = "Check counts as an aid. Restart clears the board, and Undo brings it back."
        self.app.push_screen(Dialog(about, "Close", choices))

    def action_pause(self) -> None:
        self.go(PauseScreen, self.heading)

    def action_help(self) -> None:
        hint = self.session.hint
        self.go(PuzzleHelp, self, hint.technique if isinstance(hint, Deduction) else None)

    def action_share(self) -> None:
        share(self.app, sentences.share_text(self.session.attempt))

    def action_another(self) -> None:
        if recipe := self.session.attempt.recipe:
            another = recipe._replace(seed=next_seed(), daily=None)
            self.go(MakingDialog, partial(PuzzleSession.start, self.store, another))

    @property
    def _slides(self) -> list[Slide]:
        """The slides of the hint that is showing, if one is."""
        return slides(self.session.hint, named=False) if self.session.hint else []

    @work(exclusive=True)
    async def _find_hint(self) -> None:
        """Work a hint out in the background, and show it unless the player has moved on."""
        attempt = self.session.attempt
        hint = await self.in_background(attempt.hint)
        if self.session.attempt.marks == attempt.marks:
            self._slide = 0
            self._do(partial(self.session.ask_hint, hint))

    def _turn_slide(self, step: int) -> None:
        """Show the next slide of the hint, or the one before."""
        self._slide, self._remark = self._slide + step, ""
        self.redraw()

    def _toggle_clock(self) -> None:
        """Hide the clock or show it, here and in later puzzles."""
        self._hides_clock = not self._hides_clock
        self.store.remember(_HIDES_CLOCK, self._hides_clock)
        self.redraw()

    def _show_title(self) -> None:
        """Show the heading, the clock and how much of the fleet is found."""
        clock = "" if self._hides_clock else f"{clock_time(round(self.session.seconds))} · "
        self.title_bar.show(self.heading, clock + sentences.tell_progress(self.session.attempt))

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
        try:
            deed()
            self._remark = ""
        except BattleshipError as error:
            self._remark = str(error)
        self.redraw()
