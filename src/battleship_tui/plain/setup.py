"""The questions before a game."""

from dataclasses import dataclass, replace

from ..engine import Rules, RulesError
from ..engine.modes import Mode, Options
from .prompts import ask_number, ask_yes_or_no


@dataclass(frozen=True)
class Setup:
    """What the flags said about a new game. If `interactive`, questions fill in the rest."""

    mode: Mode
    options: Options
    reveal: bool | None
    interactive: bool

    def check(self) -> None:
        """Refuse flags that no answer could make right, before asking anything."""
        size = self.options.size
        largest = self.mode.sizes[-1] if self._asks("size", size) else size
        self.mode.rules(replace(self.options, size=largest))

    def ask_rules(self) -> Rules:
        """The rules, once the questions that the flags left open have playable answers."""
        while True:
            try:
                return self.mode.rules(self._ask_options())
            except RulesError as error:
                print(error)

    def ask_reveal(self) -> bool:
        if self._asks("reveal", self.reveal):
            return ask_yes_or_no("Show the ships?")
        return bool(self.reveal)

    def _ask_options(self) -> Options:
        size, length = self.options.size, self.options.ship_length
        if self._asks("size", size):
            size = ask_number("Board size", self.mode.sizes)
        if self._asks("ship_length", length) and self.options.lengths is None:
            length = ask_number("Ship length", range(1, (size or self.mode.defaults.size) + 1))
        return replace(self.options, size=size, ship_length=length)

    def _asks(self, question: str, flag: object) -> bool:
        return self.interactive and flag is None and question in self.mode.questions
