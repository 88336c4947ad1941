"""Solves a folder's puzzles with our solver and with CP-SAT, each proving uniqueness on one core.

    python -m scripts.compare_cp_sat FOLDER

It needs OR-Tools, which the project does not install: `pip install ortools`. Files named alike up
to a dash are a group. The project's own folder of puzzles is `tests/fixtures/crowded`.
"""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from ortools.sat.python import cp_model

from battleship_tui.engine import Fleet
from battleship_tui.engine.bitboard import ROW, bits
from battleship_tui.notation.puzzle import read_puzzle
from battleship_tui.puzzle.puzzle import Puzzle
from battleship_tui.puzzle.solving import solve

PATIENCE = 10  # for each of CP-SAT's two searches, in its own count of work, near to seconds


def main(folder: str) -> None:
    files = sorted(Path(folder).glob("*.txt"))
    for group, members in groupby(files, key=lambda file: file.stem.partition("-")[0]):
        times, answered = defaultdict(list), defaultdict(int)
        for file in members:
            puzzle, answers = read_puzzle(file.read_text(encoding="utf-8-sig")), set()
            for name, count in (("ours", lambda p: solve(p).number), ("CP-SAT", cp_sat)):
                start = time.process_time()
                number = count(replace(puzzle))  # a copy has nothing worked out yet
                times[name].append(1000 * (time.process_time() - start))
                if number is not None:
                    answered[name] += 1
                    answers.add(number)
            if len(answers) > 1:
                sys.exit(f"The solvers disagree on {file}.")
        print(f"{group}: ours takes {sum(times['ours']) / sum(times['CP-SAT']):.2f}x CP-SAT's time")
        for name, each in times.items():
            figures = f"mean {statistics.mean(each):.1f} ms, slowest {max(each):.0f} ms"
            print(f"  {name:<7}answered {answered[name]} of {len(each)}; {figures}")


def cp_sat(puzzle: Puzzle) -> int | None:
    """0, 1 or 2 solutions, or None if the work runs out."""
    found = []
    while len(found) < 2:
        try:
            if (fleet := another_solution(puzzle, found)) is None:
                break
        except TimeoutError:
            return None
        found.append(fleet)
    return len(found)


def another_solution(
    puzzle: Puzzle, known: Sequence[Fleet], patience: float = PATIENCE
) -> Fleet | None:
    """A solution besides those that are known, if there is one. Each berth is one variable."""
    model = cp_model.CpModel()
    chosen = {berth: model.new_bool_var("") for berth in puzzle.berths}
    for length in set(puzzle.rules.lengths):
        ships = [variable for berth, variable in chosen.items() if berth.length == length]
        model.add(sum(ships) == puzzle.rules.lengths.count(length))
    for area, total in [*(line[:2] for line in puzzle.lines), *((c, 1) for c, _ in puzzle.pieces)]:
        shares = [((p.cells & area).bit_count(), v) for p, v in chosen.items() if p.cells & area]
        model.add(sum(share * variable for share, variable in shares) == total)
    in_block = defaultdict(list)  # no two ships have cells in one block of two by two
    for berth, variable in chosen.items():
        wider = berth.cells | berth.cells << 1
        for block in bits(wider | wider << ROW):
            in_block[block].append(variable)
    for variables in in_block.values():
        model.add_at_most_one(variables)
    for fleet in known:
        model.add_bool_or([~it for berth, it in chosen.items() if berth.ship in fleet.ships])

    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_deterministic_time = 1, patience
    status = solver.solve(model)
    if status == cp_model.UNKNOWN:
        raise TimeoutError
    if status == cp_model.INFEASIBLE:
        return None
    return Fleet(tuple(berth.ship for berth, variable in chosen.items() if solver.value(variable)))


if __name__ == "__main__":
    main(*sys.argv[1:])
