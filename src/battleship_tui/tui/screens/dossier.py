"""The page "Your habits": two maps of where the player hides and fires, and what Nemesis sees."""

from collections import Counter

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content

from ...bots.nemesis.observations import Observation, observations
from ...engine import Location, Rules
from ...engine.errors import refusal_of
from ...engine.location import all_cells
from ...play import memory
from ...play.local import LocalSession
from ...text import nemesis
from ...text.wording import counted
from ..board.looks import Heat, Look, Looks
from ..board.widget import Board
from ..themes import HEAT_STEPS
from ..widgets.text import Panel, Text
from .board_page import Headed
from .dialogs import Dialog
from .page import Context, Page, State

_FACE = Content.from_markup(
    "[$secondary] ▄████████▄\n██[on $error]▀██████▀[/]██\n██[on $error]▄  ██  ▄[/]██\n"
    "▀████▀▀████▀\n  ████████\n  █ █▀▀█ █"
).highlight_regex("█", style="on $secondary")  # or some fonts leave seams between the lines
_HEADINGS = ("Where you hide", "Where you look first")
_NO_HABIT = "Nemesis has noticed no habit. Yet."
_EMPTY = "Nothing yet.\nFinish a duel under these rules, and the maps fill in."


class DossierScreen(Page):
    """The player's habits under one set of rules. The score is of all duels with Nemesis."""

    AUTO_FOCUS = "ActionBar"
    BINDINGS = [
        Binding("d", "duel", "Duel", tooltip="Start a duel with Nemesis"),
        Binding("x", "forget", "Make it forget"),
    ]

    closes_for_play = True
    primary = State("duel")

    def __init__(self, context: Context, mode: str, rules: Rules) -> None:
        super().__init__(context)
        self._mode, self._rules = mode, rules
        self._maps = [Board(rules.size, pixels=context.pixels, playable=False) for _ in _HEADINGS]
        self._portrait, self._notes = Text(classes="portrait"), Panel(classes="rest")

    def compose_body(self) -> ComposeResult:
        maps = map(Headed, map(Text, _HEADINGS), self._maps)
        yield from (Horizontal(*maps, self._portrait), self._notes)

    def draw(self) -> None:
        rules, store = self._rules, self.store
        known, (wins, losses) = memory.recall(store, rules), memory.score(store)
        hidden = Counter(c for duel in known.duels for ship in duel.fleet.ships for c in ship.cells)
        early = Counter(cell for duel in known.duels for cell in duel.shots[: rules.size])
        for board, counts in zip(self._maps, (hidden, early), strict=True):
            board.show(_heat_map(counts, rules.size) if counts else Looks())
        basis = counted(len(known.duels), f"{self._mode} duel")
        self.title_bar.show("Your habits, as Nemesis sees them", basis)
        score = Content.from_markup(f"\n[b]Nemesis{losses:>5}\n[$accent]You{wins:>9}")
        self._portrait.show(_FACE, score)
        notes = list(enumerate(map(_note, observations(rules, known))))
        self._notes.fill(notes or [(0, _NO_HABIT if known.duels else _EMPTY)])

    def action_duel(self) -> None:
        self.play(LocalSession.start(self.store, self._mode, self._rules, opponent="nemesis"))

    def action_forget(self) -> None:
        question = "Make Nemesis forget where you hide and fire? Your history stays."
        self.app.push_screen(Dialog(question, "Keep", {"Forget": self._forget}))

    def _forget(self) -> None:
        """Erase Nemesis's memory, and say so."""
        if refusal := refusal_of(lambda: memory.forget(self.store)):
            self.warn(refusal)
        else:
            self.notify(nemesis.FORGOTTEN)
        self.draw_soon()


def _note(found: Observation) -> Content:
    """Return a habit that Nemesis has noticed, with what chance alone would give."""
    usual = f" Chance would give about {found.chance * found.total:.0f}.", "$secondary"
    return Content.assemble(("► ", "$error"), nemesis.tell_observation(found), usual)


def _heat_map(counts: Counter[Location], size: int) -> Looks:
    """Return each cell's number of duels, as a colour and as a figure."""
    most = max(counts.values())
    return Looks(
        (cell, Look(heat=Heat(str(counts[cell] or "·"), counts[cell] * (HEAT_STEPS - 1) // most)))
        for cell in all_cells(size)
    )
