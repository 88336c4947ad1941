"""Measures a bot: how many shots it needs to clear a board."""

import statistics
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from random import Random
from typing import Any, NamedTuple

from ..engine import Chart, Fleet, Location, Rules
from ..engine.game import turn_size
from .levels import take_turn


class ClearedBoard(NamedTuple):
    """One board, cleared: the shots in order, and how long the bot took over each turn."""

    shots: list[Location]
    seconds: list[float]


def clear_board(level: str, rules: Rules, fleet: Fleet, seed: object) -> ClearedBoard:
    """Let a bot sink a fleet. Nobody fires back, so a salvo keeps its full size."""
    chart, seconds = Chart(rules), []
    while chart.afloat:
        due = turn_size(chart, own_ships=len(rules.lengths))
        start = time.perf_counter()
        cells = take_turn(level, chart, due, seed)
        seconds.append(time.perf_counter() - start)
        for shot in fleet.answer(chart, cells):
            if chart.afloat:  # the rest of the last salvo was not needed
                chart = chart.after(shot)
    return ClearedBoard([shot.cell for shot in chart.shots], seconds)


def run(
    level: str, rules: Rules, fleets: Sequence[Fleet | None], seed: int, jobs: int
) -> Iterator[ClearedBoard]:
    """Clear each fleet, in order. None stands for a random fleet."""
    clear = partial(_clear_numbered, level, rules, seed)
    if jobs == 1:
        yield from map(clear, count(), fleets)
    else:
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(clear, count(), fleets, chunksize=4)


def summary(level: str, boards: Sequence[ClearedBoard]) -> dict[str, Any]:
    """The figures of a run, as `arena --json` prints them."""
    lengths = [len(board.shots) for board in boards]
    times = sorted(1000 * seconds for board in boards for seconds in board.seconds)
    spread = statistics.stdev(lengths) if len(lengths) > 1 else 0.0
    return {
        "bot": level,
        "games": len(boards),
        "mean": statistics.fmean(lengths),
        "stderr": spread / len(lengths) ** 0.5,
        "median": statistics.median(lengths),
        "move_ms": {"mean": statistics.fmean(times), "p99": times[len(times) * 99 // 100]},
        "shots": [[str(cell) for cell in board.shots] for board in boards],
    }


def _clear_numbered(
    level: str, rules: Rules, seed: int, index: int, fleet: Fleet | None
) -> ClearedBoard:
    fleet = fleet or Fleet.random(rules, Random(f"arena {seed} {index}"))
    return clear_board(level, rules, fleet, f"{seed} {index}")
