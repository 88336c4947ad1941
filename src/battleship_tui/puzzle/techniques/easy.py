"""The easy techniques, which use only the given shapes, the counts, and that ships never touch."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from ...engine.bitboard import corners
from ..breaches import sides_of_middle
from ..deductions import Finding, Technique
from ..position import Position
from ..puzzle import MIDDLE, Line, Marks, implied_by


def _ships_end(position: Position) -> Iterator[Finding]:
    """Find the cell into which a given end's ship must go on."""
    for cell, symbol in position.puzzle.pieces:
        if ship := implied_by(cell, symbol).ship & position.open:
            yield Finding(Marks(ship=ship), cell)


SHIPS_END = Technique(
    name="ship's end",
    difficulty="easy",
    rule=_ships_end,
    sentence="{about} is the {side} end of a ship",
    where="{about}",
    advice="A given end points away from the rest of its ship, so the cell behind it is ship.",
    example="""
        ships 2 1
        . . . . ?
        . < . . ?
        . . . . ?
        . . . . ?
        ? ? ? ?
    """,
)


def _given_cells(position: Position) -> Iterator[Finding]:
    """Find the water round all the given ship cells, in one step."""
    water = about = 0
    for cell, symbol in position.puzzle.pieces:
        if round_it := implied_by(cell, symbol).water & position.open:
            water, about = water | round_it, about | cell
    if water:
        yield Finding(Marks(water=water), about)


GIVEN_CELLS = Technique(
    name="given cells",
    difficulty="easy",
    rule=_given_cells,
    sentence=(
        "ships never touch, so there is water all round {about},"
        " except where the same ship may go on"
    ),
    where=None,
    advice="Start with the water round each given ship cell.",
    example="""
        ships 2 1
        . o . . ?
        . . . . ?
        . . . . ?
        . . < . ?
        ? ? ? ?
    """,
)


def through_middle(middle: int, position: Position) -> Finding | None:
    """The cells on both sides of this given middle, if its ship can lie in only one direction."""
    pairs = sides_of_middle(middle, position.puzzle.board & ~position.water)
    if len(pairs) == 1 and pairs[0] & position.open:
        return Finding(Marks(ship=pairs[0] & position.open), middle)
    return None


def _ships_middle(position: Position) -> Iterator[Finding]:
    """Find the cells on both sides of a given middle, where its ship has only one direction."""
    middles = (cell for cell, symbol in position.puzzle.pieces if symbol == MIDDLE)
    return filter(None, (through_middle(middle, position) for middle in middles))


SHIPS_MIDDLE = Technique(
    name="ship's middle",
    difficulty="easy",
    rule=_ships_middle,
    sentence="{about} is the middle of a ship, which has room to lie in only one direction",
    where="{about}",
    advice=(
        "A given middle has ship on two opposite sides. Water or the edge on one side settles"
        " which."
    ),
    example="""
        ships 3 1
        . ~ . . ?
        . # . . ?
        . . . . ?
        . . . . ?
        ? ? ? ?
    """,
)


def _corners(position: Position) -> Iterator[Finding]:
    """Find all the open cells that are diagonally next to a ship cell."""
    if water := corners(position.ship) & position.open:
        yield Finding(Marks(water=water), corners(water) & position.ship)


CORNERS = Technique(
    name="corners",
    difficulty="easy",
    rule=_corners,
    sentence="ships are straight and never touch, so no ship lies at a corner of {about}",
    where=None,
    advice="The four cells at the corners of any ship cell are water.",
    example="""
        ships 2 1
        . . . . ?
        . * . . ?
        . . . . ?
        . . . . ?
        ? ? ? ?
    """,
)


def by_count(line: Line, position: Position) -> Finding | None:
    """The open cells of this line, if its count makes them all water or all ship."""
    open_cells = line.cells & position.open
    if open_cells and (needed := line.needs(position.ship)) in (0, open_cells.bit_count()):
        marks = Marks(ship=open_cells) if needed else Marks(water=open_cells)
        return Finding(marks, lines=(line,))
    return None


def _rest_of(lines: Sequence[Line], position: Position) -> Iterator[Finding]:
    """Find the open cells of some full lines, as one finding, so that they take one hint."""
    if lines:
        water = reduce(or_, (line.cells for line in lines)) & position.open
        yield Finding(Marks(water=water), lines=tuple(lines))


def _empty_line(position: Position) -> Iterator[Finding]:
    """Find the open cells of all the lines whose count is 0."""
    return _rest_of([line for line in position.full_lines if line.total == 0], position)


EMPTY_LINE = Technique(
    name="empty line",
    difficulty="easy",
    rule=_empty_line,
    sentence="the count is 0 in {lines}",
    where=None,
    advice="A row or column with a count of 0 is all water.",
    example="""
        ships 2 1
        . . . . ?
        . . . . 0
        . . . . ?
        . . . . ?
        ? ? 0 ?
    """,
)


def _full_line(position: Position) -> Iterator[Finding]:
    """Find the open cells of all the lines that need no more ship cells."""
    return _rest_of(position.full_lines, position)


FULL_LINE = Technique(
    name="full line",
    difficulty="easy",
    rule=_full_line,
    sentence="no more ship cells are needed in {lines}",
    where=None,
    advice="When a line has all its ship cells, the rest of it is water.",
    example="""
        ships 2 1
        . . . . ?
        . * * . 2
        . . . . ?
        . . . . ?
        ? ? ? ?
    """,
)


def _just_enough(position: Position) -> Iterator[Finding]:
    """Find the open cells of a line that needs every one of them."""
    findings = (by_count(line, position) for line in position.puzzle.lines)
    return (finding for finding in findings if finding and finding.marks.ship)


JUST_ENOUGH = Technique(
    name="just enough",
    difficulty="easy",
    rule=_just_enough,
    sentence="{lines} needs {needed}, and has only {unmarked}",
    where="{lines}",
    advice="When a line needs every cell that is left in it, they are all ship.",
    example="""
        ships 2 1
        . . . . ?
        . . ~ . 3
        . . . . ?
        . . . . ?
        ? ? ? ?
    """,
)
