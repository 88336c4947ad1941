"""The plot of the player's latest games, against a line for each of the computer's levels."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...coach.rank import PLOTTED, RECENT

_LEVELS = ("Easy", "Medium", "Hard")  # at the strengths 0, 1 and 2
_LABEL_WIDTH = 7


class TrendPlot(Widget):
    """A mark for each game's strength, oldest first. The recent ones are brighter.

    With `pixels` a mark is half a line high, which makes the plot twice as fine.
    """

    strengths: reactive[tuple[float, ...]] = reactive(())

    def __init__(self, *, pixels: bool) -> None:
        super().__init__()
        self._marks = ("▀", "▄") if pixels else ("●", "●")

    def render(self) -> Content:
        """Draw the plot. A few games far below the rest lie on its floor, or they would squash it.

        The levels' lines are a whole number of rows apart, so that they look even.
        """
        width, height = self.size.width - _LABEL_WIDTH, self.size.height
        low = sorted(self.strengths)[len(self.strengths) // 5] if self.strengths else 0
        rows_each = max(1, min((height - 2) // 2, round((height - 1) / (2 - min(low, 0)))))
        labels = {(2 - strength) * rows_each: name for strength, name in enumerate(_LEVELS)}
        grid = [[("─" if row in labels else " ", "$secondary")] * width for row in range(height)]
        step = width / PLOTTED
        for number, strength in enumerate(self.strengths):
            place = (2 - strength) * rows_each + 0.5
            row, half = divmod(min(max(int(2 * place), 0), 2 * height - 1), 2)
            style = "$success" if number >= len(self.strengths) - RECENT else "$secondary"
            left = round(number * step)
            grid[row][left : left + int(step)] = [(self._marks[half], style)] * int(step)
        return Content("\n").join(
            Content.assemble(*line, (f" {labels.get(row, '')}", "$secondary"))
            for row, line in enumerate(grid)
        )
