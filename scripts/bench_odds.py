"""Time the true odds and the Admiral's reply over whole classic games.

    OPENBLAS_NUM_THREADS=1 python -m scripts.bench_odds [--baseline OTHER/.venv/bin/python]

The `hard` bot's count of berths is timed beside them. With `--baseline`, so is the game that
another Python has installed, on the same positions, and its results must be the same.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from random import Random
from statistics import mean
from time import process_time

from battleship_tui.bots.admiral import admiral
from battleship_tui.bots.simple import count_berths
from battleship_tui.engine import Chart, Fleet, Rules
from battleship_tui.odds import survey, true_odds

GAMES = 10
RUNS = 3  # each position keeps its fastest time
TASKS = {
    "count_berths": lambda chart: len(count_berths(chart)),
    "true_odds": lambda chart: true_odds(chart).grid,
    "admiral": lambda chart: admiral(chart, Random(0)),
}


def positions(seed: int) -> Iterator[Chart]:
    """Every position of one game in which each shot takes the best odds."""
    rng = Random(seed)
    chart = Chart(Rules(sunk="name"))
    fleet = Fleet.random(chart.rules, rng)
    while chart.afloat:
        yield chart
        chart = chart.after(*fleet.answer(chart, [rng.choice(true_odds(chart).best)]))


def run_once() -> dict[str, list[tuple[float, object]]]:
    """For each task and position, the milliseconds of processor time and the result."""
    charts = [chart for seed in range(GAMES) for chart in positions(seed)]
    caches = [value for value in vars(survey).values() if hasattr(value, "cache_clear")]
    timed: dict[str, list[tuple[float, object]]] = {name: [] for name in TASKS}
    for chart in charts:
        for name, task in TASKS.items():
            for cache in caches:
                cache.cache_clear()
            fresh, start = Chart(chart.rules, chart.shots), process_time()
            result = task(fresh)
            timed[name].append((1000 * (process_time() - start), result))
    return timed


def main() -> None:
    """Print the mean and the worst time for a position, and the time for the empty board."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--baseline", metavar="PYTHON", help="another checkout's Python")
    parser.add_argument("--once", action="store_true", help="print one run as JSON")
    options = parser.parse_args()
    if options.once:
        print(json.dumps(run_once()))
        return
    pythons = [sys.executable, options.baseline] if options.baseline else [sys.executable]
    # The two take turns, so that a busy spell on the machine slows both.
    runs = [
        [json.loads(subprocess.check_output([python, __file__, "--once"])) for python in pythons]
        for _ in range(RUNS)
    ]
    print(f"{len(runs[0][0]['admiral'])} positions from {GAMES} classic games, in ms")
    for name in TASKS:
        ours, *others = (figures([run[name] for run in side]) for side in zip(*runs, strict=True))
        print(f"{name:12}", *(f"{label} {time:6.2f} " for label, time in ours.items()))
        for theirs in others:
            print(f"{'  baseline':12}", *(f"{label} {theirs[label]:6.2f} " for label in ours))
            print(
                f"{'  ratio':12}",
                *(f"{label} {ours[label] / theirs[label]:6.2f} " for label in ours),
            )
        first, *rest = ([result for _, result in run[name]] for run in runs[0])
        if any(results != first for results in rest):
            sys.exit(f"The baseline's results for {name} differ.")


def figures(runs: list[list[tuple[float, object]]]) -> dict[str, float]:
    """Sum up the runs of one task."""
    times = [min(time for time, _ in position) for position in zip(*runs, strict=True)]
    return {"mean": mean(times), "worst": max(times), "empty board": times[0]}


if __name__ == "__main__":
    main()
