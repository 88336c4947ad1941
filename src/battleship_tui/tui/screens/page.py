"""What every screen shares: a title, a body and a bar of actions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Concatenate, ParamSpec, Protocol, Self, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.screen import ModalScreen, Screen

from ...engine import Rules
from ...saves.store import Store
from ..background import Background
from ..widgets.actions import ESSENTIAL, RARE, USUAL, Action, ActionBar
from ..widgets.picker import Menu
from ..widgets.text import Text
from ..widgets.title import TitleBar
from .keys import action_bindings, key_name

if TYPE_CHECKING:  # the menu opens sooner without it
    from ...play.launch import AnySession

SMALLEST = Size(60, 20)
# The classes that a page has, each from so many columns or lines up.
_WIDTHS = ((0, "-narrow"), (76, "-medium"), (116, "-wide"))
_HEIGHTS = ((0, "-short"), (23, "-middling"), (34, "-tall"))
_WAYS_OUT = ("menu", "back", "help")  # the actions that never go behind More

_P = ParamSpec("_P")
_T = TypeVar("_T")


class ScreenFor(Protocol):
    """Makes the screen that a game or a puzzle needs as it stands. `tui/router.py` has it."""

    def __call__(self, session: "AnySession", *, fresh: bool = False) -> "View": ...


@dataclass(frozen=True)
class Context:
    """What the app lends to every screen.

    Attributes:
        pixels: Whether the terminal can show pixel art, which needs colour and half blocks.
        background: Where slow work is done.
        screen_for: The way to a game's screens, which cannot be imported without a circle.
    """

    store: Store
    pixels: bool
    background: Background
    screen_for: ScreenFor


Opener = Callable[[Context], "View"]
"""Makes a screen. Most screens' classes are openers as they are."""


@dataclass
class Go(Message):
    """Asks the app to open a screen. If the opener raises `BattleshipError`, that is shown."""

    opener: Opener


@dataclass
class GoBack(Message):
    """Asks the app to close the top screen, or every screen above the menu."""

    to_menu: bool = False


@dataclass
class ShowHelp(Message):
    """Asks the app to open Help about a page."""

    page: "Page"


@dataclass
class Shared(Message):
    """Tells the app of a text that the player has shared, which is to be printed as it ends."""

    text: str


