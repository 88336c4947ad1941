"""Counts of the room that is left, by which the search rules berths out on a crowded board.

- A line can spare only so many of its cells, so no ship may touch more of them than that.
- Ships never touch, so no two meet the same block of 2x2 cells. A ship of length k meets 2(k + 1)
  blocks, one for each point round it, and the berths must reach enough blocks for all the ships.
- The blocks make four tilings of the board. In each, a ship meets at least k / 2 of them.

A set of berths is an int, with one bit for each.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple

from ..engine.bitboard import ROW, Berth, bits
from .packing import blocks_needed, points_needed, points_round
from .puzzle import Puzzle

_CROWDED = 0.7  # the share of the blocks that a fleet must meet, for these counts to pay
_MOST_SPARE = 4  # few ships touch more of a line's cells than this


@dataclass(slots=True)
class _Block:
    """The berths that meet a block, and how often the loss of them all was a dead end."""

    berths: int
    dead_ends: int = 1


class _Tiling(NamedTuple):
    """The blocks that are left of one tiling.

    Attributes:
        wasteful: The berths that meet more of its blocks than a ship of their length must.
        spare: How many of the blocks may stay empty.
    """

    blocks: list[_Block]
    wasteful: int
    spare: int = 0


class _Line(NamedTuple):
    """The cells that are left in a line.

    Attributes:
        need: The line's place in the search's list of needs.
        cells: For each cell that a ship may yet cover, the berths that cover it and that touch it.
        spare: How many of those cells will be water.
    """

    need: int
    cells: list[tuple[int, int]]
    spare: int = _MOST_SPARE + 1


class Room(NamedTuple):
    """The room at one step of the search, and how much of it the ships still to lay need."""

    lines: list[_Line]
    tilings: list[_Tiling]
    needed_in_all: int
    needed_in_a_tiling: int

    @staticmethod
    def of(puzzle: Puzzle, berths: Sequence[Berth]) -> "Room | None":
        """The room before any ship is laid; or None, if there is too much to be worth counting."""
        lengths = puzzle.rules.lengths
        needed = points_needed(lengths)
        if needed < _CROWDED * (puzzle.rules.size + 1) ** 2:
            return None
        covering = berths_at(berth.cells for berth in berths)
        touching = berths_at(berth.halo for berth in berths)
        lines = [
            _Line(need, [(covering[cell], touching[cell]) for cell in bits(line.cells)])
            for need, line in enumerate((*puzzle.lines, *puzzle.uncounted))
        ]
        every_other = range(0, puzzle.rules.size + 1, 2)
        first = sum(1 << row * ROW + column for row in every_other for column in every_other)
        tilings = [_tiling(first << shift, berths) for shift in (0, 1, ROW, ROW + 1)]
        return Room(lines, tilings, needed, blocks_needed(lengths))

    def after(self, berth: Berth) -> "Room":
        """The room once a ship is laid on this berth."""
        needed = self.needed_in_all - points_needed([berth.length])
        return Room(*self[:2], needed, self.needed_in_a_tiling - blocks_needed([berth.length]))

    def narrowed(self, live: int, needs: list[int], dead_ends: list[int]) -> tuple["Room", int]:
        """The room that the `live` berths reach, and those of them that leave enough of it.

        If there is too little, no berth is left, and the dead end is counted against its cause.
        """
        lines = []
        for need, cells_before, spare_before in self.lines:
            if needs[need]:
                cells = [cell for cell in cells_before if cell[0] & live]
                spare = len(cells) - needs[need]
                if spare < 0:
                    dead_ends[need] += 1
                    return self, 0
                if spare < spare_before and spare <= _MOST_SPARE:
                    live &= ~_in_more_than(spare, [touching for _, touching in cells])
                lines.append(_Line(need, cells, spare))
        reached = [[it for it in tiling.blocks if it.berths & live] for tiling in self.tilings]
        spare_in_all, tilings = sum(map(len, reached)) - self.needed_in_all, []
        for (before, wasteful, _), blocks in zip(self.tilings, reached, strict=True):
            spare = min(spare_in_all, len(blocks) - self.needed_in_a_tiling)
            if spare < 0:
                for block in before:
                    block.dead_ends += not block.berths & live
            tilings.append(_Tiling(blocks, wasteful, spare))
        if any(tiling.spare < 0 for tiling in tilings):
            return self, 0
        for tiling in tilings:
            if len(tiling.blocks) == self.needed_in_a_tiling:
                live &= ~tiling.wasteful
        return Room(lines, tilings, *self[2:]), live

    def tightest_block(self, live: int) -> tuple[float, int]:
        """How free the block with the fewest ways is, and its berths. To stay empty is a way."""
        least, choices = inf, 0
        for blocks, _, spare in self.tilings:
            for block in blocks:
                if berths := block.berths & live:
                    freedom = (berths.bit_count() - 1 + spare) / sqrt(block.dead_ends)
                    if freedom < least:
                        least, choices = freedom, berths
        return least, choices


def berths_at(masks: Iterable[int]) -> defaultdict[int, int]:
    """For each cell, the set of berths whose mask has it, given one mask for each berth."""
    berths: defaultdict[int, int] = defaultdict(int)
    for index, mask in enumerate(masks):
        for cell in bits(mask):
            berths[cell] |= 1 << index
    return berths


def _tiling(blocks: int, berths: Sequence[Berth]) -> _Tiling:
    """The tiling that has these blocks, each of which goes by its bottom right cell."""
    met = [points_round(berth.cells) & blocks for berth in berths]
    wasteful = sum(
        1 << index
        for index, berth in enumerate(berths)
        if met[index].bit_count() > blocks_needed([berth.length])
    )
    return _Tiling([_Block(meeting) for meeting in berths_at(met).values()], wasteful)


def _in_more_than(most: int, sets: Iterable[int]) -> int:
    """The berths that are in more than so many of these sets."""
    in_more_than = [0] * (most + 1)
    for berths in sets:
        for number in range(most, 0, -1):
            in_more_than[number] |= in_more_than[number - 1] & berths
        in_more_than[0] |= berths
    return in_more_than[most]
