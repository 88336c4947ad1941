"""A duel that has been played, as the race that its chances are worked out from."""

from ..engine import Chart, RulesError
from ..odds import true_odds
from ..odds.race import Race, Task, Waste
from ..saves.record import Record
from .grading import weigh
from .phase import Phase
from .review import Review


def race_of(record: Record) -> Race:
    """Review both sides, and return each position in which both fleets float.

    `RulesError` says that a friend's answers fit no layout.
    """
    game = record.game
    reviews = [weigh(record, seat) for seat in game.rules.seats]
    tasks = [_tasks(review, chart) for review, chart in zip(reviews, game.charts, strict=True)]
    fired, rows = [0, 0], [[tasks[0][0], tasks[1][0]]]
    for turn in game.turns:
        fired[turn.seat] += len(turn.shots)
        if fired[turn.seat] < len(tasks[turn.seat]):
            rows.append([tasks[seat][shots] for seat, shots in enumerate(fired)])
    to_move = [*(turn.seat for turn in game.turns), game.to_move][: len(rows)]
    costs = ([(s.cost, s.phase is Phase.SEARCHING) for s in review.steps] for review in reviews)
    return Race(rows, to_move, [Waste.of(each) for each in costs])


def _tasks(review: Review, chart: Chart) -> list[Task]:
    """A side's task before each of its shots, and at its last chart if a ship floats there."""
    tasks = [Task.of(step.judgement.chart, step.judgement.odds) for step in review.steps]
    if len(tasks) < len(chart.shots):
        raise RulesError("No fleet fits these answers.")
    if chart.afloat:
        tasks.append(Task.of(chart, true_odds(chart)))
    return tasks
