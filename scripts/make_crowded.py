"""Makes a dozen crowded puzzles with few clues, of the kind that authors post on puzz.link.

    python -m scripts.make_crowded tests/fixtures/crowded

It packs a fleet tightly, and takes counts away for as long as the solution stays unique. CP-SAT is
the judge of that, so that the puzzles do not favour our own search. It needs OR-Tools.
"""

import sys
from pathlib import Path
from random import Random

from battleship_tui.engine import Fleet, Rules
from battleship_tui.engine.bitboard import cells_of, mask_of, masked_berths, ships_mask
from battleship_tui.engine.location import all_cells
from battleship_tui.notation.puzzle import write_puzzle
from battleship_tui.puzzle.puzzle import Puzzle, symbol_at

from .compare_cp_sat import another_solution

SIZES = range(9, 13)
SEEDS = "abc"
LENGTHS = range(1, 6)
PACKINGS = 30  # of which the tightest is kept
PATIENCE = 1  # a count stays if CP-SAT needs more work than this to do without it


def main(folder: str) -> None:
    for size in SIZES:
        for seed in SEEDS:
            puzzle = crowded(size, Random(f"crowded {size} {seed}"))
            Path(folder, f"crowded-{size:02}{seed}.txt").write_text(f"{write_puzzle(puzzle)}\n")


def crowded(size: int, rng: Random) -> Puzzle:
    """A puzzle with one solution. A cell is given only where the counts leave two."""
    packings = (packed(size, rng) for _ in range(PACKINGS))
    fleet = max(packings, key=lambda fleet: sum(ship.length + 1 for ship in fleet.ships))
    ships = ships_mask(fleet.ships)
    rules = Rules(size=size, lengths=tuple(ship.length for ship in fleet.ships), touch=False)
    counts = [
        sum(cell[way] == n for cell in cells_of(ships)) for way in (0, 1) for n in range(size)
    ]
    puzzle = Puzzle(rules, tuple(counts[:size]), tuple(counts[size:]))
    while other := another_solution(puzzle, [fleet]):
        cell = rng.choice(cells_of(ships ^ ships_mask(other.ships)))
        puzzle = puzzle.with_given(cell, symbol_at(mask_of([cell]), ships))
    for index in rng.sample(range(2 * size), 2 * size):
        fewer = puzzle.with_count(index, None)
        try:
            puzzle = puzzle if another_solution(fewer, [fleet], PATIENCE) else fewer
        except TimeoutError:
            continue
    return puzzle


def packed(size: int, rng: Random) -> Fleet:
    """A fleet made by starting a ship of random length at each free cell, in reading order."""
    ships, taken = [], 0
    berths = [berth for length in LENGTHS for berth in masked_berths(size, length)]
    for cell in all_cells(size):
        if free := [it for it in berths if it.ship.bow == cell and not it.cells & taken]:
            berth = rng.choice(free)
            ships.append(berth.ship)
            taken |= berth.cells | berth.halo
    return Fleet(tuple(ships))


if __name__ == "__main__":
    main(*sys.argv[1:])
