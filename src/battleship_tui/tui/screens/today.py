"""Today: the daily board and the daily puzzle, what they scored, and the month so far."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content

from ...play import launch
from ...play.challenge import Challenge
from ...play.puzzle import PuzzleSession
from ...puzzle.making import daily_recipe
from ...saves.days import Days
from ...saves.games import GameEntry
from ...saves.history import Entry
from ...text import today as sentences
from ...text.sharing import share_text
from ..widgets.month import BOARD, PUZZLE, Month
from ..widgets.picker import Menu
from ..widgets.text import Text
from .page import Context, State, View
from .puzzle.making import MakingDialog
from .sharing import share
from .stored_page import StoredPage


def daily_board(context: Context) -> View:
    """Today's board."""
    return context.screen_for(launch.daily(context.store, date.today()))


def daily_puzzle(context: Context) -> View:
    """Today's puzzle."""
    return MakingDialog(context, partial(PuzzleSession.daily, context.store, date.today()))


class TodayScreen(StoredPage):
    """The day's two games to choose from, beside a calendar."""

    BINDINGS = [Binding("c", "share", "Share", tooltip="Copy your result on today's board")]

    days = State(Days({}, {}))
    par: State[int | None] = State()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu, self._streaks, self._month = Menu(), Text(classes="auto legend"), Month()
        self.menu.lines_each = 5

    @property
    def in_brief(self) -> Sequence[str]:
        """What the daily games are."""
        return sentences.HOW_IT_WORKS

    @property
    def _finished_board(self) -> GameEntry | None:
        board = self.days.boards.get(self.today)
        return board if board and board.finished else None

    def compose_body(self) -> ComposeResult:
        yield from (Vertical(self.menu, self._streaks), self._month)

    def draw(self) -> None:
        today, days, recipe = self.today, self.days, daily_recipe(self.today)
        streak = sentences.tell_streak(days.streak(today))
        self.title_bar.show(f"Today · {today:%A} {today.day} {today:%B}", streak)
        board, puzzle = days.boards.get(today), days.puzzles.get(today)
        par = sentences.tell_admiral(self.par) if self._finished_board else sentences.THE_BOARD
        kind = f"{recipe.difficulty.capitalize()}, {recipe.rules.size}x{recipe.rules.size}."
        self.menu.offer(
            {
                "Board": _result(board, sentences.tell_board(board)) + f"\n{par}",
                "Puzzle": _result(puzzle, sentences.tell_puzzle(puzzle)) + f"\n{kind}",
            }
        )
        self._month.today, self._month.days = today, days
        self._streaks.show(
            Content.assemble(BOARD, " board   ", PUZZLE, " puzzle"),
            Content.styled(sentences.tell_rule(days, today), "$secondary"),
            sentences.tell_longest(days.longest_streak),
        )

    def offers(self, action: str) -> bool:
        return action != "share" or self._finished_board is not None

    def read(self) -> None:
        """Read the days. Once the board is done, the cursor is on the puzzle."""
        self.days, self.par = Days.of(self.store), None
        if board := self._finished_board:
            self.menu.index = 1
            self._score(board)

    @work(exclusive=True)
    async def _score(self, board: GameEntry) -> None:
        """Find the board's par, and its efficiency if it has none yet."""
        if not board.graded:
            from ...coach.grading import grade  # loads numpy

            await self.in_background(grade, self.store, board.id)
            self.days = Days.of(self.store)
        self.par = await self.in_background(Challenge.daily(self.today).par, self.store)

    def on_picker_clicked(self) -> None:
        self.go((daily_board, daily_puzzle)[self.menu.index])

    def action_share(self) -> None:
        if board := self._finished_board:
            record = launch.daily(self.store, self.today).record
            code = Challenge.daily(self.today).code
            share(self.app, share_text(record, code, self.par, board.efficiency, squares=True))


def _result(entry: Entry | None, words: str) -> Content:
    """What is said of a board or a puzzle, lit if that was cleared or solved."""
    return Content.styled(words, "bold $success" if entry and entry.won else "")
