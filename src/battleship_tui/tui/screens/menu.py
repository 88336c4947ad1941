"""The title screen: eight lines, each of which says what is behind it."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from ...saves.days import Days
from ...saves.history import Entry, continuable
from ...saves.store import Store
from ...text import menu
from ...voyage.stars import Stars, has_every_star, is_home, kept_stars
from ..widgets.banner import Banner
from ..widgets.picker import Menu
from .page import Context, State
from .stored_page import StoredPage


class MenuScreen(StoredPage):
    """The picture, over the entries."""

    BINDINGS = [
        Binding("c", "open('Continue')", "Continue", tooltip="Continue the last game"),
        Binding("n", "open('Network')", tooltip="Play over the network"),
        Binding("h", "open('History')", tooltip="History of your games"),
        Binding("s", "open('Record')", tooltip="Your rank and statistics"),
        Binding("t", "app.next_theme", "Theme"),
        Binding("q", "app.quit", "Quit"),
    ]

    unfinished: State[Entry | None] = State()
    stars: State[Stars] = State()
    days: State[Days] = State()
    record_line = State(menu.LINES["Record"])

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._banner, self.menu = Banner("BATTLESHIP", pixels=context.pixels, scene="sea"), Menu()
        self._start_on = ""

    def compose_body(self) -> ComposeResult:
        yield from (self._banner, Center(self.menu))

    def draw(self) -> None:
        lines = {
            "Continue": menu.tell_unfinished(self.unfinished),
            "Voyage": menu.tell_voyage(self.stars, is_home=is_home(self.store)),
            "Today": menu.tell_today(self.days, self.today),
            "Record": self.record_line,
        }
        self.menu.offer(menu.LINES | lines, idle="" if self.unfinished else "Continue")
        self._banner.is_starry = has_every_star(self.stars)

    def read(self) -> None:
        """Read how things stand. The cursor moves only if another line is now the one to take."""
        store, self.unfinished = self.store, None
        self.stars, self.days = kept_stars(store), Days.of(store)
        with store.tolerantly():
            self.unfinished = next(continuable(store), None)
        start_on = "Continue" if self.unfinished else "Solo" if is_home(store) else "Voyage"
        if start_on != self._start_on:
            self._start_on, self.menu.index = start_on, list(menu.LINES).index(start_on)
        self.call_after_refresh(self._read_the_rest)

    def on_picker_clicked(self) -> None:
        self.action_open(list(menu.LINES)[self.menu.index])

    def offers(self, action: str) -> bool:
        return action != "back"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Hide the key for Continue when there is nothing to go on with."""
        return self.offers(action) and (parameters != ("Continue",) or bool(self.unfinished))

    def action_open(self, label: str) -> None:
        from .destinations import opener_of  # the menu opens sooner without the other screens

        self.go(opener_of(label))

    @work(exclusive=True)
    async def _read_the_rest(self) -> None:
        """Read the rank, and count any voyage try that ended just as the game was killed.

        The first frame does not wait for either.
        """
        from ...coach.rank import Trend

        self.record_line = menu.tell_record(Trend.of(self.store))
        self.stars = await self.in_background(_load_and_collect, self.store)


def _load_and_collect(store: Store) -> Stars:
    """Collect the stars, and load the screens behind the menu so that the first Enter is quick."""
    from ...voyage.scoring import collect_stars
    from . import destinations  # noqa: F401

    return collect_stars(store)