def is_too_small(size: Size) -> bool:
    """Whether a terminal of this size is too small to play in."""
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class View(Screen[None]):
    """Anything that the app stacks: a page, or a dialog over one.

    Attributes:
        closes_for_play: It closes when a game or a puzzle opens, so Back passes over it.
    """

    closes_for_play = False

    @property
    def playing(self) -> "AnySession | None":
        """The game or puzzle that this screen shows. The app closes it when no screen does."""
        return None

    @property
    def takes_text(self) -> bool:
        """Whether keys are being typed as text, rather than as shortcuts."""
        return False

    def go(
        self,
        screen: Callable[Concatenate[Context, _P], "View"],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> None:
        """Open a screen over this one, as in `self.go(ReviewScreen, record, game_id)`.

        If one of the same class is open already, the new one takes its place.
        """
        self.post_message(Go(lambda context: screen(context, *args, **kwargs)))

    def play(self, session: "AnySession", *, fresh: bool = False) -> None:
        """Open the screen that a game or a puzzle needs. `fresh` says that it has just ended."""
        self.go(lambda context: context.screen_for(session, fresh=fresh))

    async def on_action_bar_pressed(self, message: ActionBar.Pressed) -> None:
        """Do what the action's key would do."""
        await self.run_action(message.action)

    def refresh(self, *regions: Region, **options: bool) -> Self:
        """Repaint the whole screen, or none of it.

        When the screen below changes, Textual repaints those regions of this one, and forgets the
        changes of this one's widgets. Only a dialog lets the screen below show through.
        """
        return self if regions and not self.is_modal else super().refresh(**options)

    def on_resize(self, event: events.Resize) -> None:
        """Have Textual lay the screen out at the terminal's size now, however old the event is.

        Textual answers a change of a screen's size by sending it another `Resize`. Two events of
        different sizes in one queue would each undo the other and come round again, for ever.
        """
        event.size = self.app.size


class State(var[_T]):
    """A reactive attribute of a page, as in `score = State(0)`.

    Setting one has the page's `draw` called before the next frame: once, however many are set.
    Without a default, it is to be set in the constructor.
    """

    def __init__(self, default: _T | None = None) -> None:
        super().__init__(default, init=False, always_update=True)  # type: ignore[arg-type]

    def __set__(self, page: Any, value: _T) -> None:
        super().__set__(page, value)
        page.draw_soon()


class Page(View):
    """A whole screen. A subclass gives `compose_body`, its `State`, `draw` and its `BINDINGS`.

    The stylesheet lays the body out, and the bar of actions is made from the bindings.

    Attributes:
        REPEATABLE: The actions on which a double click counts as two clicks.
        primary: The action that the player most likely wants. It is lit, and comes first.
    """

    BINDINGS = [
        Binding("escape", "back", "Back", tooltip="Go back one step"),
        Binding("question_mark", "help", "Help"),
        Binding("q", "app.quit", "Quit"),
        Binding("plus", "more"),
    ]
    HORIZONTAL_BREAKPOINTS, VERTICAL_BREAKPOINTS = list(_WIDTHS), list(_HEIGHTS)
    REPEATABLE: ClassVar[Sequence[str]] = ()

    primary = State("")

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.store = context, context.store
        self.in_background = context.background.run
        self.title_bar, self.bar = TitleBar(), ActionBar()
        needs = f"Needs {SMALLEST.width}x{SMALLEST.height}. Enlarge the terminal."
        self._size_note = Text(needs, classes="middle too-small")
        self._will_draw = True  # as it is mounted

    @property
    def rules_in_force(self) -> Rules | None:
        """The rules that Help explains, if this screen is about a game."""
        return None

    @property
    def in_brief(self) -> Sequence[str]:
        """The lines that Help opens with, if not those of the rules."""
        return ()

    @property
    def captions(self) -> Mapping[str, str]:
        """The label of each action that is not to have its binding's description just now."""
        return {}

    def compose(self) -> ComposeResult:
        # Textual would set these classes only after the first frame, which would then jump.
        for extent, classes in zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True):
            self.add_class([name for least, name in classes if least <= extent][-1])
        yield self.title_bar
        yield Container(*self.compose_body(), id="body")
        yield from (self.bar, self._size_note)

    def compose_body(self) -> ComposeResult:
        """Yield the widgets that go between the title and the bar."""
        yield from ()

    def draw(self) -> None:
        """Give each widget what it is to show. It runs on opening, and after a `State` is set."""

    def draw_soon(self) -> None:
        """Have `draw` called before the next frame, and the bar brought up to date."""
        if not self._will_draw:
            self._will_draw = True
            self.call_later(self._draw_now)

    def _draw_now(self) -> None:
        self._size_note.display = is_too_small(self.app.size)
        self.draw()
        self._will_draw = False
        self.bar.actions, self.bar.primary = self._actions(), self.primary
        self.warn(self.store.take_notice())

    def _actions(self) -> list[Action]:
        """The actions on offer. First comes the primary one or else Help, which is harmless."""
        bindings, captions = action_bindings(self), self.captions
        first = self.primary if any(b.action == self.primary for b in bindings) else "help"
        actions = []
        for binding in sorted(bindings, key=lambda binding: binding.action != first):
            name, need = binding.action, USUAL if binding.show else RARE
            if name == first or (binding.show and name in _WAYS_OUT):
                need = ESSENTIAL
            label, key = captions.get(name, binding.description), key_name(binding)
            actions.append(Action(label, name, name in self.REPEATABLE, key, binding.tooltip, need))
        return actions

    def on_mount(self) -> None:
        self._draw_now()

    def on_resize(self, event: events.Resize) -> None:
        self.draw_soon()

    def on_board_resized(self) -> None:
        """What is on offer, or said, may depend on how a board is drawn at its size."""
        self.draw_soon()

    def offers(self, action: str) -> bool:
        """Whether an action makes sense now. If not, it is out of the bar and its key is dead."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.offers(action)

    def warn(self, problem: str | None) -> None:
        """Show a problem, if there is one, for long enough to read it."""
        if problem:
            self.notify(problem, severity="warning", timeout=12, markup=False)

    def action_back(self) -> None:
        self.post_message(GoBack())

    def action_menu(self) -> None:
        self.post_message(GoBack(to_menu=True))

    def action_help(self) -> None:
        self.post_message(ShowHelp(self))

    def action_more(self) -> None:
        """List the actions that the bar has no room for."""
        if actions := self.bar.behind_more:
            self.app.push_screen(MoreList(actions))


class MoreList(View, ModalScreen[None]):
    """The actions that a page's bar has no room for. Each one's own key works here too."""

    BINDINGS = [Binding("escape,plus", "dismiss"), Binding("q", "app.quit")]

    closes_for_play = True

    def __init__(self, actions: Sequence[Action]) -> None:
        super().__init__()
        self._actions, self.menu = actions, Menu()
        self.menu.offer({f"{each.key} {each.label}": each.about for each in actions})
        self.menu.styles.height = len(actions) + 2  # with its border

    def compose(self) -> ComposeResult:
        yield self.menu

    def on_key(self, event: events.Key) -> None:
        for action in self._actions:
            if action.key == event.character:
                event.stop()
                self._choose(action)

    def on_click(self, event: events.Click) -> None:
        """A click outside the list closes it."""
        if event.widget is self and self.is_active:
            self.dismiss()

    def on_picker_clicked(self) -> None:
        self._choose(self._actions[self.menu.index])

    def _choose(self, action: Action) -> None:
        """Close, and have the page below do the action."""
        if self.is_active:
            self.dismiss()
            self.app.screen.post_message(ActionBar.Pressed(action.action))
