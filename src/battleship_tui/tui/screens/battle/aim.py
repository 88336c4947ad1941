"""A turn while it is being chosen: the cell being typed, and the marks of a salvo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ....engine import Game, Location, MoveError

_LONGEST_TYPED = 600  # the largest salvo, with a comma and a space after each cell


@dataclass(frozen=True)
class Aim:
    """`typed` is None unless the player is typing."""

    marks: tuple[Location, ...] = ()
    typed: str | None = None

    def typing(self, text: str) -> "Aim":
        printable = "".join(letter if letter.isprintable() else " " for letter in text)
        typed = (self.typed or "") + printable
        if len(typed) > _LONGEST_TYPED:
            raise MoveError(f"That is too long: type at most {_LONGEST_TYPED} characters.")
        return replace(self, typed=typed)

    def erased(self) -> "Aim":
        return replace(self, typed=(self.typed or "")[:-1])

    def done_typing(self) -> "Aim":
        return replace(self, typed=None)

    def marking(self, cells: Sequence[Location], game: Game) -> "Aim":
        """With one cell marked or unmarked. Several must be a whole salvo, and replace all."""
        if len(cells) > 1:
            game.check_turn(game.to_move, cells)
            return Aim(tuple(cells))
        (cell,) = cells
        game.check_target(cell)
        if cell in self.marks:
            return Aim(tuple(mark for mark in self.marks if mark != cell))
        if len(self.marks) == game.shots_due:
            raise MoveError("Every shot is marked: fire, or unmark one.")
        return Aim((*self.marks, cell))
