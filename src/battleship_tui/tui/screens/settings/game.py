"""Setting a game up."""

from collections.abc import Sequence

from textual.binding import Binding

from ....bots.levels import LEVELS
from ....engine import Rules
from ....engine.modes import MODES
from ....play import memory
from ....play.local import LocalSession
from ....play.session import Session
from ....saves.record import Record, typed_name
from ....saves.store import Store
from ....text import wording
from ....text.nemesis import tell_memory
from ...board.widget import row_labels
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
    """A mode's settings. It remembers them when a game starts.

    They open as they were last time, or as they are in the game given as `like`.
    """

    BINDINGS = [Binding("f", "dossier", "Your habits", tooltip="Your habits, as Nemesis sees them")]

    def __init__(
        self, context: Context, mode: str, company: Company = "computer", like: Record | None = None
    ) -> None:
        choices = saved_choices(context.store, mode, company)
        super().__init__(context, choices.like(like.game.rules, like.opponent) if like else choices)
        self._names = {
            player: context.store.recall(player.lower(), str) or "" for player in _PLAYERS
        }

    def fields(self) -> Sequence[Field]:
        """Return the mode's own settings; and, as they apply, the kind of duel and names."""
        choices = self.choices
        fields = [choices.field(name) for name in choices.names]
        if choices.opponent == "friend":
            for player, name in self._names.items():
                fields.append(Field(player, player, name or "Enter to name", (), is_typed=True))
        if choices.company != "computer":
            fields.insert(0, Field("game", "Game", choices.mode.name))
        return sorted(fields, key=lambda field: field.is_rare)

    def draw(self) -> None:
        super().draw()
        mode = self.choices.mode
        titles = {"computer": mode.name.capitalize(), "friend": "Two players", "network": "Hosting"}
        self.title_bar.show(f"{titles[self.choices.company]} · settings")
        self.blurb.show(mode.blurb)
        self.preview.row_labels = row_labels(mode)

    def describe(self, rules: Rules) -> str:
        return wording.tell_setup(rules, self.choices.opponent)

    def remark(self, rules: Rules) -> str:
        """Say what Nemesis remembers, or how often a game with a shot limit can be won."""
        if self._opponent_learns:
            return tell_memory(memory.recall(self.store, rules))
        if not rules.max_shots:
            return ""
        from ....odds.hunt import win_chance  # numpy loads here, off the UI thread

        wins = win_chance(rules)
        return f"Perfect play wins {wording.per_cent(float(wins))}% of these games." if wins else ""

    def offers(self, action: str) -> bool:
        return self._opponent_learns if action == "dossier" else super().offers(action)

    def on_form_stepped(self, message: Form.Stepped) -> None:
        choices = self.choices
        if message.name == "game":
            mode = _DUELS[(_DUELS.index(choices.mode.name) + message.step) % len(_DUELS)]
            self.choices = saved_choices(self.store, mode, choices.company)
        else:
            self.choices = choices.stepped(message.name, message.step)

    def action_edit(self) -> None:
        name = self.form.selected

        async def rename(text: str) -> None:
            self._names[name] = typed_name(text)
            self.store.remember(name.lower(), self._names[name])
            self.draw_soon()

        if name in _PLAYERS:
            self.app.push_screen(Prompt(f"{name}'s name", rename, self._names[name]))
        else:
            super().action_edit()

    def action_dossier(self) -> None:
        if rules := self.rules_in_force:
            self.go(DossierScreen, self.choices.mode.name, rules)

    def on_screen_resume(self) -> None:
        """Nemesis may have been made to forget meanwhile."""
        self.draw_soon()

    def start(self, rules: Rules) -> None:
        self.play(self._new_session(rules))
        self.store.remember(f"settings {self.choices.mode.name}", self.choices.chosen)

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
