"""A fleet on one line: cells that can be counted, and the damage that is known."""

from collections.abc import Sequence

from textual.content import Content

from ...text.roster import Vessel


def fleet_line(vessels: Sequence[Vessel], width: int) -> Content:
    """A fleet on one line: each ship's cells if they fit, or else its length, or else a count."""
    vessels = sorted(vessels, key=lambda vessel: (-vessel.length, not vessel.sunk))
    forms = (
        Content(" ").join(map(_cells, vessels)),
        Content(" ").join(map(_length, vessels)),
        Content(" " if vessels[0].length > 9 else "").join(map(_length, vessels)),
    )
    count = Content(f"{len([vessel for vessel in vessels if not vessel.sunk])} afloat")
    return next((line for line in forms if len(line) <= width), count)


def _cells(vessel: Vessel) -> Content:
    """A ship's cells, each whole or damaged."""
    damage = Content.styled("×", "$secondary" if vessel.sunk else "bold $error")
    parts = range(vessel.length)
    return Content("").join(damage if n in vessel.damaged else Content("●") for n in parts)


def _length(vessel: Vessel) -> Content:
    """A ship as its length, which stands out if it is damaged; or a cross once it is sunk."""
    if vessel.sunk:
        return Content.styled("×", "$secondary")
    return Content.styled(str(vessel.length), "bold $error" if vessel.damaged else "")
