"""The voyage's ending: the ship comes home."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content

from ....text import voyage as sentences
from ....voyage.homecoming import Homecoming
from ....voyage.stars import has_every_star
from ...widgets.banner import Banner
from ...widgets.text import Text
from ..page import Context, Page, State
from ..sharing import share


class EndingScreen(Page):
    """A picture, Nemesis's last word and the run in figures. `to_map` opens the map."""

    AUTO_FOCUS = "ActionBar"
    BINDINGS = [
        Binding("g", "map", "Map", tooltip="Go to the voyage's map"),
        Binding("c", "share", "Share", tooltip="Copy the voyage's figures, to share them"),
        Binding("m", "menu", "Menu"),
    ]

    primary = State("map")

    def __init__(self, context: Context, to_map: Callable[[], None]) -> None:
        super().__init__(context)
        self._voyage, self._to_map = Homecoming.of(self.store), to_map
        self._picture, self._words = Banner("HOME", pixels=context.pixels, scene="home"), Text()
        self._picture.is_starry = has_every_star(self._voyage.stars)

    def compose_body(self) -> ComposeResult:
        yield from (self._picture, Center(self._words))

    def draw(self) -> None:
        voyage = self._voyage
        self.title_bar.show("Voyage · your ship is home", sentences.tell_total(voyage.stars))
        said = Content.assemble(
            ("Nemesis  ", "bold $primary"), f'"{sentences.last_word(voyage)}"\n'
        )
        facts = sentences.tell_homecoming(voyage).items()
        rows = (
            Content.assemble((heading.ljust(14), "$secondary"), fact) for heading, fact in facts
        )
        self._words.show(said, *rows)

    def action_map(self) -> None:
        self._to_map()

    def action_share(self) -> None:
        share(self.app, sentences.share_voyage(self._voyage))
