"""What each cell and each count of a puzzle shows, worked out from the marks and the hint."""

from itertools import cycle
from string import ascii_letters
from typing import Any, Literal, NamedTuple

from ....engine import Location
from ....engine.bitboard import above_and_below, bits, cells_of, left_and_right
from ....engine.location import all_cells
from ....puzzle.flaws import Flaw
from ....puzzle.glance import glance_at
from ....puzzle.puzzle import UNSHAPED, Line, Marks, Puzzle, symbol_at
from ....text.deductions import Slide

LIT, ASKED, BROKEN = "*", "?", "!"
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class CellLook(NamedTuple):
    """All that shows on one cell.

    Attributes:
        fog: It is not marked.
        piece: A ship cell's symbol, or `UNSHAPED` while its shape is in doubt.
        joins: The steps, right and down, that lead to a ship cell beside it.
        lit: A hint speaks of it, or of its line.
        sign: What the words beside the board call it by: `LIT`, `ASKED`, `BROKEN` or a letter.
        swell: It is one of the lighter squares of the chequered board.
    """

    fog: bool = True
    piece: str = ""
    joins: tuple[tuple[int, int], ...] = ()
    given: bool = False
    pencil: bool = False
    lit: bool = False
    sign: str = ""
    cursor: bool = False
    swell: bool = False


class CountLook(NamedTuple):
    """A count as it is written, and how its line stands."""

    figure: str
    state: Literal["open", "met", "broken", "lit"]


class Picture(NamedTuple):
    """All that a board shows. The counts are the rows' and then the columns'."""

    cells: dict[Location, CellLook]
    counts: list[CountLook]


def picture_of(
    puzzle: Puzzle,
    marks: Marks,
    *,
    pencil: int = 0,
    slide: Slide | None = None,
    flaw: Flaw | None = None,
) -> Picture:
    """The picture of a puzzle with these marks, of which some may be in `pencil`.

    It shows what a hint's `slide` speaks of; or else the broken rules, and any `flaw`.
    """
    glance, size = glance_at(puzzle, marks), puzzle.rules.size
    looks = {cell: CellLook(swell=(cell.row + cell.column) % 2 == 0) for cell in all_cells(size)}

    def change(mask: int, **changes: Any) -> None:
        for cell in cells_of(mask):
            looks[cell] = looks[cell]._replace(**changes)

    change(marks.cells, fog=False)
    change(puzzle.start.cells, given=True)
    change(pencil, pencil=True)
    for cell in bits(marks.ship):
        change(cell, piece=_shape(cell, marks.ship, glance.unsure))
    for cell, symbol in puzzle.pieces:
        if symbol != UNSHAPED:
            change(cell, piece=symbol)
    inked = set(cells_of(marks.ship & ~pencil))
    for spot in inked:
        joins = tuple((right, down) for right, down in _STEPS if spot.moved(down, right) in inked)
        looks[spot] = looks[spot]._replace(joins=joins)
    if slide:
        change(slide.pencil.cells & ~marks.cells, fog=False, pencil=True)
        change(slide.pencil.ship & ~marks.cells, piece=UNSHAPED)
        for line in () if slide.blocks else slide.lines:  # there, lit cells would mean two things
            change(line.cells & ~marks.water, lit=True)
        change(slide.lit, lit=True, sign=LIT)
        for block, letter in zip(slide.blocks, cycle(ascii_letters)):
            change(block, sign=letter)
        change(slide.asked & ~marks.cells, sign=ASKED)
        return Picture(looks, _counts(puzzle, marks, slide.lines, "lit"))
    flaw = flaw or Flaw()
    for cells in (flaw.cells, *(breach.cells for breach in glance.breaches if not breach.line)):
        change(cells, sign=BROKEN)
    broken = (*flaw.lines, *(breach.line for breach in glance.breaches if breach.line))
    return Picture(looks, _counts(puzzle, marks, broken, "broken"))


def _counts(
    puzzle: Puzzle, marks: Marks, picked: tuple[Line, ...], state: Literal["lit", "broken"]
) -> list[CountLook]:
    """Every count's look, with the `picked` ones in that state. One that is not given is a dot."""

    def look(line: Line | None) -> CountLook:
        if line is None:
            return CountLook("·", "open")
        if line in picked:
            return CountLook(str(line.total), state)
        return CountLook(str(line.total), "open" if line.needs(marks.ship) else "met")

    return [look(line) for line in puzzle.counts]


def _shape(cell: int, ship: int, unsure: int) -> str:
    """A ship cell's symbol, once no `unsure` cell beside it could change that."""
    across, down = left_and_right(cell), above_and_below(cell)
    if (across | down) & unsure or (across & ship and down & ship):
        return UNSHAPED
    return symbol_at(cell, ship & (cell | across | down))
