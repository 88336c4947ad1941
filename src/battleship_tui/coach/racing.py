"""A duel that has been played, as the race that its chances are worked out from."""

from ..engine import Chart
from ..judge import judge
from ..odds.race import Race, Task, Waste
from ..saves.record import Record
from .grading import weigh
from .phase import Phase


def race_of(record: Record) -> Race:
    """Review both sides, and return each position in which both fleets float.

    `RulesError` says that a friend's answers fit no layout.
    """
    # The levels fire as if at a random fleet, and the weights were fitted with them judged so.
    game, seats = record.game, enumerate(record.seats)
    reviews = [weigh(record, seat, "random" if who.is_bot else None) for seat, who in seats]

    def task(chart: Chart, seat: int) -> Task:
        return Task.of(chart, judge(chart, reviews[seat].hider).odds)  # as the review has judged it

    charts = [Chart(game.rules)] * 2
    rows = [[task(chart, seat) for seat, chart in enumerate(charts)]]
    for turn in game.turns:
        charts[turn.seat] = chart = charts[turn.seat].after(*turn.shots)
        if chart.afloat:
            rows.append(rows[-1].copy())
            rows[-1][turn.seat] = task(chart, turn.seat)
    to_move = [*(turn.seat for turn in game.turns), game.to_move][: len(rows)]
    costs = ([(s.cost, s.phase is Phase.SEARCHING) for s in review.steps] for review in reviews)
    return Race(rows, to_move, [Waste.of(each) for each in costs])
