"""Sending the terminal only the characters that have changed.

When part of a widget is refreshed, Textual sends each of its lines from the widget's left edge. On
a board, that is every cell to the left of the cursor, each with its colours.
"""

from rich.console import Console
from rich.control import Control
from textual._compositor import ChopsUpdate


class TrimmedUpdate(ChopsUpdate):
    """A partial update of the screen that leaves out whatever is to the left of each change."""

    def render_segments(self, console: Console) -> str:
        pieces = []
        for y, start, end in self.spans:
            for x, strip in self.chops[y].items():
                if strip is not None and x < end and start < x + strip.cell_length:
                    # Cutting through a character of double width would blank it.
                    skip = max(0, start - x) if len(strip.text) == strip.cell_length else 0
                    move = Control.move_to(x + skip, y).segment.text
                    pieces.append(move + strip.crop(skip, end - x).render(console))
        return "".join(pieces)
