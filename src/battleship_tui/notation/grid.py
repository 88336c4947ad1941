"""Reading a position that is drawn as a grid of marks, with or without labels.

docs/positions.md lists the marks.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from string import ascii_lowercase

from ..engine import Answer, Location, NotationError, Rules, Ship, Shot
from ..engine.location import Letters
from ..engine.ship import are_joined
from .lines import TextLine, numbered_lines
from .shots import MOST_TITLES, has_answer, is_title

_UNTRIED, _MISS, _HIT, _WRECK = ".-~u=", "om", "hs", "#"
_MARKS = frozenset(f"{_UNTRIED}{_MISS}{_HIT}{_WRECK}x")
_KEY = "A grid's marks are . for untried, O for a miss, H for a hit and # for a wreck."
_COMMENT = r"(?i)\s#\s?[a-z]*[^\W\dxomhsu].*"  # a `#`, and then a word that is not all marks
_WRECK_SEARCH = 5000  # steps; wrecks that take more to tell apart are refused


def is_grid(text: str, size: int) -> bool:
    """Whether the text draws a board, rather than listing shots."""
    lines = _lines(text, size)
    uncommented = (line.text.partition("#")[0] for line in lines)
    if any(has_answer(words) and re.search("[0-9]", words) for words in uncommented):
        return False
    rows = [line for line in lines if _is_row(line)]
    # Rows in marks that we do not know look like titles, but are all as wide as the board.
    unknown = [line for line in lines if _is_wide(line, size) and is_title(line.text, size)]
    # A row may also be a comment, or a line that is ruled under a title.
    is_sure = any(not re.fullmatch("#.*|-+|=+", row.text.strip()) for row in rows)
    return is_sure or max(len(rows), len(unknown)) >= size


def read_grid(text: str, rules: Rules, letters: Letters, hits: Sequence[Shot]) -> tuple[Shot, ...]:
    """The shots that a grid shows. If it has labels, they overrule `letters`.

    `hits` are its hits and sinkings in the order fired, if they were listed beside it.
    """
    size, lines, heading = rules.size, _lines(text, rules.size), ""
    while lines and not (_is_row(lines[0]) and _is_wide(lines[0], size)):
        line = lines.pop(0)
        # A line as wide as a row is no title if too few lines follow for a grid, or far too many.
        is_needed_as_row = _is_wide(line, size) and not size <= len(lines) <= size + MOST_TITLES
        if "".join(line.items) in ("".join(_labels("1", size)), "".join(_labels("a", size))):
            heading = line.items[0]
        elif is_needed_as_row or _is_row(line) or not is_title(line.text, size):
            raise _bad_row(line, size)
    side, rows = _unlabelled(lines, size)
    if side == heading == "a":
        raise NotationError("A grid has letters on one side, and numbers on the other.")
    if side != heading:
        letters = "columns" if heading == "a" or side == "1" else "rows"
    marks = {
        Location(down, across) if letters == "rows" else Location(across, down): mark
        for down, row in enumerate(rows)
        for across, mark in enumerate(row)
    }
    meanings = _meanings(set(marks.values()), is_labelled=bool(side))
    missed, hit, wrecked = (
        [cell for cell in sorted(marks) if marks[cell] in meaning] for meaning in meanings
    )
    if hits and {shot.cell for shot in hits} != {*hit, *wrecked}:
        raise NotationError("The hits that are listed are not those that the grid shows.")
    return (*(Shot(cell, Answer.MISS) for cell in missed), *(hits or _hits(hit, wrecked, rules)))


def _lines(text: str, size: int) -> list[TextLine]:
    """The first lines that have something on them, less comments. They have no empty cells.

    They are more than any grid needs, even with titles. The rest are not looked at, so that a long
    text is refused quickly.
    """
    has_odds = bool(re.search(r"(?m)^ ?\w\w? .*\*[0-9]", text))  # our own table stars its best
    split = (TextLine.split(n, re.sub(_COMMENT, "", line)) for n, line in numbered_lines(text))
    lines = (line._replace(items=_cells(line, size, has_odds)) for line in split)
    # A row may start with `#` too, for a wreck.
    kept = (
        line
        for line in lines
        if line.items and (line.text[0] != "#" or (len(line.items) == size and _is_row(line)))
    )
    return list(islice(kept, 2 * MOST_TITLES))


def _cells(line: TextLine, size: int, has_odds: bool) -> list[str]:
    """A line's label and marks. In a labelled row, an empty cell is untried, and so is a chance."""
    label, *cells = line.items or [""]
    written = [item for item in line.written if item != "*"]
    if has_odds and len(written) == size + 1:
        return [label, *("-" if item.isdigit() else item for item in written[1:])]
    if label.isalnum() and len(line.written) <= size <= len(cells) and not any(cells[size:]):
        return [label, *(cell or "." for cell in cells[:size])]
    return line.written


def _is_row(line: TextLine) -> bool:
    """Whether a line is nothing but marks, after a label if it has one."""
    return len(line.items) > 1 and _MARKS.issuperset(line.items[1:])


def _is_wide(line: TextLine, size: int) -> bool:
    """Whether a line is as wide as a row, with or without a label."""
    return len(line.items) in (size, size + 1)


