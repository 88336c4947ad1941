"""A reviewed game, shot by shot."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from types import MappingProxyType
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ....coach.practice import Round
from ....coach.questions import Question
from ....coach.reasons import Reason, Spot
from ....coach.review import Review, Step
from ....engine import Rules, Ship
from ....engine.modes import MODES, Mode
from ....saves.record import Record
from ....text import wording
from ....text.reasons import tell_berths, tell_reason
from ....text.review import FIND, tell_cost, tell_shot, tell_shot_marks
from ...board.looks import Finish, Heat, Looks
from ...board.widget import Board, row_labels
from ...widgets.picker import Picker
from ...widgets.text import Panel
from ..board_page import BoardPage
from ..page import Context, State
from ..position import choice_looks, position_looks, ships_afloat
from ..practice import RoundScreen


class _Side(NamedTuple):
    """How the berths at one of the two cells are drawn: their ship, their water and their words."""

    finish: Finish
    heat: int
    colour: str


_SIDES = (_Side("clash", 7, "$error"), _Side("held", 15, "$success"))


class _Drawn(NamedTuple):
    """One ship on one of the two cells. `number` counts that cell's berths from 1."""

    spot: Spot
    number: int
    ship: Ship


def _berths_in_turn(reason: Reason) -> list[_Drawn]:
    """One berth at the fired cell, then one at the best, and so on for as long as either lasts."""
    each = [
        [_Drawn(spot, number, ship) for number, ship in enumerate(ships, start=1)]
        for spot, ships in reason.berths_compared.items()
    ]
    return [berth for berth in chain(*zip_longest(*each)) if berth]


def _berth_looks(reason: Reason, berth: _Drawn) -> Looks:
    """The berth's ship, over the water that any berth at either cell reaches."""
    chart = reason.chart
    looks = position_looks(chart)
    for (spot, ships), side in zip(reason.berths_compared.items(), _SIDES, strict=True):
        reach = {cell for ship in ships for cell in ship.cells}
        looks.change(reach.difference(chart.hits, berth.ship.cells), heat=Heat("", side.heat))
        if spot is berth.spot:
            name = chart.names_afloat[chart.afloat.index(berth.ship.length)]
            looks.add_ship(berth.ship, name, side.finish)
    return looks


def _berth_lines(reason: Reason, berth: _Drawn, mode: Mode) -> list[Content]:
    """A line for each cell, which counts its berths."""
    return [
        Content.styled(
            tell_berths(reason, spot, berth.number if spot is berth.spot else None, mode),
            f"bold {side.colour}" if spot is berth.spot else side.colour,
        )
        for spot, side in zip(reason.berths_compared, _SIDES, strict=True)
    ]


_GRADE_COLOURS = MappingProxyType(
    {
        "best": "$success",
        "good": "$foreground",
        "inaccuracy": "$secondary",
        "mistake": "$warning",
        "blunder": "$error",
        "slip": "$warning",
    }
)


def _graded(text: str, grade: str | None) -> Content:
    """Text in the colour of a grade."""
    return Content.styled(text, _GRADE_COLOURS[grade or "good"])


def _badge(grade: str | None) -> Content:
    """A grade, on its own colour. A shot has none if its game was all luck."""
    style = f"bold reverse {_GRADE_COLOURS[grade or 'good']} on $background"
    return Content.styled(f" {grade or 'all luck'} ", style)


