"""The exact count for a crowded board: fill its tiles in reading order.

The first free tile either takes the top left of a ship or stays water. Partial layouts that leave
the same tiles free for the same ships have the same future, so they are counted together, as one
*state*. A crowded board can spare few tiles for water, and so has few states.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

import numpy as np

from .batch import NO_BERTH
from .berths import Berths, Floats
from .counting import TooManyError

_MOST_MOVES = 250_000  # about a third of a second, and 80 MB
_MOST_SPARE = 0.25  # of the tiles that ships can reach; a board with more is not crowded

# The free tiles as a bit set, the unlaid ships of each kind, and the tiles to spare for water.
_State = tuple[int, tuple[int, ...], int]


def sweep(berths: Berths) -> tuple[float, Floats]:
    """Count every layout, cell by cell. It raises `TooManyError` if that is too much work."""
    board = _Board(berths)
    free, _, spare = board.start
    if spare > _MOST_SPARE * free.bit_count():
        raise TooManyError
    if spare < 0:
        return 0, np.zeros(len(berths.possible))
    ways_to = _ways_to_states(board)

    # A state with no free tile has spent all its spare tiles, and so has laid all its ships.
    ways_from: dict[_State, float] = {(0, (0,) * len(berths.fleet), 0): 1}
    uses: dict[int, float] = defaultdict(int)
    for state, ways in reversed(ways_to):
        for berth, weight, after in board.moves(state):
            if onward := weight * ways_from.get(after, 0):
                ways_from[state] = ways_from.get(state, 0) + onward
                uses[berth] += ways * onward
    by_berth = [uses[berth] for berth in range(len(berths.possible))]
    return ways_from.get(board.start, 0), np.array(by_berth, np.float64)


def _ways_to_states(board: "_Board") -> list[tuple[_State, float]]:
    """Each state that has a free tile, with the ways to reach it, in the order of that tile."""
    waiting: dict[int, dict[_State, float]] = defaultdict(lambda: defaultdict(int))
    waiting[_first(board.start[0])][board.start] = 1
    reached: list[tuple[_State, float]] = []
    moves = 0
    for tile in range(board.area):
        for state, ways in waiting.pop(1 << tile, {}).items():
            reached.append((state, ways))
            for _, weight, after in board.moves(state):
                waiting[_first(after[0])][after] += ways * weight
                moves += 1
            if moves > _MOST_MOVES:
                raise TooManyError
    return reached


class _Board:
    """The possible berths as bit sets of tiles, and the moves that they allow."""

    def __init__(self, berths: Berths) -> None:
        table = berths.table
        self.area = table.side**2
        self.hits = _union(1 << row * table.side + column for row, column in berths.hits)
        self.starting_at: dict[int, list[tuple[int, int, int, float]]] = defaultdict(list)
        weighted, reach = berths.weighted, 0
        for berth in np.flatnonzero(berths.possible).tolist():
            rows = table.tiles[: table.side, berth].tolist()
            tiles = _union(mask << row * table.side for row, mask in enumerate(rows))
            weight = float(berths.weights[berth]) if weighted else 1  # an int keeps a count exact
            self.starting_at[_first(tiles)].append((berth, tiles, int(table.kind[berth]), weight))
            reach |= tiles
        needed = sum((n + table.gap) * (1 + table.gap) for n in berths.chart.rules.lengths)
        self.start: _State = (reach | self.hits, berths.fleet, reach.bit_count() - needed)

    def moves(self, state: _State) -> Iterator[tuple[int, float, _State]]:
        """Each way to fill the first free tile: the berth, its weight and the next state."""
        free, unlaid, spare = state
        tile = _first(free)
        if spare and not tile & self.hits:
            yield NO_BERTH, 1, (free ^ tile, unlaid, spare - 1)
        for berth, tiles, kind, weight in self.starting_at[tile]:
            if unlaid[kind] and tiles & free == tiles:
                fewer = (*unlaid[:kind], unlaid[kind] - 1, *unlaid[kind + 1 :])
                yield berth, weight, (free ^ tiles, fewer, spare)


def _first(tiles: int) -> int:
    """The lowest bit of a bit set."""
    return tiles & -tiles


def _union(bit_sets: Iterable[int]) -> int:
    return reduce(or_, bit_sets, 0)
