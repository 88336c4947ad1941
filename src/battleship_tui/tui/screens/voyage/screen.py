"""The voyage's map, over what the selected stage asks."""

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content

from ....text.voyage import VOYAGE_IN_BRIEF, tell_goals, tell_measure, tell_total
from ....voyage.sailing import sail_on
from ....voyage.scoring import collect_stars
from ....voyage.stages import STAGES, Stage
from ....voyage.stars import Stars, is_home, kept_stars, waiting_stage
from ...widgets.clickable import LEFT_BUTTON
from ...widgets.text import Panel
from ..page import Context, Page, State
from .ending import EndingScreen
from .map import COLUMNS, VoyageMap


class VoyageScreen(Page):
    """The map, on which a stage is chosen. It opens on `selected`, or where the ship waits."""

    BINDINGS = [
        Binding("left", "step(-1)", key_display="←↑↓→", tooltip="Choose a stage"),
        Binding("right", "step(1)"),
        Binding("up", f"step({-COLUMNS})"),
        Binding("down", f"step({COLUMNS})"),
        Binding("enter", "sail", "Sail", tooltip="Play it (or click again)"),
        Binding("m", "menu", "Menu"),
        Binding("escape", "back", key_display="esc", tooltip="Go back one step"),
        Binding("e", "ending", "Ending", tooltip="See the ship come home"),
    ]
    in_brief = VOYAGE_IN_BRIEF

    primary = State("sail")
    stars = State[Stars]()
    stage = State[Stage]()

    def __init__(self, context: Context, selected: Stage | None = None) -> None:
        super().__init__(context)
        self.stars = kept_stars(context.store)
        self.stage = selected or waiting_stage(self.stars)
        self._map, self._panel = VoyageMap(self.stars, self.stage, pixels=context.pixels), Panel()

    def compose_body(self) -> ComposeResult:
        yield from (self._map, Center(self._panel, classes="rest"))

    def draw(self) -> None:
        stage = self.stage
        self.title_bar.show(stage.title, tell_total(self.stars))
        self._map.show(self.stars, stage)
        self._panel.fill(
            [
                (0, Content.styled(stage.sentence, "bold")),
                (1, stage.new_rule),
                (0, Content(tell_goals(stage)).highlight_regex("★", style="$accent")),
                (2, Content.styled(tell_measure(stage), "$secondary")),
            ]
        )

    def offers(self, action: str) -> bool:
        return action != "ending" or is_home(self.store)

    def action_ending(self) -> None:
        self.go(EndingScreen, lambda: self.go(VoyageScreen, self.stage))

    @work(exclusive=True)
    async def on_screen_resume(self) -> None:
        self.stars = await self.in_background(collect_stars, self.store)

    def on_click(self, click: events.Click) -> None:
        """Select the stage that is clicked, or sail to it if it is selected already."""
        if click.widget is self._map and click.button == LEFT_BUTTON:
            index = self._map.index_at(click.screen_offset - self._map.region.offset)
            if index == STAGES.index(self.stage):
                self.action_sail()
            self.action_step(index - STAGES.index(self.stage))

    def action_step(self, step: int) -> None:
        if (index := STAGES.index(self.stage) + step) in range(len(STAGES)):
            self.stage = STAGES[index]
        elif step == COLUMNS:
            self.bar.focus()

    def action_sail(self) -> None:
        self.play(sail_on(self.store, self.stage))
