"""Laying a fleet out at random.

The method is rejection sampling: put each ship on a random berth, and start again as soon as two
clash. That makes every legal layout equally likely. A very dense fleet would be rejected almost
for ever, so it falls back on a random walk: start from the layout that `pack` finds, and move one
ship at a time to a random berth that is free.

A seed must give the same board in every release, since shared challenges rely on it. So only
`Random.random()` is used, the one method that Python keeps stable, and tests pin the results.
"""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from .bitboard import Berth, cover, masked_berths
from .packing import pack
from .rules import Rules
from .ship import Ship
from .symmetry import Symmetry

_DRAWS = 400_000  # ships drawn before we fall back; the Russian fleet needs about 20,000
_MOVES = 200  # moves tried for each ship in the random walk


def random_layout(rules: Rules, rng: Random) -> list[Ship]:
    """A random legal layout. `RulesError` says that the fleet does not fit on its board."""
    packed = pack(rules)  # first, so that an impossible fleet is refused at once
    return _draw(rules, rng) or _random_walk(_mirror_at_random(packed, rules.size, rng), rules, rng)


def _draw(rules: Rules, rng: Random) -> list[Ship] | None:
    """A layout by rejection sampling, or None if `_DRAWS` ships did not make one.

    A clash rejects the whole layout, because redrawing only the last ship would favour some
    layouts. One-cell ships that may touch need no rejecting: wherever the others lie, the same
    number of cells is free for them.
    """
    singles = rules.lengths.count(1) if rules.touch else 0
    lengths = rules.lengths[: len(rules.lengths) - singles]
    choices = [masked_berths(rules.size, length) for length in lengths]
    ships: list[Ship] = []
    blocked = 0
    for _ in range(_DRAWS):
        if len(ships) == len(choices):
            free = [one.ship for one in masked_berths(rules.size, 1) if not one.cells & blocked]
            return ships + [free.pop(int(rng.random() * len(free))) for _ in range(singles)]
        berth = _pick(choices[len(ships)], rng.random())
        if berth.cells & blocked:
            ships, blocked = [], 0
        else:
            ships.append(berth.ship)
            blocked |= _blocked_by(berth, rules)
    return None


def _mirror_at_random(ships: Sequence[Ship], size: int, rng: Random) -> list[Ship]:
    """The layout under one of the board's eight symmetries."""
    symmetry = Symmetry(size, *(rng.random() < 0.5 for _ in range(3)))
    return [symmetry.ship(ship) for ship in ships]


def _random_walk(ships: list[Ship], rules: Rules, rng: Random) -> list[Ship]:
    """The layout after each ship has been offered many random berths, and has taken the free."""
    choices = [masked_berths(rules.size, ship.length) for ship in ships]
    laid = [Berth.of(ship, rules.size) for ship in ships]
    taken = cover(laid)
    draws = [rng.random() for _ in range(len(ships) * _MOVES)]
    for index, draw in zip(cycle(range(len(ships))), draws):
        others = taken & ~laid[index].cells
        moved = _pick(choices[index], draw)
        if not _blocked_by(moved, rules) & others:
            laid[index], taken = moved, others | moved.cells
    # Shuffled, or a ship that cannot move would have its name from its place in the packing.
    return [berth.ship for _, berth in sorted(zip(draws, laid, strict=False))]


def _pick(berths: Sequence[Berth], draw: float) -> Berth:
    """The berth that a random number from 0 to 1 stands for."""
    return berths[int(draw * len(berths))]


def _blocked_by(berth: Berth, rules: Rules) -> int:
    """The cells on which no other ship may lie, as a mask."""
    return berth.cells if rules.touch else berth.cells | berth.halo
