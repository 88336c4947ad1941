"""Practice: a round of positions, each with one question, and then its score."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from textual import work
from textual.binding import Binding
from textual.content import Content

from ...coach.grading import grade_latest
from ...coach.phase import Phase
from ...coach.practice import Progress, Round
from ...coach.questions import Question
from ...engine import Location, MoveError, Rules
from ...play.local import next_seed
from ...text import practice
from ..board.looks import Looks
from ..board.widget import Board
from ..widgets.text import Block, Panel
from .aiming import AimingPage
from .page import Context, State
from .position import choice_looks, position_looks, ships_afloat
from .status import status


class RoundScreen(AimingPage):
    """Asks a round's questions. Once one is answered, the odds show with the reason."""

    BINDINGS = [
        Binding("enter", "answer", tooltip="Answer with this cell"),
        Binding("enter", "next", "Go on", key_display="enter"),
    ]
    in_brief = practice.IN_BRIEF
    heading = "Try it again"

    primary = State("next")
    round = State[Round]()
    question = State[Question | None]()  # None while it is being set
    _is_answered = State(False)
    _shows_score = State(False)

    def __init__(self, context: Context, round_: Round) -> None:
        super().__init__(context)
        self.board, self.panel = Board(Rules().size, pixels=context.pixels), Panel()
        self.round, self._has_aimed = round_, False

    @property
    def rules_in_force(self) -> Rules | None:
        return self.question.chart.rules if self.question else None

    def on_mount(self) -> None:
        self.begin()

    def begin(self) -> None:
        """Set the first question."""
        self.ask()

    def draw(self) -> None:
        round_, question = self.round, self.question
        number = len(round_.answers) + (0 if self._is_answered else 1)
        note = f"Question {number} of {len(round_.plan)}" if len(round_.plan) > 1 else ""
        self.title_bar.show(self.heading, "" if self._shows_score else note)
        if question is None:
            self.board.show(Looks())
            self.panel.fill([(0, status("Setting a position...", "wait"))])
            return
        looks = position_looks(question.chart)
        if self._is_answered:
            looks = choice_looks(round_.answers[-1])
        self.board.show(looks)
        self.panel.fill(*(self._score() if self._shows_score else self._words(question)))

    def _words(self, question: Question) -> list[list[Block]]:
        """The question or its answer, the ships afloat, and where the position comes from."""
        news: list[Block]
        if self._is_answered:
            answer = self.round.answers[-1]
            headline, reason = practice.tell_answer(answer)
            news = [(0, status(headline, "refusal" if answer.is_poor else "right")), (0, reason)]
        else:
            bar = self.typing_bar if self.takes_text else status(practice.QUESTION, "act")
            news = [(0, bar), (0, Content.styled(self.refusal, "bold $error"))]
        touching = practice.tell_touching(question.chart.rules)
        source = practice.tell_source(question, date.today())
        return [
            news,
            [(1, ships_afloat(question.chart)), (1, touching)],
            [(2, Content.styled(source, "$secondary"))],
        ]

    def _score(self) -> list[list[Block]]:
        """The round's score, and what it says about the player."""
        score, *rest = practice.tell_score(self.round)
        lines: list[Block] = [(0, status(score, "act")), *((1, line) for line in rest)]
        return [[line] for line in lines]

    def offers(self, action: str) -> bool:
        is_open = self.question is not None and not self._is_answered
        return {"answer": is_open, "type": is_open, "next": self._is_answered}.get(action, True)

    def choose(self, cells: Sequence[Location]) -> None:
        if len(cells) != 1:
            raise MoveError("Name one cell.")
        if self.question:
            self.round = self.round.after(self.question.answer(cells[0]), self.store)
            self._is_answered = True
            self.board.point_at(cells[0])

    def on_board_moved(self) -> None:
        self._has_aimed = True

    async def on_board_clicked(self) -> None:
        """A click is Enter on that cell."""
        self._has_aimed, self.typed = True, None
        await self.run_action("next" if self._is_answered else "answer")

    def action_answer(self) -> None:
        """Answer with the cursor's cell. Until the cursor has moved, Enter is taken for a stray."""
        if self._has_aimed:
            self.attempt(partial(self.choose, [self.board.cursor]))
        else:
            self.refusal = "Move to a cell first, with the arrows."

    def action_next(self) -> None:
        """Go to the next question, or to the score. A single question has no score."""
        if not self.round.is_over:
            self.ask()
        elif self._shows_score or len(self.round.plan) == 1:
            self.finish()
        else:
            self._shows_score = True

    def finish(self) -> None:
        """Do what follows the score."""
        self.action_back()

    def ask(self) -> None:
        """Clear the board, and have the round's next question set."""
        self.question, self._is_answered, self._shows_score = None, False, False
        self._set_question()

    @work(exclusive=True)
    async def _set_question(self) -> None:
        self.question = await self.in_background(self.round.question, self.store)
        chart, self._has_aimed = self.question.chart, False
        self.board.set_size(chart.rules.size)
        self.board.point_at(chart.shots[-1].cell if chart.shots else Location(0, 0))
        self.set_focus(self.board)


class PracticeScreen(RoundScreen):
    """Rounds that are planned from the player's games. With a `phase`, all are of that kind."""

    def __init__(self, context: Context, seed: int | None = None, phase: Phase | None = None):
        super().__init__(context, Round(next_seed() if seed is None else seed))
        self._phase = phase
        self.heading = f"Practice · {phase.name.lower()}" if phase else "Practice"

    @property
    def captions(self) -> Mapping[str, str]:
        return {"next": "Another round"} if self._shows_score else {}

    def _score(self) -> list[list[Block]]:
        in_all = practice.tell_progress(Progress.load(self.store), self.round)
        return [*super()._score(), [(2, Content.styled(in_all, "$secondary"))]]

    def begin(self) -> None:
        self._plan(self.round.seed)

    def finish(self) -> None:
        self.question, self._is_answered = None, False
        self._plan(next_seed(self.round.seed))

    @work(group="plan")
    async def _plan(self, seed: int) -> None:
        """Plan a round, once the latest games have been searched for mistakes."""
        await self.in_background(grade_latest, self.store)
        self.round = await self.in_background(Round.start, self.store, seed, self._phase)
        self.ask()
