"""The title screen."""

from datetime import date

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.geometry import Size

from ...engine.modes import MODES
from ..widgets.banner import Banner
from ..widgets.buttons import Button
from ..widgets.picker import Picker
from .page import Page

_MENU_LINES = len(MODES) + 3  # with Continue, Daily and a blank line


class MenuScreen(Page):
    """The modes, with the rest on buttons. Screens are imported on demand, for a quick start."""

    BINDINGS = [
        Binding("enter", "choose", "Choose"),
        Binding("c", "resume", "Continue", tooltip="Continue the last game"),
        Binding("n", "network", tooltip="Play over the network", show=False),
        Binding("h", "history", tooltip="History of your games", show=False),
        Binding("s", "stats", tooltip="Statistics", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._banner = Banner()
        self._picker = Picker("choose")
        self._actions: list[str] = []

    def compose_body(self) -> ComposeResult:
        """The picture over the list."""
        yield self._banner
        yield Center(self._picker)

    def arrange_in(self, room: Size) -> None:
        """The picture takes what the list leaves."""
        self._banner.fit(room - Size(0, _MENU_LINES))

    def begin(self) -> None:
        """Fill in the buttons and the list."""
        self.buttons.show(
            Button("Network", "network"),
            Button("Code", "code"),
            Button("History", "history"),
            Button("Stats", "stats"),
            Button("Theme", "app.next_theme"),
            Button("Help", "help"),
            Button("Quit", "app.quit"),
        )
        self.on_screen_resume()

    def on_screen_resume(self) -> None:
        """Offer Continue if there is a game to go on with. The line in hand stays the same."""
        items = [(f"settings('{m.name}')", m.name.capitalize(), m.blurb) for m in MODES.values()]
        in_hand = self._actions[self._picker.index] if self._actions else items[0][0]
        items.append(("daily", "Daily", "Today's board for everyone. Beat the par."))
        with self.app.store.tolerantly():
            if game := self.app.store.to_continue():
                about = f"Your {game.mode} game, at shot {game.shots + 1}."
                items.insert(0, ("resume", "Continue", about))
        self.app.tell_notice()
        self._actions = [action for action, _, _ in items]
        self._picker.show(
            [
                Content.assemble((name.ljust(11), "bold"), (about, "$secondary"))
                for _, name, about in items
            ],
            self._actions.index(in_hand) if in_hand in self._actions else 0,
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """There is nothing to go back to, and not always a game to continue."""
        missing = action == "back" or (action == "resume" and action not in self._actions)
        return not missing and super().check_action(action, parameters)

    async def action_choose(self) -> None:
        """Open the line in hand."""
        await self.run_action(self._actions[self._picker.index])

    async def action_settings(self, mode: str) -> None:
        """Set a game up."""
        from .settings import SettingsScreen

        await self.app.push_screen(SettingsScreen(MODES[mode]))

    async def action_resume(self) -> None:
        """Go on with the last unfinished game."""
        await self.app.resume()

    async def action_daily(self) -> None:
        """Play today's board."""
        from ...play import launch

        await self.app.play(launch.daily(self.app.store, date.today()))

    async def action_code(self) -> None:
        """Play a friend's board."""
        from ...play import launch
        from ...play.challenge import Challenge
        from .dialogs import Prompt

        async def accept(code: str) -> None:
            self.app.call_next(
                self.app.play, launch.challenge(self.app.store, Challenge.parse(code))
            )

        await self.app.push_screen(Prompt("Type or paste a friend's challenge code.", accept))

    async def action_network(self) -> None:
        """Host or join."""
        from .network import NetworkScreen

        await self.app.push_screen(NetworkScreen())

    async def action_history(self) -> None:
        """List the saved games."""
        from .history import HistoryScreen

        await self.app.push_screen(HistoryScreen())

    async def action_stats(self) -> None:
        """Show the statistics."""
        from .stats import StatsScreen

        await self.app.push_screen(StatsScreen())
