"""A form beside a preview of the board that it comes to."""

from collections.abc import Sequence
from random import Random

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size

from ....engine import BattleshipError, Fleet, Rules
from ....engine.lists import parse_lengths
from ...board.lines import cell_sizes
from ...board.looks import Looks
from ...board.viewport import Viewport
from ...board.widget import NUMBERS, Board, row_labels
from ...widgets.buttons import Button
from ...widgets.form import Field, Form
from ...widgets.text import Text
from ..dialogs import Prompt
from ..layout import GAP, centred, place_board
from ..page import Context, Page, place
from .choices import Choices

_FORM_WIDTH = 33
_BLURB_LINES = 3
_MOST_SPACED = 5  # fields; a longer form has no blank lines
_BUTTONS = (Button("Start", "start_now"), Button("Help", "help"), Button("Back", "back"))


class FormPage(Page):
    """A page of settings, with a preview of the board.

    Subclasses give `fields`, `describe`, `on_form_stepped` and `action_start_now`. No setting moves
    the form, so a line stays under the mouse.
    """

    BINDINGS = [Binding("enter", "start", "Start"), Binding("enter", "edit", "Type it")]

    gives_way = True

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context)
        self.choices = choices
        self.form, self.blurb, self.verdict = Form(), Text(), Text()
        self.preview = Board(choices.mode.defaults.size, playable=False)
        self._column = self._room = Region()

    @property
    def rules_in_force(self) -> Rules | None:
        """The rules that the form comes to, if they can be played."""
        try:
            return self.choices.rules()
        except BattleshipError:
            return None

    def fields(self) -> Sequence[Field]:
        """The lines of the form."""
        return [self.choices.field(name) for name in self.choices.names]

    def own_buttons(self) -> Sequence[Button]:
        """The buttons that follow Start, Help and Back."""
        return ()

    async def describe(self, rules: Rules) -> None:
        """Say under the form what playable settings come to."""

    def compose_body(self) -> ComposeResult:
        yield from (self.blurb, self.form, self.verdict, self.preview)

    def arrange_in(self, body: Region) -> None:
        side = min(2 * body.height, body.width - _FORM_WIDTH - GAP - 2)
        whole = centred(Size(_FORM_WIDTH + GAP + side, body.height), body)
        self._column, rest = whole.split_vertical(_FORM_WIDTH)
        self._room = rest.shrink((0, 0, 0, GAP))
        if body.height > 20:
            self._column = self._column.shrink((1 + (body.height - 21) // 3, 0, 0, 0))

    def redraw(self) -> None:
        """Show the settings, and the board or the reason why there is none."""
        fields = self.fields()
        self.form.spaced = len(fields) <= _MOST_SPACED or self._column.height > 30
        self.form.show(fields)
        blurb, rest = self._column.split_horizontal(
            _BLURB_LINES if self._column.height > len(fields) + 7 else 2
        )
        form, verdict = rest.split_horizontal(len(self.form.render().plain.splitlines()) + 1)
        for widget, region in ((self.blurb, blurb), (self.form, form), (self.verdict, verdict)):
            place(widget, region)
        self.show_buttons(*_BUTTONS, *self.own_buttons())
        try:
            rules = self.choices.rules()
        except BattleshipError as error:
            self.workers.cancel_group(self, "preview")
            self.refuse(error)
            self._show_board(self.preview.view.size, Looks())
        else:
            if rules.size != self.preview.view.size or not self.preview.looks:
                self._show_board(rules.size, Looks())
            self._show_sample(rules)

    def change(self, choices: Choices) -> None:
        """Take and show new choices."""
        self.choices = choices
        self.redraw()

    def refuse(self, error: BattleshipError) -> None:
        """Say why the settings will not do."""
        self.verdict.show(Content.styled(str(error), "bold $error"))

    def labels(self) -> tuple[Sequence[str], Sequence[str]]:
        """The labels of the preview's rows and of its columns."""
        return row_labels(self.choices.mode), NUMBERS

    def is_typed(self, name: str) -> bool:
        """Whether Enter or a click on this field opens it, instead of starting."""
        return name == "lengths"

    def offers(self, action: str) -> bool:
        """What Enter does goes by the selected field."""
        typed = self.is_typed(self.form.selected)
        return {"start": not typed, "edit": typed}.get(action, True)

    def on_form_moved(self) -> None:
        self.refresh_bindings()

    async def on_form_clicked(self) -> None:
        await self.run_action("edit")

    def action_start(self) -> None:
        self.action_start_now()

    def action_start_now(self) -> None:
        """Start, whichever field is selected."""

    def action_edit(self) -> None:

        async def accept(text: str) -> None:
            self.change(self.choices.having("lengths", list(parse_lengths(text))))

        now = ",".join(map(str, self.choices.lengths))
        self.app.push_screen(Prompt("Each ship's length, as in 5,4,3,3,2", accept, now))

    def _show_board(self, size: int, looks: Looks) -> None:
        """Draw the preview as large as fits."""
        view = Viewport.fit(size, self._room.size, cell_sizes(pixels=self.context.pixels))
        self.preview.row_labels, self.preview.column_labels = self.labels()
        place_board(self.preview, view, centred(view.extent, self._room))
        self.preview.show(looks)
        self.preview.refresh()

    @work(exclusive=True, group="preview")
    async def _show_sample(self, rules: Rules) -> None:
        """Lay a sample fleet on the preview, and then describe the rules."""
        sample, looks = await self.in_background(Fleet.random, rules, Random("sample")), Looks()
        for ship, name in zip(sample.ships, rules.ship_names, strict=True):
            looks.add_ship(ship, name)
        self._show_board(rules.size, looks)
        await self.describe(rules)
