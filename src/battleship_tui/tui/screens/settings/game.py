"""Setting a game up."""

from collections.abc import Sequence
from fractions import Fraction

from textual.content import Content

from ....bots.levels import LEVELS
from ....engine import BattleshipError, Rules
from ....engine.modes import MODES
from ....play import memory
from ....play.local import LocalSession
from ....play.session import Session
from ....saves.record import typed_name
from ....saves.store import Store
from ....text import wording
from ....text.nemesis import tell_memory
from ...widgets.buttons import Button
from ...widgets.form import Field, Form
from ..dialogs import Prompt
from ..dossier import DossierScreen
from ..page import Context
from .choices import Choices, Company
from .form_page import FormPage

_DUELS = tuple(name for name, mode in MODES.items() if mode.defaults.duel or mode.either_way)
_PLAYERS = ("Player 1", "Player 2")


def saved_choices(store: Store, mode: str, company: Company = "computer") -> Choices:
    """A mode's settings as they were when a game of it was last started."""
    return Choices.restored(MODES[mode], store.recall(f"settings {mode}", dict) or {}, company)


class SettingsScreen(FormPage):
    """A mode's settings. It remembers them when a game starts."""

    def __init__(self, context: Context, mode: str, company: Company = "computer") -> None:
        super().__init__(context, saved_choices(context.store, mode, company))
        self._names = {
            player: context.store.recall(player.lower(), str) or "" for player in _PLAYERS
        }

    def fields(self) -> Sequence[Field]:
        """The mode's own settings; and, as they apply, the kind of duel and names."""
        choices, fields = self.choices, list(super().fields())
        if choices.opponent == "friend":
            for player, name in self._names.items():
                fields.append(Field(player, player, name or "Enter to name", steps=()))
        if choices.company != "computer":
            fields.insert(0, Field("game", "Game", choices.mode.name))
        return sorted(fields, key=lambda field: field.is_rare)

    def own_buttons(self) -> Sequence[Button]:
        return [Button("Your habits", "dossier")] if self._opponent_learns else []

    def redraw(self) -> None:
        super().redraw()
        mode = self.choices.mode
        titles = {"computer": mode.name.capitalize(), "friend": "Two players", "network": "Hosting"}
        self.title_bar.show(f"{titles[self.choices.company]} · settings")
        self.blurb.show(mode.blurb)

    async def describe(self, rules: Rules) -> None:
        """The fleet and the opponent, and then anything that takes a moment to work out."""
        about = Content.styled(wording.tell_setup(rules, self.choices.opponent), "$secondary")
        self.verdict.show(about)
        if self._opponent_learns:
            remembered = await self.in_background(memory.recall, self.store, rules)
            self.verdict.show(about, tell_memory(remembered))
        elif rules.max_shots and (chance := await self.in_background(_win_chance, rules)):
            wins = wording.per_cent(float(chance))
            self.verdict.show(about, f"Perfect play wins {wins}% of these games.")

    def is_typed(self, name: str) -> bool:
        return name in _PLAYERS or super().is_typed(name)

    def on_form_stepped(self, message: Form.Stepped) -> None:
        choices = self.choices
        if message.name == "game":
            mode = _DUELS[(_DUELS.index(choices.mode.name) + message.step) % len(_DUELS)]
            self.change(saved_choices(self.store, mode, choices.company))
        else:
            self.change(choices.stepped(message.name, message.step))

    def action_edit(self) -> None:
        name = self.form.selected

        async def rename(text: str) -> None:
            self._names[name] = typed_name(text)
            self.store.remember(name.lower(), self._names[name])
            self.redraw()

        if name in _PLAYERS:
            self.app.push_screen(Prompt(f"{name}'s name", rename, self._names[name]))
        else:
            super().action_edit()

    def action_dossier(self) -> None:
        if rules := self.rules_in_force:
            self.go(DossierScreen, self.choices.mode.name, rules)

    def on_screen_resume(self) -> None:
        """Nemesis may have been made to forget meanwhile."""
        self.redraw()

    def action_start_now(self) -> None:
        try:
            session = self._new_session(self.choices.rules())
        except BattleshipError as error:
            self.refuse(error)
        else:
            self.store.remember(f"settings {self.choices.mode.name}", self.choices.chosen)
            self.play(session)

    @property
    def _opponent_learns(self) -> bool:
        """Whether the chosen level remembers the player's games."""
        level = LEVELS.get(self.choices.opponent or "")
        return level is not None and level.learns

    def _new_session(self, rules: Rules) -> Session:
        """Start a game under these rules, here or as the host of one over the network."""
        store, choices = self.store, self.choices
        if choices.company == "network":
            from ....play.remote import host  # loads websockets

            return host(store, choices.mode.name, rules, name=store.recall("name", str) or "")
        first, second = self._names.values()
        session = LocalSession.start(
            store, choices.mode.name, rules, opponent=choices.opponent, names=(first, second)
        )
        if choices.reveal:
            session.reveal()
        return session


def _win_chance(rules: Rules) -> Fraction | None:
    """How often firing at the likeliest cell wins within the shot limit, if that is known."""
    from ....odds.hunt import win_chance  # numpy loads here, off the UI thread

    return win_chance(rules)
