"""Measure the shots that the judge's play needs under rules that are too large for a quick run.

    OPENBLAS_NUM_THREADS=1 python -m scripts.measure_expected

It fills in what `coach/expected.json` lacks. Delete a figure from that file to measure it again.
"""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from battleship_tui.coach.expected import MEASURED, hidden_by, positions, search_name
from battleship_tui.engine import Rules
from battleship_tui.engine.modes import MODES
from battleship_tui.odds.chances import Hider

CLASSIC = MODES["classic"].rules()
RUNS = (
    (CLASSIC, 1000),
    (MODES["salvo"].rules(), 500),
    (replace(CLASSIC, touch=False), 300),
    (replace(CLASSIC, sunk="name"), 400),
    (MODES["russian"].rules(), 150),
)


def measure(rules: Rules, hider: Hider, games: int) -> dict[str, float]:
    """The mean over this many fleets, and its standard error."""
    fleets = (hidden_by(hider, rules, Random(f"expected {number}")) for number in range(games))
    shots = [len(positions(rules, fleet, hider)[-1].shots) for fleet in fleets]
    error = stdev(shots) / games**0.5
    return {"shots": round(fmean(shots), 2), "stderr": round(error, 2), "games": games}


def main() -> None:
    """Make every run that is lacking, and write the file after each."""
    table = json.loads(MEASURED.read_text())
    for (rules, games), hider in product(RUNS, ("random", "people")):
        if (name := search_name(rules, hider)) not in table:
            table[name] = measure(rules, hider, games)
            print(name, table[name], flush=True)
            Path(str(MEASURED)).write_text(json.dumps(table, indent=2) + "\n")


if __name__ == "__main__":
    main()
