"""Why a shot was poor or good, in a player's words."""

from collections import Counter
from collections.abc import Sequence

from ..coach.reasons import Fault, Reason, Spot
from ..engine import Chart, Location
from ..engine.modes import Mode
from ..engine.rules import CLASSIC_FLEET
from .wording import cell_name, counted

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_LISTED = 10  # ships; more are counted by length


def afloat_names(chart: Chart) -> list[str]:
    """What each ship of `chart.afloat` is called. Ships of one length sink in the order named."""
    sunk = Counter(chart.rules.lengths) - Counter(chart.afloat)
    names = []
    for length, name in zip(chart.rules.lengths, chart.rules.ship_names, strict=True):
        if sunk[length]:
            sunk[length] -= 1
        else:
            names.append(name)
    return names


def tell_afloat(chart: Chart, *, named: bool = False) -> str:
    """The ships afloat, such as `Afloat: 5, 3, 2.` If `named`, classic ships go by their names."""
    if named and chart.rules.lengths == CLASSIC_FLEET:
        ships = ", ".join(afloat_names(chart))
    elif len(chart.afloat) <= _MOST_LISTED:
        ships = ", ".join(map(str, chart.afloat))
    else:
        ships = ", ".join(f"{n} of length {length}" for length, n in Counter(chart.afloat).items())
    unnamed = [shot for shot in chart.sinkings if not shot.length]
    less = f", less {_number(len(unnamed))} sunk" if unnamed else ""
    return f"Afloat: {ships or 'none'}{less}."


def tell_reason(reason: Reason, mode: Mode, *, own: bool = True) -> str:
    """Why a shot was poor. `own` says that it is the reader's shot."""
    fired, best, your = reason.fired, reason.best, "your" if own else "the"
    there = cell_name(best.cell, mode)
    match reason.fault:
        case Fault.REPEAT:
            return "This cell had been tried already."
        case Fault.NO_ROOM:
            return "No ship afloat fits here."
        case Fault.LEFT_HIT:
            return f"{your.capitalize()} hit at {cell_name(best.hits[0], mode)} was still open."
        case Fault.LEFT_LINE:
            return f"{your.capitalize()} hits at {_line(best.hits, mode)} line up with {there}."
        case Fault.RULED_OUT:
            return "No layout of the whole fleet puts a ship here."
        case Fault.TIGHT_SIDE:
            ways, more = counted(fired.ways_through_hit, "way"), best.ways_through_hit
            return f"A ship could run from a hit to here in {ways}; to {there}, in {more}."
        case Fault.CRAMPED:
            return _tell_cramped(reason, there)
        case Fault.LONG_ODDS:
            return f"With the whole fleet laid out, fewer layouts put a ship here than at {there}."


def tell_merit(spot: Spot, mode: Mode) -> str:
    """What speaks for a good shot."""
    cell = cell_name(spot.cell, mode)
    if len(spot.hits) > 1:
        return f"Your hits at {_line(spot.hits, mode)} line up with {cell}."
    if spot.hits:
        hit, ways = cell_name(spot.hits[0], mode), counted(spot.ways_through_hit, "way")
        return f"It is beside your hit at {hit}: a ship could run from a hit to {cell} in {ways}."
    return f"{_fit(len(spot.ships)).capitalize()} at {cell}, in {counted(spot.ways, 'way')}."


def _tell_cramped(reason: Reason, there: str) -> str:
    here, best = reason.fired.ships, reason.best.ships
    if len(here) >= len(best):
        ways = counted(reason.fired.ways, "way")
        return f"A ship could lie here in {ways}; at {there}, in {reason.best.ways}."
    others = f"at {there} {_number(len(best))} ships do"
    if len(here) > 1:
        return f"Only {_fit(len(here))} here; {others}."
    chart = reason.chart
    return f"Only the {afloat_names(chart)[chart.afloat.index(here[0])]} fits here; {others}."


def _fit(ships: int) -> str:
    return "one ship fits" if ships == 1 else f"{_number(ships)} ships fit"


def _number(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _line(hits: Sequence[Location], mode: Mode) -> str:
    joint = " and " if len(hits) == 2 else " to "
    return joint.join(cell_name(cell, mode) for cell in (min(hits), max(hits)))
