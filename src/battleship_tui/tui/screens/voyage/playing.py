"""The screens of a game that is a stage: a lesson, a duel, and the result of either."""

from collections.abc import Mapping
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ....coach.lessons import ONE_COLOUR, slips
from ....coach.reasons import Reason
from ....play.session import Session, Snapshot
from ....text import voyage as sentences
from ....text.reasons import tell_reason
from ....voyage.sailing import sail
from ....voyage.scoring import Try, finish_try, score_try
from ....voyage.stages import FINALE, FOLLOWING, Stage
from ...board.looks import Looks
from ...widgets.text import SELECTED, Block
from ..battle.report import how_to_fire, log
from ..battle.result import ResultScreen
from ..battle.scene import heading
from ..battle.screen import BattleScreen
from ..battle.summary import how_well, what_happened
from ..page import Context, State
from .ending import EndingScreen
from .screen import VoyageScreen


class LessonScreen(BattleScreen):
    """A solo stage. Its panel has the lesson, the stars still in reach, and the last slip."""

    BINDINGS = [
        Binding("r", "restart", "Restart", tooltip="Restart on a new board"),
        Binding("g", "map", "Map", tooltip="Go to the map"),
        Binding("h", "hint", "Hint", show=False, tooltip="Show the best shot (an aid)"),
        Binding("o", "odds", "Odds", show=False, tooltip="Odds on every cell (an aid)"),
    ]

    def __init__(self, context: Context, session: Session, stage: Stage) -> None:
        super().__init__(context, session)
        self._stage = stage

    @property
    def in_brief(self) -> list[str]:
        """Help opens with what a slip is, and the lessons that it is judged by."""
        return sentences.tell_ideas(self._stage)

    def compose_panel(self) -> ComposeResult:
        yield self.panel

    def mark_up(self, looks: Looks) -> None:
        """After a slip, point to a cell that the lesson would have allowed.

        While the search must keep to one colour, the other is in the dark.
        """
        super().mark_up(looks)
        chart = self.now.game.chart
        if ONE_COLOUR in self.occasion.ideas and (lit := ONE_COLOUR.allows(chart, chart.targets)):
            looks.change(set(chart.targets) - set(lit), shaded=True)
        if (slip := self._last_slip()) and self.now.rules.marks:
            looks.change([slip.best.cell], mark="better")

    def draw_status(self) -> None:
        self.draw_panel()  # which has the status line in its middle

    def draw_panel(self) -> None:
        now, stage = self.now, self._stage
        so_far = score_try(stage, now.record)
        count = (
            "Aided: no stars"
            if so_far.aided
            else f"{sentences.tell_slips(so_far.slips).capitalize()} so far"
        )
        outlook = sentences.tell_outlook(so_far)
        news: list[Block] = [(0, self.status_line()), (0, self.typing_refusal()), *log(now)[:1]]
        if slip := self._last_slip():
            reason = tell_reason(slip, now.mode)
            news.append((0, Content.assemble((" Slip ", "bold reverse $warning"), f" {reason}")))
        self.panel.fill(
            [
                (1, Content.styled(stage.sentence, "bold")),
                (1 if not now.game.turns else 4, self.occasion.new_rule),
            ],
            [
                (0, Content.assemble((sentences.draw_stars(so_far.stars), "$accent"), f" {count}")),
                (3, Content.styled(outlook, "$secondary")),
            ],
            [(2, partial(heading, now, 0))],
            news,
            [(2, how_to_fire(now))],
        )

    def action_restart(self) -> None:
        self.session.abandon()
        self.play(sail(self.store, self._stage))

    def action_map(self) -> None:
        self.go(VoyageScreen, self._stage)

    def _last_slip(self) -> Reason | None:
        """Why the last shot was a slip, if it was one."""
        return next(reversed(slips(self._stage.ideas, self.now.game)), None)


class StageDuel(BattleScreen):
    """A duel that is a stage. Its title bar has the efficiency so far, which two stars go by."""

    _so_far = State("")

    def __init__(self, context: Context, session: Session, stage: Stage) -> None:
        super().__init__(context, session)
        self._stage = stage

    def on_mount(self) -> None:
        self._score()

    def progress(self) -> str:
        return ("" if self.now.game.assisted else self._so_far) + super().progress()

    def show(self, now: Snapshot) -> None:
        has_fired = now.game.tries[0] > self.now.game.tries[0]
        super().show(now)
        if has_fired:
            self._score()

    @work(exclusive=True, group="score")
    async def _score(self) -> None:
        """Work the efficiency so far out in the background, and show it."""
        so_far = await self.in_background(score_try, self._stage, self.now.record)
        if so_far.efficiency is not None:
            good, better = (goal.limit for goal in self._stage.goals[1:])
            self._so_far = f"Efficiency {so_far.efficiency}% (★ at {good}, {better}) · "


class StageResult(ResultScreen):
    """The result of a stage, with its stars. The first button is settled before it is drawn."""

    BINDINGS = [Binding("n", "next", "Next", tooltip="On to the next stage")]

    _done = State[Try | None]()

    def __init__(self, context: Context, session: Session, stage: Stage, *, fresh: bool) -> None:
        super().__init__(context, session, fresh=fresh)
        self._stage, self._done = stage, finish_try(stage, session) if stage.ideas else None
        is_fair_win = self.now.record.winner == 0 and not self.now.game.assisted
        self._leads_on = bool(self._done.stars) if self._done else is_fair_win
        self._is_home = self._leads_on and stage == FINALE
        self.primary = "next" if self._leads_on else "again"

    @property
    def captions(self) -> Mapping[str, str]:
        onward = "Next" if self._stage in FOLLOWING else "Map"
        return {"next": "Sail home" if self._is_home else onward}

    def offers(self, action: str) -> bool:
        return action != "share" and super().offers(action)

    def on_mount(self) -> None:
        if self._done is None:
            self._score()

    def paragraphs(self) -> list[list[Block]]:
        """All that there is to say. A lesson judges only what was taught, so it names no habit."""
        stars, *goals = sentences.tell_try(self._done) if self._done else ["Counting the stars..."]
        efficiency, words = how_well(self.now, self.figures) or ([], [])
        return [
            what_happened(self.now, self.figures),
            [(0, Content.styled(f" {stars} ", SELECTED)), *((1, goal) for goal in goals)],
            efficiency,
            [] if self._stage.ideas else words,
            self.last_word(),
        ]

    def action_again(self) -> None:
        self.play(sail(self.store, self._stage))

    def action_next(self) -> None:
        if self._is_home:
            finish_try(self._stage, self.session)  # in case its stars are still being counted
            self.go(EndingScreen, lambda: self.go(VoyageScreen))
        else:
            self.go(VoyageScreen, FOLLOWING.get(self._stage, self._stage))

    @work
    async def _score(self) -> None:
        """Count a duel's stars in the background, keep them and show them."""
        self._done = await self.in_background(finish_try, self._stage, self.session)
