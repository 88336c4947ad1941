"""The first page of a review: the verdict, and up to three shots to learn from."""

from collections.abc import Sequence

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal
from textual.content import Content

from ....coach.grading import review_game, weigh
from ....coach.practice import Round
from ....coach.questions import Question, to_practise
from ....coach.review import Review
from ....coach.story import has_story, story_of
from ....saves.games import Games
from ....saves.record import Record
from ....text import review as sentences
from ....text import wording
from ....text.voyage import SLIP
from ...widgets.clickable import LEFT_BUTTON
from ...widgets.story import StoryGraph
from ...widgets.text import Block, Panel, Text
from ..efficiency import efficiency_blocks
from ..page import Context, Page, State
from ..practice import RoundScreen
from .card import Card
from .shots import ShotsScreen


class _Keys(Text, can_focus=True):
    """The key to the cards' marks. While it has the focus, the arrows choose among the cards."""

    BINDINGS = [
        Binding("left", "screen.choose(-1)", "Move", key_display="←→"),
        Binding("right", "screen.choose(1)", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
        Binding("enter", "screen.open", "Open", tooltip="Open the chosen shot"),
    ]


class ReviewScreen(Page):
    """A review's summary. Where its three cards do not fit, it shows the chosen one."""

    BINDINGS = [
        Binding("e", "shots", "Every shot", tooltip="Go through the game shot by shot"),
        Binding("p", "practise", "Practise these", tooltip="Try these positions again"),
        Binding("o", "other_side", "Other side", tooltip="Review the other side's shots"),
        Binding("w", "worst", tooltip="Go to the worst shot"),
    ]

    AUTO_FOCUS = "_Keys"  # the graph's marked turn may be the other side's

    review = State[Review | None]()
    _questions = State[Sequence[Question]](())
    _weighed = State(0)
    _chosen = State(0)

    def __init__(self, context: Context, record: Record, game_id: int | None) -> None:
        super().__init__(context)
        self.record, self._game_id, self.seat = record, game_id, 0
        self._scale, self._words = Panel(classes="scale"), Panel(classes="words")
        self._keys = _Keys(classes="line keys")
        self._graph = StoryGraph(pixels=context.pixels)
        self._graph.can_focus = True
        self.set_class(has_story(record), "-with-story")
        self.cards = [Card(record, pixels=context.pixels) for _ in range(3)]

    @property
    def in_brief(self) -> Sequence[str]:
        return (SLIP,) if self.review and self.review.is_lesson else sentences.IN_BRIEF

    @property
    def _shown(self) -> list[int]:
        """The indexes of the shots on the cards."""
        return self.review.to_learn_from if self.review else []

    def compose_body(self) -> ComposeResult:
        graph = [self._graph] if has_story(self.record) else []
        yield Container(*graph, Container(self._scale, self._words, id="verdict"), id="top")
        yield Horizontal(*self.cards, id="cards")
        yield self._keys

    def on_mount(self) -> None:
        self._weigh()
        self._tell_story()

    def draw(self) -> None:
        record, review, shown = self.record, self.review, self._shown
        whose = f"{wording.possessive(record, self.seat)} shots" if record.game.rules.duel else ""
        self.title_bar.show(f"Review · {wording.title(record)}", whose)
        scale = efficiency_blocks(review) if review else []
        self._scale.display = bool(scale)
        self._scale.fill(scale)
        self._words.fill(self._sentences())
        for number, card in enumerate(self.cards):
            card.set_class(number == self._chosen, "-chosen")
            card.set_class(review is None or number >= max(1, len(shown)), "-empty")
            if review and number < len(shown):
                is_lit = number == self._chosen and self._keys.has_focus
                card.show_shot(shown[number], review.instructive[shown[number]], lit=is_lit)
            elif not number:
                card.show_end(self.seat)
        self._keys.show(self._key_to_marks)

    def offers(self, action: str) -> bool:
        return {
            "shots": self.review is None or bool(self.review.steps),
            "practise": bool(self._questions),
            "worst": bool(self.review and self.review.worst),
            "other_side": self.record.game.rules.duel,
        }.get(action, True)

    def on_descendant_focus(self) -> None:
        self.draw_soon()

    def on_click(self, click: events.Click) -> None:
        """Open the card that was clicked. Where one shows at a time, the key turns to the next."""
        if click.button != LEFT_BUTTON or click.widget is None:
            return
        for number, card in enumerate(self.cards):
            if card in click.widget.ancestors_with_self:
                self._chosen = number
                self.action_open()
        if click.widget is self._keys:
            self.action_choose(1)

    def action_choose(self, step: int) -> None:
        self._chosen = (self._chosen + step) % max(1, len(self._shown))

    def action_open(self) -> None:
        self.action_shots(self._shown[self._chosen] if self._shown else 0)

    def action_shots(self, first: int = 0) -> None:
        if self.review and self.review.steps:
            self.go(ShotsScreen, self.record, self.seat, self.review, first)

    def action_worst(self) -> None:
        if self.review:
            self.action_shots(self.review.worst[0])

    def action_practise(self) -> None:
        self.go(RoundScreen, Round(plan=tuple(self._questions)))

    def action_other_side(self) -> None:
        self.seat, self.review, self._questions = 1 - self.seat, None, ()
        self._weighed = self._chosen = 0
        self._weigh()

    @work(exclusive=True, group="pick")
    async def on_story_graph_picked(self, turn: StoryGraph.Picked) -> None:
        """Open the turn that was picked on the graph, whichever side took it."""
        review = self.review if turn.seat == self.seat else None
        review = review or await self.in_background(weigh, self.record, turn.seat)
        self.go(ShotsScreen, self.record, turn.seat, review, turn.shot)

    def _sentences(self) -> list[Block]:
        """What stands beside the efficiency: the length, praise, and a thing to work on."""
        record, review = self.record, self.review
        if review is None:
            return [(0, f"Weighing shot {self._weighed} of {record.game.tries[self.seat]}...")]
        fact, praise, advice = sentences.verdict(record, self.seat, review)
        no_efficiency = sentences.ALL_LUCK if review.steps and review.was_all_luck else ""
        length = sentences.tell_length(record, self.seat, review)
        return [
            (0, Content.styled(fact, "bold")),
            (2, "" if review.efficiency is None else length),
            (2, Content.styled(SLIP if review.is_lesson else no_efficiency, "$secondary")),
            (1, Content.styled(praise, "$success")),
            (0, Content.styled(advice, "bold $accent")),
        ]

    def _key_to_marks(self, _width: int) -> Content:
        """The line that says what the two marks on each card mean."""
        if not self._shown:
            return Content()
        poor, better = ("×", "◆") if self.cards[self._chosen].board.view.cell.pixels else ("?", "★")
        has_more = not all(card.display for card in self.cards[: len(self._shown)])
        return Content.assemble(
            (f"{self._chosen + 1} of {len(self._shown)} ►  " if has_more else "", "bold $accent"),
            ("To learn from:  ", "$secondary"),
            (poor, "bold $primary"),
            " the shot   ",
            (better, "bold $success"),
            " a better one",
        )

    @work(group="story")
    async def _tell_story(self) -> None:
        self._graph.tell(await self.in_background(story_of, self.record))

    @work(exclusive=True)
    async def _weigh(self) -> None:
        """Review the game in the background, and show each part as it is ready."""

        def report(weighed: int) -> None:  # called in the background thread
            self.call_later(setattr, self, "_weighed", weighed)

        record, seat, store, game_id = self.record, self.seat, self.store, self._game_id
        review = await self.in_background(weigh, record, seat, progress=report)
        self._questions = await self.in_background(to_practise, review)
        self.review = review
        # The coach's average can take seconds to work out, the first time under some rules.
        self.review = await self.in_background(review_game, record, seat, store, game_id)


def saved_review(context: Context, game_id: int) -> ReviewScreen:
    """The review of a saved game."""
    return ReviewScreen(context, Games(context.store).load(game_id)[0], game_id)
