"""The rules of the game in hand, the keys of the screen below, and the marks that can appear."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content

from ...engine import Rules
from ...text import narration
from ..board.legend import Legend
from ..board.looks import Heat, Hull, Look
from ..themes import HEAT_STEPS
from ..widgets.text import Panel, Text
from .keys import key_name, listed_keys
from .page import Context, Page, State


def _marks(rules: Rules) -> list[tuple[Look, str]]:
    """The marks that these rules can put on a board, each with its meaning."""
    boat = Hull("boat", 0, 1, across=True)
    marks = [
        (Look(cursor=True), "your aim", True),
        (Look("miss"), "miss" if rules.marks else "your latest miss", True),
        (Look("hit"), "hit, still afloat", max(rules.lengths) > 1),
        (Look("wreck", boat._replace(finish="wreck")), "sunk", True),
        (Look(hull=boat), "a ship in view", True),
        (Look("miss", latest=True), "enemy's last shot", rules.duel),
        (Look("clear"), "known to be water", rules.marks and not rules.touch),
        (Look("aim"), "salvo target", rules.salvo),
        (Look(heat=Heat("24", HEAT_STEPS - 1)), "odds, in per cent", rules.marks),
    ]
    return [(look, meaning) for look, meaning, appears in marks if appears]


class HelpScreen(Page):
    """Built from the rules, the bindings and the sprites, so it cannot go stale."""

    BINDINGS = [Binding("question_mark", "back")]

    primary = State("back")

    def __init__(self, context: Context, page: Page) -> None:
        super().__init__(context)
        self._rules = rules = page.rules_in_force
        brief = narration.rules_in_brief(rules) if rules else narration.GAME_IN_BRIEF
        self._brief = page.in_brief or brief
        self._keys = [key for key in listed_keys(page) if key.action != "help"]
        self._intro, self._key_list = Text(classes="auto gap-if-tall"), Panel(classes="line")

    def compose_body(self) -> ComposeResult:
        legend = [Legend(_marks(self._rules), pixels=self.context.pixels)] if self._rules else []
        yield from (self._intro, Horizontal(self._key_list, *legend))

    def draw(self) -> None:
        """If the keys do not all fit, those that the page's bar also has go, from the last."""
        self.title_bar.show("Help")
        first, *rest = self._brief
        self._intro.show(Content.styled(first, "bold"), *rest)
        keys = [
            (n if key.description else 0, _line(key_name(key), key.tooltip or key.description))
            for n, key in enumerate(self._keys)
        ]
        self._key_list.fill([*keys, (0, _line("click", "A cell, a line or a button"))])


def _line(key: str, meaning: str) -> Content:
    """One line of the list of keys."""
    return Content.assemble((key.rjust(5), "bold $accent"), f" {meaning}")
