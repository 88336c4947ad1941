"""Measure the mean efficiency of the computer's levels, for `coach/marks.py`.

OPENBLAS_NUM_THREADS=1 python -m scripts.measure_marks [RULES ...] [--boards N]
"""

import argparse
from statistics import fmean, stdev
from typing import get_args

from battleship_tui.odds.chances import Hider
from battleship_tui.saves.games import efficiency
from scripts.reviewed import PLAYERS, RULES, Reviewed, boards


def mark(games: list[list[Reviewed]]) -> str:
    """The mean efficiency of some games, and its standard error."""
    each = [
        efficiency(sum(turn.shots for turn in game), sum(turn.avoidable for turn in game))
        for game in games
    ]
    return f"{fmean(each):.1f} ± {stdev(each) / len(each) ** 0.5:.1f}"


def main() -> None:
    """Print a line for each set of rules and each way of hiding the fleet."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", help=f"any of {', '.join(RULES)}; by default all")
    parser.add_argument("--boards", type=int, default=100)
    options = parser.parse_args()
    for name in options.rules or RULES:
        for hider in get_args(Hider) if RULES[name].duel else ["random"]:
            marks = (f"{p} {mark(boards(name, hider, p, options.boards))}" for p in PLAYERS)
            print(f"{name:10}{hider:8}{', '.join(marks)}", flush=True)


if __name__ == "__main__":
    main()
