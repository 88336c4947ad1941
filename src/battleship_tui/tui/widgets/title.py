"""The title bar on a screen's first line."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget


class TitleBar(Widget):
    """The game's name, the screen's title, and a note on the right."""

    texts = reactive(("", ""))

    def show(self, title: str, note: str = "") -> None:
        """Show a title and a note. Neither is read as markup."""
        self.texts = (title, note)

    def render(self) -> Content:
        """Draw the bar. The game's name is left out if a long title needs the room."""
        title, note = self.texts
        room = max(1, self.size.width - Content(note).cell_length - 1)
        left = Content.assemble((" BATTLESHIP  ", "bold $accent"), title)
        if left.cell_length >= room:
            left = Content(f" {title}")
        return left.truncate(room, ellipsis=True, pad=True) + note
