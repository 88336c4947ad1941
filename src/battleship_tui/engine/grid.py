"""A position as people draw it: a grid of marks, with or without labels."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple

from .errors import NotationError
from .location import Letters, Location
from .notation import FENCE
from .position import has_answer, is_title
from .rules import Rules
from .ship import Ship
from .shot import Answer, Shot

_UNTRIED, _MISS, _HIT, _WRECK = ".-~", "om", "hs", "#"
_MARKS = frozenset(f"{_UNTRIED}{_MISS}{_HIT}{_WRECK}x")
_KEY = "A grid's marks are . for untried, O for a miss, H for a hit and # for a wreck."
_WRECK_SEARCH = 5000  # steps; wrecks that take more to tell apart are refused


class _Line(NamedTuple):
    number: int
    text: str
    items: list[str]  # its marks and labels


def is_grid(text: str, size: int) -> bool:
    """Whether the text draws a board, rather than listing shots."""
    lines = _lines(text)
    if any(has_answer(line.text.partition("#")[0]) and _has_digit(line) for line in lines):
        return False
    rows = [line for line in lines if _is_row(line.text) and not _is_comment(line, size)]
    return len(rows) >= size or any(not _is_decoration(row.text) for row in rows)


def _is_row(line: str) -> bool:
    """Whether a line is nothing but marks, after a label if it has one."""
    items = _items(line)
    return len(items) > 1 and _MARKS.issuperset(items[1:])


def _is_decoration(line: str) -> bool:
    return line.startswith("#") or set(line) == {"-"}


def read_grid(text: str, rules: Rules, letters: Letters) -> tuple[Shot, ...]:
    """The shots that a grid shows. Its labels, if it has them, overrule `letters`."""
    size = rules.size
    lines = [line for line in _lines(text) if not _is_comment(line, size)]
    heading = ""
    while lines and not _is_full_row(lines[0], size):
        line = lines.pop(0)
        if "".join(line.items) in ("".join(_labels("1", size)), "".join(_labels("a", size))):
            heading = line.items[0]
        elif _is_row(line.text) or not is_title(line.text, size):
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
    return _shots(dict(sorted(marks.items())), rules)


def _lines(text: str) -> list[_Line]:
    numbered = enumerate(text.lower().splitlines(), start=1)
    lines = (_Line(number, line.strip(), _items(line)) for number, line in numbered)
    return [line for line in lines if line.items and not line.text.startswith(FENCE)]


def _items(line: str) -> list[str]:
    uncommented = re.sub(r"\s#\s?[a-z]*[^\W\dxomhs].*", "", line.lower())
    return re.findall(r'[0-9]+|[^\s,;|:"]', uncommented)


def _has_digit(line: _Line) -> bool:
    return re.search("[0-9]", line.text.partition("#")[0]) is not None


def _is_comment(line: _Line, size: int) -> bool:
    return line.text.startswith("#") and not (_is_row(line.text) and len(line.items) == size)


def _is_full_row(line: _Line, size: int) -> bool:
    return _is_row(line.text) and len(line.items) in (size, size + 1)


def _labels(first: str, size: int) -> list[str]:
    return list(ascii_lowercase[:size]) if first == "a" else [str(n + 1) for n in range(size)]


def _unlabelled(lines: list[_Line], size: int) -> tuple[str, list[list[str]]]:
    """The first row's label, which is `a`, `1` or none, and every row's marks."""
    side = lines[0].items[0] if lines and lines[0].items[0] in ("a", "1") else ""
    rows = [line.items[1:] if side else line.items for line in lines]
    for line, row in zip(lines, rows, strict=True):
        if len(row) != size or not _MARKS.issuperset(row):
            raise _bad_row(line, size)
    if len(rows) != size:
        raise NotationError(f"The board has {size} rows, but the grid has {len(rows)}.")
    for line, label in zip(lines, _labels(side, size), strict=True):
        if side and line.items[0] != label:
            raise NotationError(f"Line {line.number}: This row's label should be {label}.")
    return side, rows


def _bad_row(line: _Line, size: int) -> NotationError:
    if _MARKS.issuperset(line.items[1:]) or all(item.isdigit() for item in line.items):
        fault = f"Each row needs {size} marks, one for each cell of this {size}x{size} board."
    else:
        fault = f"This is no row of the grid. {_KEY}"
    return NotationError(f"Line {line.number}: {fault}")


def _shots(marks: dict[Location, str], rules: Rules) -> tuple[Shot, ...]:
    used = set(marks.values())
    misses, hits = set(_MISS), set(_HIT)
    if "x" in used:
        if used.isdisjoint(_HIT) == used.isdisjoint(_MISS):
            raise NotationError("X could be a hit or a miss: write H for a hit and O for a miss.")
        (hits if used.isdisjoint(_HIT) else misses).add("x")
    shots = [Shot(cell, Answer.MISS) for cell, mark in marks.items() if mark in misses]
    for ship in _wrecks(frozenset(cell for cell, mark in marks.items() if mark == _WRECK), rules):
        shots += [Shot(cell, Answer.HIT) for cell in ship.cells[:-1]]
        shots.append(Shot(ship.cells[-1], Answer.SUNK, ship.length, ship))
    return (*shots, *(Shot(cell, Answer.HIT) for cell, mark in marks.items() if mark in hits))


def _wrecks(cells: frozenset[Location], rules: Rules) -> tuple[Ship, ...]:
    """The fewest ships of the fleet that make up these cells."""
    steps = list(islice(_lay_wrecks(cells, Counter(rules.lengths), (), rules), _WRECK_SEARCH))
    ways = [ships for ships, left in steps if not left]
    if not ways and len(steps) < _WRECK_SEARCH:
        raise NotationError("The cells marked # make no whole ships of this fleet.")
    least = min(map(len, ways), default=0)
    fewest = [ships for ships in ways if len(ships) == least]
    lengths = {tuple(sorted(ship.length for ship in ships)) for ships in fewest}
    if len(lengths) != 1 or len(steps) == _WRECK_SEARCH:
        raise NotationError(
            "The wrecks marked # cannot be told apart: list the shots instead, as in e4 sunk e3-e4."
        )
    return fewest[0]


def _lay_wrecks(
    left: frozenset[Location], spare: Counter[int], laid: tuple[Ship, ...], rules: Rules
) -> Iterator[tuple[tuple[Ship, ...], frozenset[Location]]]:
    """Each step of a search for ships that cover the cells: those laid, and the cells left."""
    yield laid, left
    if not left:
        return
    bow = min(left)
    for ship in sorted({Ship(bow, n, across) for n in spare for across in (True, False)}):
        if left.issuperset(ship.cells) and (rules.touch or left.isdisjoint(ship.halo)):
            rest = spare - Counter([ship.length])
            yield from _lay_wrecks(left.difference(ship.cells), rest, (*laid, ship), rules)
