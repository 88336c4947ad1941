"""Setting a puzzle up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.binding import Binding

from ....engine import Rules
from ....play.local import next_seed
from ....play.puzzle import PuzzleSession
from ....puzzle.deductions import DIFFICULTIES, Difficulty
from ....puzzle.making import USUAL_SIZES, Recipe, puzzle_mode
from ....text.puzzle import DIFFICULTY_BLURBS, GOAL, RULES
from ....text.wording import fleet_summary
from ...widgets.form import Field, Form
from ..page import Context
from ..settings.choices import Choices
from ..settings.form_page import FormPage
from .editor import EditorScreen
from .help import PuzzleHelp
from .making import MakingDialog

_SAVED_AS = "settings puzzle"
_FLEET_SETTINGS = ("ship_length", "ships")


def _with_usual_defaults(choices: Choices, difficulty: Difficulty) -> Choices:
    """The choices with new defaults: the difficulty's usual size, and that size's usual fleet."""
    return replace(choices, mode=puzzle_mode(choices.chosen.get("size", USUAL_SIZES[difficulty])))


class PuzzleSettingsScreen(FormPage):
    """The difficulty, the board and the fleet. It remembers them when a puzzle starts."""

    BINDINGS = [Binding("e", "enter_a_puzzle", "Enter a puzzle")]

    def __init__(self, context: Context) -> None:
        saved = context.store.recall(_SAVED_AS, dict) or {}
        self._difficulty = next(
            (level for level in DIFFICULTIES if level == saved.get("level")), DIFFICULTIES[0]
        )
        choices = Choices.restored(puzzle_mode(USUAL_SIZES[self._difficulty]), saved, "computer")
        super().__init__(context, _with_usual_defaults(choices, self._difficulty))
        self.preview.row_labels = self.preview.column_labels = [""] * choices.mode.sizes[-1]
        self.title_bar.show("Puzzle · settings")
        self.blurb.show(GOAL)

    @property
    def in_brief(self) -> Sequence[str]:
        return GOAL, *RULES

    @property
    def rules_in_force(self) -> None:
        """None, since a battle's marks would only mislead in Help."""

    def fields(self) -> Sequence[Field]:
        return [
            Field("level", "Level", self._difficulty),
            self.choices.field("size"),
            Field("fleet", "Fleet", "your own" if self._has_own_fleet else "usual"),
            *map(self.choices.field, _FLEET_SETTINGS),
        ]

    def action_enter_a_puzzle(self) -> None:
        self.go(EditorScreen)

    def action_help(self) -> None:
        self.go(PuzzleHelp, self)

    def describe(self, rules: Rules) -> str:
        return f"{fleet_summary(rules).capitalize()}. {DIFFICULTY_BLURBS[self._difficulty]}"

    def on_form_stepped(self, message: Form.Stepped) -> None:
        choices = self.choices
        if message.name == "level":
            self._difficulty = DIFFICULTIES[
                (DIFFICULTIES.index(self._difficulty) + message.step) % len(DIFFICULTIES)
            ]
        elif message.name != "fleet":
            choices = choices.stepped(message.name, message.step)
        elif self._has_own_fleet:
            choices = choices.having("ship_length", None).having("ships", None)
        else:
            choices = choices.having("ships", len(choices.lengths))
        self.choices = _with_usual_defaults(choices, self._difficulty)

    def start(self, rules: Rules) -> None:
        recipe = Recipe(self._difficulty, rules, next_seed())
        self.store.remember(_SAVED_AS, {**self.choices.chosen, "level": self._difficulty})
        self.go(MakingDialog, partial(PuzzleSession.start, self.store, recipe))

    @property
    def _has_own_fleet(self) -> bool:
        """Whether the player has set the fleet, rather than taking the usual one."""
        return any(name in self.choices.chosen for name in _FLEET_SETTINGS)
