"""A shot and its answer, read and printed as "f7 sunk f6-f7"."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from .errors import NotationError
from .location import Location
from .rules import CLASSIC_FLEET, Rules
from .ship import Ship


class Answer(StrEnum):
    """What the defender says. `AGAIN` is a second shot at a cell that was already hit."""

    MISS = "miss"
    HIT = "hit"
    SUNK = "sunk"
    AGAIN = "again"


@dataclass(frozen=True)
class Shot:
    """A shot with its answer.

    Attributes:
        length: The length of the ship that was struck, if that was told. A sinking usually tells
            it. A hit that does is a *named hit*, as people give at a table; our games have none.
        ship: The sunk ship itself, if its cells were told.
        identity: Which ship was struck, if that was told, as an index into the rules' `lengths`.
            It gives the ship its name, and is no part of the shot's text or of its equality.
    """

    cell: Location
    answer: Answer
    length: int | None = None
    ship: Ship | None = None
    identity: int | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.cell} {self.answer} {self.ship or self.length or ''}".rstrip()

    @staticmethod
    def parse(text: str, size: int) -> "Shot":
        """Read `e5 miss`, `f6 hit`, `f7 sunk f6-f7`, `f7 sunk 2` or `f7 sunk`."""
        parts = [part.strip(' \t,;:"') for part in re.split(f"({'|'.join(Answer)})", text.lower())]
        if len(parts) != 3 or (parts[2] and parts[1] != Answer.SUNK):
            raise NotationError("Write a cell and then miss, hit or sunk, as in: e5 miss.")
        cell, answer, told = Location.parse(parts[0], size), Answer(parts[1]), parts[2]
        if not told:
            return Shot(cell, answer)
        if re.fullmatch("[1-9][0-9]?", told):
            return Shot(cell, answer, int(told))
        ship = Ship.parse(told, size)
        if cell not in ship.cells:
            raise NotationError(f"A shot at {cell} cannot sink a ship at {ship}.")
        return Shot(cell, answer, ship.length, ship)

    @property
    def struck(self) -> bool:
        """Whether the shot did new damage."""
        return self.answer in (Answer.HIT, Answer.SUNK)

    @property
    def is_named_hit(self) -> bool:
        """Whether this is a hit that tells which ship it struck, as `e5 hit carrier` does."""
        return self.answer is Answer.HIT and self.length is not None

    def without_name(self) -> "Shot":
        """The shot as a plain hit, if it is a named hit. Any other shot is unchanged."""
        return Shot(self.cell, Answer.HIT) if self.is_named_hit else self


def write_shot(shot: Shot, rules: Rules) -> str:
    """A shot as text, with the name of its ship in place of the length where that is known."""
    if shot.ship or shot.identity is None or rules.lengths != CLASSIC_FLEET:
        return str(shot)
    return f"{shot.cell} {shot.answer} {rules.ship_names[shot.identity]}"
