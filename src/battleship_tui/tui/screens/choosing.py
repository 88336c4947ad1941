"""The page behind Solo, Duel and Train: a list beside a picture."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from ...bots.simple import medium
from ...engine import Chart, Fleet, Rules
from ...saves.store import Store
from ...text.roster import roster
from ..board.looks import Looks
from ..board.widget import LETTERS, Board
from ..widgets.picker import Menu
from ..widgets.text import Text
from .page import Context, Opener, State
from .stored_page import StoredPage

_OTHER_LINES = 5  # the title, the bar and the facts


class Option(NamedTuple):
    """One entry of the list.

    Attributes:
        picture: A position to show beside the list.
        facts: What to say under the picture.
        rows: The labels of the picture's rows.
    """

    label: str
    about: str
    opener: Opener
    picture: Chart
    facts: str = ""
    rows: Sequence[str] = LETTERS


class ChoosingPage(StoredPage):
    """Shows some options, and opens the one that is chosen."""

    options: State[Sequence[Option]] = State()

    def __init__(
        self, context: Context, title: str, options: Callable[[Store], Sequence[Option]]
    ) -> None:
        super().__init__(context)
        self.title_bar.show(title)
        self._find_options = options
        self.menu, self._facts = Menu(), Text(classes="muted facts")
        self._picture = Board(2, pixels=context.pixels, miniature=True, playable=False)

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.menu, id="list")
        yield Vertical(Center(self._picture, classes="if-wide"), self._facts, id="picture")

    def draw(self) -> None:
        is_roomy = 3 * len(self.options) + _OTHER_LINES <= self.app.size.height
        self.menu.lines_each = 3 if is_roomy else 2
        self.menu.offer({option.label: option.about for option in self.options})
        option = self.options[self.menu.index]
        self._picture.set_size(option.picture.rules.size)
        self._picture.row_labels = option.rows
        self._picture.show(Looks.of(option.picture, roster(option.picture)))
        self._facts.show(option.facts)

    def read(self) -> None:
        self.options = self._find_options(self.store)

    def on_picker_moved(self) -> None:
        self.draw_soon()

    def on_picker_clicked(self) -> None:
        self.go(self.options[self.menu.index].opener)


@lru_cache(maxsize=16)
def sample(rules: Rules) -> Chart:
    """A made-up game under these rules, played until a little over half of the fleet is hit."""
    rng = Random("picture")
    fleet, chart = Fleet.random(rules, rng), Chart(rules)
    while 2 * len(chart.hits) <= sum(rules.lengths):
        chart = chart.after(*fleet.answer(chart, medium(chart, rng)))
    return chart
