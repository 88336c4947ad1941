"""Setting up the board that the adviser follows."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from textual.content import Content

from ....coach.adviser import Adviser
from ....coach.adviser_saving import save_adviser
from ....coach.boards import PHONE_BOARDS
from ....engine import BattleshipError, Rules
from ....engine.modes import MODES
from ....engine.rules import CLASSIC_FLEET
from ....text import wording
from ...board.widget import LETTERS, NUMBERS
from ...widgets.form import Field, Form
from ..page import Context
from .choices import Choices
from .form_page import FormPage

_BOARDS = (MODES["classic"], *PHONE_BOARDS)
_OCEAN_SETTINGS = ("size", "lengths", "ship_length", "ships", "touch")


def _choices_for(rules: Rules) -> Choices:
    """The choices that come to these rules."""
    chosen = {"size": rules.size, "lengths": list(rules.lengths), "touch": rules.touch}
    return Choices(MODES["custom"], chosen)


class AdviceSettingsScreen(FormPage):
    """A known board or any other, who hid the fleet, and where the letters run."""

    def __init__(
        self, context: Context, adviser: Adviser, go_on: Callable[[Adviser], None]
    ) -> None:
        super().__init__(context, _choices_for(adviser.rules))
        self._adviser, self._go_on = adviser, go_on

    def fields(self) -> Sequence[Field]:
        known = self._known_board
        return [
            Field("board", "Board", "your own" if known is None else _BOARDS[known].name),
            *(self.choices.field(name)._replace(is_rare=False) for name in _OCEAN_SETTINGS),
            Field(
                "hider", "Hidden by", "a person" if self._adviser.hider == "people" else "chance"
            ),
            Field("letters", "Letters on", self._adviser.letters),
            Field("names", "Which ship?", self._asking),
            Field("advice", "Advice", "hidden" if self._adviser.hides_advice else "shown"),
        ]

    def labels(self) -> tuple[Sequence[str], Sequence[str]]:
        """The letters go where the player's own board has them."""
        return (NUMBERS, LETTERS) if self._adviser.letters == "columns" else (LETTERS, NUMBERS)

    def redraw(self) -> None:
        super().redraw()
        self.title_bar.show("Adviser · settings")
        self.blurb.show("Match the game that you play on paper or on your phone.")

    async def describe(self, rules: Rules) -> None:
        """The rules, and a warning if they would clear the position."""
        clears = self._adviser.answers and rules != self._adviser.rules
        about = Content.styled(wording.tell_rules(rules), "$secondary")
        self.verdict.show(about, "Other rules start a new board." if clears else "")

    def on_form_stepped(self, message: Form.Stepped) -> None:
        adviser, choices = self._adviser, self.choices
        if message.name == "board":
            known = self._known_board
            index = 0 if known is None else (known + message.step) % len(_BOARDS)
            choices = _choices_for(_BOARDS[index].defaults)
        elif message.name == "hider":
            adviser = replace(adviser, hider="random" if adviser.hider == "people" else "people")
        elif message.name == "letters":
            adviser = replace(adviser, letters="columns" if adviser.letters == "rows" else "rows")
        elif message.name == "names":
            adviser = replace(adviser, asks_names=not adviser.asks_names)
        elif message.name == "advice":
            adviser = replace(adviser, hides_advice=not adviser.hides_advice)
        else:
            choices = choices.stepped(message.name, message.step)
        self._adviser = adviser
        self.change(choices)

    def action_start_now(self) -> None:
        """Go on advising. The position stays, unless the rules have changed."""
        adviser = self._adviser
        try:
            rules = self.choices.rules()
        except BattleshipError as error:
            self.refuse(error)
            return
        if rules != adviser.rules:
            adviser = adviser.with_rules(rules)
        self._go_on(save_adviser(adviser, self.store))

    @property
    def _asking(self) -> str:
        """What the form says of asking which ship was hit. Only classic ships have names."""
        if tuple(self.choices.lengths) != CLASSIC_FLEET:
            return "no names"
        return "ask" if self._adviser.asks_names else "don't ask"

    @property
    def _known_board(self) -> int | None:
        """The index of the board that the settings match, if they match one."""
        oceans = [Adviser(board.defaults).rules for board in _BOARDS]
        rules = self.rules_in_force
        return oceans.index(rules) if rules and rules in oceans else None
