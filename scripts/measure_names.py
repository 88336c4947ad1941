"""Measure the shots that the adviser saves when each hit names its ship, on the same fleets.

OPENBLAS_NUM_THREADS=1 python -m scripts.measure_names [GAMES]
"""

import sys
from random import Random

from battleship_tui.coach.adviser import Adviser
from battleship_tui.engine import Answer, Fleet, Rules, Shot

from .calibrate_review import figure


def shots_to_clear(fleet: Fleet, *, named: bool) -> int:
    """As at a table, a sinking always names its ship, and never shows its cells."""
    adviser = Adviser(Rules(), "random")
    while not adviser.finished:
        cell = adviser.judgement().best[0]
        (shot,) = fleet.answer(adviser.told, [cell])
        if (ship := fleet.ship_at(cell)) and (named or shot.answer is Answer.SUNK):
            shot = Shot(cell, shot.answer, ship.length, identity=fleet.placed.index(ship))
        adviser = adviser.after(shot)
    return len(adviser.answers)


def main(games: str = "1000") -> None:
    fleets = [Fleet.random(Rules(), Random(f"names {number}")) for number in range(int(games))]
    plain, named = ([shots_to_clear(f, named=named) for f in fleets] for named in (False, True))
    saved = [without - with_names for without, with_names in zip(plain, named, strict=True)]
    print(f"Plain hits {figure(plain)}, named {figure(named)}, saved {figure(saved)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
