"""The pages that hide the board, and so stop the clock: Help, the techniques, and Pause."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size

from ....notation.puzzle import read_puzzle
from ....puzzle.deductions import Technique
from ....puzzle.position import Position
from ....puzzle.techniques import TECHNIQUES
from ....text.deductions import slides
from ...widgets.buttons import Button
from ...widgets.picker import Picker
from ...widgets.text import Text
from ..help import HelpScreen
from ..layout import GAP, centred
from ..page import Context, Page, place
from .board import PuzzleBoard
from .looks import picture_of

_LIST_WIDTH = 18
_LARGEST = Size(80, 19)
_EXAMPLE_SIZE = 5  # the largest example's board
_ADVICE_HEIGHT = 6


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

    BINDINGS = [Binding("enter", "next_slide", "Next step")]

    def __init__(self, context: Context, technique: Technique) -> None:
        super().__init__(context)
        self.board, self._list = PuzzleBoard(_EXAMPLE_SIZE), Picker()
        self._advice, self._words = Text(), Text()
        self.board.can_focus, self._list.index = False, TECHNIQUES.index(technique)
        self._room, self._presses = Region(), 0
        self._has_steps = False

    def compose_body(self) -> ComposeResult:
        yield from (self._list, self._advice, self.board, self._words)

    def arrange_in(self, body: Region) -> None:
        whole = centred(Size(*map(min, body.size - (2, 0), _LARGEST)), body)
        names, rest = whole.split_vertical(_LIST_WIDTH)
        place(self._list, names)
        self._room = rest.shrink((0, 0, 0, GAP))

    def redraw(self) -> None:
        """Show the advice, and under it the example's board beside one slide of its hint."""
        technique = TECHNIQUES[self._list.index]
        puzzle = read_puzzle(technique.example)
        step = technique.apply(Position(puzzle, puzzle.start))
        shown = slides(step, named=False) if step else []
        index, self._has_steps = self._presses % len(shown), len(shown) > 1
        advice, example = self._room.split_horizontal(_ADVICE_HEIGHT)
        picture, words = example.split_vertical(example.width * 2 // 5)
        place(self._advice, advice)
        place(self._words, words.shrink((0, 0, 0, 1)))
        self.board.fit(puzzle.rules.size, picture, pixels=self.context.pixels)
        self.board.show_picture(picture_of(puzzle, puzzle.start, slide=shown[index]))
        self.title_bar.show(
            "Techniques", f"step {index + 1} of {len(shown)}" if self._has_steps else ""
        )
        self._list.show([each.name.capitalize() for each in TECHNIQUES])
        name = f"{technique.name.capitalize()} · {technique.difficulty}"
        self._advice.show(Content.styled(name, "bold $accent"), technique.advice)
        fleet = Content.styled("  ".join("■" * n for n in puzzle.rules.lengths), "$secondary")
        self._words.show(
            Content.styled("Fleet: ", "$secondary") + fleet, shown[index].words, between="\n\n"
        )
        self.show_buttons(
            Button("Back", "back"), Button("Next step", "next_slide", repeatable=True)
        )

    def offers(self, action: str) -> bool:
        return self._has_steps if action == "next_slide" else action != "help"

    def on_picker_moved(self) -> None:
        self._presses = 0
        self.redraw()

    def action_next_slide(self) -> None:
        self._presses += 1
        self.redraw()


class PauseScreen(Page):
    """An empty page, so that the player can leave the puzzle without the clock running on."""

    BINDINGS = [Binding("p", "back", "Resume")]

    def __init__(self, context: Context, heading: str) -> None:
        super().__init__(context)
        self.title_bar.show(heading, "paused")
        self.buttons.show(Button("Resume", "back"))

    def compose_body(self) -> ComposeResult:
        yield Text("Paused. The clock has stopped.", classes="middle")

    def offers(self, action: str) -> bool:
        return action != "help"
