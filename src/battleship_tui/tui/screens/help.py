"""The keys of the screen below, and a legend of the marks."""

from collections.abc import Sequence

from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from ..looks import Hull, Look
from ..pixels import segments
from ..sprites import SCALES, draw
from ..widgets.buttons import Button
from .page import Page

_LEGEND = (
    (Look(), "not tried"),
    (Look(cursor=True), "cursor"),
    (Look("miss"), "miss"),
    (Look("hit"), "hit"),
    (Look("wreck"), "sunk"),
    (Look("ship", Hull(0, 1, across=True)), "ship"),
    (Look("miss", latest=True), "latest shot"),
    (Look("clear"), "beside a wreck"),
    (Look("aim"), "salvo target"),
    (Look(starred=True), "best shot"),
    (Look(heat=("24", "hot")), "odds, in %"),
    (Look(heat=("24", "hot"), cursor=True), "cursor on odds"),
)


class HelpScreen(Page):
    """Built from the bindings and the sprites, so it cannot go stale."""

    def __init__(self, bindings: Sequence[Binding]) -> None:
        super().__init__()
        self._listed = bindings

    def compose_body(self) -> ComposeResult:
        """The keys beside the legend."""
        keys = [
            Content.assemble(
                (self.app.get_key_display(binding).rjust(5), "bold $accent"),
                f"  {binding.tooltip or binding.description}",
            )
            for binding in self._listed
        ]
        mouse = Content.assemble(("click", "bold $accent"), "  A cell, a line or a button")
        yield Static(Content("\n").join([*keys, mouse]), classes="column")
        yield Static(classes="column legend")

    def begin(self) -> None:
        """Draw the legend in the theme in use."""
        self.title_bar.show("Help")
        self.buttons.show(Button("Back", "back"))
        legend = RichText()
        for look, meaning in _LEGEND:
            for part in segments(draw(look, SCALES[0])[0], self.app.theme, self.app.ascii_only):
                legend.append(part.text, part.style)
            legend.append(f" {meaning}\n")
        self.query_one(".legend", Static).update(legend[:-1])

    async def action_help(self) -> None:
        """The key that opened the help closes it."""
        await self.action_back()
