"""A form beside a preview of the board that it comes to."""

from collections.abc import Sequence
from random import Random

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.content import Content

from ....engine import BattleshipError, Fleet, Rules
from ....engine.errors import refusal_of
from ....engine.lists import parse_lengths
from ...board.looks import Looks
from ...board.widget import Board
from ...widgets.form import Field, Form
from ...widgets.text import Text
from ..dialogs import Prompt
from ..page import Context, Page, State
from .choices import Choices

_MOST_SPACED = 5  # fields; a longer form has blank lines only in a tall terminal


class FormPage(Page):
    """A page of settings, with a preview of the board.

    A subclass gives `fields`, `describe`, `on_form_stepped` and `start`. No setting moves the form,
    so a line stays under the mouse.
    """

    BINDINGS = [
        Binding("enter", "start", "Start"),
        # On a field that is typed, these two take its place.
        Binding("s", "start_anyway", "Start"),
        Binding("enter", "edit", "Type it"),
    ]

    closes_for_play = True
    primary = State("start")
    choices = State[Choices]()

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context)
        self.choices = choices
        self.form, self.blurb, self.verdict = Form(), Text(classes="blurb"), Text(classes="rest")
        size = choices.mode.defaults.size
        self.preview = Board(size, pixels=context.pixels, miniature=True, playable=False)

    @property
    def rules_in_force(self) -> Rules | None:
        """The rules that the form comes to, if they can be played."""
        try:
            return self.choices.rules()
        except BattleshipError:
            return None

    def fields(self) -> Sequence[Field]:
        """Return the lines of the form."""
        raise NotImplementedError

    def describe(self, rules: Rules) -> str:
        """Say what playable settings come to."""
        raise NotImplementedError

    def remark(self, rules: Rules) -> str:
        """Say what else is worth saying. This runs in the background, so it may be slow."""
        return ""

    def start(self, rules: Rules) -> None:
        """Go on with these rules, or raise `BattleshipError` to say why not."""
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.blurb, self.form, self.verdict, id="settings")
        yield Container(self.preview, id="preview")

    def draw(self) -> None:
        """Show the settings, and the board or the reason why there is none."""
        fields = self.fields()
        self.form.show(fields, spaced=len(fields) <= _MOST_SPACED or self.has_class("-tall"))
        if refusal := refusal_of(lambda: self._show_sample(self.choices.rules())):
            self.workers.cancel_group(self, "preview")
            self._refuse(refusal)
            self.preview.set_size(self.choices.chosen.get("size", self.choices.mode.defaults.size))
            self.preview.show(Looks())

    def offers(self, action: str) -> bool:
        is_typing = self.primary == "start_anyway"
        return {"start": not is_typing, "start_anyway": is_typing, "edit": is_typing}.get(
            action, True
        )

    def on_form_moved(self) -> None:
        """What Enter does goes by the selected field."""
        primary = "start_anyway" if self.form.fields[self.form.index].is_typed else "start"
        if primary != self.primary:
            self.primary = primary

    async def on_form_clicked(self) -> None:
        await self.run_action("edit")

    def action_start(self) -> None:
        if refusal := refusal_of(lambda: self.start(self.choices.rules())):
            self._refuse(refusal)

    action_start_anyway = action_start

    def action_edit(self) -> None:
        async def accept(text: str) -> None:
            self.choices = self.choices.having("lengths", list(parse_lengths(text)))

        now = ",".join(map(str, self.choices.lengths))
        self.app.push_screen(Prompt("Each ship's length, as in 5,4,3,3,2", accept, now))

    def _refuse(self, reason: str) -> None:
        """Say why the settings will not do."""
        self.verdict.show(Content.styled(reason, "bold $error"))

    @work(exclusive=True, group="preview")
    async def _show_sample(self, rules: Rules) -> None:
        """Lay a sample fleet on the preview, and say what the rules come to."""
        sample, looks = await self.in_background(Fleet.random, rules, Random("sample")), Looks()
        for ship, name in zip(sample.ships, rules.ship_names, strict=True):
            looks.add_ship(ship, name)
        self.preview.set_size(rules.size)
        self.preview.show(looks)
        about = Content.styled(self.describe(rules), "$secondary")
        self.verdict.show(about)
        self.verdict.show(about, await self.in_background(self.remark, rules))
