"""The title screen."""

from datetime import date

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size

from ...engine.modes import MODES, Mode
from ...saves.puzzles import Puzzles
from ...saves.stats import daily_streak
from ...saves.store import Store
from ...voyage.stars import collect_stars, kept_stars, tell_total, waiting_stage
from ..widgets.banner import Banner
from ..widgets.buttons import Button
from ..widgets.menu import Menu, MenuItem
from ..widgets.text import Text
from .page import Context, Page, place
from .routes import Advice, Landmark, Practice, Resume, ResumePuzzle, Settings, Voyage

_MENU_WIDTH = 58


def _mode_entry(mode: Mode) -> MenuItem:
    return MenuItem(mode.name.capitalize(), mode.blurb, Settings(mode.name))


def _columns() -> dict[str, list[MenuItem]]:
    modes = MODES.values()
    return {
        "Solo": [
            *(_mode_entry(mode) for mode in modes if not (mode.defaults.duel or mode.either_way)),
            MenuItem("Daily", "Today's board, the same for all. Beat the par.", Landmark.DAILY),
            MenuItem("Puzzle", "Find a fleet by logic alone.", Landmark.PUZZLE_SETTINGS),
            MenuItem("Daily puzzle", "Easy on Monday, hard at the weekend.", Landmark.DAILY_PUZZLE),
        ],
        "Duel": [
            *(_mode_entry(mode) for mode in modes if mode.defaults.duel),
            MenuItem("Two players", "Duel at one keyboard.", Settings("classic", "friend")),
            MenuItem("Network", "Duel a friend on another machine.", Landmark.NETWORK),
            MenuItem("Board code", "Play the board that a friend sent you.", Landmark.CODE),
            *(_mode_entry(mode) for mode in modes if mode.either_way),
        ],
        "Learn": [
            MenuItem("Review", "Where the shots went in your last game.", Landmark.LAST_REVIEW),
            MenuItem("Practice", "Ten positions, starting with your own worst shots.", Practice()),
            MenuItem("Adviser", "The best shots for a game on paper or on a phone.", Advice()),
            MenuItem("History", "Review a finished game, or go on with another.", Landmark.HISTORY),
            MenuItem("Stats", "Your wins and records, and how you improve.", Landmark.STATS),
        ],
    }


class MenuScreen(Page):
    """The picture, three columns of entries, and a line about the selected one."""

    BINDINGS = [
        Binding("c", "resume", "Continue", tooltip="Continue the last game"),
        Binding("n", "visit('NETWORK')", tooltip="Play over the network", show=False),
        Binding("h", "visit('HISTORY')", tooltip="History of your games", show=False),
        Binding("s", "visit('STATS')", tooltip="Statistics", show=False),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._banner = Banner("BATTLESHIP", pixels=context.pixels, at_sea=True)
        self._menu = Menu(_columns())
        self._today, self._about = (Text(classes="line centred muted") for _ in range(2))
        self._unfinished: MenuItem | None = None

    def compose_body(self) -> ComposeResult:
        yield from (self._banner, self._menu, self._today, self._about)

    def arrange_in(self, body: Region) -> None:
        """The picture takes what the entries leave, and the title bar's line too."""
        place(self.title_bar, Region())
        below = self._menu.lines + 2
        picture = self._banner.fit(Size(body.width, body.bottom - below - 2))
        gap = min(1, body.bottom - picture.height - below)
        top = (body.bottom - picture.height - below - gap) // 2
        place(self._banner, Region(0, top, body.width, picture.height))
        top += picture.height
        left = (body.width - _MENU_WIDTH) // 2
        place(self._menu, Region(left, top, _MENU_WIDTH, self._menu.lines))
        place(self._today, Region(0, top + self._menu.lines + gap, body.width, 1))
        place(self._about, Region(0, top + self._menu.lines + 1 + gap, body.width, 1))

    def redraw(self) -> None:
        self.buttons.show(
            Button("Help", "help"), Button("Theme", "app.next_theme"), Button("Quit", "app.quit")
        )
        self._about.show(self._menu.selected.about)

    def on_screen_resume(self) -> None:
        store, self._unfinished = self.context.store, None
        with store.tolerantly():
            self._unfinished = _unfinished(store)
            self._today.show(_tell_today(store, date.today()))
        self._show_leads()
        self.refresh_bindings()
        self.tell_notice()
        self.call_after_refresh(self._collect_stars)

    def on_menu_moved(self) -> None:
        self.redraw()

    def on_menu_chosen(self) -> None:
        self.go(self._menu.selected.destination)

    def offers(self, action: str) -> bool:
        """There is nothing to go back to, and not always a game to continue."""
        return {"back": False, "resume": bool(self._unfinished)}.get(action, True)

    def action_resume(self) -> None:
        if self._unfinished:
            self.go(self._unfinished.destination)

    def action_visit(self, name: str) -> None:
        self.go(Landmark[name])

    def _show_leads(self) -> None:
        stars = kept_stars(self.context.store)
        stage = waiting_stage(stars)
        label = f"Voyage: stage {stage.number}, {stage.name}".ljust(44) + f"{tell_total(stars):>11}"
        voyage = MenuItem(label, "Twelve stages, from a first game to Nemesis.", Voyage())
        self._menu.lead_with([voyage, self._unfinished] if self._unfinished else [voyage])

    @work(thread=True)
    def _collect_stars(self) -> None:
        """A win outside the voyage counts too, before the history can be opened to delete it."""
        collect_stars(self.context.store)
        self.call_later(self._show_leads)


def _unfinished(store: Store) -> MenuItem | None:
    game = store.to_continue()
    if puzzle := Puzzles(store).to_continue(game):
        label = f"Continue your {puzzle.size}x{puzzle.size} puzzle"
        return MenuItem(label, "Every mark is saved. History has more.", ResumePuzzle(puzzle.id))
    if game:
        kind = "network" if game.opponent == "network" else game.mode
        label = f"Continue your {kind} game, at shot {game.shots + 1}"
        return MenuItem(label, "Every turn is saved. History has your other games.", Resume())
    return None


def _tell_today(store: Store, today: date) -> Content:
    dailies, puzzle = store.dailies(), Puzzles(store).daily(today)
    played = any(entry.finished and entry.daily == str(today) for entry in dailies)
    done, to_do = ("done", "bold $success"), ("to do", "$accent")
    board, solved = done if played else to_do, done if puzzle and puzzle.solved else to_do
    streak = str(daily_streak(dailies, today)), "$foreground"
    return Content.assemble("Today's board: ", board, " · puzzle: ", solved, " · streak: ", streak)
