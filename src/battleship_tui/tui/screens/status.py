"""The line that says whose turn it is, or why a move was refused."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap
from typing import Literal

from textual.content import Content

from ..widgets.text import SELECTED

Tone = Literal["act", "wait", "right", "refusal"]


def status(text: str, tone: Tone) -> Callable[[int], Content]:
    """A bar across whichever `Text` or `Panel` shows it."""
    return partial(status_bar, text, tone)


def status_bar(text: str, tone: Tone, width: int) -> Content:
    """A bar across a panel. Waiting is plain and the rest reversed, to differ without colour."""
    style = {
        "act": SELECTED,
        "wait": "$foreground on $panel",
        "right": "bold reverse $success on $background",
        "refusal": "bold reverse $error on $background",
    }[tone]
    lines = wrap(text, max(1, width - 2))
    bars = (Content.styled(f" {line}".ljust(width), style) for line in lines)
    return Content("\n").join(bars)
