"""A reviewed game, shot by shot."""

from itertools import chain, zip_longest
from types import MappingProxyType
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region

from ....coach.practice import Question
from ....coach.reasons import Reason, Spot
from ....coach.review import Review, Step
from ....engine import Ship
from ....engine.modes import MODES, Mode
from ....saves.record import Record
from ....text import wording
from ....text.reasons import tell_afloat, tell_berths, tell_reason
from ....text.review import FIND, NO_POOR_SHOT, tell_cost
from ...board.looks import Finish, Heat, Looks
from ...board.widget import Board, row_labels
from ...widgets.buttons import Button
from ...widgets.picker import Picker
from ..page import Context, place
from ..position import PositionPage, position_looks
from ..practice import QuestionScreen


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


_VERDICT_LINES, _NARROW_VERDICT_LINES = 8, 11
_NARROW = 30  # columns, up to which the verdict wraps more
_FLEET_LINES = 5
_ROOMY = 34  # lines, from which the panel also has the fleet list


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


class ShotsScreen(PositionPage):
    """The odds as they stood before a shot, beside its verdict and a list of all the shots."""

    BINDINGS = [
        Binding("left", "step(-1)", "Step", key_display="←→", tooltip="Previous or next shot"),
        Binding("right", "step(1)", show=False),
        Binding("w", "worst", "Worst", tooltip="The worst shots, in turn"),
        Binding("s", "ships", "Ways", tooltip="The ways a ship fits each cell"),
        Binding("r,enter", "retry", "Retry", tooltip="Try this shot again"),
        Binding("home", "step(-9999)", show=False, tooltip="First shot"),
        Binding("end", "step(9999)", show=False, tooltip="Last shot"),
    ]

    in_brief = (
        "Each cell shows its chance of a ship, in per cent.",
        "The framed cell was fired at, and * marks the best.",
        "A poor shot adds to the game's length, by up to one shot.",
    )

    def __init__(
        self, context: Context, record: Record, seat: int, review: Review, first: int
    ) -> None:
        rules, self._mode = record.game.rules, MODES[record.mode]
        board = Board(rules.size, rows=row_labels(self._mode), playable=False)
        super().__init__(context, rules, board)
        self.record, self.seat, self.review = record, seat, review
        self.shots = Picker()
        self.shots.lines = [self._line(index) for index in range(len(self.review.steps))]
        self.shots.index = first
        self._berths: list[_Drawn] = []  # the first is drawn, and the rest are to come

    @property
    def step(self) -> Step:
        """The shot that is selected."""
        return self.review.steps[self.shots.index]

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self.shots

    def arrange_in(self, body: Region) -> None:
        super().arrange_in(body)
        roomy = self.room.height >= _ROOMY
        lines = _VERDICT_LINES if self.room.width > _NARROW else _NARROW_VERDICT_LINES
        verdict, shots = self.room.split_horizontal(lines + (_FLEET_LINES if roomy else 0))
        place(self.panel, verdict)
        place(self.shots, shots.shrink((0, 0, 1, 0)))

    def redraw(self) -> None:
        step, index, review = self.step, self.shots.index, self.review
        if self._berths and step.reason:
            looks, cell = _berth_looks(step.reason, self._berths[0]), self._berths[0].spot.cell
        else:
            looks, cell = position_looks(step.judgement.chart, step.judgement), step.cell
        looks.change([cell], cursor=True)
        self.board.point_at(cell)
        self.board.show(looks)
        note = f"Shot {index + 1} of {len(review.steps)}"
        self.title_bar.show(f"Review · {wording.title(self.record)}", note)

        chart, odds, cost = step.judgement.chart, step.judgement.odds, tell_cost(step)
        fired, best = (
            f"{wording.cell_name(cell, self._mode)} ({wording.chance_at(odds, cell)} chance)"
            for cell in (step.cell, step.advised)
        )
        self.panel.show(
            _badge(review.grades[index]) + (f" adds {cost} shots" if cost else ""),
            f"Fired {fired}: {step.shot.answer}",
            "" if step.advised == step.cell else f"Best was {best}",
            *self._why(),
            Content("\n") + self.ships_afloat(chart, _FLEET_LINES)
            if self.room.height >= _ROOMY
            else Content.styled(tell_afloat(chart, named=self.room.width > _NARROW), "$secondary"),
        )
        self.buttons.show(
            Button("Previous", "step(-1)", repeatable=True),
            Button("Next", "step(1)", repeatable=True),
            Button("Worst", "worst", repeatable=True),
            Button("Ways", "ships", repeatable=True),
            Button("Retry", "retry"),
            Button("Back", "back"),
        )

    def on_picker_moved(self) -> None:
        self._berths = []
        self.redraw()

    def action_ships(self) -> None:
        """Draw the next ship that could lie on either cell, and after the last, the odds again."""
        reason = self.step.reason
        if reason is None:
            self.notify("The ways are drawn for a poor shot.", timeout=2)
            return
        self._berths = self._berths[1:] if self._berths else _berths_in_turn(reason)
        self.redraw()

    def action_back(self) -> None:
        if self._berths:
            self.on_picker_moved()
        else:
            super().action_back()

    def action_step(self, step: int) -> None:
        self.shots.select(self.shots.index + step)

    def action_worst(self) -> None:
        """Go to the worst shot, or from one of the worst to the next."""
        worst, index = self.review.worst, self.shots.index
        if not worst:
            self.notify(NO_POOR_SHOT, timeout=2)
            return
        following = worst.index(index) + 1 if index in worst else 0
        self.shots.select(worst[following % len(worst)])

    def action_retry(self) -> None:
        """Fire into this position again, with the odds hidden."""
        self.go(QuestionScreen, Question(self.step.judgement, self.step.cell))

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
