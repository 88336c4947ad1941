"""A puzzle as text. docs/puzzle.md describes it.

The reader takes the forms that people write, in three steps. It finds the rows of the grid, which
are the lines that are made of marks. It finds the columns' counts, just below or above those. It
leaves the other lines to `fleet_line`.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..engine import NotationError, Rules
from ..engine.location import all_cells
from ..engine.rules import SIZES
from ..puzzle.puzzle import MIDDLE, WATER, Puzzle, usual_fleet
from .fleet_line import is_the_fleet, read_fleet
from .lines import TextLine, numbered_lines
from .links import read_link

OPEN, NO_COUNT = ".", "?"
_MARKS = frozenset(".~-wo<>^v#*")
_KEY = (
    "Write . for a cell that is not given, ~ for water, o < > ^ v or # for a ship cell,"
    " and * for one whose shape is not told."
)
_COUNT = re.compile(r"[0-9]{1,3}|\?")
_RULED = re.compile(r'[-+=_:`|─-╬\s,;"]*')  # a line that is blank, or only a border
_MOST_LINES = 1000


def write_puzzle(puzzle: Puzzle) -> str:
    """The text of a puzzle: its fleet, each row with its count, and the columns' counts."""
    givens, size = dict(puzzle.givens), puzzle.rules.size
    cells = [givens.get(cell, OPEN) for cell in all_cells(size)]
    totals = enumerate(map(write_count, puzzle.rows))
    rows = ([*cells[n * size : (n + 1) * size], total] for n, total in totals)
    fleet, columns = map(str, puzzle.rules.lengths), list(map(write_count, puzzle.columns))
    return "\n".join(" ".join(line) for line in (["ships", *fleet], *rows, columns))


def write_count(total: int | None) -> str:
    """A count as text, which is `?` if it is not given."""
    return NO_COUNT if total is None else str(total)


def read_puzzle(text: str, lengths: tuple[int, ...] | None = None) -> Puzzle:
    """Read a puzzle from its grid or, in a text that has none, from a puzz.link link.

    `lengths` overrule the text's fleet, and that overrules the usual one.
    """
    lines = [
        TextLine.split(n, line) for n, line in numbered_lines(text) if not _RULED.fullmatch(line)
    ]
    if len(lines) > _MOST_LINES:
        raise NotationError(f"This text has over {_MOST_LINES} lines: give one puzzle alone.")
    if any(map(_is_a_row, lines)):
        return _read_grid(lines, lengths)
    if puzzle := read_link(text):
        return replace(puzzle, rules=replace(puzzle.rules, lengths=lengths or puzzle.rules.lengths))
    raise NotationError(
        f"There is no puzzle here. {_KEY} For an example, run: battleship puzzle --print"
    )


def _is_a_row(line: TextLine) -> bool:
    """Whether a line belongs to the grid: it is marks with a count at one end, or mostly dots."""
    written = line.written
    marks = [item for item in written if not _COUNT.fullmatch(item)]
    if 2 * marks.count(OPEN) > len(written):
        return True
    if not marks:  # in a table, a row with nothing given is empty cells and one count
        return len(written) == 1 and len(line.items) > 2
    has_a_count = bool(_COUNT.fullmatch(written[0]) or _COUNT.fullmatch(written[-1]))
    is_a_heading = set(marks) == {MIDDLE} and re.match(r"\s*#+ ?[0-9]", line.text)
    return has_a_count and _MARKS.issuperset(marks) and len(line.items) > 2 and not is_a_heading


def _read_grid(lines: Sequence[TextLine], lengths: tuple[int, ...] | None) -> Puzzle:
    """Read the puzzle in these lines, of which some are rows."""
    rest = [line for line in lines if not is_the_fleet(line.text)]
    at = [index for index, line in enumerate(rest) if _is_a_row(line)]
    above, rows, below = rest[: at[0]], rest[at[0] : at[-1] + 1], rest[at[-1] + 1 :]
    columns = _find_columns([*below[:1], *above[-1:]], rows)
    size, labels = len(columns.written), [str(number + 1) for number in range(len(rows))]
    others = (line for line in lines if line not in rows)
    outside = {it.number: it.text for it in others if it.written not in (columns.written, labels)}
    lengths = lengths or read_fleet(outside, size) or usual_fleet(size)
    totals, cells = zip(*(_read_row(row, columns) for row in rows), strict=True)
    if len(rows) != size:
        raise NotationError(f"The board must be square: it has {len(rows)} rows of {size} cells.")
    symbols = [symbol or OPEN for row in cells for symbol in row]
    not_given = OPEN if OPEN in symbols else "-"
    givens = tuple(
        (cell, WATER if symbol in "-w" else symbol)
        for cell, symbol in zip(all_cells(size), symbols, strict=True)
        if symbol != not_given
    )
    rules = Rules(size=size, lengths=lengths, touch=False)
    return Puzzle(rules, totals, tuple(map(_read_count, columns.written)), givens)


def _find_columns(beside: Sequence[TextLine], rows: Sequence[TextLine]) -> TextLine:
    """The line of the columns' counts: of those beside the rows, the one that suits them best."""
    counts = [it for it in beside if it.written[1:] and all(map(_COUNT.fullmatch, it.written))]
    if not counts:
        raise rows[-1].refusal(
            "The columns' counts must be under this row, or over the first, with spaces between."
        )
    columns = min(counts, key=lambda line: abs(len(line.written) - len(rows)))
    if len(columns.written) > SIZES[-1]:
        raise NotationError(f"The board is too large: the largest is {SIZES[-1]}x{SIZES[-1]}.")
    return columns


def _read_row(row: TextLine, columns: TextLine) -> tuple[int | None, list[str]]:
    """A row's count, from either end, and its cells. An empty cell is ""."""
    written, size = row.written, len(columns.written)
    is_on_the_left = written[0].isdigit() or not _COUNT.fullmatch(written[-1])
    count, cells = (written[0], written[1:]) if is_on_the_left else (written[-1], written[:-1])
    if not _COUNT.fullmatch(count) or any(map(str.isdigit, cells)):
        raise row.refusal("A row must end with its count, or begin with it: a whole number, or ?.")
    if strange := [cell for cell in cells if cell not in _MARKS]:
        raise row.refusal(f"{strange[0]!r} is not a mark. {_KEY}")
    if len(cells) < size and OPEN not in cells and "" in row.items:
        start = columns.items.index(columns.written[0])  # a sheet may start in its second column
        if start == row.items.index(count):  # the columns' counts leave no corner for the rows'
            start += 1
        in_line = [*row.items, *[""] * size][start : start + size]
        if list(filter(None, in_line)) != cells:
            raise row.refusal("This row's cells are not in line with the columns' counts.")
        cells = in_line
    if len(cells) != size:
        raise row.refusal(f"This row has {len(cells)} cells, but {size} columns have counts.")
    return _read_count(count), cells


def _read_count(item: str) -> int | None:
    """A count, or None for one that is not given."""
    return None if item == NO_COUNT else int(item)
