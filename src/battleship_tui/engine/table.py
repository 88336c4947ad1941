"""Shots in a spreadsheet, whose header says which columns count."""

import csv
from collections.abc import Iterator
from itertools import chain, repeat

from .errors import NotationError

_PLACE = frozenset({"cell", "square", "target", "shot", "coordinate", "row", "col", "column"})
_ANSWER = frozenset({"answer", "result", "outcome"})
_COUNTED = _PLACE | _ANSWER | {"ship", "wreck", "length"}
_WHOSE = frozenset({"player", "side", "who", "board", "game"})


def without_other_columns(text: str) -> str:
    """The text, line for line, less the columns that are no part of a shot, such as notes."""
    lines = text.splitlines()
    for number, line in enumerate(lines):
        separator = max(",;\t|", key=line.count)
        names = [name.strip(' "') for name in line.lower().split(separator)]
        if _PLACE.intersection(names) and _ANSWER.intersection(names):
            header = ", ".join(name for name in names if _COUNTED.intersection(name.split()))
            return "\n".join([*lines[:number], header, *_rows(lines, number + 1, separator, names)])
    return text


def _rows(lines: list[str], start: int, separator: str, names: list[str]) -> Iterator[str]:
    rows = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    owners, done = set(), 0
    try:
        for row in rows:
            # Fields past the header's end belong to its last column.
            named = list(zip(chain(names, repeat(names[-1])), row, strict=False))
            shot = ", ".join(field for name, field in named if _COUNTED.intersection(name.split()))
            if shot.strip(" ,-") and not row[0].startswith("#"):
                owners.add(tuple(field.strip().lower() for name, field in named if name in _WHOSE))
            else:  # a comment, or a line that is no row of the table
                shot = separator.join(row)
            yield shot + "\n" * (rows.line_num - done - 1)  # a quoted note may span lines
            done = rows.line_num
    except csv.Error:
        raise NotationError(f"Line {start + done + 1}: Its quotes do not pair up.") from None
    if len(owners) > 1:
        raise NotationError("This table has several players or games: give the shots at one board.")
