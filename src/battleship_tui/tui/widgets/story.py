"""The story of a duel: what decided it, and a graph of the chance of winning."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size, clamp
from textual.message import Message

from ...coach.story import Story
from ...text import story as sentences
from .clickable import LEFT_BUTTON
from .text import SELECTED, Text

_AXIS = 5  # columns, for "100% "
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class StoryGraph(Text):
    """A sentence, the graph, and what happened on the marked turn. The graph takes the spare lines.

    The mark starts on the turning point. If the widget `can_focus`, the arrows move it.
    """

    BINDINGS = [
        Binding("left", "step(-1)", key_display="←→", tooltip="Move along the graph"),
        Binding("right", "step(1)"),
        Binding("down", "app.focus_next"),
        Binding("enter", "pick", tooltip="Open the marked turn"),
    ]

    @dataclass
    class Picked(Message):
        """A turn was chosen. It is the one in which `seat` fired its shot of index `shot`."""

        seat: int
        shot: int

    def __init__(self, *, pixels: bool, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._pixels, self._marked = pixels, 0
        self._story: Story | None = None

    def tell(self, story: Story | None) -> None:
        """Show a story, or leave its room blank."""
        if story is not self._story:
            self._story = story
            self._mark(story.turning_point if story else 0)

    def on_click(self, click: events.Click) -> None:
        if self._story and click.button == LEFT_BUTTON:
            column = click.get_content_offset_capture(self).x - _AXIS
            turns = _turns_by_column(self._story, self.size.width - _AXIS)
            self._mark(turns[clamp(column, 0, len(turns) - 1)])
            self.action_pick()

    def action_step(self, step: int) -> None:
        if self._story:
            self._mark(clamp(self._marked + step, 0, len(self._story.chances) - 2))

    def action_pick(self) -> None:
        if self._story:
            *earlier, turn = self._story.record.game.turns[: self._marked + 1]
            fired = sum(len(each.shots) for each in earlier if each.seat == turn.seat)
            self.post_message(self.Picked(turn.seat, fired))

    def _mark(self, turn: int) -> None:
        self._marked = turn
        self._replace(self._lay_out)

    def _lay_out(self, room: Size) -> Content:
        """All the lines. The turning point's caption sets their heights, whichever is shown."""
        if not (story := self._story) or room.width <= _AXIS:
            return Content()
        decider = Content.styled(sentences.tell_decider(story), "bold $accent")
        caption = Content(sentences.tell_deed(story, story.turning_point))
        spare = room.height - 2 - sum(self._height(text, room.width) for text in (decider, caption))
        titles = sentences.graph_titles(story)
        title = next((each for each in titles if len(each) <= room.width), titles[-1])
        turns = _turns_by_column(story, room.width - _AXIS)
        heights = [story.chances[turn + 1] for turn in turns]
        lines = [
            decider + ("\n" if spare % 2 and spare > 2 else ""),
            Content.styled(title, "$secondary").truncate(room.width),
            *_graph(heights, max(1, spare // 2), pixels=self._pixels),
            self._pointer(story, turns),
            Content(sentences.tell_deed(story, self._marked)),
        ]
        return Content("\n").join(lines)

    def _pointer(self, story: Story, turns: Sequence[int]) -> Content:
        """An arrow under the marked turn, with its figures on the side that has more room."""
        at = _AXIS + min(range(len(turns)), key=lambda column: abs(turns[column] - self._marked))
        left, right = at - 1, _AXIS + len(turns) - at - 2
        words = sentences.tell_swing(story, self._marked)
        if len(words) > max(left, right):
            words = f"turn {sentences.turn_number(story, self._marked)}"
        line = f"{words} ▲".rjust(at + 1) if left > right else f"{' ' * at}▲ {words}"
        style = SELECTED if self.has_focus else "$accent"
        return Content(line).stylize(style, len(line) - len(line.lstrip()))


def _turns_by_column(story: Story, width: int) -> list[int]:
    """The index of the turn that each column shows. The turning point is always among them."""
    last = len(story.chances) - 2
    turns = [round(column * last / max(1, width - 1)) for column in range(width)]
    nearest = min(turns, key=lambda turn: abs(turn - story.turning_point))
    return [story.turning_point if turn == nearest else turn for turn in turns]


def _graph(chances: Sequence[float], half: int, *, pixels: bool) -> list[Content]:
    """A column for each chance, which rises or hangs from the line of 50%.

    There are `half` lines on each side of that line.
    """
    lines = []
    for row in range(-half, half):  # from the top; the line of 50% is just above row 0
        is_above = row < 0
        reaches = [(chance - 0.5 if is_above else 0.5 - chance) * 16 * half for chance in chances]
        skipped = 8 * (-row - 1 if is_above else row)
        fills = [clamp(max(1, round(r)) - skipped, 0, 8) if r > 0 else 0 for r in reaches]
        label = {-1: "50%" if half > 1 else "", -half: "100%", half - 1: "0%"}.get(row, "")
        drawn = _fill(fills, is_above=is_above, pixels=pixels)
        if row == -1 and not pixels:  # with no colours to part the halves, the line is drawn
            drawn = Content(drawn.plain.replace(" ", "_"))
        lines.append(Content.styled(f"{label} ".rjust(_AXIS), "$secondary") + drawn)
    return lines


def _fill(eighths: Sequence[int], *, is_above: bool, pixels: bool) -> Content:
    """One line of the graph, with each column filled this far from the side of the 50% line."""
    if not pixels:
        glyphs = " ..::####" if is_above else " ''\"\"####"
        return Content("".join(glyphs[fill] for fill in eighths))
    return Content.assemble(*(_column(fill, is_above=is_above) for fill in eighths))


def _column(fill: int, *, is_above: bool) -> tuple[str, str]:
    """One character of the graph, and its style.

    A full or an empty one has one colour, since some fonts' blocks leave a seam between the lines.
    """
    colour = "$success" if is_above else "$error"
    if fill in (0, 8):
        return _EIGHTHS[fill], f"{colour} on {colour if fill else '$panel'}"
    if is_above:
        return _EIGHTHS[fill], f"{colour} on $panel"
    # No character is filled from the top, so the empty part is drawn instead.
    return _EIGHTHS[8 - fill], f"$panel on {colour}"