class ShotsScreen(BoardPage):
    """The odds as they stood before a shot, beside its verdict and a list of all the shots."""

    BINDINGS = [
        Binding("left", "step(-1)", "Previous", key_display="←", tooltip="The shot before"),
        Binding("right", "step(1)", "Next", key_display="→", tooltip="The shot after"),
        Binding("w", "worst", "Worst", tooltip="The worst shots, in turn"),
        Binding("s", "ships", "Ways", tooltip="The ways a ship fits each cell"),
        Binding("r,enter", "retry", "Retry", tooltip="Try this shot again"),
        Binding("home", "step(-9999)", tooltip="First shot"),
        Binding("end", "step(9999)", tooltip="Last shot"),
    ]
    REPEATABLE = ("step(-1)", "step(1)", "worst", "ships")

    _berths = State[Sequence[_Drawn]](())  # the first is drawn, and the rest are to come

    def __init__(
        self, context: Context, record: Record, seat: int, review: Review, first: int
    ) -> None:
        super().__init__(context)
        self.record, self.seat, self.review = record, seat, review
        self._mode, size = MODES[record.mode], record.game.rules.size
        self.board = Board(size, pixels=context.pixels, rows=row_labels(self._mode), playable=False)
        self.panel, self.shots = Panel(), Picker()
        self.shots.lines = [self._line(index) for index in range(len(review.steps))]
        self.shots.index = first

    @property
    def rules_in_force(self) -> Rules:
        return self.record.game.rules

    @property
    def in_brief(self) -> Sequence[str]:
        return tell_shot_marks(self.review)

    @property
    def step(self) -> Step:
        """The shot that is selected."""
        return self.review.steps[self.shots.index]

    def compose_panel(self) -> ComposeResult:
        yield from (self.panel, self.shots)

    def draw(self) -> None:
        step, index, review = self.step, self.shots.index, self.review
        looks, cell = choice_looks(step), step.cell
        if self._berths and step.reason:
            looks, cell = _berth_looks(step.reason, self._berths[0]), self._berths[0].spot.cell
            looks.change([cell], cursor=True)
        self.board.point_at(cell)
        self.board.show(looks)
        whose = wording.possessive(self.record, self.seat)
        shot = f"{whose} shot" if self.record.game.rules.duel else "Shot"
        note = f"{shot} {index + 1} of {len(review.steps)}"
        self.title_bar.show(f"Review · {wording.title(self.record)}", note)

        fired, best = tell_shot(step, self._mode)
        cost = tell_cost(step)
        self.panel.fill(
            [
                (0, _badge(review.grades[index]) + (f" adds {cost} shots" if cost else "")),
                (0, fired),
                (0, best),
                *((0, line) for line in self._why()),
            ],
            [(1, ships_afloat(step.judgement.chart))],
        )

    def offers(self, action: str) -> bool:
        return action != "worst" or bool(self.review.worst)

    def on_picker_moved(self) -> None:
        self._berths = ()

    def action_ships(self) -> None:
        """Draw the next ship that could lie on either cell, and after the last, the odds again."""
        if reason := self.step.reason:
            self._berths = self._berths[1:] if self._berths else _berths_in_turn(reason)
        else:
            self.notify("The ways are drawn for a poor shot.", timeout=2)

    def action_back(self) -> None:
        if self._berths:
            self._berths = ()
        else:
            super().action_back()

    def action_step(self, step: int) -> None:
        self.shots.select(self.shots.index + step)

    def action_worst(self) -> None:
        """Go to the worst shot, or from one of the worst to the next."""
        worst, index = self.review.worst, self.shots.index
        following = worst.index(index) + 1 if index in worst else 0
        self.shots.select(worst[following % len(worst)])

    def action_retry(self) -> None:
        """Fire into this position again, with the odds hidden."""
        self.go(RoundScreen, Round(plan=(Question(self.step.judgement, self.step.ideas),)))

    def _why(self) -> list[Content]:
        """The reason for the selected shot's grade, if there is one to give."""
        reason = self.step.reason
        if reason is None:
            return [Content.styled(FIND, "bold $success")] if self.step.is_praised else []
        if self._berths:
            return _berth_lines(reason, self._berths[0], self._mode)
        return [Content.styled(tell_reason(reason, self._mode), "bold")]

    def _line(self, index: int) -> Content:
        """A shot's line in the list: its number, cell, answer and grade."""
        step, grade = self.review.steps[index], self.review.grades[index]
        cell = wording.cell_name(step.cell, self._mode)
        label = "best!" if step.is_praised else grade or ""
        return Content(f"{index + 1:>2} {cell:<3} {step.shot.answer:<4} ") + _graded(label, grade)
