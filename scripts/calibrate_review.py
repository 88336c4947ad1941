"""Hold the shots that a review charges to choices against the shots that a player really loses.

    OPENBLAS_NUM_THREADS=1 python -m scripts.calibrate_review [RULES ...]

The real excess is a player's mean, over many games, less the mean of best-odds play.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach.expected import expected_shots
from battleship_tui.coach.review import quick_odds, weigh_turn
from battleship_tui.engine import Chart, Fleet, Rules, Shot
from battleship_tui.engine.modes import MODES
from battleship_tui.saves.store import Store

# The rules, and how many games of each player are reviewed.
RUNS = {
    "classic": (MODES["classic"].rules(), 100),
    "salvo": (MODES["salvo"].rules(), 100),
    "no-touch": (Rules(touch=False), 50),
    "hunt": (MODES["hunt"].rules(), 200),
    "small": (Rules(size=7, lengths=(4, 3, 2)), 100),
    "russian": (MODES["russian"].rules(), 15),
}
PLAYERS = ("hard", "medium", "easy", "careless")
CARELESSNESS = 0.3  # the share of its turns that `careless` fires at random; the rest are `medium`
PLAYED = 500  # games for a mean; they need no odds, and so are cheap


def turns(player: str, rules: Rules, number: int) -> Iterator[tuple[Chart, tuple[Shot, ...]]]:
    """Each turn of one game, with the chart before it. A salvo shrinks as the fleet does."""
    rng = Random(f"calibration {number}")
    fleet, chart = Fleet.random(rules, rng), Chart(rules)
    while chart.afloat:
        due = len(chart.afloat) if rules.salvo else 1
        if player != "careless":
            cells = LEVELS[player].take_turn(chart, due, number)
        elif rng.random() < CARELESSNESS:
            cells = tuple(rng.sample(chart.targets, due))
        else:
            cells = LEVELS["medium"].take_turn(chart, due, number)
        shots = fleet.answer(chart, cells)
        yield chart, shots
        chart = chart.after(*shots)


def choices(player: str, rules: Rules, number: int) -> float:
    """What a review charges for one game."""
    return sum(
        step.cost
        for chart, shots in turns(player, rules, number)
        for step in weigh_turn(chart, quick_odds(chart), shots)
    )


def length(player: str, rules: Rules, number: int) -> int:
    """The shots of one game."""
    return sum(len(shots) for _, shots in turns(player, rules, number))


def figure(values: list[float]) -> str:
    """A mean and its standard error."""
    return f"{fmean(values):5.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


def main() -> None:
    """Print a line for each player under each set of rules."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", help=f"any of {', '.join(RUNS)}; by default all")
    for name in parser.parse_args().rules or RUNS:
        rules, reviewed = RUNS[name]
        with TemporaryDirectory() as folder:
            expected = expected_shots(rules, Store(Path(folder) / "games.db"))
        assert expected, "these rules are too large for an account"
        print(f"{name}: {expected:.1f} expected")
        for player in PLAYERS:
            excess = [length(player, rules, number) - expected for number in range(PLAYED)]
            charged = [choices(player, rules, number) for number in range(reviewed)]
            print(f"  {player:8} excess {figure(excess)}, choices {figure(charged)}", flush=True)


if __name__ == "__main__":
    main()
