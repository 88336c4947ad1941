"""What a player has chosen before firing: a salvo's marks, and any aids."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ....engine import Game, Location, MoveError
from ....saves.record import Record
from ...board.looks import Looks

if TYPE_CHECKING:  # numpy is slow to load, and most games never ask for the odds
    from ....judge import Judgement


def marking(
    marks: tuple[Location, ...], cells: Sequence[Location], game: Game
) -> tuple[Location, ...]:
    """A salvo's marks with one cell marked or unmarked. Several must be a whole salvo."""
    if len(cells) > 1:
        game.check_turn(game.to_move, cells)
        return tuple(cells)
    (cell,) = cells
    game.check_target(cell)
    if cell in marks:
        return tuple(mark for mark in marks if mark != cell)
    if len(marks) == game.shots_due:
        raise MoveError("Every shot is marked: fire, or unmark one.")
    return (*marks, cell)


@dataclass(frozen=True)
class Aids:
    """Which aids are switched on, and the latest judgement with the game that it was made for."""

    heat: bool = False
    ships: bool = False
    game: Game | None = None
    judgement: "Judgement | None" = None

    def judgement_of(self, game: Game) -> "Judgement | None":
        """The judgement of the position in hand, if it has been worked out."""
        return self.judgement if self.game and self.game.chart is game.chart else None

    def lay_over(self, looks: Looks, game: Game) -> None:
        """Add the heat map if it is on, and the best shots once they are known."""
        judgement, targets = self.judgement_of(game), game.chart.targets
        if judgement is None:
            return
        if self.heat:
            looks.add_heat({cell: judgement.odds[cell] for cell in targets})
        if len(judgement.best) < len(targets):
            looks.change({*judgement.best, *judgement.advice(game.shots_due)}, mark="best")


def judge_turn(record: Record) -> "Judgement":
    """Weigh the turn that is due. It is for a worker thread, so that numpy loads there too."""
    from ....judge import hider_for, judge

    return judge(record.game.chart, hider_for(record, record.game.to_move))
