"""Setting up the board that the adviser follows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from ....coach.adviser import Adviser
from ....coach.adviser_saving import board_under, save_adviser
from ....coach.boards import PHONE_BOARDS
from ....engine import Rules
from ....engine.modes import MODES
from ....engine.rules import CLASSIC_FLEET
from ....text import wording
from ...board.widget import LETTERS, NUMBERS
from ...widgets.form import Field, Form
from ..page import Context, State
from .choices import Choices
from .form_page import FormPage

_BOARDS = (MODES["classic"], *PHONE_BOARDS)
_OCEAN_SETTINGS = ("size", "lengths", "ship_length", "ships", "touch")
# Each of the adviser's own settings has two values, so a step leads to the other.
_OTHER = MappingProxyType[Any, Any](
    {"people": "random", "random": "people", "rows": "columns", "columns": "rows"}
    | {True: False, False: True}
)


def _choices_for(rules: Rules) -> Choices:
    """The choices that come to these rules."""
    chosen = {"size": rules.size, "lengths": list(rules.lengths), "touch": rules.touch}
    return Choices(MODES["custom"], chosen)


class AdviceSettingsScreen(FormPage):
    """A known board or any other, who hid the fleet, and where the letters run."""

    adviser = State[Adviser]()

    def __init__(
        self, context: Context, adviser: Adviser, go_on: Callable[[Adviser], None]
    ) -> None:
        super().__init__(context, _choices_for(adviser.rules))
        self.adviser, self._go_on = adviser, go_on

    def fields(self) -> Sequence[Field]:
        adviser, known = self.adviser, self._known_board
        return [
            Field("board", "Board", "your own" if known is None else _BOARDS[known].name),
            *(self.choices.field(name)._replace(is_rare=False) for name in _OCEAN_SETTINGS),
            Field("hider", "Hidden by", "a person" if adviser.hider == "people" else "chance"),
            Field("letters", "Letters on", adviser.letters),
            Field("asks_names", "Which ship?", self._asking),
            Field("hides_advice", "Advice", "hidden" if adviser.hides_advice else "shown"),
        ]

    def draw(self) -> None:
        """The preview's letters go where the player's own board has them."""
        super().draw()
        self.title_bar.show("Adviser · settings")
        self.blurb.show("Match the game that you play on paper or on your phone.")
        labels = (NUMBERS, LETTERS) if self.adviser.letters == "columns" else (LETTERS, NUMBERS)
        self.preview.row_labels, self.preview.column_labels = labels

    def describe(self, rules: Rules) -> str:
        return wording.tell_rules(rules)

    def remark(self, rules: Rules) -> str:
        is_set_aside = self.adviser.answers and rules != self.adviser.rules
        return "Your board will wait under its own rules." if is_set_aside else ""

    def on_form_stepped(self, message: Form.Stepped) -> None:
        name, known = message.name, self._known_board
        if name == "board":
            index = 0 if known is None else (known + message.step) % len(_BOARDS)
            self.choices = _choices_for(_BOARDS[index].defaults)
        elif name in _OCEAN_SETTINGS:
            self.choices = self.choices.stepped(name, message.step)
        else:
            self.adviser = replace(self.adviser, **{name: _OTHER[getattr(self.adviser, name)]})

    def start(self, rules: Rules) -> None:
        """Go on advising. Other rules bring back their own board, or else start a new one."""
        adviser = self.adviser
        if rules != adviser.rules:
            kept = board_under(rules, self.store)
            adviser = kept if kept and kept.answers else adviser.with_rules(rules)
        self._go_on(save_adviser(adviser, self.store))

    @property
    def _asking(self) -> str:
        """What the form says of asking which ship was hit. Only classic ships have names."""
        if tuple(self.choices.lengths) != CLASSIC_FLEET:
            return "no names"
        return "ask" if self.adviser.asks_names else "don't ask"

    @property
    def _known_board(self) -> int | None:
        """The index of the board that the settings match, if they match one."""
        oceans = [Adviser(board.defaults).rules for board in _BOARDS]
        rules = self.rules_in_force
        return oceans.index(rules) if rules and rules in oceans else None
