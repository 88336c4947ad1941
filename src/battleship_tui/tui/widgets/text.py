"""Text that is never read as markup, whoever wrote it."""

from textual.content import Content
from textual.geometry import Size, clamp
from textual.widgets import Static

_PANEL_MARGIN = 3


class Text(Static):
    """A label."""

    def __init__(self, text: str = "", *, classes: str = "") -> None:
        super().__init__(text, markup=False, classes=classes)
        self._shown = Content(text)

    def show(self, *parts: Content | str, between: str = "\n") -> None:
        """Show the parts that are not empty. If nothing changes, nothing is repainted."""
        content = Content(between).join(
            Content(part) if isinstance(part, str) else part for part in parts if part
        )
        if not content.is_same(self._shown):
            self._shown = content
            self.update(content, layout=self.styles.is_auto_height)


class Panel(Text):
    """The paragraphs beside a board."""

    columns = 0

    def show(self, *parts: Content | str, between: str = "\n\n") -> None:
        """Show the parts that are not empty, as paragraphs."""
        super().show(*parts, between=between)

    def fit(self, room: Size) -> Size:
        """Take a share of the room, and give what is left for the board."""
        self.columns = clamp(room.width * 2 // 5, 24, 44)
        self.styles.width, self.styles.height = self.columns, min(room.height, 28)
        return room - Size(self.columns + _PANEL_MARGIN, 0)
