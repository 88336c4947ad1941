"""A review's efficiency, as the result and the review both show it."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from textual.content import Content
from textual.geometry import clamp

from ...coach.marks import level_marks
from ...text.wording import per_cent
from ..widgets.text import Block

if TYPE_CHECKING:  # it loads numpy
    from ...coach.review import Review

_SCALE_FROM = 50  # per cent, at the left end of the efficiency scale
_WIDE_SCALE, _WIDEST_SCALE = 28, 44  # from the first, there is room for the marks' figures
_GLOSS = " of best play"  # or the figure is taken for the share of shots that hit


def efficiency_scale(efficiency: float, marks: Mapping[str, int], width: int) -> Content:
    """A bar that is filled as far as an efficiency, with a tick and a name for each mark."""
    width = min(width, _WIDEST_SCALE)
    lowest = min(_SCALE_FROM, 10 * int(efficiency / 10))

    def column(figure: float) -> int:
        return clamp(round((figure - lowest) / (100 - lowest) * width), 1, width)

    ticks = {column(figure) - 1 for figure in marks.values()}
    unreached = (column(figure) - 1 for figure in marks.values() if figure > round(efficiency))
    filled = min([column(efficiency), *unreached])  # rounding must not carry the bar past a mark
    bar = Content("").join(
        Content.styled("|" if at in ticks else " ", "reverse $success on $background")
        if at < filled
        else Content.styled("|" if at in ticks else "·", "$secondary")
        for at in range(width)
    )
    # From the right, each name goes under its tick, or as far left of it as the next name needs.
    names = ""
    for name, figure in reversed(list(marks.items())):
        label = f"{name} {figure}" if width >= _WIDE_SCALE else name
        room = width - len(names) - (2 if names else 0)
        names = (
            label.ljust(
                width - len(names) - min(column(figure) - 1 - len(label) // 2, room - len(label))
            )
            + names
        )
    floor = f"{lowest}%  "  # or the bar is taken to start at 0
    under = floor + names.rjust(width - len(floor)) if len(floor + names) <= width else names
    return bar + Content.styled(f"\n{under.rjust(width)}", "$secondary")


def efficiency_blocks(review: "Review", *, is_best: bool = False) -> list[Block]:
    """A review's efficiency, on its scale and in shots; nothing if the game was all luck."""
    from ...text import review as sentences  # loads numpy, as the review did

    if review.efficiency is None:
        return []

    def figure(width: int) -> Content:
        gloss = _GLOSS if width >= _WIDE_SCALE else ""
        beside = ("  Your best yet!", "bold $accent") if is_best else (gloss, "$secondary")
        return Content.assemble((sentences.tell_efficiency(review), "bold"), beside)

    rules = review.steps[0].judgement.chart.rules
    marks = level_marks(rules, by_people=review.hider == "people")
    shown = {level: int(per_cent(mark / 100)) for level, mark in marks.items()}
    return [
        (1, figure),
        (2, partial(efficiency_scale, review.efficiency, shown)),
        (2, Content.styled(sentences.tell_avoidable(review), "$secondary")),
    ]
