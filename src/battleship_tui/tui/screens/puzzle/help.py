"""The pages that hide the board, and so stop the clock: Help, the techniques, and Pause."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ....notation.puzzle import read_puzzle
from ....puzzle.deductions import Technique
from ....puzzle.position import Position
from ....puzzle.techniques import TECHNIQUES
from ....text.deductions import presses
from ...widgets.picker import Picker
from ...widgets.text import Panel, Text
from ..help import HelpScreen
from ..page import Context, Page, State
from .board import PuzzleBoard
from .looks import picture_of
from .panel import muted, ship_shape

_EXAMPLE_SIZE = 5  # the largest example's board


class PuzzleHelp(HelpScreen):
    """Help, with a way on to the techniques. They open at that of the hint in hand, if any."""

    BINDINGS = [Binding("n", "techniques", "Techniques")]

    def __init__(self, context: Context, page: Page, technique: Technique | None = None) -> None:
        super().__init__(context, page)
        self._technique = technique or TECHNIQUES[0]

    def action_techniques(self) -> None:
        self.go(TechniquesScreen, self._technique)


class TechniquesScreen(Page):
    """A list of the techniques. The chosen one is shown as a real hint on its own example."""

    BINDINGS = [Binding("enter", "next_step", "Next step")]
    REPEATABLE = ("next_step",)

    _press = State(0)

    def __init__(self, context: Context, technique: Technique) -> None:
        super().__init__(context)
        self.board = PuzzleBoard(_EXAMPLE_SIZE, pixels=context.pixels, playable=False)
        self._list, self._about, self._words = Picker(), Text(), Panel()
        self._list.index = TECHNIQUES.index(technique)

    def compose_body(self) -> ComposeResult:
        yield self._list
        yield Vertical(Horizontal(self.board, self._about), self._words)

    def draw(self) -> None:
        """Show the example's board, and under it the advice and one press of its hint."""
        technique = TECHNIQUES[self._list.index]
        puzzle = read_puzzle(technique.example)
        step = technique.apply(Position(puzzle, puzzle.start))
        shown = presses(step) if step else []
        index = self._press % len(shown)
        self.title_bar.show("Techniques", f"step {index + 1} of {len(shown)}")
        self._list.show([each.name.capitalize() for each in TECHNIQUES])
        self.board.show_picture(picture_of(puzzle, puzzle.start, slide=shown[index]))
        name = Content.styled(
            f"{technique.name.capitalize()} · {technique.difficulty}", "bold $accent"
        )
        self._about.show(name, muted("  ".join(map(ship_shape, puzzle.rules.lengths))))
        self._words.fill([(index and 1, muted(technique.advice))], [(0, shown[index].words)])

    def offers(self, action: str) -> bool:
        return action != "help"

    def on_picker_moved(self) -> None:
        self._press = 0

    def action_next_step(self) -> None:
        self._press += 1


class PauseScreen(Page):
    """An empty page, so that the player can leave the puzzle without the clock running on."""

    BINDINGS = [Binding("p", "back", "Resume")]

    primary = State("back")

    def __init__(self, context: Context, heading: str) -> None:
        super().__init__(context)
        self.title_bar.show(heading, "paused")

    def compose_body(self) -> ComposeResult:
        yield Text("Paused. The clock has stopped.", classes="middle rest")

    def offers(self, action: str) -> bool:
        return action != "help"
