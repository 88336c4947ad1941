"""The two tables behind Record: the saved games and puzzles, and all the figures over them."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from ...engine import BattleshipError
from ...engine.errors import refusal_of
from ...play import launch
from ...saves.games import GameEntry
from ...saves.history import Entry, history, table_of
from ...saves.stats import standings
from ...text import tables
from ..widgets.picker import POINTER, Picker
from ..widgets.text import Text
from .dialogs import Dialog
from .page import Context, State
from .stored_page import StoredPage

_WIDEST = 100  # as in the stylesheet


class TablePage(StoredPage):
    """Rows to choose from, made from the history, under their headings and over a note."""

    entries: State[Sequence[Entry]] = State(())

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.picker, self._note = Picker(), Text(classes="muted note")
        self._headings = Text(classes="line muted headings")
        self._names: Sequence[str] = ()
        self._footnote, self._if_empty = "", ""

    def compose_body(self) -> ComposeResult:
        yield from (self._headings, self.picker, self._note)

    def read(self) -> None:
        """Read the history, or else the reason why it cannot be read."""
        try:
            self.entries, self._if_empty = history(self.store), "No games yet."
        except BattleshipError as error:
            self.entries, self._if_empty = (), str(error)

    def show_table(self, table: Sequence[Sequence[str]], footnote: str) -> None:
        """Show some headings and their rows, with the columns in line."""
        room = min(self.app.size.width, _WIDEST) - len(POINTER)
        headings, *lines = tables.aligned(tables.without_spare_columns(table, room), room)
        self._names = [row[table[0].index("Game")] for row in table[1:]]
        self._footnote = footnote
        self._headings.show(headings)
        self.picker.show(lines)
        self.on_picker_moved()

    def on_picker_moved(self) -> None:
        """Give the selected row's name in the note, if its line has no room for the whole of it."""
        if not self._names:
            self._note.show(self._if_empty)
            return
        name, line = self._names[self.picker.index], str(self.picker.lines[self.picker.index])
        self._note.show("" if name in line else name, self._footnote)


class HistoryScreen(TablePage):
    """Every game and puzzle. A finished game opens in the review, and anything else goes on."""

    BINDINGS = [
        Binding("enter", "open", "Open"),
        Binding("right,left", "app.focus_next", key_display="→", tooltip="Go to the actions"),
        Binding("d,delete", "delete", "Delete"),
    ]

    def draw(self) -> None:
        with_time = self.app.size.width >= _WIDEST
        rows = [tables.history_row(entry, with_time=with_time) for entry in self.entries]
        has_aided = any(entry.assisted for entry in self.entries)
        self.show_table([tables.HISTORY_HEADINGS, *rows], tables.AIDED_NOTE if has_aided else "")
        self.title_bar.show("History", f"{len(self.entries)} saved")

    def offers(self, action: str) -> bool:
        return bool(self.entries) or action not in ("open", "delete")

    def on_picker_clicked(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        entry = self.entries[self.picker.index]
        if isinstance(entry, GameEntry) and entry.finished:
            from .review.summary import saved_review  # loads numpy

            self.go(saved_review, entry.id)
        else:
            self.go(lambda context: context.screen_for(launch.resume(self.store, entry.label)))

    def action_delete(self) -> None:
        entry = self.entries[self.picker.index]
        table = table_of(entry, self.store)
        if refusal := refusal_of(lambda: table.check_deletion(entry.id)):
            self.warn(refusal)
            return

        def delete() -> None:
            if refusal := refusal_of(lambda: table.delete(entry.id)):
                self.warn(refusal)
            else:
                self.entries = [other for other in self.entries if other.label != entry.label]

        question = f"Delete {table.noun} {entry.id} for good?"
        self.app.push_screen(Dialog(question, "Keep", {"Delete": delete}))


class FiguresScreen(TablePage):
    """A row of figures for each kind of game and of puzzle."""

    def draw(self) -> None:
        rows = [tables.stats_row(standing) for standing in standings(self.entries)]
        self.show_table([tables.STATS_HEADINGS, *rows], tables.STATS_NOTE)
        self.title_bar.show("All figures")
