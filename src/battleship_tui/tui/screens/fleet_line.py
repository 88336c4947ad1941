"""A fleet on one line: cells that can be counted, and the damage that is known."""

from collections.abc import Sequence

from textual.content import Content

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
    count = Content(f"{len([vessel for vessel in vessels if not vessel.sunk])} afloat")
    return next((line for line in forms if len(line) <= width), count)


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
