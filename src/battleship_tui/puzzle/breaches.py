"""The ways in which marks can break a puzzle's rules."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal, NamedTuple

from ..engine.bitboard import above_and_below, corners, cover, left_and_right, runs
from .packing import (
    Cover,
    Neighbours,
    Seam,
    blocks_needed,
    covers,
    crowded_neighbours,
    points_needed,
    points_to_take,
    seams_of,
)
from .position import Position
from .puzzle import MIDDLE, Line, Marks, Puzzle, implied_by


class Breach(NamedTuple):
    """A broken rule.

    Attributes:
        rule: What is wrong.
            `over`: the `line` has more ship cells than its count.
            `short`: the `line` has too much water to reach its count.
            `touch`: the `cells` are ship, and touch at a corner.
            `piece`: the given cell in `cells` cannot have the shape that it shows.
            `long`: the `cells` make a ship that is longer than any in the fleet.
            `extra`: the `cells` make more ships of one length than the fleet has.
            `no room`: the ships of one length have too few berths, which cover the `cells`.
            `no ship`: the `cells` are ship, but no ship that is still to find can cover them.
            `points`: the ships still to find need more than the `points` that are left, once
                those that stay empty on the `seams` are taken off.
            `blocks`: the ships still to find need more blocks than the `cover` has.
            `crammed`: the `neighbours` need more ship cells than their blocks can hold.
        lengths: The lengths of the ships that it is about.
    """

    rule: Literal[
        "over",
        "short",
        "touch",
        "piece",
        "long",
        "extra",
        "no room",
        "no ship",
        "points",
        "blocks",
        "crammed",
    ]
    cells: int
    line: Line | None = None
    lengths: tuple[int, ...] = ()
    points: int = 0
    seams: tuple[Seam, ...] = ()
    cover: Cover = Cover()
    neighbours: Neighbours = Neighbours()

    @property
    def is_about_room(self) -> bool:
        """Whether one must work out where ships can still fit in order to see it."""
        return self.rule in ("no room", "no ship")


def visible_breaches(position: Position) -> Iterator[Breach]:
    """The broken rules that can be seen on the board, without asking where ships still fit."""
    puzzle, ship, room = position.puzzle, position.ship, position.puzzle.board & ~position.water
    for line in puzzle.lines:
        if (ship & line.cells).bit_count() > line.total:
            yield Breach("over", line.cells, line)
        elif (room & line.cells).bit_count() < line.total:
            yield Breach("short", line.cells, line)
    if touching := ship & corners(ship):
        yield Breach("touch", touching)
    for cell, symbol in puzzle.pieces:
        if not _has_room(cell, symbol, ship, room):
            yield Breach("piece", cell)
    for run, _ in runs(ship):
        if run.bit_count() > puzzle.rules.lengths[0]:
            yield Breach("long", run)


def fleet_breaches(position: Position) -> Iterator[Breach]:
    """Ships that the fleet does not have, and ships of the fleet for which there is no room."""
    for length, ships in position.missing.items():
        if ships < 0:
            surplus = sum(run for run in position.found if run.bit_count() == length)
            yield Breach("extra", surplus, lengths=(length,))
        elif len(berths := position.berths_for(length)) < ships:
            yield Breach("no room", cover(berths), lengths=(length,) * ships)
    if stranded := position.ship & ~sum(position.found) & ~cover(position.berths):
        yield Breach("no ship", next(runs(stranded))[0], lengths=tuple(sorted(+position.missing)))


def all_breaches(position: Position) -> Iterator[Breach]:
    """The visible breaches, and then the fleet's. The puzzles of seeds depend on just these."""
    return chain(visible_breaches(position), fleet_breaches(position))


def counted_breaches(position: Position) -> Iterator[Breach]:
    """The broken rules that are found by adding up over several lines, or the whole board."""
    for line in position.puzzle.uncounted:
        if (
            not 0
            <= (needed := line.needs(position.ship))
            <= (line.cells & position.open).bit_count()
        ):
            yield Breach("over" if needed < 0 else "short", line.cells, line)
    lengths = tuple(position.missing.elements())
    for seams in seams_of(position):
        if (points := points_to_take(position, seams)) < points_needed(lengths):
            yield Breach("points", 0, lengths=lengths, points=points, seams=seams)
    for smallest in covers(position):
        if smallest.room < blocks_needed(lengths):
            yield Breach("blocks", 0, lengths=lengths, cover=smallest)
    for neighbours in crowded_neighbours(position):
        if neighbours.room < neighbours.cells:
            yield Breach("crammed", 0, neighbours=neighbours)


def is_a_solution(puzzle: Puzzle, ships: int) -> bool:
    """Whether these ship cells, with water on all the others, make the fleet and fit the clues."""
    answer = Marks(ships, puzzle.board & ~ships)
    position = Position(puzzle, answer, among=())
    return answer.plus(puzzle.start) == answer and not any(all_breaches(position))


def sides_of_middle(middle: int, room: int) -> list[int]:
    """The pairs of opposite neighbours, within `room`, by which a ship can run through a cell."""
    pairs = left_and_right(middle), above_and_below(middle)
    return [pair for pair in pairs if (pair & room).bit_count() == 2]


def _has_room(cell: int, symbol: str, ship: int, room: int) -> bool:
    """Whether a given ship cell can still have its shape. `room` is every cell but the water."""
    if symbol == MIDDLE:
        return bool(sides_of_middle(cell, room))
    implied = implied_by(cell, symbol)
    return not (implied.ship & ~room or implied.water & ship)
