"""How a position looks on the coach's screens."""

from collections.abc import Callable

from textual.content import Content

from ...coach.choice import Choice
from ...engine import Chart
from ...judge import Judgement
from ...text.roster import roster
from ..board.looks import Looks
from .fleet_line import fleet_line


def position_looks(chart: Chart, judgement: Judgement | None = None) -> Looks:
    """How a chart looks. Given its judgement, it has a heat map and a star on the best cells."""
    looks = Looks.of(chart, roster(chart))
    if judgement:
        looks.add_heat({cell: judgement.odds[cell] for cell in chart.targets})
        if len(judgement.best) < len(chart.targets) and judgement.odds.best:
            looks.change(judgement.best, mark="best")
    return looks


def ships_afloat(chart: Chart) -> Callable[[int], Content]:
    """The fleet of a position, and any sinkings that it does not show."""
    vessels = roster(chart)
    unlisted = len(chart.sinkings) - len([vessel for vessel in vessels if vessel.sunk])
    also = f"\nAlso sunk: {unlisted}, of unknown length." if unlisted else ""

    def at_width(width: int) -> Content:
        label, fleet = Content.styled("To sink  ", "bold"), fleet_line(vessels, width)
        return label + ("" if len(label + fleet) <= width else "\n") + fleet + also

    return at_width


def choice_looks(choice: Choice) -> Looks:
    """How a weighed shot looks: framed, among the odds. A lesson shows a better cell instead."""
    looks = position_looks(choice.judgement.chart, None if choice.ideas else choice.judgement)
    if choice.ideas and choice.reason:
        looks.change([choice.reason.best.cell], mark="better")
    looks.change([choice.cell], cursor=True)
    return looks
