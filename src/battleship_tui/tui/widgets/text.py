"""Widgets for text, which is never read as markup, whoever wrote it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

SELECTED = "bold reverse $accent on $background"
"""The style of the item that has the focus. Reverse video shows without colour too."""

Words = str | Content | Callable[[int], Content]
"""Some text, or a function that is given a width and returns the text to suit it."""

Block = tuple[int, Words]
"""Some text, after its rank. The lower the rank, the more it matters."""


class Text(Widget):
    """Lines of text that a screen can replace with `show`."""

    def __init__(self, text: str = "", *, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._write: Callable[[Size], Content] = lambda _: Content(text)
        self._drawn: list[Strip] | None = None
        self._drawn_size = Size()

    def show(self, *parts: Words, between: str = "\n") -> None:
        """Show the parts that are not empty."""
        self._replace(lambda room: Content(between).join(_at_width(parts, room.width)))

    def render(self) -> Content:
        """Return the text as it is now. `render_line` draws it."""
        return self._write(self.size)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._height(self._write(Size(width, viewport.height)), width)

    def render_line(self, y: int) -> Strip:
        lines = self._lines()
        return lines[y] if y < len(lines) else Strip.blank(self.size.width, self.rich_style)

    def notify_style_update(self) -> None:
        """Drop the drawn lines, so that they are drawn again in the new theme."""
        super().notify_style_update()
        self._drawn = None

    def _replace(self, write: Callable[[Size], Content]) -> None:
        """Take a new way to write the text. Only the lines that change are repainted."""
        old, self._write, self._drawn = self._drawn, write, None
        size = self.size
        if old is None or not size or self._needs_another_size():
            self.refresh(layout=True)
            return
        pairs = enumerate(zip_longest(old, self._lines()))
        if changed := [Region(0, y, size.width, 1) for y, (was, now) in pairs if was != now]:
            self.refresh(*changed)

    def _needs_another_size(self) -> bool:
        """Whether the widget is sized by its text, and that may no longer be its size."""
        width, height = self.size
        return self.styles.is_auto_width or (
            self.styles.is_auto_height
            and self.get_content_height(self.size, self.app.size, width) != height
        )

    def _height(self, text: Content, width: int) -> int:
        """Return the lines that some text takes at this width."""
        return text.get_height(self.styles.get_rules(), max(1, width)) if text else 0

    def _lines(self) -> list[Strip]:
        """Return the text's lines, wrapped and styled. They are kept until something changes."""
        if self._drawn is None or self._drawn_size != self.size:
            self._drawn = Visual.to_strips(self, self.render(), *self.size, self.visual_style)
            self._drawn_size = self.size
        return self._drawn


class Panel(Text):
    """Paragraphs of text. If there is no room for all of it, what matters least is left out."""

    def fill(self, *paragraphs: Sequence[Block]) -> None:
        """Show as much of these paragraphs as fits, now and at any later size.

        First the blank lines between them go, from the bottom up, and then the highest ranks.
        """
        self._replace(lambda room: self._fitted(paragraphs, room))

    def _fitted(self, paragraphs: Sequence[Sequence[Block]], room: Size) -> Content:
        written = [
            [(rank, text) for rank, words in blocks for text in _at_width([words], room.width)]
            for blocks in paragraphs
        ]
        heights = [(rank, self._height(text, room.width)) for p in written for rank, text in p]
        spare, lowest = room.height, 0
        for worst in sorted({rank for rank, _ in heights}, reverse=True):
            spare, lowest = room.height - sum(n for rank, n in heights if rank <= worst), worst
            if spare >= 0:
                break
        kept = ([text for rank, text in blocks if rank <= lowest] for blocks in written)
        parts = [Content("\n").join(texts) for texts in kept if texts]
        gaps = min(spare, len(parts) - 1)
        return Content("\n").join(part + "\n" if n < gaps else part for n, part in enumerate(parts))


def _at_width(parts: Iterable[Words], width: int) -> list[Content]:
    """Return those of the parts that are not empty, as they are written at this width."""
    texts = (part(max(1, width)) if callable(part) else part for part in parts)
    return [Content(text) if isinstance(text, str) else text for text in texts if text]
