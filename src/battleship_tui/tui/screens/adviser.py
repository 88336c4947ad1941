"""The adviser: live odds for a game that is played on paper or on a phone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding

from ...coach.adviser import Adviser
from ...coach.adviser_saving import retry_saving, save_adviser
from ...coach.answers import ConflictError
from ...engine import Answer, BattleshipError, Location, Rules, Shot
from ...judge import Judgement
from ...text import adviser as sentences
from ...text import wording
from ..board.looks import Heat, Look
from ..themes import HEAT_STEPS
from ..widgets.picker import Picker
from ..widgets.text import Panel, Text
from .board_page import BoardPage
from .dialogs import Dialog
from .own_fleet import OwnFleetScreen, paper_board
from .page import Context, State
from .position import position_looks, ships_afloat
from .review.summary import ReviewScreen
from .settings.advice import AdviceSettingsScreen
from .status import status

_POINTED_OUT = Look(heat=Heat("?", HEAT_STEPS - 1))


class _Reply(NamedTuple):
    """One reply to a question about a ship: its label, what it does, and its cells."""

    label: str
    step: Callable[[], Adviser]
    cells: Sequence[Location] = ()


class AdviserScreen(BoardPage):
    """The cursor rests on the best shot. A click moves it, and a key or the bar answers there."""

    BINDINGS = [
        Binding("m", "record('miss')", "Miss"),
        Binding("h", "record('hit')", "Hit", tooltip="Hit (or a right click)"),
        Binding("s", "record('sunk')", "Sunk"),
        Binding("enter", "choose", tooltip="Choose an answer"),
        Binding("down", "app.focus_next"),
        Binding("v", "review", "Review", tooltip="Review the cleared board"),
        Binding("u,backspace", "undo", "Undo"),
        Binding("r", "rules", "Rules", tooltip="Rules and other settings"),
        Binding("n", "new", "New board"),
        Binding("y", "redo", "Redo", show=False),
        Binding("c,delete", "clear", "Clear", show=False, tooltip="Clear this cell's answer"),
        Binding("f", "fleet", "Fleet", show=False, tooltip="A fleet for your own board"),
    ]
    REPEATABLE = ("undo", "redo")

    adviser = State[Adviser]()
    judgement = State[Judgement | None](None)
    refusal = State[BattleshipError | None](None)
    replies = State[Sequence[_Reply]](())  # while it asks which ship was struck

    def __init__(self, context: Context, adviser: Adviser) -> None:
        super().__init__(context)
        self.adviser, self.board = adviser, paper_board(context, adviser, playable=True)
        self.heading, self.panel = Text(classes="gap"), Panel()
        self.picker, self._question = Picker(follows_mouse=True), ""

    @property
    def rules_in_force(self) -> Rules:
        return self.adviser.rules

    @property
    def in_brief(self) -> Sequence[str]:
        """Help explains the adviser, since the game is played elsewhere."""
        return sentences.IN_BRIEF

    def compose_panel(self) -> ComposeResult:
        yield from (self.heading, self.panel, self.picker)

    def on_mount(self) -> None:
        self.call_later(self._change, lambda: self.adviser)

    def on_unmount(self) -> None:
        retry_saving(self.adviser, self.store)

    def draw(self) -> None:
        adviser, refusal, asking = self.adviser, self.refusal, bool(self.replies)
        advice = None if adviser.finished or adviser.hides_advice else self.judgement
        repairs = refusal.repairs if isinstance(refusal, ConflictError) else []
        pointed_out = self.replies[self.picker.index].cells if asking else [s.cell for s in repairs]
        looks = position_looks(adviser.chart, None if repairs or asking else advice)
        looks.update(dict.fromkeys(pointed_out, _POINTED_OUT))
        self.board.show(looks.transposed() if adviser.letters == "columns" else looks)
        self.title_bar.show("Adviser", wording.counted(len(adviser.told.shots), "shot"))

        best = sentences.tell_status(adviser) if self.judgement else "Counting..."
        line = self._question if asking else best
        self.heading.show(status(line, "right" if adviser.finished else "act"))
        self.board.can_focus = self.panel.display = not asking
        self.picker.display = asking
        self.picker.show([reply.label for reply in self.replies])
        prompt = [(0, sentences.ask_answer(adviser, self._cursor))]
        if refusal:
            suspects = sentences.tell_suspects(repairs)
            self.panel.fill(prompt, [(0, status(str(refusal), "refusal"))], [(1, suspects)])
        else:
            news = sentences.tell_news(adviser, advice)
            self.panel.fill(prompt, [(2, ships_afloat(adviser.chart))], [(1, news)])

    def offers(self, action: str) -> bool:
        if self.replies:
            return action in ("help", "choose", "back")
        if action == "undo":
            return bool(self.adviser.past or self.adviser.answers)
        return action != ("fleet" if self.adviser.finished else "review")

    def on_board_moved(self) -> None:
        self.draw_soon()

    def on_picker_moved(self) -> None:
        self.draw_soon()

    def on_picker_clicked(self) -> None:
        self.action_choose()

    async def on_board_right_clicked(self) -> None:
        await self.run_action("record('hit')")

    def action_record(self, answer: str) -> None:
        self.call_later(self._record, Answer(answer))

    def action_choose(self) -> None:
        """Take the selected reply about a ship. With no such question, go to the three answers."""
        if self.replies:
            self.call_later(self._change, self.replies[self.picker.index].step)
            self._stop_asking()
        else:
            self.bar.select("record('miss')")

    def action_clear(self) -> None:
        self.call_later(self._change, partial(self.adviser.cleared, self._cursor))

    def action_undo(self) -> None:
        self.call_later(self._change, self.adviser.undo)

    def action_redo(self) -> None:
        self.call_later(self._change, self.adviser.redo)

    def action_new(self) -> None:
        """Start an empty board, asking first if that loses a game in progress."""
        if self.adviser.answers and not self.adviser.finished:
            new = {"New board": partial(self._change, self.adviser.anew)}
            self.app.push_screen(Dialog("Start a new board?", "Keep this one", new))
        else:
            self.call_later(self._change, self.adviser.anew)

    def action_fleet(self) -> None:
        self.go(OwnFleetScreen, self.adviser)

    def action_back(self) -> None:
        if self.replies:
            self._stop_asking()
        else:
            super().action_back()

    def action_review(self) -> None:
        self.go(ReviewScreen, self.adviser.record(), self.adviser.game_id)

    def action_rules(self) -> None:
        self.go(AdviceSettingsScreen, self.adviser, lambda new: self.go(AdviserScreen, new))

    @property
    def _cursor(self) -> Location:
        """The cell of the chart that is under the cursor."""
        return self._turned(self.board.cursor)

    def _turned(self, cell: Location) -> Location:
        """A cell of the chart as the board shows it, or the reverse."""
        return Location(cell.column, cell.row) if self.adviser.letters == "columns" else cell

    async def _record(self, answer: Answer) -> None:
        """Give or change the answer under the cursor, asking which ship it was if need be."""
        cell = self._cursor
        self.set_focus(self.board)
        if not await self._change(partial(self.adviser.answering, Shot(cell, answer))):
            return
        self.board.play([Shot(self._turned(cell), answer)], scroll=False)
        adviser, rules = self.adviser, self.adviser.rules
        if adviser.candidates:
            wrecks = [
                _Reply(sentences.name_wreck(ship, rules), partial(adviser.naming, ship), ship.cells)
                for ship in adviser.candidates
            ]
            self._ask("Which ship sank?", "Not sure", wrecks)
        elif answer is Answer.HIT and adviser.wants_a_name:
            fleet = enumerate(zip(rules.ship_names, rules.lengths, strict=True))
            afloat = [
                _Reply(f"{name.title()} ({length})", partial(adviser.naming, length, n), [cell])
                for n, (name, length) in fleet
                if length in adviser.chart.afloat
            ]
            self._ask(f"Which ship is at {cell}?", "Not said", afloat)

    def _ask(self, question: str, no_reply: str, replies: Sequence[_Reply]) -> None:
        """Ask about a ship, beside the board. The first reply leaves the answer as it is."""
        self._question, self.picker.index = question, 0
        self.replies = [_Reply(no_reply, lambda: self.adviser), *replies]
        self.call_later(self.set_focus, self.picker)

    def _stop_asking(self) -> None:
        """Close the question about a ship, and give the keys back to the board."""
        self.replies, self.board.can_focus = (), True
        self.set_focus(self.board)

    async def _change(self, step: Callable[[], Adviser]) -> bool:
        """Move to another position unless it is refused, and return whether it was taken.

        Actions reach this through `call_later`. So it runs in this screen's queue, where later keys
        wait for the new advice, and not in the app's, where even Quit would have to wait.
        """
        try:
            adviser = await self.in_background(step)
            judgement = await self.in_background(adviser.judgement)
        except BattleshipError as error:
            self.refusal = error
            if isinstance(error, ConflictError):  # a refused name follows a hit that moved it on
                self.board.point_at(self._turned(error.cell))
                self.adviser = replace(self.adviser, refused=error.shot)
            return False
        if adviser is not self.adviser:  # a mere look must not replace a board that was kept
            self.adviser = save_adviser(adviser, self.store)
        self.judgement, self.refusal = judgement, None
        self.primary = "review" if adviser.finished else ""
        if adviser.finished:
            self.bar.select("review")
        elif not adviser.hides_advice:
            self.board.point_at(self._turned(judgement.best[0]))
        return True
