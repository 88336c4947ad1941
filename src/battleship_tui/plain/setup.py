"""The questions that set a game up in plain mode."""

from dataclasses import dataclass, replace

from ..engine import Rules, RulesError
from ..engine.modes import Mode, Options
from .prompts import ask_number, ask_yes_or_no


@dataclass(frozen=True)
class Setup:
    """What the command line's flags said about a new game.

    If it is `interactive`, the player is asked the mode's questions that the flags left open.
    """

    mode: Mode
    options: Options
    reveal: bool | None
    interactive: bool

    def check(self) -> None:
        """Raise `RulesError` if the flags cannot be played, whatever board size is answered."""
        size = self.options.size
        largest = self.mode.sizes[-1] if self._asks("size", size) else size
        self.mode.rules(replace(self.options, size=largest))

    def ask_rules(self) -> Rules:
        """Ask the open questions until the answers make playable rules, and return those."""
        while True:
            try:
                return self.mode.rules(self._ask_options())
            except RulesError as error:
                print(error)

    def ask_reveal(self) -> bool:
        """Return whether to show the hidden ships, asking if that is an open question."""
        if self._asks("reveal", self.reveal):
            return ask_yes_or_no("Show the ships?")
        return bool(self.reveal)

    def _ask_options(self) -> Options:
        """Return the flags' options, with the board size and ship length asked for if open."""
        size, length = self.options.size, self.options.ship_length
        if self._asks("size", size):
            sizes = self.mode.sizes
            size = ask_number("Board size", range(max(sizes.start, length or 0), sizes.stop))
        if self._asks("ship_length", length) and self.options.lengths is None:
            length = ask_number("Ship length", range(1, (size or self.mode.defaults.size) + 1))
        return replace(self.options, size=size, ship_length=length)

    def _asks(self, question: str, flag: object) -> bool:
        """Whether a question is open: the mode asks it, and its flag was not given."""
        return self.interactive and flag is None and question in self.mode.questions
