"""Where Nemesis fires."""

from random import Random

from ...engine import Chart, Location
from ...odds.berths import Berths
from ...saves.memory import Memory
from ..cover import cover_cells
from .learning import expect
from .mixture import lies_on

_HIT_WEIGHT = 30.0  # a berth through a hit counts this many times more, for each hit
_COVER_WEIGHT = 1.3  # for a cell among the fewest shots that are sure to find a two-cell ship
_WHIM = 0.25  # while it searches, chance adds up to this share to each cell's score
_TIE_BREAK = 1e-6
_OVERLAP = 0.25  # what a berth counts for, each time that the salvo has already struck it


def seek(memory: Memory, chart: Chart, rng: Random, shots: int = 1) -> tuple[Location, ...]:
    """Fire where a ship is likeliest, over all the habits that the opponent may have."""
    berths, size = Berths(chart), chart.rules.size
    weights = expect(chart.rules, memory).chances(berths) * _HIT_WEIGHT**berths.damage
    cells: list[Location] = []
    leanings = _leanings(chart, berths.table.on_cells(weights).reshape(size, size).tolist(), rng)
    for _ in range(shots):
        grid = berths.table.on_cells(weights).reshape(size, size).tolist()
        best = max(leanings, key=lambda cell: leanings[cell] * grid[cell.row][cell.column])
        del leanings[best]
        cells.append(best)
        weights[lies_on(berths.table, [best])] *= _OVERLAP
    return tuple(cells)


def _leanings(chart: Chart, grid: list[list[float]], rng: Random) -> dict[Location, float]:
    """What each target's score is multiplied by: a whim, so that no opening can be relied on."""
    whim = _TIE_BREAK if chart.open_hits else _WHIM
    leanings = {cell: 1 + whim * rng.random() for cell in chart.targets}
    if not chart.open_hits and min(chart.afloat) == 2:
        for cell in cover_cells([cell for cell in chart.targets if grid[cell.row][cell.column]]):
            leanings[cell] *= _COVER_WEIGHT
    return leanings
