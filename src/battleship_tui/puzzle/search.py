"""A backtracking search for up to two solutions, with a bound on its work.

The puzzle is an exact cover problem with multiplicities. Each line needs so many ship cells, each
length of ship needs so many ships, and each known ship cell needs one. A berth supplies some of
those needs, and a solution is a set of berths that do not touch, and supply each need exactly.

The search takes the tightest need, and tries each berth that supplies it. Laying a ship rules out
the berths that touch it or would now supply too much, which is forward checking. A need that has
often been a dead end counts as tighter, as in the heuristic called dom/wdeg.

On a crowded board, `room` rules out many more berths at each step. The search then tries one berth
at a time, so that the room is counted again without it, and may take it from a block of 2x2 cells.

A set of berths is an int, with one bit for each.
"""

from collections import Counter
from collections.abc import Sequence
from math import inf, sqrt

from ..cancelling import checkpoint
from ..engine import Fleet
from ..engine.bitboard import Berth, bits, first_bit
from .puzzle import Marks, Puzzle
from .room import Room, berths_at

_BLOCKS_FIRST = 4  # how much a block is preferred to a need, as found by trial
_COST_OF_ROOM = 9  # how many times the work of a step grows, when it counts the room


class Search:
    """The solutions that agree with some marks, in `fleets`. Making one runs the search.

    It stops at the second solution, or when it has done that much `work`.
    """

    def __init__(self, puzzle: Puzzle, marks: Marks, work: int) -> None:
        """Work out the tables that make each step quick, and then search."""
        self.fleets: list[Fleet] = []
        self._berths = puzzle.fitting(puzzle.berths, marks)
        self._clashes = _clashes(self._berths)
        needs, self._supplies = _needs(puzzle, marks, self._berths)
        # For each need and each amount of it that may be left, the berths that would supply more.
        self._too_much = [[0] * (need + 1) for need in needs]
        for index, supplies in enumerate(self._supplies):
            for need, amount in supplies:
                for left in range(min(amount, needs[need] + 1)):
                    self._too_much[need][left] |= 1 << index
        self._suppliers = [too_much[0] for too_much in self._too_much]
        self._dead_ends = [1] * len(needs)
        room = Room.of(puzzle, self._berths)
        step = len(needs) * (1000 + len(self._berths)) * (_COST_OF_ROOM if room else 1)
        self._tries = work // step
        live = (1 << len(self._berths)) - 1
        for too_much in self._too_much:
            live &= ~too_much[-1]
        self._extend((), live, needs, room)

    @property
    def gave_up(self) -> bool:
        """Whether the work ran out, so that there may be more solutions than were found."""
        return self._tries < 0

    def _extend(
        self, laid: tuple[Berth, ...], live: int, needs: list[int], room: Room | None
    ) -> None:
        """Find the solutions that add ships to those `laid`, on berths that are still `live`."""
        checkpoint()
        if not any(needs):
            self.fleets.append(Fleet(tuple(berth.ship for berth in laid)))
            return
        choices = 0 if room else self._tightest_need(live, needs)[1]
        while len(self.fleets) < 2 and self._tries >= 0:
            if room:
                room, live = room.narrowed(live, needs, self._dead_ends)
                choices = live and self._tightest_in(room, live, needs)
            if not (choice := first_bit(choices & live)):
                return
            self._tries -= 1
            index = choice.bit_length() - 1
            berth, left, ruled_out = self._berths[index], needs.copy(), self._clashes[index]
            for need, amount in self._supplies[index]:
                left[need] -= amount
                ruled_out |= self._too_much[need][left[need]]
            self._extend((*laid, berth), live & ~ruled_out, left, room and room.after(berth))
            live ^= choice  # every solution with this berth has now been seen

    def _tightest_need(self, live: int, needs: list[int]) -> tuple[float, int]:
        """How free the tightest need is, and the berths that could meet it: none at a dead end.

        It is the one with the fewest berths for its size, with a preference for needs that have
        often led to a dead end.
        """
        least, choices = inf, 0
        for need, amount in enumerate(needs):
            if amount:
                suppliers = self._suppliers[need] & live
                if not suppliers:
                    self._dead_ends[need] += 1
                    return 0, 0
                freedom = (suppliers.bit_count() - 1) / amount / sqrt(self._dead_ends[need])
                if freedom < least:
                    least, choices = freedom, suppliers
        return least, choices

    def _tightest_in(self, room: Room, live: int, needs: list[int]) -> int:
        """The berths of the tightest need or the tightest block; none at a dead end."""
        freedom, choices = self._tightest_need(live, needs)
        if freedom:
            _, choices = min((freedom * _BLOCKS_FIRST, choices), room.tightest_block(live))
        return choices


def _needs(
    puzzle: Puzzle, marks: Marks, berths: Sequence[Berth]
) -> tuple[list[int], list[list[tuple[int, int]]]]:
    """The amount of each need; and for each berth, the needs that it supplies, and how much."""
    areas = [(line.cells, line.total) for line in (*puzzle.lines, *puzzle.uncounted)]
    areas += [(cell, 1) for cell in bits(marks.ship)]
    ships = Counter(puzzle.rules.lengths)
    supplies = []
    for berth in berths:
        shares = enumerate(berth.cells & area for area, _ in areas)
        supplies.append([(need, share.bit_count()) for need, share in shares if share])
        supplies[-1].append((len(areas) + list(ships).index(berth.length), 1))
    return [*(total for _, total in areas), *ships.values()], supplies


def _clashes(berths: Sequence[Berth]) -> list[int]:
    """For each berth, the set of those that overlap it or touch it."""
    covering = berths_at(berth.cells for berth in berths)
    clashes = [0] * len(berths)
    for index, berth in enumerate(berths):
        for cell in bits(berth.cells | berth.halo):
            clashes[index] |= covering[cell]
    return clashes
