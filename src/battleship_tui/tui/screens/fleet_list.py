"""A fleet as a list or on one line: cells that can be counted, and the damage that is known."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from textual.content import Content
from textual.geometry import Size

from ...text.roster import Vessel


def fleet_line(vessels: Sequence[Vessel], width: int) -> Content:
    """A fleet on one line: each ship's cells if they fit, or else its length, or else a count."""
    longest = max(vessel.length for vessel in vessels)
    forms = (
        Content("   " if longest > 1 else " ").join(_cells(vessel, "■", " ") for vessel in vessels),
        Content(" ").join(_cells(vessel, "●", "") for vessel in vessels),
        Content(" ").join(map(_length, vessels)),
        Content(" " if longest > 9 else "").join(map(_length, vessels)),
    )
    count = Content(f"{_afloat(vessels)} afloat")
    return next((line for line in forms if len(line) <= width), count)


def fleet_list(vessels: Sequence[Vessel], room: Size) -> Content:
    """The fullest form of the list that fits, in more than one column if need be."""
    named_alike = groupby(vessels, key=lambda vessel: vessel.name)
    kinds = [sorted(kind, key=lambda vessel: not vessel.sunk) for _, kind in named_alike]
    columns = ceil(len(kinds) / max(1, room.height))
    for rows in _forms(kinds):
        width = max(len(row) for row in rows) + 1
        if columns * width <= room.width + 1:
            lines = ceil(len(rows) / columns)
            padded = [row.pad_right(width - len(row)) for row in rows]
            return Content("\n").join(Content("").join(padded[n::lines]) for n in range(lines))
    return Content(f"{_afloat(vessels)} afloat")


def _forms(kinds: Sequence[Sequence[Vessel]]) -> Iterator[list[Content]]:
    """The forms of the list, widest first. Each has a row for each name of ship.

    The cells are spaced, then close together, then flush right, and at last only counted.
    """
    names = [_name(kind) for kind in kinds]
    width = max(map(len, names)) + 1
    names = [name.pad_right(width - len(name)) for name in names]
    spaced = [Content("  ").join(_cells(ship, "■", " ") for ship in kind) for kind in kinds]
    close = [Content(" ").join(_cells(ship, "●", "") for ship in kind) for kind in kinds]
    for drawn in (spaced, close):
        yield [name + cells for name, cells in zip(names, drawn, strict=True)]
    pairs = [(name.rstrip(), cells) for name, cells in zip(names, close, strict=True)]
    flush = max(len(name) + 1 + len(cells) for name, cells in pairs)
    yield [name + cells.pad_left(flush - len(name) - len(cells)) for name, cells in pairs]
    counts = (f"{_afloat(kind)} of {len(kind)}" for kind in kinds)
    yield [name + count for name, count in zip(names, counts, strict=True)]


def _name(kind: Sequence[Vessel]) -> Content:
    """The name that some ships share. It is struck out once they are all sunk."""
    name = kind[0].name.removesuffix(" ship").capitalize()
    return Content.styled(name, "" if _afloat(kind) else "$secondary strike")


def _cells(vessel: Vessel, whole: str, gap: str) -> Content:
    """A ship's cells, as `whole` or as damaged, with `gap` between them."""
    damage = Content.styled("×", "$secondary" if vessel.sunk else "bold $error")
    parts = range(vessel.length)
    return Content(gap).join(damage if n in vessel.damaged else Content(whole) for n in parts)


def _length(vessel: Vessel) -> Content:
    """A ship as its length, which stands out if it is damaged; or a cross once it is sunk."""
    if vessel.sunk:
        return Content.styled("×", "$secondary")
    return Content.styled(str(vessel.length), "bold $error" if vessel.damaged else "")


def _afloat(vessels: Sequence[Vessel]) -> int:
    """How many of these ships are afloat."""
    return len([vessel for vessel in vessels if not vessel.sunk])
