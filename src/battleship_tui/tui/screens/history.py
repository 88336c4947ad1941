"""The saved games."""

from functools import partial

from textual.binding import Binding
from textual.geometry import Region

from ...engine import BattleshipError
from ...saves.entry import Entry
from ...text.tables import AIDED_NOTE, HISTORY_HEADINGS, history_row
from ..widgets.buttons import Button
from .dialogs import Dialog
from .page import Context, place
from .routes import Resume, ReviewSummary
from .table_page import TablePage


class HistoryScreen(TablePage):
    """A finished game opens in the review, and an unfinished one goes on."""

    BINDINGS = [
        Binding("enter", "open", "Open"),
        Binding("right,left", "app.focus_next", "Buttons", key_display="→"),
        Binding("d,delete", "delete", "Delete", key_display="d"),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context, HISTORY_HEADINGS)
        self._read()

    def arrange_in(self, body: Region) -> None:
        place(self.note, self.place_table(body, 2))

    def redraw(self) -> None:
        self.show_rows(self._rows)
        self.note.show(self._remark)
        self.title_bar.show("History", f"{len(self.entries)} saved")
        buttons = (Button("Open", "open"), Button("Delete", "delete"), Button("Back", "back"))
        self.buttons.show(*(button for button in buttons if self.offers(button.action)))
        self.refresh_bindings()
        self.tell_notice()

    def offers(self, action: str) -> bool:
        return bool(self.entries) or action not in ("open", "delete")

    async def on_picker_clicked(self) -> None:
        """A click on the selected game opens it."""
        await self.run_action("open")

    def action_open(self) -> None:
        entry = self.entries[self.picker.index]
        try:
            if entry.finished:
                self.go(ReviewSummary(self.context.store.load(entry.id)[0], entry.id))
            else:
                self.go(Resume(entry.id))
        except BattleshipError as error:
            self.warn(str(error))

    def action_delete(self) -> None:
        game_id = self.entries[self.picker.index].id
        delete = {"Delete": partial(self._delete, game_id)}
        self.app.push_screen(Dialog(f"Delete game {game_id} for good?", "Keep", delete))

    def _delete(self, game_id: int) -> None:
        try:
            self.context.store.delete(game_id)
        except BattleshipError as error:
            self.warn(str(error))
        self._read()
        self.redraw()

    def _read(self) -> None:
        self.entries: list[Entry] = []
        try:
            self.entries = self.context.store.history()
            self._remark = "" if self.entries else "No games yet."
        except BattleshipError as error:
            self._remark = str(error)
        if any(entry.assisted for entry in self.entries):
            self._remark = AIDED_NOTE
        self._rows = [history_row(entry) for entry in self.entries]
