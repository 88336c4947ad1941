"""The end of a game: one ocean, beside a banner and what is to be said."""

from collections.abc import Mapping
from dataclasses import replace

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ....coach.story import Story, has_story, story_of
from ....engine import Turn
from ....engine.errors import refusal_of
from ....play.challenge import Challenge
from ....play.memory import noticed
from ....play.session import Session, Snapshot
from ....text import narration, nemesis, voices, wording
from ....text.sharing import share_text
from ...board.widget import Board, row_labels
from ...widgets.banner import Banner
from ...widgets.story import StoryGraph
from ...widgets.text import Block, Panel, Text
from ..board_page import BoardPage, Headed
from ..dossier import DossierScreen
from ..page import Context, State
from ..portraits import speech
from ..session_page import SessionPage
from ..settings.game import SettingsScreen
from ..sharing import share
from .scene import ocean_looks
from .summary import Figures, headline, how_well, is_victory, what_happened

LAST_SHOT_SECONDS = 1.2


class ResultScreen(SessionPage, BoardPage):
    """The result of a finished game.

    `fresh` says that the game ended a moment ago, so its last shot is still to be shown.
    """

    BINDINGS = [
        Binding("p", "again", "Again", tooltip="Play again"),
        Binding("r", "review", "Review", tooltip="Review the game shot by shot"),
        Binding("c", "share", "Share", tooltip="Copy the result, to share it"),
        Binding("o", "other_fleet", "Fleets", tooltip="Look at the other fleet"),
        Binding("f", "dossier", "Your habits", tooltip="Your habits, as Nemesis sees them"),
        Binding("s", "settings", "Settings", show=False, tooltip="Settings for a new game"),
    ]
    REPEATABLE = ("other_fleet",)

    primary = State("again")
    figures = State(Figures())
    story = State[Story | None](None)
    attacker = State(0)  # the seat whose shots the board shows

    def __init__(self, context: Context, session: Session, *, fresh: bool) -> None:
        super().__init__(context, session)
        now, last, pixels = self.now, self.now.game.events[-1], context.pixels
        self._last_turn = last if fresh and isinstance(last, Turn) else None
        self.attacker = (now.record.winner or 0) if now.hot_seat or self._last_turn else 0
        self.board = Board(now.rules.size, pixels=pixels, rows=row_labels(now.mode), playable=False)
        words = ("VICTORY", "WON") if is_victory(now) else ("DEFEAT", "LOST")
        self._banner = Banner(*words, pixels=pixels, grim=not is_victory(now))
        if not pixels:  # its letters then take a line for each row
            self._banner.styles.max_height = 5
        self._heading, self._headline, self.panel = Text(), Text(), Panel()
        self._graph = StoryGraph(pixels=pixels)
        self._trusted = replace(now.record, verdict=None)  # a friend's fleet may be on its way
        self._challenge, self._noticed = Challenge.of(now.record), noticed(self.store, now.record)

    @property
    def captions(self) -> Mapping[str, str]:
        return {"again": self.occasion.again}

    def suits(self, now: Snapshot) -> bool:
        return now.game.outcome is not None

    def compose_board(self) -> ComposeResult:
        yield Headed(self._heading, self.board) if self.now.rules.duel else self.board

    def compose_panel(self) -> ComposeResult:
        yield from (self._banner, self._headline, self._graph, self.panel)

    def on_mount(self) -> None:
        """Play the last shot, and work the figures out meanwhile."""
        if self._last_turn:
            self.call_next(self.board.play, self._last_turn.shots)
            self.set_timer(LAST_SHOT_SECONDS, self._end_last_shot)
        self._assess()

    def draw(self) -> None:
        now = self.now
        self.title_bar.show(self.occasion.title, narration.tell_score(now))
        self.board.show(ocean_looks(now, self.attacker, revealed=True))
        if now.rules.duel:
            ocean = wording.ocean_title(now.record, 1 - self.attacker)
            self._heading.show(Content.styled(ocean, "bold"))
            self._headline.show(headline(now))
        self._graph.display = has_story(now.record if now.settled else self._trusted)
        if self.story and has_story(now.record):
            self._graph.tell(replace(self.story, record=now.record))
        if self.figures.reviews or not self._graph.display:  # or the figures would move the rest
            self.panel.fill(*self.paragraphs())

    def paragraphs(self) -> list[list[Block]]:
        """All that there is to say, from the top."""
        now, code = self.now, self._challenge and f"Board code: {self._challenge.code}"
        happened, played = what_happened(now, self.figures), how_well(now, self.figures)
        # The shots that a board takes, beside its par, are mostly luck: so efficiency leads there.
        played.insert(1 if self.occasion.has_par else 0, happened)
        return [
            *played,
            self.last_word(),
            [(6, Content.styled(code or "", "$secondary"))],
        ]

    def last_word(self) -> list[Block]:
        """What the computer says of the game, and the habits that Nemesis has noticed."""
        record = self.now.record
        parting = voices.parting(record)
        said = parting and speech(record, parting, pixels=self.context.pixels)
        habits = [nemesis.tell_observation(one) for one in self._noticed]
        first = "".join(f"It has noticed: {habit}" for habit in habits[:1])
        return [(2, said), (4, first), *enumerate(habits[1:], start=5)]

    def offers(self, action: str) -> bool:
        now = self.now
        return {
            "again": not (now.link and now.link.gone),
            "other_fleet": now.rules.duel,
            "dossier": now.record.enemy_learns,
            "share": self._challenge is not None,
            "settings": not (now.link or self.occasion.is_fixed),
        }.get(action, True)

    def on_key(self, event: events.Key) -> None:
        """Any key skips the last shot. Enter does no more, or the result might never be seen."""
        if self._last_turn and event.key == "enter":
            event.stop()
        self._end_last_shot()

    def on_story_graph_picked(self) -> None:
        self.action_review()

    def action_again(self) -> None:
        """Play the next board. Over the network, that waits until both have asked."""
        self.warn(refusal_of(self.session.rematch))
        self.catch_up()

    def action_review(self) -> None:
        from ..review.summary import ReviewScreen  # loads numpy

        self.go(ReviewScreen, self.now.record, self.now.game_id if self.now.saved else None)

    def action_other_fleet(self) -> None:
        self._end_last_shot()
        self.attacker = 1 - self.attacker

    def action_share(self) -> None:
        if self._challenge:
            code, par = self._challenge.code, self.figures.par
            review = self.figures.reviews.get(0)
            efficiency = review.efficiency if review else None
            share(self.app, share_text(self.now.record, code, par, efficiency, squares=True))

    def action_dossier(self) -> None:
        self.go(DossierScreen, self.now.mode.name, self.now.rules)

    def action_settings(self) -> None:
        now = self.now
        self.go(SettingsScreen, now.mode.name, "friend" if now.hot_seat else "computer", now.record)

    def _end_last_shot(self) -> None:
        """Stop the last shot's animation. After a loss, turn to the ships that were not found."""
        if self._last_turn:
            self._last_turn = None
            self.board.settle()
            self.attacker = self.attacker if self.now.hot_seat else 0

    @work
    async def _assess(self) -> None:
        """Work the figures out in the background, and then a duel's story."""
        self.figures = await self.in_background(Figures.of, self.now, self.store)
        self.story = await self.in_background(story_of, self._trusted)
