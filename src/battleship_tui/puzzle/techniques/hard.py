"""The hard techniques that need no guess.

Most are a case analysis: list the few ways in which something can be, and keep what all agree on.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations

from ...engine.bitboard import Berth, bits, corners, runs
from ..deductions import Finding, Technique
from ..position import Position
from ..puzzle import Line, Marks
from .easy import by_count
from .medium import agreed_by, ways_of

_MOST_SPARE = 2  # the open cells of a tight line that stay water
_MOST_BERTHS = 8  # that a person can compare


def _missing_counts(position: Position) -> Iterator[Finding]:
    """Find what the lines without a count must hold, taken together.

    The rows without a count are treated as one line, whose count is what is left of the fleet. If
    that line is full or has just enough cells, they are decided. The columns are treated likewise.
    """
    return filter(None, (by_count(lines, position) for lines in position.puzzle.uncounted))


MISSING_COUNTS = Technique(
    name="missing counts",
    difficulty="hard",
    rule=_missing_counts,
    sentence=(
        "the fleet, less the counts that are given, leaves {total} for {lines}."
        " These need {needed}, and have only {unmarked}"
    ),
    for_water=(
        "the fleet, less the counts that are given, leaves {total} for {lines}. These need no more"
    ),
    where="{lines}",
    advice=(
        "The rows add up to the fleet's cells, and so do the columns. That tells what the lines"
        " with no count hold together."
    ),
    example="""
        ships 2 1
        . . . . 2
        . . . . ?
        . . . . 1
        . . . . ?
        ? ? ? ?
    """,
)


def _spare(line: Line, position: Position) -> int:
    """How many of a line's open cells will stay water."""
    return (line.cells & position.open).bit_count() - line.needs(position.ship)


def _one_to_spare(position: Position) -> Iterator[Finding]:
    """Find water beside a line that needs all but one of its open cells.

    A ship cell there would touch two of those cells at their corners, and the line cannot lose
    both.
    """
    for line in position.puzzle.lines:
        cells = line.cells & position.open
        if _spare(line, position) == 1:
            beside = bits(corners(cells) & position.open)
            if water := sum(cell for cell in beside if (corners(cell) & cells).bit_count() == 2):
                yield Finding(Marks(water=water), lines=(line,))


ONE_TO_SPARE = Technique(
    name="one to spare",
    difficulty="hard",
    rule=_one_to_spare,
    sentence=(
        "{lines} needs all but one of its {unmarked}."
        " A ship at {any_cell} would touch two of them at a corner"
    ),
    where="{lines}",
    advice=(
        "When a line needs all but one of its cells, a cell that touches two of them at its"
        " corners is water."
    ),
    example="""
        ships 2 1
        . . . . ?
        . . . . 3
        . . . . ?
        . . . . ?
        ? ? ? ?
    """,
)


def _fillings(line: Line, position: Position) -> Iterator[Marks]:
    """Each way to complete a line's count, but for those with a ship that the fleet lacks.

    A lone ship cell is always allowed, since it may belong to a ship that crosses the line.
    """
    for spared in combinations(bits(line.cells & position.open), _spare(line, position)):
        ship = line.cells & ~position.water & ~sum(spared)
        new = Counter(run.bit_count() for run, _ in runs(ship) if run not in position.found)
        if all(ships <= position.missing[length] for length, ships in new.items() if length > 1):
            yield Marks(ship, sum(spared) | corners(ship) & position.open)


def _tight_line(position: Position) -> Iterator[Finding]:
    """Find what all the fillings of a nearly full line agree on, the fewest fillings first."""
    found = []
    for line in position.puzzle.lines:
        if 0 < _spare(line, position) <= _MOST_SPARE:
            ways = tuple(_fillings(line, position))
            if marks := agreed_by(ways, position):
                found.append(Finding(marks, lines=(line,), ways=ways))
    return iter(sorted(found, key=lambda finding: len(finding.ways)))


TIGHT_LINE = Technique(
    name="tight line",
    difficulty="hard",
    rule=_tight_line,
    sentence=(
        "{lines} needs {needed} among its {unmarked}."
        " The ships still to find can fill it in only {ways}, {each} covers {cells}"
    ),
    for_water=(
        "{lines} needs {needed} among its {unmarked}."
        " The ships still to find can fill it in only {ways}, {each} leaves no room at {cells}"
    ),
    where="{lines}",
    advice=(
        "When a line needs all but one or two of its cells, list the ways to fill it with the"
        " ships that are left. Keep what they agree on."
    ),
    example="""
        ships 3 1
        . . . . . ?
        . . . . . ?
        . . . . . 4
        . . . . . ?
        . . . . . ?
        ? ? ? ? ?
    """,
)


def _laid_together(berths: Sequence[Berth], position: Position) -> Marks | None:
    """The marks that ships on all these berths would make, or None if they cannot all lie there.

    The water is what they touch, and the rest of each line whose count they would meet.
    """
    ship, water = reduce(Marks.plus, ways_of(berths))
    if ship & water or ship.bit_count() < sum(berth.length for berth in berths):
        return None
    for line in position.puzzle.lines:
        needed = line.needs(position.ship | ship)
        if needed < 0:
            return None
        if needed == 0:
            water |= line.cells & ~ship
    return Marks(ship, water & position.open)


def _long_ships(position: Position) -> Iterator[Finding]:
    """Find what all the ways to lay the ships of one length agree on, if they have few berths."""
    for length, ships in (+position.missing).items():
        berths = position.berths_for(length)
        if len(berths) <= _MOST_BERTHS:
            choices = combinations(berths, ships)
            ways = tuple(filter(None, (_laid_together(chosen, position) for chosen in choices)))
            if marks := agreed_by(ways, position):
                about = reduce(Marks.plus, ways).ship
                yield Finding(marks, about, lengths=(length,) * ships, ways=ways)


LONG_SHIPS = Technique(
    name="long ships",
    difficulty="hard",
    rule=_long_ships,
    sentence=(
        "without touching or going over a count, {ships} can lie in only {ways},"
        " {each} covers {cells}"
    ),
    for_water=(
        "without touching or going over a count, {ships} can lie in only {ways},"
        " {each} rules out {cells}, by touching or by using up a count"
    ),
    where="the places for {ships}",
    advice=(
        "Take the ships of one length, if they have few places. List the ways to lay them all"
        " at once, and keep what the ways agree on."
    ),
    example="""
        ships 3 3
        . . . . . 3
        . . . . . 0
        . . . . . 3
        . . . . . 0
        . . . . . 0
        1 1 2 1 1
    """,
)
