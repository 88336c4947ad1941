"""Measure the shots that best-odds play needs under the rules that are too large for a quick run.

    OPENBLAS_NUM_THREADS=1 python -m scripts.measure_expected

It rewrites `coach/expected.json`, from which a review takes its expected shots.
"""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from battleship_tui.coach.expected import MEASURED, search_name, shots_to_clear
from battleship_tui.engine import Fleet, Rules
from battleship_tui.engine.modes import MODES

CLASSIC = MODES["classic"].rules()
RUNS = (
    (CLASSIC, 2000),
    (MODES["salvo"].rules(), 2000),
    (MODES["russian"].rules(), 200),
    (replace(CLASSIC, sunk="name"), 1000),
    (replace(CLASSIC, touch=False), 1000),
)


def measure(rules: Rules, games: int) -> dict[str, float]:
    """The mean over this many random fleets, and its standard error."""
    fleets = (Fleet.random(rules, Random(f"expected {number}")) for number in range(games))
    shots = [shots_to_clear(rules, fleet) for fleet in fleets]
    error = stdev(shots) / games**0.5
    return {"shots": round(fmean(shots), 2), "stderr": round(error, 2), "games": games}


def main() -> None:
    """Make every run, and write the file after each."""
    table = {}
    for rules, games in RUNS:
        name = search_name(rules)
        table[name] = measure(rules, games)
        print(name, table[name], flush=True)
        Path(str(MEASURED)).write_text(json.dumps(table, indent=2) + "\n")


if __name__ == "__main__":
    main()