def _labels(first: str, size: int) -> list[str]:
    """The labels along one side: letters if the first is `a`, and otherwise numbers from 1."""
    return list(ascii_lowercase[:size]) if first == "a" else [str(n + 1) for n in range(size)]


def _unlabelled(lines: list[TextLine], size: int) -> tuple[str, list[list[str]]]:
    """Check the rows, and part them from their labels.

    Returns the first row's label, which is `a`, `1` or empty, and the marks of every row.
    """
    side = lines[0].items[0] if lines and lines[0].items[0] in ("a", "1") else ""
    rows = [line.items[1:] if side else line.items for line in lines]
    for count, (line, row) in enumerate(zip(lines, rows, strict=True), start=1):
        if len(row) != size or not _MARKS.issuperset(row):
            raise _bad_row(line, size)
        if count > size:
            raise line.refusal(f"The board has only {size} rows.")
    if len(rows) != size:
        raise NotationError(f"The board has {size} rows, but the grid has {len(rows)}.")
    for line, label in zip(lines, _labels(side, size), strict=True):
        if side and line.items[0] != label:
            raise line.refusal(f"This row's label should be {label}.")
    return side, rows


def _bad_row(line: TextLine, size: int) -> NotationError:
    """The error for a line that should be a row, naming its likeliest fault."""
    first, *rest = line.items
    strange = [item for item in (rest if first.isalnum() else line.items) if item not in _MARKS]
    if first == "0" and (not strange or rest == _labels("1", size - 1)):
        fault = "These labels count from 0: number them from 1, or leave them out."
    elif line.items[:2] == ["1", "2"]:
        fault = f"The labels along the top of a {size}x{size} board run from 1 to {size}."
        fault += " For another board, give its --size and --lengths."
    elif strange:
        fault = f"{strange[0]!r} is not a mark. {_KEY}"
    else:
        fault = f"Each row needs {size} marks, one for each cell of this {size}x{size} board."
    return line.refusal(fault)


def _meanings(used: set[str], *, is_labelled: bool) -> tuple[str, str, str]:
    """The marks that mean a miss, a hit and a wreck, in a grid that uses these."""
    if used.issuperset(_HIT):
        raise NotationError(
            "Beside H, an S could be a sinking: write # on each cell of a wreck, and H for a hit."
        )
    has_hits, has_misses = not used.isdisjoint(_HIT), not used.isdisjoint(_MISS)
    is_ours = is_labelled and used.issubset("-=xs#")  # as plain mode draws a board
    if "x" in used and has_hits == has_misses and not is_ours:
        raise NotationError("X could be a hit or a miss: write H for a hit and O for a miss.")
    return (_MISS, f"{_HIT}x", _WRECK) if has_misses else ("x", _HIT, _WRECK)


def _hits(hit: list[Location], wrecked: list[Location], rules: Rules) -> Iterator[Shot]:
    """The shots that would leave these hits and wrecks: each wreck in turn, then the open hits."""
    if rules.lengths[0] == 1 or len(hit + wrecked) == sum(rules.lengths):
        hit, wrecked = [], hit + wrecked  # no ship could be afloat on these hits
    for ship in _wrecks(frozenset(wrecked), rules):
        yield from (Shot(cell, Answer.HIT) for cell in ship.cells[:-1])
        yield Shot(ship.cells[-1], Answer.SUNK, ship.length, ship)
    yield from (Shot(cell, Answer.HIT) for cell in hit)


def _wrecks(cells: frozenset[Location], rules: Rules) -> tuple[Ship, ...]:
    """The fewest ships of the fleet that make up these cells.

    `NotationError` says that no ships do, or that it is unclear which lengths they have.
    """
    steps = list(islice(_lay_wrecks(cells, Counter(rules.lengths), (), rules), _WRECK_SEARCH))
    solutions = [ships for ships, left in steps if not left]
    if not solutions and len(steps) < _WRECK_SEARCH:
        raise NotationError("The cells marked # make no whole ships of this fleet.")
    if solutions and not are_joined(solutions[0]):  # then no fewer ships would do
        return solutions[0]
    least = min(map(len, solutions), default=0)
    fewest = [ships for ships in solutions if len(ships) == least]
    lengths = {tuple(sorted(ship.length for ship in ships)) for ships in fewest}
    if len(lengths) != 1 or len(steps) == _WRECK_SEARCH:
        raise NotationError(
            "The wrecks marked # cannot be told apart: list the shots instead, as in e4 sunk e3-e4."
        )
    return fewest[0]


def _lay_wrecks(
    left: frozenset[Location], spare: Counter[int], laid: tuple[Ship, ...], rules: Rules
) -> Iterator[tuple[tuple[Ship, ...], frozenset[Location]]]:
    """Search for ships of the fleet that make up the cells `left`: an exact cover, by backtracking.

    The first cell left must be some ship's bow, so each ship that is `spare` is tried there,
    longest first. Every step is yielded, as the ships laid and the cells still left, so that the
    caller can bound the work. A step with no cell left is a solution.
    """
    yield laid, left
    if not left:
        return
    bow = min(left)
    for ship in sorted({Ship(bow, n, way) for n in spare for way in (True, False)}, reverse=True):
        if left.issuperset(ship.cells) and (rules.touch or left.isdisjoint(ship.halo)):
            rest = spare - Counter([ship.length])
            yield from _lay_wrecks(left.difference(ship.cells), rest, (*laid, ship), rules)
