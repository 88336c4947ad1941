"""Typing in a puzzle from somewhere else, such as a newspaper."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from types import MappingProxyType

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.geometry import clamp

from ....engine import BattleshipError, Location, RulesError
from ....engine.errors import refusal_of
from ....engine.location import all_cells
from ....notation.puzzle import read_puzzle, write_puzzle
from ....play.puzzle import PuzzleSession
from ....puzzle import drafts
from ....puzzle.flaws import Flaw, find_flaw
from ....puzzle.making import SIZES
from ....puzzle.puzzle import Puzzle
from ....puzzle.solving import solve
from ....text.deductions import Slide
from ...widgets.form import Field, Form
from ...widgets.text import Panel, Text
from ..board_page import BoardPage
from ..page import Context, State
from ..status import Tone, status
from .board import COUNTS, PuzzleBoard
from .looks import picture_of
from .making import MakingDialog
from .panel import cursor_line, muted

_DRAFT = "puzzle draft"  # a setting
_PAUSE = 0.15  # seconds without a change, before a search competes with the keys
_SYMBOLS = (None, *"~o<>^v#*")  # in the order in which Enter steps through them
_ON_A_COUNT = "Type each count. A dot skips one. For 12, type +2."
_ON_A_CELL = (
    "Type ~ for water, o for a whole ship, < > ^ v for an end, # for a middle, or * for any shape."
)
_OTHER_WAYS = ("Or step with Enter or a click.", "You can paste a link or a text.")
_MOST_LENGTHS = 7  # that the form lists; longer ships come only by pasting
_VERDICTS: Mapping[int | None, tuple[str, Tone]] = MappingProxyType(
    {
        0: ("No solution", "refusal"),
        1: ("One solution", "right"),
        2: ("Several solutions", "wait"),
        None: ("Too hard to check", "wait"),
    }
)
_UNPROVED: tuple[str, Tone] = "One solution, or more", "right"
_CHECKING: tuple[str, Tone] = "Checking...", "wait"
_TWO_DIFFER = "Two of them differ at the ? cells. Check the clues in those rows and columns."


class EditorScreen(BoardPage):
    """The puzzle's own board, on which the clues can be changed. Each change is saved at once."""

    BINDINGS = [
        Binding("enter", "step", tooltip="Step a clue through its values"),
        Binding("backspace", "erase", key_display="bksp", tooltip="Erase the clue before"),
        Binding("p", "play", "Play", tooltip="Play the puzzle"),
        Binding("u", "undo", "Undo"),
        Binding("c", "clear", "Clear", tooltip="Take all the clues away"),
    ]
    REPEATABLE = ("undo",)

    AUTO_FOCUS = "Form"

    closes_for_play = True
    board: PuzzleBoard

    primary = State("play")
    _verdict = State(_CHECKING)
    _flaw = State(Flaw())
    _differing = State(0)  # the cells at which two solutions differ

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._drafts = [drafts.blank()]  # the last is the puzzle, and Undo goes back through them
        with suppress(BattleshipError):
            self._drafts = [drafts.playable(read_puzzle(self.store.recall(_DRAFT, str) or ""))]
        self.board = PuzzleBoard(self.puzzle.rules.size, pixels=context.pixels, follows_mouse=False)
        self.board.cursor = Location(COUNTS, 0)
        self.form, self.panel, self._cursor_line = Form(), Panel(), Text(classes="muted line")
        self._tens = 0  # what a + that was just typed adds to the next digit

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle as it has been typed so far."""
        return self._drafts[-1]

    @property
    def in_brief(self) -> Sequence[str]:
        return "Copy a puzzle in, to play it with hints.", _ON_A_COUNT, _ON_A_CELL, _OTHER_WAYS[1]

    @property
    def takes_text(self) -> bool:
        """True, so that the same count typed three times is not taken for a held key."""
        return not self.bar.has_focus

    def compose_board(self) -> ComposeResult:
        yield Container(self.board, classes="centred")  # so the form keeps its place

    def compose_panel(self) -> ComposeResult:
        yield from (self.form, self.panel, self._cursor_line)

    def on_mount(self) -> None:
        self._judge()

    def draw(self) -> None:
        puzzle, spot = self.puzzle, self.board.cursor
        slide = Slide(_TWO_DIFFER, asked=self._differing) if self._differing else None
        self.title_bar.show("Enter a puzzle")
        self.form.show(self._fields())
        self.board.show_picture(picture_of(puzzle, puzzle.start, slide=slide, flaw=self._flaw))
        how = _ON_A_COUNT if COUNTS in spot else _ON_A_CELL, *_OTHER_WAYS
        self.panel.fill(
            [(0, status(*self._verdict)), (0, slide.words if slide else self._flaw.words)],
            *([(rank, muted(words))] for rank, words in enumerate(how, start=1)),
        )
        self._cursor_line.show(cursor_line(spot, puzzle))

    def on_board_moved(self) -> None:
        self.draw_soon()

    def on_key(self, event: events.Key) -> None:
        """Take a typed count or symbol for the cursor's spot, and move on to the next."""
        typed, is_on_a_count = (event.character or "").lower(), COUNTS in self.board.cursor
        tens, self._tens = self._tens, 10 if typed == "+" else 0
        if typed in (".", " ", "-", "_"):
            self._set(None)
        elif is_on_a_count and typed.isdecimal():
            self._set(tens + int(typed))
        elif not is_on_a_count and typed in ("w", *_SYMBOLS):
            self._set(typed.replace("w", "~"))
        else:
            return
        self._move_on(1)

    def on_paste(self, event: events.Paste) -> None:
        """Put the puzzle of a pasted link or text in place of this one."""
        text = event.text.removeprefix("\ufeff")
        self.warn(refusal_of(lambda: self._change(drafts.playable(read_puzzle(text)))))

    def on_board_clicked(self) -> None:
        self.action_step()

    def on_board_right_clicked(self) -> None:
        self.action_step(-1)

    def on_form_stepped(self, message: Form.Stepped) -> None:
        with suppress(RulesError):  # a fleet must keep a ship
            if message.name != "size":
                self._change(drafts.with_ships(self.puzzle, int(message.name), message.step))
            else:
                size = clamp(self.puzzle.rules.size + message.step, SIZES[0], SIZES[-1])
                self._change(drafts.resized(self.puzzle, size))

    def action_step(self, step: int = 1) -> None:
        """Change the clue under the cursor to the next that it could be."""
        spot, puzzle = self.board.cursor, self.puzzle
        if self.form.has_focus:
            self.board.focus()
        elif COUNTS in spot:
            totals = [None, *range(puzzle.rules.size + 1)]
            now = (*puzzle.rows, *puzzle.columns)[self.board.count_index(spot)]
            self._set(totals[(totals.index(now if now in totals else None) + step) % len(totals)])
        else:
            index = _SYMBOLS.index(dict(puzzle.givens).get(spot))
            self._set(_SYMBOLS[(index + step) % len(_SYMBOLS)])

    def action_erase(self) -> None:
        """Step back and erase, as Backspace does in text."""
        self._move_on(-1)
        self._set(None)

    def action_undo(self) -> None:
        """Go back to the draft before this one, by making that change again."""
        if self._drafts[1:]:
            self._drafts.pop()
            self._change(self._drafts.pop())

    def action_clear(self) -> None:
        self._change(drafts.blank(self.puzzle.rules))
        self.board.point_at(Location(COUNTS, 0))
        self._move_on(0)

    def action_play(self) -> None:
        self.go(MakingDialog, partial(PuzzleSession.outside, self.store, self.puzzle))

    def _fields(self) -> list[Field]:
        """The size, and the number of ships of each length up to one more than the longest."""
        size, lengths = self.puzzle.rules.size, self.puzzle.rules.lengths
        shown = range(1, min(max(lengths[0] + 1, 5), size, _MOST_LENGTHS) + 1)
        ships = (Field(str(n), f"Ships of {n}", str(lengths.count(n))) for n in shown)
        return [Field("size", "Size", str(size)), *ships]

    def _set(self, clue: int | str | None) -> None:
        """Put a count or a symbol at the cursor, or None for no clue."""
        spot = self.board.cursor
        if isinstance(clue, str) or COUNTS not in spot:
            self._change(self.puzzle.with_given(spot, clue if isinstance(clue, str) else None))
        else:
            self._change(self.puzzle.with_count(self.board.count_index(spot), clue))

    def _move_on(self, step: int) -> None:
        """Move the cursor through the columns' counts, then the rows', and then the cells."""
        lines = range(self.puzzle.rules.size)
        spots = [Location(COUNTS, n) for n in lines] + [Location(n, COUNTS) for n in lines]
        spots += all_cells(self.puzzle.rules.size)
        self.board.point_at(spots[clamp(spots.index(self.board.cursor) + step, 0, len(spots) - 1)])
        self.board.focus()
        self.draw_soon()

    def _change(self, puzzle: Puzzle) -> None:
        """Make this the puzzle, save it, and start to check it."""
        if self._drafts[-1:] != [puzzle]:
            self._drafts.append(puzzle)
        self.store.remember(_DRAFT, write_puzzle(puzzle))
        self._verdict, self._flaw, self._differing = _CHECKING, Flaw(), 0
        self._judge()

    @work(exclusive=True)
    async def _judge(self) -> None:
        """Say how many solutions the puzzle has and, unless it is one, which clues to check."""
        puzzle = self.puzzle
        await asyncio.sleep(_PAUSE)
        number, fleet, differing = await self.in_background(solve, puzzle)
        self._verdict = _UNPROVED if fleet and number is None else _VERDICTS[number]
        self._differing = differing if puzzle.lines else 0
        if number == 0:
            self._flaw = await self.in_background(find_flaw, puzzle)
