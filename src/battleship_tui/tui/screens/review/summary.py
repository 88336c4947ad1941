"""The first page of a review: the efficiency, and the three costliest shots as small boards."""

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size

from ....coach.grading import review_game, weigh
from ....coach.practice import Question
from ....coach.review import Review, Step
from ....engine.modes import MODES
from ....saves.games import Games
from ....saves.record import Record
from ....text import review as sentences
from ....text import wording
from ....text.reasons import tell_reason
from ...board.lines import cell_sizes
from ...board.viewport import Viewport
from ...board.widget import Board, row_labels
from ...widgets.buttons import Button
from ...widgets.clickable import LEFT_BUTTON
from ...widgets.text import SELECTED, Text
from ..efficiency import efficiency_blocks
from ..layout import GAP, centred
from ..page import Context, Page, place
from ..panels import Block, fitted
from ..position import position_looks
from ..practice import QuestionScreen
from .shots import ShotsScreen

_LARGEST = Size(150, 40)
_SCALE_WIDTH = 30
_TOP_LINES, _REASON_LINES = 4, 3
_WIDE_ENOUGH_FOR_THREE = 76


class _Card:
    """The widgets that show one costly shot: its number, the board before it, and the reason."""

    def __init__(self, record: Record) -> None:
        rows = row_labels(MODES[record.mode])
        self.heading, self.reason = Text(classes="line"), Text()
        self.board = Board(record.game.rules.size, rows=rows, playable=False)
        self.widgets = self.heading, self.board, self.reason


class _Keys(Text, can_focus=True):
    """The key to the cards' marks. While it has the focus, the arrows choose among the cards."""

    BINDINGS = [
        Binding("left", "screen.choose(-1)", "Move", key_display="←↓→"),
        Binding("right", "screen.choose(1)", show=False),
        Binding("down", "app.focus_next", show=False),
        Binding("enter", "screen.open", "Open", tooltip="Open the chosen shot"),
    ]


