"""The techniques for a crowded board, on which the ships need all the room that is left."""

from collections.abc import Iterable, Iterator, Sequence

from ...engine.bitboard import Berth, bits
from ..deductions import Finding, Technique
from ..packing import (
    Cover,
    blocks_needed,
    cells_at,
    covers,
    crowded_neighbours,
    points_needed,
    points_round,
    points_to_take,
    room_in,
    seams_of,
)
from ..position import Position
from .medium import agreed_by, ways_of


def _ship_in_each(
    areas: Iterable[int], berths: Sequence[Berth], position: Position
) -> list[Finding]:
    """What the berths over an area agree on, given that a ship lies there; the fewest first."""
    found = []
    for area in areas:
        over = [berth for berth in berths if berth.cells & area]
        if marks := agreed_by(ways_of(over), position):
            found.append(Finding(marks, area, berth_count=len(over)))
    return sorted(found, key=lambda finding: (not finding.marks.ship, finding.berth_count))


def _side_by_side(position: Position) -> Iterator[Finding]:
    """Find what a block must hold, when two neighbouring lines need all the room in theirs."""
    for neighbours in crowded_neighbours(position):
        if neighbours.room == neighbours.cells:
            cover = Cover(neighbours.blocks, room=len(neighbours.blocks))
            doubles = [block for block in cover.blocks if room_in(block) == 2]
            filling = [
                berth
                for berth in position.berths_over(sum(cover.blocks))
                if all((berth.cells & block).bit_count() != 1 for block in doubles)
            ]
            for finding in _ship_in_each(cover.blocks, filling, position):
                yield finding._replace(cover=cover, lines=neighbours.lines)


_SIDE_BY_SIDE = (
    "the counts put {held} of the ships still to find in {lines}. A 2x2 block holds at most two,"
    " side by side, so they fill {blocks}. With none half full, the ship in {about} has {places},"
    " {each}"
)
SIDE_BY_SIDE = Technique(
    name="side by side",
    difficulty="hard",
    rule=_side_by_side,
    sentence=f"{_SIDE_BY_SIDE} covers {{cells}}",
    for_water=f"{_SIDE_BY_SIDE} touches {{cells}}",
    where="{lines}",
    advice=(
        "Add the counts of two neighbouring lines, and cut the lines into 2x2 blocks. A block holds"
        " two ship cells at most. If none is spare, each is full."
    ),
    example="""
        ships 2 2 2
        . . . . . ?
        . . . . . 3
        . . . . . 3
        . . . . . ?
        . . . . . ?
        ? ? ? ? ?
    """,
)


def _only_so_many(position: Position) -> Iterator[Finding]:
    """Find what a block must hold, when the ships need every block of some cover."""
    for cover in covers(position):
        if cover.room == blocks_needed(position.missing.elements()):
            thrifty = cover.thrifty(position.berths)
            for finding in _ship_in_each(cover.blocks, thrifty, position):
                yield finding._replace(cover=cover, lines=cover.lines)


_ONLY_SO_MANY = (
    "a 2x2 block holds at most two cells, of one ship. The ships still to find need {room},"
    " and have only {cover}. With none to waste, the ship in {about} has {places}, {each}"
)
ONLY_SO_MANY = Technique(
    name="room for only so many",
    difficulty="hard",
    rule=_only_so_many,
    sentence=f"{_ONLY_SO_MANY} covers {{cells}}",
    for_water=f"{_ONLY_SO_MANY} touches {{cells}}",
    where="{about}",
    advice=(
        "Cover what is left with 2x2 blocks. A ship of 1 or 2 cells takes one block, of 3 or 4"
        " cells two, and so on. If none is spare, each holds a ship."
    ),
    example="""
        ships 4 2 1
        . . . . ?
        . . . . ?
        . . ~ ~ ?
        . . ~ . ?
        ? ? ? ?
    """,
)


def _no_gaps(position: Position) -> Iterator[Finding]:
    """Find what must lie at a point, when the ships need every point that they can take."""
    for seams in seams_of(position):
        if points_to_take(position, seams) == points_needed(position.missing.elements()):
            points = points_round(position.left) - sum(seam.points for seam in seams)
            areas = (cells_at(point) & position.left for point in bits(points))
            for finding in _ship_in_each(areas, position.berths, position):
                yield finding._replace(seams=seams)


_NO_GAPS = (
    "ships never share a point where grid lines meet, and those still to find need all {points}"
    " that are {left}. The ship at the point by {about} has {places}, {each}"
)
NO_GAPS = Technique(
    name="no gaps",
    difficulty="hard",
    rule=_no_gaps,
    sentence=f"{_NO_GAPS} covers {{cells}}",
    for_water=f"{_NO_GAPS} touches {{cells}}",
    where="{about}",
    advice=(
        "Count the points where grid lines meet, on the edge too. A ship of 1 cell takes 4, of"
        " 2 cells 6, and so on. If none is spare, a ship lies at each."
    ),
    example="""
        ships 5 3 3 1 1
        . . . . . ?
        . . . . . ?
        . . . . . ?
        . . . . . ?
        . . . . . ?
        ? ? ? ? ?
    """,
)
