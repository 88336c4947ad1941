"""The old way to fit text into a panel, for the screens that do not yet use `Panel`."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from ..widgets.text import Block as Block
from ..widgets.text import Panel


def fitted(paragraphs: Sequence[Sequence[Block]], room: Size) -> Content:
    """As much of some text as fits."""
    return Panel()._fitted(paragraphs, room)
