"""The saved games."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size

from ...engine import BattleshipError
from ...saves.store import Entry
from ...text.tables import AIDED_NOTE, HISTORY_HEADINGS, history_row
from ..widgets.buttons import Button
from ..widgets.picker import Picker
from ..widgets.table import Table
from ..widgets.text import Text
from .dialogs import Dialog
from .page import Page


class HistoryScreen(Page):
    """A finished game opens in the review, and an unfinished one goes on."""

    BINDINGS = [
        Binding("enter", "open", "Open"),
        Binding("right,left", "buttons", "Buttons", key_display="→"),
        Binding("d,delete", "delete", "Delete", key_display="d"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._note = Text(classes="muted")
        self._picker = Picker("open", follows_mouse=False)
        self._table = Table(HISTORY_HEADINGS, self._picker, self._note)

    def compose_body(self) -> ComposeResult:
        """The table, and a note under it."""
        yield self._table

    def arrange_in(self, room: Size) -> None:
        """Fit the table to the width."""
        self._table.fit(room)

    def begin(self) -> None:
        """Read the history."""
        try:
            self.entries = self.app.store.history()
            aided = any(entry.assisted for entry in self.entries)
            self._note.show(AIDED_NOTE * aided if self.entries else "No games yet.")
        except BattleshipError as error:
            self._note.show(str(error))
        self._table.show([history_row(entry) for entry in self.entries])
        self.title_bar.show("History", f"{len(self.entries)} saved")
        offers = [Button("Open", "open"), Button("Delete", "delete")] * bool(self.entries)
        self.buttons.show(*offers, Button("Back", "back"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An empty history has nothing to open or delete."""
        needs_a_game = action in ("open", "delete") and not self.entries
        return not needs_a_game and super().check_action(action, parameters)

    def action_buttons(self) -> None:
        """Reach the buttons without going down past the game in hand."""
        self.buttons.take_focus()

    async def action_open(self) -> None:
        """Review the game in hand, or go on with it."""
        from .review import ReviewScreen

        entry = self.entries[self._picker.index]
        if not entry.finished:
            await self.app.resume(entry.id)
            return
        try:
            await self.app.push_screen(ReviewScreen(self.app.store.load(entry.id)[0]))
        except BattleshipError as error:
            self.app.warn(str(error))

    async def action_delete(self) -> None:
        """Delete the game in hand, after asking."""
        entry = self.entries[self._picker.index]

        async def delete() -> None:
            try:
                self.app.store.delete(entry.id)
            except BattleshipError as error:
                self.app.warn(str(error))
            self.begin()

        await self.app.push_screen(
            Dialog(f"Delete game {entry.id} for good?", "Keep", "Delete", delete)
        )
