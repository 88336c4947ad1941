"""Setting a game up."""

import asyncio
from random import Random

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size

from ...engine import BattleshipError, Fleet, Rules
from ...engine.modes import Mode
from ...engine.notation import parse_lengths
from ...play.local import LocalSession
from ...play.session import Session
from ...text import wording
from ..choices import LABELS, Choices
from ..looks import Looks
from ..widgets.board import Board
from ..widgets.buttons import Button
from ..widgets.picker import Picker
from ..widgets.text import Text
from .dialogs import Prompt
from .page import Page

_FORM_WIDTH = 37
_VALUE_WIDTH = 11


class SettingsScreen(Page):
    """The mode's settings beside a preview. It remembers them when a game starts."""

    BINDINGS = [
        Binding("left", "adjust(-1)", "Change", key_display="←→"),
        Binding("right", "adjust(1)", show=False),
        Binding("enter", "choose", "Start"),
        Binding("enter", "edit", "Type a list"),
    ]

    def __init__(self, mode: Mode, *, hosting: bool = False) -> None:
        super().__init__()
        saved = self.app.store.recall(f"settings {mode.name}", dict)
        self.choices = Choices(mode, saved or {}, hosting)
        self._picker = Picker("edit")
        self._verdict = Text(classes="verdict")
        self._preview = Board(mode.defaults.size, numbered=mode.ruled, playable=False)
        self._room = Size(0, 0)

    def compose_body(self) -> ComposeResult:
        """The form, then the preview."""
        yield Vertical(Text(self.choices.mode.blurb), self._picker, self._verdict, classes="form")
        yield self._preview

    def arrange_in(self, room: Size) -> None:
        """The preview takes what the form leaves."""
        self._room = room - Size(_FORM_WIDTH, 0)
        self._preview.fit(self._room)

    def begin(self) -> None:
        """Show the remembered settings."""
        self.title_bar.show(f"{self.choices.mode.name.capitalize()} · settings")
        self.buttons.show(Button("Start", "start"), Button("Help", "help"), Button("Back", "back"))
        self._picker.can_focus = bool(self.choices.names)
        self._change(self.choices)

    def action_adjust(self, step: int) -> None:
        """Change the setting in hand."""
        self._change(self.choices.stepped(self.choices.names[self._picker.index], step))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter starts the game, except on the list of lengths, which it opens for typing."""
        on_lengths, any_settings = self._on_lengths, bool(self.choices.names)
        offers = {"choose": not on_lengths, "edit": on_lengths, "adjust": any_settings}
        return offers.get(action, True) and super().check_action(action, parameters)

    def on_picker_moved(self) -> None:
        """What Enter does goes by the line in hand."""
        self.refresh_bindings()

    async def action_choose(self) -> None:
        """Start from the form."""
        await self.action_start()

    async def action_edit(self) -> None:
        """Type a list of lengths."""

        async def accept(text: str) -> None:
            self._change(self.choices.having("lengths", list(parse_lengths(text))))

        now = self.choices.text("lengths") if self.choices.value("lengths") else ""
        await self.app.push_screen(Prompt("Each ship's length, as in 5,4,3,3,2", accept, now))

    async def action_start(self) -> None:
        """Start the game, if it can be played."""
        choices, store = self.choices, self.app.store
        try:
            session = self._new_session(choices.rules())
        except BattleshipError as error:
            self._refuse(error)
            return
        store.remember(f"settings {choices.mode.name}", choices.chosen)
        if choices.reveal:
            assert isinstance(session, LocalSession)
            session.reveal()
        await self.app.play(session)

    @property
    def _on_lengths(self) -> bool:
        return self.choices.names[self._picker.index :][:1] == ["lengths"]

    def _new_session(self, rules: Rules) -> Session:
        store, mode = self.app.store, self.choices.mode.name
        if self.choices.hosting:
            from ...play.remote import host  # loads websockets

            return host(store, mode, rules, name=store.recall("name", str) or "")
        return LocalSession.start(store, mode, rules, opponent=self.choices.opponent)

    def _change(self, choices: Choices) -> None:
        self.choices = choices
        values = (Content(choices.text(name).center(_VALUE_WIDTH)) for name in choices.names)
        self._picker.show(
            [
                f"{LABELS[name]:<14}◄ {value.truncate(_VALUE_WIDTH, ellipsis=True)} ►"
                for name, value in zip(choices.names, values, strict=True)
            ]
        )
        try:
            self._show_preview(choices.rules())
        except BattleshipError as error:
            self.workers.cancel_group(self, "preview")
            self._refuse(error)

    def _refuse(self, error: BattleshipError) -> None:
        self._verdict.show(Content.styled(str(error), "bold $error"))
        self._preview.show(Looks())

    @work(exclusive=True, group="preview")
    async def _show_preview(self, rules: Rules) -> None:
        sample = await asyncio.to_thread(Fleet.random, rules, Random("sample"))
        looks = Looks()
        looks.add_ships(sample.ships)
        self._preview.fit(self._room, rules.size)
        self._preview.show(looks)
        about = Content.styled(wording.tell_setup(rules, self.choices.opponent), "$secondary")
        self._verdict.show(about)
        if rules.max_shots and (chance := await asyncio.to_thread(_win_chance, rules)) is not None:
            self._verdict.show(about, f"Taking the best odds wins {chance:.0%} of these games.")


def _win_chance(rules: Rules) -> float | None:
    from ...odds.hunt import win_chance  # numpy loads here, off the UI thread

    return win_chance(rules)
