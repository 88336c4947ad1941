"""What the ending looks back on: the tries that brought the ship home."""

from collections import Counter
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ..saves.database import StoreError
from ..saves.games import Games
from ..saves.history import Entry
from ..saves.puzzles import Puzzles
from ..saves.store import Store
from .stages import FINALE, Stage, stage_numbered
from .stars import Stars, kept_stars


class Homecoming(NamedTuple):
    """The voyage in figures. They come from the history, so deleted games are not in them.

    Attributes:
        tries: How many finished tries each stage has had.
        days: On how many days they were begun.
        efficiencies: Those of the duels that were played out unaided, oldest first.
        winning_shots: The shots of the latest win against Nemesis.
    """

    stars: Stars
    tries: Counter[Stage]
    days: int
    efficiencies: list[float]
    winning_shots: int | None

    @staticmethod
    def of(store: Store) -> "Homecoming":
        """Look the figures up."""
        games, puzzles = [], []
        with suppress(StoreError):
            games, puzzles = Games(store).voyage(), Puzzles(store).voyage()
        wins = [game for game in games if game.stage == FINALE.number and game.won]
        entries: list[Entry] = [*games, *puzzles]
        finished = [entry for entry in entries if entry.finished]
        return Homecoming(
            kept_stars(store),
            Counter(filter(None, (stage_numbered(entry.stage) for entry in finished))),
            len({date.fromtimestamp(entry.started) for entry in finished}),
            [game.efficiency or 0 for game in games if game.opponent and game.shows_form],
            wins[-1].shots if wins else None,
        )
