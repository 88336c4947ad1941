"""Puzzles on 5x5 with all their solutions, found by trying every fleet."""

from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

from battleship_tui.engine import Fleet, Rules
from battleship_tui.engine.location import all_cells
from battleship_tui.engine.ship import all_berths
from battleship_tui.puzzle.puzzle import Puzzle

FLEETS = [(3, 2, 1), (2, 2, 1, 1), (4, 3, 2), (3, 3, 2, 1, 1), (5, 3, 3, 1, 1)]


def fleets_by_counts(lengths):
    layouts = {frozenset()}
    for length in lengths:
        layouts = {
            laid | {ship}
            for laid, ship in product(layouts, all_berths(5, length))
            if not any(ship.clashes(other, touch=False) for other in laid)
        }
    groups = defaultdict(list)
    for fleet in sorted((Fleet(tuple(laid)) for laid in layouts), key=str):
        cells = [cell for ship in fleet.ships for cell in ship.cells]
        counts = (sum(cell[way] == n for cell in cells) for way in (0, 1) for n in range(5))
        groups[*counts].append(fleet)
    return groups


def symbol(fleet, cell):
    ship = fleet.ship_at(cell)
    if ship is None:
        return "~"
    if ship.length == 1:
        return "o"
    bow, stern = "<>" if ship.across else "^v"
    return {ship.cells[0]: bow, ship.cells[-1]: stern}.get(cell, "#")


def shows(fleet, cell, given):
    return fleet.ship_at(cell) is not None if given == "*" else symbol(fleet, cell) == given


@cache
def puzzles_with_their_solutions(lengths):
    """Given cells come from one of the fleets that fit the counts, or now and then from none.

    Some hide their shape, and every other puzzle lacks some counts.
    """
    rng, groups, puzzles = Random(1), fleets_by_counts(lengths), []
    for counts in rng.choices(list(groups), [len(group) ** 2 for group in groups.values()], k=300):
        shown = rng.choice(groups[counts])
        givens = tuple(
            (cell, symbol(shown, cell) if rng.random() < 0.7 else rng.choice("~o<>^v#****"))
            for cell in rng.sample(all_cells(5), rng.randrange(4))
        )
        hidden = rng.sample(range(10), rng.choice((0, 0, 0, 2, 4, 6)))
        told = [index for index in range(10) if index not in hidden]
        fits = [
            fleet
            for other in (groups if hidden else [counts])
            if all(other[index] == counts[index] for index in told)
            for fleet in groups[other]
            if all(shows(fleet, *given) for given in givens)
        ]
        totals = tuple(None if index in hidden else counts[index] for index in range(10))
        rules = Rules(size=5, lengths=lengths, touch=False)
        puzzles.append((Puzzle(rules, totals[:5], totals[5:], givens), fits))
    return puzzles
