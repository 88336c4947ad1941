"""Why a puzzle has no solution, which is nearly always that a clue was copied wrongly.

The method is leave-one-out: take away each clue in turn, and see whether there is a solution then.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..engine.bitboard import cells_of, mask_of
from .breaches import visible_breaches
from .making import SIZES
from .position import Position
from .puzzle import HOW_TO_WRITE_A_FLEET, WATER, Line, Puzzle, usual_fleet
from .solving import FULL_SEARCH, solve

_MOST_SUSPECTS = 4  # naming more would be no help


class Flaw(NamedTuple):
    """What is known to be wrong with a puzzle.

    Attributes:
        words: Sentences that say so. They are empty if nothing is known.
        cells, lines: The given cells and the counts that the words say to check.
    """

    words: str = ""
    cells: int = 0
    lines: tuple[Line, ...] = ()


def find_flaw(puzzle: Puzzle) -> Flaw:
    """The sums that differ and the clues to check, in a puzzle that has no solution."""
    flaw = _clues_to_check(puzzle)
    return flaw._replace(words=f"{_tell_sums(puzzle)} {flaw.words}".strip())


def explain_flaw(puzzle: Puzzle) -> str:
    """Why a puzzle has no solution, in words.

    It is what `find_flaw` says. If neither the rows nor the columns add up to a fleet that was
    only assumed, it also says which fleet that was.
    """
    flaw, lengths, size = find_flaw(puzzle), puzzle.rules.lengths, puzzle.rules.size
    sums = [sum(filter(None, totals)) for totals in (puzzle.rows, puzzle.columns)]
    if puzzle.adds_up or sum(lengths) in sums:
        return flaw.words
    usual = f", the usual one for {size}x{size}" if lengths == usual_fleet(size) else ""
    return (
        f"{flaw.words} The fleet was taken to be {' '.join(map(str, lengths))}{usual}."
        f" {HOW_TO_WRITE_A_FLEET}"
    )


def _tell_sums(puzzle: Puzzle) -> str:
    """What the counts and the fleet come to, if they do not add up."""
    rows, columns = (
        f"{sum(filter(None, totals))}{' or more' if None in totals else ''}"
        for totals in (puzzle.rows, puzzle.columns)
    )
    sums = (
        f"The counts do not add up: the rows come to {rows}, the columns to {columns},"
        f" and the fleet to {sum(puzzle.rules.lengths)}."
    )
    return "" if puzzle.adds_up else sums


def _clues_to_check(puzzle: Puzzle) -> Flaw:
    """The few clues of which one alone may be wrong; or else some that plainly break a rule."""
    suspects = list(islice(_suspects(puzzle), _MOST_SUSPECTS + 1))
    if 0 < len(suspects) <= _MOST_SUSPECTS:
        names, cells, lines = zip(*suspects, strict=True)
        without = "it" if len(suspects) == 1 else "any one of them"
        listed = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
        words = f"Check {listed}: without {without}, there is a solution."
        return Flaw(words, sum(cells), sum(lines, ()))
    for breach in visible_breaches(Position(puzzle, puzzle.start)):
        if breach.line:
            return Flaw(f"Check {breach.line}: its count cannot be met.", lines=(breach.line,))
        where = " and ".join(map(str, cells_of(breach.cells)))
        return Flaw(f"Check {where}: no ship can lie as is given there.", breach.cells)
    return Flaw()


def _suspects(puzzle: Puzzle) -> Iterator[Flaw]:
    """Yield a `Flaw` for each clue without which the puzzle would have a solution.

    All the clues share one search's bound of work. A very large board yields nothing.
    """
    if puzzle.rules.size > SIZES[-1]:
        return
    work = FULL_SEARCH // (len(puzzle.givens) + len(puzzle.counts))
    for cell, symbol in puzzle.givens:
        if solve(puzzle.with_given(cell, None), work).fleet:
            name = f"the {'water' if symbol == WATER else symbol} at {cell}"
            yield Flaw(name, cells=mask_of([cell]))
    if not puzzle.adds_up or puzzle.uncounted:  # or else any one count follows from the others
        for index, line in enumerate(puzzle.counts):
            if line and solve(puzzle.with_count(index, None), work).fleet:
                yield Flaw(f"the count of {line}", lines=(line,))
