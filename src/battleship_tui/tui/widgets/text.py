"""Text that is never read as markup, whoever wrote it."""

from itertools import zip_longest

from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

SELECTED = "bold reverse $accent on $background"
"""The style of what the keys are on. Reverse video shows without colour too."""


class Text(Widget):
    """A label."""

    def __init__(self, text: str = "", *, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._shown = Content(text)

    def show(self, *parts: Content | str, between: str = "\n") -> None:
        """Show the parts that are not empty. Only the lines that change are repainted."""
        content = Content(between).join(
            Content(part) if isinstance(part, str) else part for part in parts if part
        )
        old, self._shown = self._shown, content
        if content.is_same(old):
            return
        if self.styles.is_auto_height or not self.size:
            self.refresh(layout=True)
            return
        pairs = enumerate(zip_longest(self._lines(old), self._lines(content)))
        self.refresh(*(Region(0, y, self.size.width, 1) for y, (was, now) in pairs if was != now))

    def render(self) -> Content:
        """The text."""
        return self._shown

    def _lines(self, content: Content) -> list[Strip]:
        return Visual.to_strips(self, content, *self.size, self.visual_style)
