"""The questions before a game."""

from dataclasses import dataclass, replace

from ..engine import RulesError
from ..engine.modes import Mode, Options
from ..play.session import Session
from ..saves.store import Store
from .prompts import ask_number, ask_yes_or_no


@dataclass(frozen=True)
class Setup:
    """What the flags said about a new game. If `interactive`, questions fill in the rest."""

    store: Store
    mode: Mode
    options: Options
    opponent: str | None
    reveal: bool | None
    interactive: bool

    def check(self) -> None:
        """Refuse flags that no answer could make right, before asking anything."""
        size = self.options.size
        largest = self.mode.sizes[-1] if self._asks("size", size) else size
        self.mode.rules(replace(self.options, size=largest))

    def start(self, seed: int) -> Session:
        """Ask what is open, and start the game."""
        while True:
            try:
                rules = self.mode.rules(self._ask_options())
                break
            except RulesError as error:
                print(error)
        session = Session.start(
            self.store, self.mode.name, rules, opponent=self.opponent, seed=seed
        )
        if ask_yes_or_no("Show the ships?") if self._asks("reveal", self.reveal) else self.reveal:
            session.reveal()
        return session

    def _ask_options(self) -> Options:
        size, length = self.options.size, self.options.ship_length
        if self._asks("size", size):
            size = ask_number("Board size", self.mode.sizes)
        if self._asks("ship_length", length) and self.options.lengths is None:
            length = ask_number("Ship length", range(1, (size or self.mode.defaults.size) + 1))
        return replace(self.options, size=size, ship_length=length)

    def _asks(self, question: str, flag: object) -> bool:
        return self.interactive and flag is None and question in self.mode.questions
