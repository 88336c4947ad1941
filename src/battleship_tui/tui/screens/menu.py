"""The title screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region, Size

from ...engine.modes import MODES, Mode
from ...saves.puzzles import Puzzles
from ..widgets.banner import Banner
from ..widgets.buttons import Button
from ..widgets.menu import Menu, MenuItem
from ..widgets.text import Text
from .page import Context, Page, place
from .routes import Advice, Landmark, Practice, Resume, ResumePuzzle, Settings

_MENU_WIDTH = 58


def _mode_entry(mode: Mode) -> MenuItem:
    return MenuItem(mode.name.capitalize(), mode.blurb, f"settings('{mode.name}')")


def _columns() -> dict[str, list[MenuItem]]:
    modes = MODES.values()
    return {
        "Solo": [
            *(_mode_entry(mode) for mode in modes if not (mode.defaults.duel or mode.either_way)),
            MenuItem(
                "Daily", "Today's board, the same for everyone. Beat the par.", "visit('DAILY')"
            ),
            MenuItem("Puzzle", "Find a fleet by logic alone.", "visit('PUZZLE_SETTINGS')"),
            MenuItem(
                "Daily puzzle", "Easy on Monday, hard at the weekend.", "visit('DAILY_PUZZLE')"
            ),
        ],
        "Duel": [
            *(_mode_entry(mode) for mode in modes if mode.defaults.duel),
            MenuItem("Two players", "Duel a friend at this keyboard.", "friend"),
            MenuItem("Network", "Duel a friend on another machine.", "visit('NETWORK')"),
            MenuItem("Board code", "Play the board that a friend sent you.", "visit('CODE')"),
            *(_mode_entry(mode) for mode in modes if mode.either_way),
        ],
        "Learn": [
            MenuItem("Review", "Where the shots went in your last game.", "visit('LAST_REVIEW')"),
            MenuItem("Practice", "Ten positions, starting with your own worst shots.", "practise"),
            MenuItem("Adviser", "The best shots for a game on paper or on a phone.", "advise"),
            MenuItem(
                "History", "Review any finished game, or go on with another.", "visit('HISTORY')"
            ),
            MenuItem("Stats", "Your wins and records, and how you improve.", "visit('STATS')"),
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
        self._about = Text(classes="line centred muted")
        self._unfinished: Resume | ResumePuzzle | None = None

    def compose_body(self) -> ComposeResult:
        yield from (self._banner, self._menu, self._about)

    def arrange_in(self, body: Region) -> None:
        """The picture takes what the entries leave, and the title bar's line too."""
        place(self.title_bar, Region())
        below = self._menu.lines + 4
        picture = self._banner.fit(Size(body.width, body.bottom - below))
        top = (body.bottom - picture.height - below + 1) // 2
        place(self._banner, Region(0, top, body.width, picture.height))
        top += picture.height + 1
        left = (body.width - _MENU_WIDTH) // 2
        place(self._menu, Region(left, top, _MENU_WIDTH, self._menu.lines))
        place(self._about, Region(0, top + self._menu.lines + 1, body.width, 1))

    def redraw(self) -> None:
        self.buttons.show(
            Button("Help", "help"), Button("Theme", "app.next_theme"), Button("Quit", "app.quit")
        )
        self._about.show(self._menu.selected.about)

    def on_screen_resume(self) -> None:
        lead, self._unfinished = None, None
        with self.context.store.tolerantly():
            game = self.context.store.to_continue()
            if puzzle := Puzzles(self.context.store).to_continue(game):
                self._unfinished = ResumePuzzle(puzzle.id)
                label = f"Continue your {puzzle.size}x{puzzle.size} puzzle"
                lead = MenuItem(label, "Every mark is saved. History has the others.", "resume")
            elif game:
                self._unfinished = Resume()
                kind = "network" if game.opponent == "network" else game.mode
                label = f"Continue your {kind} game, at shot {game.shots + 1}"
                lead = MenuItem(
                    label, "Every turn is saved. History has your other games.", "resume"
                )
        self._menu.lead_with(lead)
        self._menu.refresh()
        self.refresh_bindings()
        self.tell_notice()

    def on_menu_moved(self) -> None:
        self.redraw()

    async def on_menu_chosen(self) -> None:
        await self.run_action(self._menu.selected.action)

    def offers(self, action: str) -> bool:
        """There is nothing to go back to, and not always a game to continue."""
        return {"back": False, "resume": bool(self._unfinished)}.get(action, True)

    def action_settings(self, mode: str) -> None:
        self.go(Settings(mode))

    def action_friend(self) -> None:
        self.go(Settings("classic", "friend"))

    def action_practise(self) -> None:
        self.go(Practice())

    def action_advise(self) -> None:
        self.go(Advice())

    def action_resume(self) -> None:
        if self._unfinished:
            self.go(self._unfinished)

    def action_visit(self, name: str) -> None:
        self.go(Landmark[name])
