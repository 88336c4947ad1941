"""Hold the shots that a review charges to choices against the shots that a player really loses.

    OPENBLAS_NUM_THREADS=1 python -m scripts.calibrate_review [RUN ...] [--players PLAYER ...]

The real excess is a player's mean, over many games, less the mean of the judge's own play.
Efficiency is 100 x (1 - choices / shots), for each game that is reviewed.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from typing import NamedTuple

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach.expected import expected_shots, hidden_by
from battleship_tui.coach.review import weigh_turn
from battleship_tui.engine import Chart, Rules, Shot
from battleship_tui.engine.modes import MODES
from battleship_tui.judge import judge
from battleship_tui.odds.chances import Hider
from battleship_tui.saves.store import Store


class Run(NamedTuple):
    rules: Rules
    reviewed: int  # games of each player
    hider: Hider = "random"


RUNS = {
    "classic": Run(MODES["classic"].rules(), 100),
    "people": Run(MODES["classic"].rules(), 100, "people"),
    "salvo": Run(MODES["salvo"].rules(), 100),
    "no-touch": Run(Rules(touch=False), 30),
    "hunt": Run(MODES["hunt"].rules(), 200),
    "small": Run(Rules(size=7, lengths=(4, 3, 2)), 100),
    "russian": Run(MODES["russian"].rules(), 100),
}
PLAYERS = ("hard", "medium", "easy", "careless", "sweeper")
CARELESSNESS = 0.3  # the share of its turns that `careless` fires at random; the rest are `medium`
PLAYED = 1000  # games for a mean; they need no odds, and so are cheap


def turns(player: str, run: Run, number: int) -> Iterator[tuple[Chart, tuple[Shot, ...]]]:
    """Each turn of one game, with the chart before it. A salvo shrinks as the fleet does."""
    rng = Random(f"calibration {number}")
    fleet, chart = hidden_by(run.hider, run.rules, rng), Chart(run.rules)
    while chart.afloat:
        due = len(chart.afloat) if run.rules.salvo else 1
        if player == "sweeper":  # along each row in turn, whatever it hits
            cells = tuple(chart.targets[:due])
        elif player != "careless":
            cells = LEVELS[player].take_turn(chart, due, number)
        elif rng.random() < CARELESSNESS:
            cells = tuple(rng.sample(chart.targets, due))
        else:
            cells = LEVELS["medium"].take_turn(chart, due, number)
        shots = fleet.answer(chart, cells)
        yield chart, shots
        chart = chart.after(*shots)


def review(player: str, run: Run, number: int) -> list[tuple[float, str]]:
    """The cost and the grade of each shot of one game."""
    return [
        (step.cost, step.grade)
        for chart, shots in turns(player, run, number)
        for step in weigh_turn(judge(chart, run.hider), shots)
    ]


def length(player: str, run: Run, number: int) -> int:
    """The shots of one game."""
    return sum(len(shots) for _, shots in turns(player, run, number))


def figure(values: list[float]) -> str:
    """A mean and its standard error."""
    return f"{fmean(values):5.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


def main() -> None:
    """Print a line for each player under each set of rules."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("runs", nargs="*", help=f"any of {', '.join(RUNS)}; by default all")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    options = parser.parse_args()
    for name in options.runs or RUNS:
        run = RUNS[name]
        with TemporaryDirectory() as folder:
            expected = expected_shots(run.rules, run.hider, Store(Path(folder) / "games.db"))
        assert expected, "these rules are too large for an account"
        print(f"{name}: {expected:.1f} expected")
        for player in options.players:
            excess = [length(player, run, number) - expected for number in range(PLAYED)]
            games = [review(player, run, number) for number in range(run.reviewed)]
            charged = [sum(cost for cost, _ in game) for game in games]
            efficiency = [100 * (1 - fmean(cost for cost, _ in game)) for game in games]
            serious = fmean(grade in ("mistake", "blunder") for game in games for _, grade in game)
            print(
                f"  {player:8} excess {figure(excess)}, choices {figure(charged)},"
                f" efficiency {figure(efficiency)}, mistakes and blunders {serious:.0%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
