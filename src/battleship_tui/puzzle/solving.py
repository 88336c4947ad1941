"""The answer to any puzzle, with a bound on the work."""

from typing import NamedTuple

from ..engine import Fleet
from ..engine.bitboard import ships_mask
from .deductions import Deduction, Difficulty, Technique, after, deduce, difficulty_of
from .position import Position
from .puzzle import Puzzle
from .search import Search
from .techniques import SHORT, TECHNIQUES, WITHOUT_GUESSING

# Work is counted, not timed, so that an answer is the same on every machine.
FULL_SEARCH = 26_000_000_000  # a few seconds
_SUPPOSING = 10_000_000


class Solutions(NamedTuple):
    """What is known of a puzzle's solutions.

    Attributes:
        number: 0, 1, or 2 for more than one. None if the bound of work came first.
        fleet: A solution, if one was found.
        differing: The cells at which it differs from a second one.
    """

    number: int | None
    fleet: Fleet | None = None
    differing: int = 0


def solve(puzzle: Puzzle, work: int = FULL_SEARCH) -> Solutions:
    """Find out whether a puzzle has no solution, one or several.

    It first makes the deductions that need no guess, which leave little for the search to do.
    """
    if not puzzle.adds_up:
        return Solutions(0)
    start = Position(puzzle, puzzle.start)
    search = Search(puzzle, after(start, deduce(start, WITHOUT_GUESSING)).marks, work)
    match search.fleets:
        case first, second:
            return Solutions(2, first, ships_mask(first.ships) ^ ships_mask(second.ships))
    number = None if search.gave_up else len(search.fleets)
    return Solutions(number, next(iter(search.fleets), None))


def hardest_technique(puzzle: Puzzle) -> Technique | None:
    """The hardest technique that a puzzle needs; None if the short ones do not solve it."""
    start = Position(puzzle, puzzle.start)
    steps = list(deduce(start, SHORT))
    used = (step.technique for step in steps)
    return None if after(start, steps).open else max(used, key=SHORT.index, default=SHORT[0])


def explain(puzzle: Puzzle) -> tuple[Difficulty | None, list[Deduction]]:
    """The difficulty and the deductions of a puzzle that has a solution.

    The difficulty is None if they stop short. A supposition may try every berth from every cell,
    so a large puzzle is allowed fewer of them.
    """
    start = Position(puzzle, puzzle.start)
    work_of_one = puzzle.rules.size**2 * (300 + len(puzzle.berths))
    steps = list(deduce(start, TECHNIQUES, most_suppositions=_SUPPOSING // work_of_one))
    return None if after(start, steps).open else difficulty_of(steps), steps
