"""A puzzle in words, for a player who hears the screen instead of seeing it."""

from string import ascii_lowercase

from ..engine.bitboard import mask_of
from ..engine.location import all_cells
from ..puzzle.attempt import Attempt
from ..text.deductions import list_cells
from ..text.puzzle import GIVEN_NAMES


def board(attempt: Attempt) -> str:
    """Say the counts, the given cells and the player's marks."""
    puzzle, free = attempt.puzzle, ~attempt.puzzle.start.cells
    size, (ship, water) = puzzle.rules.size, attempt.marks
    rows, columns = (
        ", ".join("none" if total is None else str(total) for total in totals)
        for totals in (puzzle.rows, puzzle.columns)
    )
    return (
        f"Counts of rows a to {ascii_lowercase[size - 1]}: {rows}.\n"
        f"Counts of columns 1 to {size}: {columns}.\n"
        f"{_givens(attempt, puzzle.board)}{_listed(Ship=ship & free, Water=water & free)}"
    ).strip()


def line(attempt: Attempt, index: int) -> str:
    """Say how a row or a column stands. The index is as in `Puzzle.counts`."""
    puzzle, (ship, water) = attempt.puzzle, attempt.marks
    size, counted = puzzle.rules.size, puzzle.counts[index]
    cells = mask_of(cell for cell in all_cells(size) if index in (cell.row, size + cell.column))
    count = (
        f"Count {counted.total}, with {(ship & cells).bit_count()} marked"
        if counted
        else "No count"
    )
    marks = _listed(Ship=ship & cells, Water=water & cells, Open=cells & ~ship & ~water)
    return f"{count}. {_givens(attempt, cells & ship)}{marks}"


def change(before: Attempt, after: Attempt) -> str:
    """Say which marks a move has changed."""
    old, new = before.marks, after.marks
    ship, water, cleared = new.ship & ~old.ship, new.water & ~old.water, old.cells & ~new.cells
    return _listed(Ship=ship, Water=water, Cleared=cleared) or "No mark has changed."


def _givens(attempt: Attempt, cells: int) -> str:
    """Say what is given among some cells, if anything is."""
    givens = attempt.puzzle.givens
    told = ", ".join(
        f"{at} {GIVEN_NAMES[symbol]}" for at, symbol in givens if mask_of([at]) & cells
    )
    return told and f"Given: {told}. "


def _listed(**cells: int) -> str:
    """Say each set of cells that is not empty, after its name."""
    return " ".join(f"{name}: {list_cells(mask)}." for name, mask in cells.items() if mask)
