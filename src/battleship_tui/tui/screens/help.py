"""The rules of the game in hand, the keys of the screen below, and the marks that can appear."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Region

from ...engine import Rules
from ...text import narration
from ..board.legend import Legend
from ..board.lines import cell_sizes
from ..board.looks import Heat, Hull, Look
from ..themes import HEAT_STEPS
from ..widgets.buttons import Button
from ..widgets.text import Text
from .keys import key_name, listed_keys
from .page import Context, Page

_KEYS_WIDTH = 37
_WIDEST = 70
_LARGEST_CELL = 8
_MEANING_WIDTH = 22  # with its glyph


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

    def __init__(self, context: Context, page: Page) -> None:
        super().__init__(context)
        rules = page.rules_in_force
        brief = narration.rules_in_brief(rules) if rules else narration.GAME_IN_BRIEF
        self._brief = page.in_brief or brief
        self._keys = [key for key in listed_keys(page) if key.action != "help"]
        self._intro, self._key_list = Text(), Text(classes="line keys")
        self._legend = Legend(_marks(rules) if rules else [])

    def compose_body(self) -> ComposeResult:
        yield from (self._intro, Horizontal(self._key_list, self._legend))

    def arrange_in(self, body: Region) -> None:
        """Draw the marks as large as fits. The stylesheet does the rest."""
        marks, is_roomy = len(self._legend.entries), body.height > len(self._keys) + 4
        width = max(min(body.width - 1, _WIDEST) - _KEYS_WIDTH - 3, _MEANING_WIDTH + 3)
        self._legend.cell = cell = next(
            cell
            for cell in cell_sizes(pixels=self.context.pixels)
            if cell.width <= min(_LARGEST_CELL, width - _MEANING_WIDTH)
            and marks * cell.height <= 2 * (body.height - (4 if is_roomy else 3))
        )
        self._intro.styles.margin = (0, 0, 1 if is_roomy else 0, 0)
        self._legend.styles.width = width if marks else 0
        self._legend.styles.height = (marks * cell.height + 1) // 2

    def redraw(self) -> None:
        self.title_bar.show("Help")
        self.buttons.show(Button("Back", "back"))
        first, *rest = self._brief
        self._intro.show(Content.styled(first, "bold"), *rest)
        keys = [(key_name(key), key.tooltip or key.description) for key in self._keys]
        self._key_list.show(
            *(
                Content.assemble((name.rjust(5), "bold $accent"), f" {meaning}")
                for name, meaning in [*keys, ("click", "A cell, a line or a button")]
            )
        )

    def action_help(self) -> None:
        self.action_back()
