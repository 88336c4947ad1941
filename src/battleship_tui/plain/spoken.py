"""Boards in words, for a player who hears the screen instead of seeing it."""

from collections import Counter

from ..engine import Location, NotationError
from ..engine.location import all_cells
from ..play.session import Snapshot
from ..text import wording
from .prompts import read_line


def reply(now: Snapshot, request: str) -> str:
    """Return the reply to a request such as `board`, `row c`, `column 5` or `status`.

    For any other text the reply is empty.
    """
    size, cells = now.rules.size, list(all_cells(now.rules.size))
    try:
        line = read_line(request, size)
    except NotationError as error:
        return str(error)
    if line is not None:
        cells = [cell for cell in cells if line in (cell.row, size + cell.column)]
    elif request not in ("board", "status"):
        return ""

    def tell(seat: int) -> str:
        return _afloat(now, seat) if request == "status" else _marks(now, seat, cells)

    if not now.rules.duel:
        return tell(0)
    seats = now.player, 1 - now.player
    return "\n".join(f"{wording.ocean_title(now.record, 1 - seat)}: {tell(seat)}" for seat in seats)


def _afloat(now: Snapshot, seat: int) -> str:
    """Say how many shots and hits a seat has, and which ships it has still to sink."""
    chart, tries = now.game.charts[seat], now.game.tries[seat]
    names = Counter(chart.names_afloat).items()
    ships = ", ".join(name if n == 1 else f"{wording.number_word(n)} {name}s" for name, n in names)
    shots, hits = wording.counted(tries, "shot"), wording.counted(len(chart.hits), "hit")
    return f"{shots.capitalize()} so far, {hits}. Afloat: {ships or 'none'}."


def _marks(now: Snapshot, seat: int, cells: list[Location]) -> str:
    """Say what a drawn board would show on these cells of the ocean that a seat fires at."""
    chart = now.game.charts[seat]
    in_view = now.revealed or (seat == 1 and not now.hot_seat)
    fleet = now.record.fleets[now.rules.target(seat)]
    ships = fleet.ships if fleet and in_view else ()
    marks = {
        "Hit": chart.open_hits,
        "Sunk": chart.hits - chart.open_hits,
        "Ships": {cell for ship in ships for cell in ship.cells} - chart.hits,
        "Missed": chart.tried - chart.hits if now.rules.marks else (),
        "Water": chart.clear if now.rules.marks else (),
    }
    told = [
        f"{mark}: {' '.join(names)}."
        for mark, marked in marks.items()
        if (names := [wording.cell_name(cell, now.mode) for cell in cells if cell in marked])
    ]
    return " ".join(told) or "Nothing is marked."
