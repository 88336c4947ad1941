"""The aids that a player has asked for in a battle: the odds, a hint, or the hidden ships."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ....engine import Chart, Game
from ...board.looks import Looks

if TYPE_CHECKING:  # numpy is slow to load, and most games never ask for the odds
    from ....odds import Odds


@dataclass(frozen=True)
class Aids:
    """What is switched on, and the odds last worked out, with the chart that they are for."""

    heat: bool = False
    ships: bool = False
    chart: Chart | None = None
    odds: "Odds | None" = None

    def odds_for(self, game: Game) -> "Odds | None":
        """The odds of the position in hand, if they have been worked out."""
        return self.odds if self.chart is game.chart else None

    def lay_over(self, looks: Looks, game: Game) -> None:
        """Add the heat map if it is on, and the best shots once they are known."""
        odds, targets = self.odds_for(game), game.chart.targets
        if odds is None:
            return
        if self.heat:
            looks.add_heat({cell: odds[cell] for cell in targets})
        if len(odds.best) < len(targets):
            looks.change({*odds.best, *odds.ranked(targets)[: game.shots_due]}, mark="best")


def work_out_odds(chart: Chart) -> "Odds":
    """The true odds. It is for a worker thread, so that numpy loads there too."""
    from ....odds import true_odds

    return true_odds(chart)
