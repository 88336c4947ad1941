"""Time the true odds over whole classic games, beside the `hard` bot's count of berths.

OPENBLAS_NUM_THREADS=1 python -m scripts.bench_odds
"""

from collections.abc import Callable, Iterator
from random import Random
from statistics import mean
from time import process_time

from battleship_tui.bots.simple import count_berths
from battleship_tui.engine import Chart, Fleet, Rules
from battleship_tui.odds import true_odds
from battleship_tui.odds.survey import _counted

GAMES = 10


def positions(seed: int) -> Iterator[Chart]:
    """Every position of one game in which each shot takes the best odds."""
    rng = Random(seed)
    chart = Chart(Rules(sunk="name"))
    fleet = Fleet.random(chart.rules, rng)
    while chart.afloat:
        yield chart
        chart = chart.after(*fleet.answer(chart, [rng.choice(true_odds(chart).best)]))


def milliseconds(function: Callable[[Chart], object], chart: Chart) -> float:
    """The processor time of one call, with nothing remembered about the position."""
    _counted.cache_clear()
    fresh = Chart(chart.rules, chart.shots)
    start = process_time()
    function(fresh)
    return 1000 * (process_time() - start)


def main() -> None:
    """Print the mean and the worst time for a position."""
    charts = [chart for seed in range(GAMES) for chart in positions(seed)]
    baseline = [milliseconds(count_berths, chart) for chart in charts]
    odds = [milliseconds(true_odds, chart) for chart in charts]
    print(f"{len(charts)} positions from {GAMES} classic games")
    for name, times in ("count_berths", baseline), ("true_odds", odds):
        print(f"{name:12}  mean {mean(times):6.2f} ms  worst {max(times):6.1f} ms")
    print(f"true_odds takes {mean(odds) / mean(baseline):.1f} times as long as count_berths")


if __name__ == "__main__":
    main()
