"""The rules of the game in hand, the keys of the screen below, and the marks that can appear."""

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size

from ...engine import Rules
from ...text import narration
from ..board.legend import Legend
from ..board.lines import cell_sizes
from ..board.looks import Heat, Hull, Look
from ..themes import HEAT_STEPS
from ..widgets.bars import key_name
from ..widgets.buttons import Button
from ..widgets.text import Text
from .layout import centred
from .page import Context, Page, place
from .routes import Help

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

    def __init__(self, context: Context, topic: Help) -> None:
        super().__init__(context)
        self._topic = topic
        self._keys = [key for key in topic.keys if key.action != "help"]
        self._intro, self._key_list = Text(), Text(classes="line")
        self._legend = Legend(_marks(topic.rules) if topic.rules else [])

    def compose_body(self) -> ComposeResult:
        yield from (self._intro, self._key_list, self._legend)

    def arrange_in(self, body: Region) -> None:
        width, marks = min(body.width - 1, _WIDEST), len(self._legend.entries)
        above = 4 if body.height > len(self._keys) + 4 else 3
        legend_width = max(width - _KEYS_WIDTH - 3, _MEANING_WIDTH + 3)
        widest = min(_LARGEST_CELL, legend_width - _MEANING_WIDTH)
        self._legend.cell = cell = next(
            cell
            for cell in cell_sizes(pixels=self.context.pixels)
            if cell.width <= widest and marks * cell.height <= 2 * (body.height - above)
        )
        lines = max(len(self._keys) + 1, (marks * cell.height + 1) // 2)
        whole = centred(Size(width, min(above + lines, body.height)), body)
        intro, rest = whole.split_horizontal(above)
        keys, legend = rest.split_vertical(width - legend_width if marks else width)
        place(self._intro, intro)
        place(self._key_list, keys)
        place(self._legend, legend)

    def redraw(self) -> None:
        rules = self._topic.rules
        self.title_bar.show("Help")
        self.buttons.show(Button("Back", "back"))
        brief = narration.rules_in_brief(rules) if rules else narration.GAME_IN_BRIEF
        first, *rest = self._topic.intro or brief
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