class ReviewScreen(Page):
    """A review's summary. A narrow terminal shows one of its three cards at a time."""

    BINDINGS = [Binding("w", "worst", show=False, tooltip="Go to the worst shot")]

    in_brief = sentences.IN_BRIEF

    def __init__(self, context: Context, record: Record, game_id: int | None) -> None:
        super().__init__(context)
        self.record, self._game_id, self.seat = record, game_id, 0
        self.review: Review | None = None
        self._weighed, self._chosen = 0, 0
        self._scale, self._words, self._keys = Text(), Text(), _Keys(classes="line")
        self._cards, self._room = [_Card(record) for _ in range(3)], Region()

    @property
    def _shown(self) -> list[int]:
        """The indexes of the shots on the cards."""
        return self.review.to_learn_from if self.review else []

    def compose_body(self) -> ComposeResult:
        yield from (self._keys, self._scale, self._words)
        yield from (widget for card in self._cards for widget in card.widgets)

    def arrange_in(self, body: Region) -> None:
        size = Size(min(body.width - 2, _LARGEST.width), min(body.height, _LARGEST.height))
        self._room = centred(size, body)

    def on_mount(self) -> None:
        self._weigh()

    def redraw(self) -> None:
        record = self.record
        whose = sentences.whose_shots(record, self.seat)
        self.title_bar.show(
            f"Review · {wording.title(record)}", whose if record.game.rules.duel else ""
        )
        self.show_buttons(
            Button("Every shot", "shots"),
            Button("Practise these", "practise"),
            Button("Other side", "other_side"),
            Button("Back", "back"),
        )
        scale = Region(*self._room.offset, _SCALE_WIDTH, _TOP_LINES)
        words = self._room.shrink((0, 0, 0, _SCALE_WIDTH + GAP))
        below = self._room.shrink((_TOP_LINES + (1 if self._room.height > 20 else 0), 0, 1, 0))
        if self._room.width >= _WIDE_ENOUGH_FOR_THREE:
            self._show_three(below)
            words = words._replace(height=below.y - words.y)
        else:
            words, reason = words.split_horizontal(words.height // 2)
            self._show_one(below._replace(width=_SCALE_WIDTH), reason.shrink((1, 0, 1, 0)))
        blocks = efficiency_blocks(self.review) if self.review else []
        place(self._scale, scale if blocks else Region())
        place(self._words, words if blocks else words.grow((0, 0, 0, _SCALE_WIDTH + GAP)))
        self._scale.show(fitted([blocks], scale.size) if blocks else "")
        self._words.show(fitted([self._sentences()], words.size))
        place(self._keys, self._room.split_horizontal(-1)[1])
        self._keys.show(self._key_to_marks())

    def offers(self, action: str) -> bool:
        return {
            "shots": self.review is None or bool(self.review.steps),
            "practise": bool(self._shown),
            "worst": bool(self._shown),
            "other_side": self.record.game.rules.duel,
        }.get(action, True)

    def on_descendant_focus(self) -> None:
        self.redraw()

    def on_click(self, click: events.Click) -> None:
        """Open the card that was clicked.

        Where one shows at a time, its heading turns to the next.
        """
        for number, card in enumerate(self._cards):
            if click.button == LEFT_BUTTON and click.widget in card.widgets:
                if self._room.width < _WIDE_ENOUGH_FOR_THREE and click.widget is card.heading:
                    self.action_choose(1)
                else:
                    self._chosen = number
                    self.action_open()
                return

    def action_choose(self, step: int) -> None:
        self._chosen = (self._chosen + step) % max(1, len(self._shown))
        self.redraw()

    def action_open(self) -> None:
        self.action_shots(self._shown[self._chosen] if self._shown else 0)

    def action_shots(self, first: int = 0) -> None:
        if self.review and self.review.steps:
            self.go(ShotsScreen, self.record, self.seat, self.review, first)

    def action_worst(self) -> None:
        if self.review:
            self.action_shots(self.review.worst[0])

    def action_practise(self) -> None:
        if self.review:
            steps = (self.review.steps[index] for index in self._shown)
            self.go(QuestionScreen, *(Question(step.judgement, step.cell) for step in steps))

    def action_other_side(self) -> None:
        self.seat, self.review = 1 - self.seat, None
        self._weighed = self._chosen = 0
        self.redraw()
        self._weigh()

    def _sentences(self) -> list[Block]:
        """What stands beside the efficiency: the length, praise, and a thing to work on."""
        record, review = self.record, self.review
        if review is None:
            return [(0, f"Weighing shot {self._weighed} of {record.game.tries[self.seat]}...")]
        fact, praise, advice = sentences.verdict(record, self.seat, review)
        has_length = review.efficiency is not None
        return [
            (2, sentences.tell_length(record, self.seat, review) if has_length else ""),
            (0, fact),
            (1, Content.styled(praise, "$success")),
            (0, Content.styled(advice, "bold $accent")),
        ]

    def _key_to_marks(self) -> Content:
        """The line that says what the two marks on each card mean."""
        if not self._shown:
            return Content(sentences.NO_POOR_SHOT if self.review and self.review.steps else "")
        poor, better = (
            ("×", "◆") if self._cards[self._chosen].board.view.cell.pixels else ("?", "★")
        )
        return Content.assemble(
            ("Shots to learn from:  ", "$secondary"),
            (poor, "bold $primary"),
            " the shot   ",
            (better, "bold $success"),
            " a better one",
        )

    def _show_three(self, room: Region) -> None:
        """Show the cards side by side, each over its reason."""
        width = (room.width + 1) // len(self._cards)
        for number in range(len(self._cards)):
            column = Region(room.x + number * width, room.y, width - 1, room.height)
            board = self._show_card(number, column.shrink((0, 0, _REASON_LINES, 0)))
            place(
                self._cards[number].reason,
                board
                and Region(
                    column.x + GAP, board.bottom, column.width - GAP, _REASON_LINES + 1
                ).intersection(room),
            )

    def _show_one(self, board: Region, reason: Region) -> None:
        """Show only the chosen card, with its reason apart from it."""
        for number, card in enumerate(self._cards):
            shown = self._show_card(number, board if number == self._chosen else Region())
            place(card.reason, shown and reason)

    def _show_card(self, number: int, room: Region) -> Region:
        """Fill a card in and place it in this room. Return its board's place."""
        card = self._cards[number]
        if not (self.review and room and number < len(self._shown)):
            place(card.heading, Region())
            place(card.board, Region())
            return Region()
        step: Step = self.review.steps[self._shown[number]]
        size, cells = self.record.game.rules.size, cell_sizes(pixels=self.context.pixels)
        view = Viewport.fit(size, room.size - Size(0, 1), cells).showing(step.cell)
        looks = position_looks(step.judgement.chart)
        looks.change([self.review.instructive[self._shown[number]].best.cell], mark="better")
        looks.change([step.cell], mark="poor")
        card.board.look_through(view)
        card.board.show(looks)
        label = f" Shot {self._shown[number] + 1} "
        if self._room.width < _WIDE_ENOUGH_FOR_THREE and len(self._shown) > 1:
            label += f"({number + 1} of {len(self._shown)}) ► "
        is_chosen = number == self._chosen and self._keys.has_focus
        card.heading.show(Content.styled(label, SELECTED if is_chosen else "bold"))
        card.reason.show(tell_reason(step.reason, MODES[self.record.mode]) if step.reason else "")
        board = Region(room.x, room.y + 1, *view.extent)
        place(card.heading, Region(room.x + 1, room.y, room.width - 1, 1))
        place(card.board, board)
        return board

    @work(exclusive=True)
    async def _weigh(self) -> None:
        """Review the game in the background, and show each part as it is ready."""

        def report(weighed: int) -> None:  # called in the background thread
            self._weighed = weighed
            self.call_later(self.redraw)

        record, seat, store, game_id = self.record, self.seat, self.store, self._game_id
        self.review = await self.in_background(weigh, record, seat, progress=report)
        self.redraw()
        # The coach's average can take seconds to work out, the first time under some rules.
        self.review = await self.in_background(review_game, record, seat, store, game_id)
        self.redraw()


def saved_review(context: Context, game_id: int) -> ReviewScreen:
    """The review of a saved game."""
    return ReviewScreen(context, Games(context.store).load(game_id)[0], game_id)
