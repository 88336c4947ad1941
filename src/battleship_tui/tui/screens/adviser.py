"""The adviser: live odds for a game that is played on paper or on a phone."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.binding import Binding
from textual.content import Content

from ...coach.adviser import Adviser
from ...engine import Answer, BattleshipError, Location, Shot
from ...judge import Judgement
from ...text import adviser as sentences
from ...text import wording
from ..board.widget import LETTERS, NUMBERS, Board
from ..widgets.buttons import Button
from .dialogs import Dialog
from .page import Context
from .position import PositionPage, position_looks
from .routes import AdviceSettings
from .status import status_bar

_MOST_CANDIDATES = 5  # that fit in a row of buttons
_MOUSE = "Click: miss. Right click: hit. Middle click, or a click on a hit: sunk."


class AdviserScreen(PositionPage):
    """The cursor rests on the best shot, and one key or click records the answer."""

    BINDINGS = [
        Binding("m,enter", "record('miss')", "Miss", tooltip="Miss (or Enter, or a click)"),
        Binding("h", "record('hit')", "Hit", tooltip="Hit (or a right click)"),
        Binding("s", "record('sunk')", "Sunk", tooltip="Sunk (or a middle click)"),
        Binding("u,backspace", "undo", "Undo", tooltip="Undo the last answer"),
        Binding("n", "new", show=False, tooltip="New board"),
        Binding("r", "rules", show=False, tooltip="Rules and other settings"),
    ]

    def __init__(self, context: Context, adviser: Adviser) -> None:
        self._turned = adviser.letters == "columns"
        rows, columns = (NUMBERS, LETTERS) if self._turned else (LETTERS, NUMBERS)
        board = Board(adviser.rules.size, rows=rows, columns=columns, follows_mouse=False)
        super().__init__(context, adviser.rules, board)
        self.adviser = adviser
        self._judgement: Judgement | None = None
        self._refusal = ""

    @property
    def in_brief(self) -> Sequence[str]:
        """Help explains the adviser, since the game is played elsewhere."""
        return sentences.IN_BRIEF

    def on_mount(self) -> None:
        self.call_later(self._change, lambda: self.adviser)

    def redraw(self) -> None:
        adviser, judgement = self.adviser, self._judgement
        chart, width = adviser.chart, self.room.width
        looks = position_looks(chart, None if adviser.finished else judgement)
        self.board.show(looks.transposed() if self._turned else looks)
        self.title_bar.show("Adviser", wording.counted(len(chart.shots), "shot"))
        if self._refusal:
            status = status_bar(self._refusal, "refusal", width)
        elif adviser.finished:
            status = status_bar(sentences.tell_cleared(chart), "right", width)
        elif judgement:
            status = status_bar(sentences.tell_best(judgement.odds, judgement.best), "act", width)
        else:
            status = status_bar("Counting...", "act", width)
        roomy = self.room.height > 17
        self.panel.show(
            status,
            sentences.tell_answer(adviser) if adviser.answers else sentences.tell_start(adviser),
            self.ships_afloat(chart, 5 if roomy else 3),
            Content.styled(_MOUSE, "$secondary"),
            Content.styled(wording.tell_rules(chart.rules) if roomy else "", "$secondary"),
            between="\n\n",
        )
        self.buttons.show(
            Button("Help", "help"),
            Button("Miss", "record('miss')", repeatable=True),
            Button("Hit", "record('hit')", repeatable=True),
            Button("Sunk", "record('sunk')"),
            Button("Undo", "undo", repeatable=True),
            Button("New", "new"),
            Button("Rules", "rules"),
            Button("Back", "back"),
        )
        self.tell_notice()

    async def on_board_clicked(self) -> None:
        """A click is a miss, or turns a hit into a sinking."""
        on_a_hit = self._other_way(self.board.cursor) in self.adviser.chart.open_hits
        await self.action_record(Answer.SUNK if on_a_hit else Answer.MISS)

    async def on_board_right_clicked(self) -> None:
        await self.action_record(Answer.HIT)

    async def on_board_middle_clicked(self) -> None:
        await self.action_record(Answer.SUNK)

    async def action_record(self, answer: str) -> None:
        """Note the answer for the cell under the cursor, asking which ship sank if need be."""
        shot = Shot(self._other_way(self.board.cursor), Answer(answer))
        if not await self._change(partial(self.adviser.after, shot)):
            return
        self.board.play([Shot(self._other_way(shot.cell), shot.answer)], scroll=False)
        if ships := self.adviser.candidates[:_MOST_CANDIDATES]:
            choices = {
                str(s): partial(self._change, partial(self.adviser.naming, s)) for s in ships
            }
            self.app.push_screen(Dialog(sentences.ask_which_ship(ships), "Not sure", choices))

    async def action_undo(self) -> None:
        await self._change(self.adviser.undo)

    async def action_new(self) -> None:
        """Start an empty board, asking first if that loses a game in progress."""
        clear = partial(self._change, self.adviser.anew)
        if self.adviser.answers and not self.adviser.finished:
            self.app.push_screen(
                Dialog("Start a new board?", "Keep this one", {"New board": clear})
            )
        else:
            await clear()

    def action_rules(self) -> None:
        self.go(AdviceSettings(self.adviser))

    def _other_way(self, cell: Location) -> Location:
        """A cell of the chart as the board shows it, or the reverse."""
        return Location(cell.column, cell.row) if self._turned else cell

    async def _change(self, step: Callable[[], Adviser]) -> bool:
        """Move to another position, unless it is refused. Later keys wait for the new advice."""
        try:
            adviser = await self.context.in_background(step)
            judgement = await self.context.in_background(adviser.judgement)
        except BattleshipError as error:
            self._refusal = str(error)
        else:
            self.adviser, self._judgement, self._refusal = adviser, judgement, ""
            adviser.keep(self.context.store)
            if not adviser.finished:
                self.board.point_at(self._other_way(judgement.best[0]))
        self.redraw()
        return not self._refusal
