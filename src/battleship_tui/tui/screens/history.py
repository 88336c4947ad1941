"""The saved games and puzzles."""

from functools import partial

from textual.binding import Binding
from textual.geometry import Region

from ...engine import BattleshipError
from ...saves.entry import Entry
from ...saves.puzzles import PuzzleEntry, Puzzles
from ...text.puzzle_tables import puzzle_history_row
from ...text.tables import AIDED_NOTE, HISTORY_HEADINGS, history_row
from ..widgets.buttons import Button
from .dialogs import Dialog
from .page import Context, place
from .routes import Resume, ResumePuzzle, ReviewSummary
from .table_page import TablePage

_WIDE_ENOUGH_FOR_TIMES = 100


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

    def on_screen_resume(self) -> None:
        """A puzzle is played on top of this screen, and may have been solved there."""
        if any(isinstance(entry, PuzzleEntry) for entry in self.entries):
            self._read()
            self.redraw()

    def redraw(self) -> None:
        rows = self._rows
        if self.app.size.width < _WIDE_ENOUGH_FOR_TIMES:
            rows = [(number, started.split()[0], *rest) for number, started, *rest in rows]
        self.show_rows(rows)
        self.note.show(self._remark)
        self.title_bar.show("History", f"{len(self.entries)} saved")
        self.show_buttons(
            *(Button(action.title(), action) for action in ("open", "delete", "back"))
        )

    def offers(self, action: str) -> bool:
        return bool(self.entries) or action not in ("open", "delete")

    async def on_picker_clicked(self) -> None:
        """A click on the selected game opens it."""
        await self.run_action("open")

    def action_open(self) -> None:
        entry = self.entries[self.picker.index]
        try:
            if isinstance(entry, PuzzleEntry):
                self.go(ResumePuzzle(entry.id))
            elif entry.finished:
                self.go(ReviewSummary(self.context.store.load(entry.id)[0], entry.id))
            else:
                self.go(Resume(entry.id))
        except BattleshipError as error:
            self.warn(str(error))

    def action_delete(self) -> None:
        entry = self.entries[self.picker.index]
        kind = "puzzle" if isinstance(entry, PuzzleEntry) else "game"
        delete = {"Delete": partial(self._delete, entry)}
        self.app.push_screen(Dialog(f"Delete {kind} {entry.id} for good?", "Keep", delete))

    def _delete(self, entry: Entry | PuzzleEntry) -> None:
        store = self.context.store
        try:
            (Puzzles(store) if isinstance(entry, PuzzleEntry) else store).delete(entry.id)
        except BattleshipError as error:
            self.warn(str(error))
        self._read()
        self.redraw()

    def _read(self) -> None:
        store = self.context.store
        self.entries: list[Entry | PuzzleEntry] = []
        try:
            self.entries = [*store.history(), *Puzzles(store).history()]
            self.entries.sort(key=lambda entry: entry.started, reverse=True)
            self._remark = "" if self.entries else "No games yet."
        except BattleshipError as error:
            self._remark = str(error)
        if any(entry.assisted for entry in self.entries):
            self._remark = AIDED_NOTE
        self._rows = [
            puzzle_history_row(entry) if isinstance(entry, PuzzleEntry) else history_row(entry)
            for entry in self.entries
        ]
