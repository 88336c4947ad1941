"""Why a shot was poor or good, in a player's words."""

from collections import Counter
from collections.abc import Sequence

from ..coach.reasons import Fault, Reason, Spot
from ..engine import Chart, Location
from ..engine.modes import Mode
from .wording import cell_name, counted, number_word, per_cent

_MOST_LISTED = 10  # ships; more are counted by length


def tell_afloat(chart: Chart) -> str:
    """The lengths of the ships afloat, such as `Afloat: 5, 3, 2.`"""
    if len(chart.afloat) <= _MOST_LISTED:
        ships = ", ".join(map(str, chart.afloat))
    else:
        ships = ", ".join(f"{n} of length {length}" for length, n in Counter(chart.afloat).items())
    unnamed = [shot for shot in chart.sinkings if not shot.length]
    less = f", less {number_word(len(unnamed))} sunk" if unnamed else ""
    return f"Afloat: {ships or 'none'}{less}."


def tell_reason(reason: Reason, mode: Mode) -> str:
    """Why a shot was poor, in a sentence that names both cells."""
    best = reason.best
    here, there = cell_name(reason.fired.cell, mode), cell_name(best.cell, mode)
    few, many = (len(berths) for berths in reason.berths_compared.values())
    ways = counted(few, "way")
    match reason.fault:
        case Fault.REPEAT:
            return f"There had been a shot at {here} already."
        case Fault.NO_ROOM:
            return f"No ship that is still afloat fits at {here}."
        case Fault.LEFT_HIT:
            hit = cell_name(best.open_hit or best.cell, mode)
            return f"The ship hit at {hit} is still afloat, and may go on to {there}."
        case Fault.LEFT_LINE:
            return f"The hits at {_line(best.hits, mode)} line up, and point to {there}."
        case Fault.TIGHT_SIDE if not few:
            return f"The hit ship has room to lie on {there}, but not on {here}."
        case Fault.TIGHT_SIDE:
            return f"The hit ship can lie on {here} in {ways}, and on {there} in {many}."
        case Fault.CRAMPED:
            return f"A ship can lie on {here} in {ways}, and on {there} in {many}."
        case Fault.OFF_COLOUR:
            start = cell_name(reason.chart.shots[0].cell, mode)
            return f"The search began at {start}. {there} is on its colour, and {here} is not."
        case Fault.RULED_OUT:
            return f"With a ship at {here}, the whole fleet could not fit the board."
        case Fault.POOR_PLAN | Fault.LONG_ODDS:
            return _tell_judged(reason, here, there)


def _tell_judged(reason: Reason, here: str, there: str) -> str:
    """A fault that only the judge's figures show. `here` and `there` name the two cells."""
    assert reason.judgement
    odds, left = reason.judgement.odds, reason.judgement.shots_left or 0
    if reason.fault is Fault.POOR_PLAN:
        longer = left + reason.judgement.costs[reason.fired.cell]
        return f"From {there} it takes {left:.1f} shots on average; from {here}, {longer:.1f}."
    about = "" if odds.exact else "about "
    more, less = per_cent(odds[reason.best.cell]), per_cent(odds[reason.fired.cell])
    return f"A ship is likelier at {there} than at {here}: {about}{more}% against {less}%."


def tell_merit(chart: Chart, cell: Location, mode: Mode) -> str:
    """What speaks for a good shot."""
    spot, name = Spot.of(chart, cell), cell_name(cell, mode)
    if len(spot.hits) > 1:
        return f"The hits at {_line(spot.hits, mode)} line up, and point to {name}."
    if spot.hits and spot.berths_through_hit:
        return f"The hit ship can lie on {name} in {counted(len(spot.berths_through_hit), 'way')}."
    return f"A ship can lie on {name} in {counted(len(spot.berths), 'way')}."


def tell_berths(reason: Reason, spot: Spot, drawn: int | None, mode: Mode) -> str:
    """In how many ways a ship can lie on a cell, and the number of the one that is drawn."""
    berths = len(reason.berths_compared[spot])
    count = f"Way {drawn} of {berths}" if drawn else counted(berths, "way")
    through = "from a hit to" if reason.best.open_hit else "through"
    return f"{count} {through} {cell_name(spot.cell, mode)}"


def _line(hits: Sequence[Location], mode: Mode) -> str:
    """A line of hits by its two ends."""
    joint = " and " if len(hits) == 2 else " to "
    return joint.join(cell_name(cell, mode) for cell in (min(hits), max(hits)))
