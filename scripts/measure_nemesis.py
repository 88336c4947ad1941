"""Measures what `battleship arena` does not print: a fleet used again, and the slowest reply.

OPENBLAS_NUM_THREADS=1 python -m scripts.measure_nemesis --seed 8101
"""

import argparse
import time
from dataclasses import replace
from random import Random

from battleship_tui.bots.arena import duel
from battleship_tui.bots.levels import LEVELS, Level
from battleship_tui.bots.series import Series, board_figures
from battleship_tui.engine import Chart, Fleet, Location, Rules
from battleship_tui.engine.modes import MODES
from battleship_tui.saves.memory import Memory

FLEETS, GAMES_EACH, DUELS = 60, 10, 50


def one_fleet(seed: int) -> None:
    """Print the mean shots in each game, for players who always use the same fleet."""
    rules, rng = MODES["classic"].rules(), Random(f"one fleet {seed}")
    players = []
    for _ in range(FLEETS):
        series = Series(rules, rng.getrandbits(30), remember=True)
        players.append(list(series.boards("nemesis", [Fleet.random(rules, rng)] * GAMES_EACH)))
    for number, boards in enumerate(zip(*players, strict=True), start=1):
        figures = board_figures("nemesis", boards)
        print(f"One fleet, game {number}: {figures['mean']:.2f} ± {figures['stderr']:.2f} shots")


def timed(level: Level, seconds: list[float]) -> Level:
    """The same level, which adds the processor time of each reply to a list."""

    def reply(chart: Chart, rng: Random, shots: int) -> tuple[Location, ...]:
        start = time.process_time()
        cells = level.function(chart, rng, shots)
        seconds.append(time.process_time() - start)
        return cells

    return replace(level, function=reply)


def reply_times(rules: Rules, seed: int) -> list[float]:
    """The seconds of each reply in duels against `hard`, of whom Nemesis has a memory."""
    seconds: list[float] = []
    memory = Memory()
    for number in range(DUELS):
        nemesis = timed(LEVELS["nemesis"].knowing(memory), seconds)
        played = duel((nemesis, LEVELS["hard"]), rules, number % 2, f"{seed} {number}")
        memory = memory.after(played.sides[1])
    return seconds


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=8101)
    seed = parser.parse_args().seed
    for mode in MODES.values():
        if mode.defaults.duel:
            times = [1000 * seconds for seconds in reply_times(mode.rules(), seed)]
            mean = sum(times) / len(times)
            print(f"A reply in {mode.name}: mean {mean:.1f} ms, slowest {max(times):.0f} ms")
    one_fleet(seed)


if __name__ == "__main__":
    main()
