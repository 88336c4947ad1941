"""Shots in a spreadsheet, where the header says which columns belong to a shot."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, repeat
from operator import itemgetter

from ..engine import NotationError
from .lines import SPREADSHEET_ERROR

_CELL = frozenset({"cell", "square", "target", "shot", "coordinate", "row", "col", "column"})
_ANSWER = frozenset({"answer", "result", "outcome"})
_KEPT = _CELL | _ANSWER | {"ship", "wreck", "length"}
_COMMENT = f"(?!{SPREADSHEET_ERROR})#(?![0-9]+$)"  # `#3` numbers a shot
_OWNER = frozenset({"player", "side", "who", "board", "game"})


def without_other_columns(text: str) -> str:
    """The text without the columns that are no part of a shot, such as notes.

    Every line keeps its number, for the sake of error messages, and ends in a plain line feed. A
    text with no header loses nothing.
    """
    lines = text.splitlines()
    for number, line in filter(itemgetter(1), enumerate(lines)):
        separator = max(",;\t|", key=line.count)
        names = [name.strip(' "') for name in line.lower().split(separator)]
        if _CELL.intersection(names) and _ANSWER.intersection(names):
            header = ", ".join(name for name in names if _KEPT.intersection(name.split()))
            return "\n".join([*lines[:number], header, *_rows(lines, number + 1, separator, names)])
    return "\n".join(lines)


def _rows(lines: list[str], start: int, separator: str, names: list[str]) -> Iterator[str]:
    """The lines from `start` on, each cut down to the fields of its shot. `names` is the header.

    A table that holds the shots of several players or games is refused.
    """
    rows = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    owners, done = set(), 0
    try:
        for row in rows:
            # Fields past the header's end belong to its last column.
            named = list(zip(chain(names, repeat(names[-1])), row, strict=False))
            shot = ", ".join(field for name, field in named if _KEPT.intersection(name.split()))
            if shot.strip(" ,-") and not re.match(_COMMENT, row[0]):
                owners.add(tuple(field.strip().lower() for name, field in named if name in _OWNER))
            else:  # a comment, or a line that is no row of the table
                shot = separator.join(row)
            yield shot + "\n" * (rows.line_num - done - 1)  # a quoted note may span lines
            done = rows.line_num
    except csv.Error:
        raise NotationError(f"Line {start + done + 1}: Its quotes do not pair up.") from None
    if len(owners) > 1:
        raise NotationError("This table has several players or games: give the shots at one board.")
