"""Measures the making of puzzles and their hints, beside the menu's start-up in the same run.

    python -m scripts.bench_puzzle [FILE...]

Files of puzzles, if any are given, are solved by hints too. All times are CPU times.
"""

import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from battleship_tui.engine.modes import Options
from battleship_tui.notation.puzzle import read_puzzle
from battleship_tui.puzzle.attempt import Attempt, move_for
from battleship_tui.puzzle.deductions import DIFFICULTIES
from battleship_tui.puzzle.making import Recipe, make, puzzle_rules
from battleship_tui.puzzle.solving import solve
from battleship_tui.text.deductions import hint_name

from .terminal import BATTLESHIP, Terminal

STARTS = 15
SEEDS = {10: range(1, 41), 15: range(1, 6)}  # for each size of board


def main(files: Sequence[str]) -> None:
    menu = statistics.median(start_up() for _ in range(STARTS))
    print(f"The menu starts in {menu:.0f} ms.")
    for size, seeds in SEEDS.items():
        for difficulty in DIFFICULTIES:
            rules, makings, attempts = puzzle_rules(difficulty, Options(size=size)), [], []
            for seed in seeds:
                start = time.process_time()
                attempts.append(Attempt(*make(Recipe(difficulty, rules, seed))))
                makings.append(1000 * (time.process_time() - start))
            mean = statistics.mean(makings)
            print(
                f"{difficulty} {size}x{size}, seeds 1 to {seeds[-1]}: made in a mean {mean:.0f} ms"
                f" ({mean / menu:.2f}x the menu), the slowest in {max(makings):.0f} ms"
            )
            report_hints(attempts, menu)
    if files:
        print(f"{len(files)} files:")
        puzzles = [read_puzzle(Path(file).read_text(encoding="utf-8-sig")) for file in files]
        report_hints([Attempt(puzzle, solve(puzzle).fleet) for puzzle in puzzles], menu)


def start_up() -> float:
    """The time that the program takes to show its menu, in milliseconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with tempfile.TemporaryDirectory() as data, Terminal([BATTLESHIP], Path(data)) as terminal:
        terminal.wait_for("Quit", raw=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def report_hints(attempts: Sequence[Attempt], menu: float) -> None:
    """Solve each puzzle by hints alone, and print how often they had to guess, and the slowest."""
    used, stuck, slowest = Counter(), 0, 0.0
    for attempt in attempts:
        names = []
        while not attempt.solved:
            start = time.process_time()
            hint = attempt.hint()
            slowest = max(slowest, 1000 * (time.process_time() - start))
            names.append(hint_name(hint))
            attempt = attempt.after(move_for(hint))
        used.update(names)
        stuck += 1 if "From the solution" in names else 0
    print(
        f"  {used.total()} hints: {used['Suppose']} suppose a cell, {used['Try a place']} try a"
        f" place, {used['Long trial']} are long trials, and {used['From the solution']} give a cell"
        f" away, in {stuck} puzzles;"
        f" the slowest takes {slowest:.0f} ms ({slowest / menu:.2f}x the menu)"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
