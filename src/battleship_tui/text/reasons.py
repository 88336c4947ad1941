"""Why a shot was poor or good, in a player's words."""

from collections import Counter
from collections.abc import Sequence

from ..coach.reasons import Fault, Reason, Spot
from ..engine import Chart, Location
from ..engine.modes import Mode
from ..engine.rules import CLASSIC_FLEET
from ..judge import Judgement
from .wording import cell_name, counted

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_LISTED = 10  # ships; more are counted by length


def tell_afloat(chart: Chart, *, named: bool = False) -> str:
    """The ships afloat, such as `Afloat: 5, 3, 2.` If `named`, classic ships go by their names."""
    if named and chart.rules.lengths == CLASSIC_FLEET:
        ships = ", ".join(chart.names_afloat)
    elif named and len(chart.afloat) == 1:
        ships = f"a {chart.afloat[0]}-cell ship"
    elif len(chart.afloat) <= _MOST_LISTED:
        ships = ", ".join(map(str, chart.afloat))
    else:
        ships = ", ".join(f"{n} of length {length}" for length, n in Counter(chart.afloat).items())
    unnamed = [shot for shot in chart.sinkings if not shot.length]
    less = f", less {_number(len(unnamed))} sunk" if unnamed else ""
    return f"Afloat: {ships or 'none'}{less}."


def tell_reason(reason: Reason, mode: Mode, *, own: bool = True) -> str:
    """Why a shot was poor. `own` says that it is the reader's shot."""
    fired, best, your = reason.fired, reason.best, "Your" if own else "The"
    there = cell_name(best.cell, mode)
    hit = cell_name(best.open_hit, mode) if best.open_hit else ""
    match reason.fault:
        case Fault.REPEAT:
            return "This cell had been tried already."
        case Fault.NO_ROOM:
            return "No ship afloat fits here."
        case Fault.POOR_PLAN:
            left = reason.judgement.shots_left or 0
            longer = left + reason.judgement.costs[fired.cell]
            return f"From {there}, best play needs {left:.1f} shots; from here, {longer:.1f}."
        case Fault.LEFT_HIT:
            return f"{your} hit at {hit} was still open."
        case Fault.LEFT_LINE:
            return f"{your} hits at {_line(best.hits, mode)} line up with {there}."
        case Fault.RULED_OUT:
            return "No layout of the whole fleet puts a ship here."
        case Fault.TIGHT_SIDE:
            return _tell_tight_side(reason, there, hit, mode)
        case Fault.CRAMPED:
            return _tell_cramped(reason, there)
        case Fault.LONG_ODDS if hit:
            return f"A ship was likelier at {there}, in line with the open hit at {hit}."
        case Fault.LONG_ODDS if reason.judgement.hider == "people":
            return f"As people hide their fleets, a ship was likelier at {there}."
        case Fault.LONG_ODDS:
            return f"With the whole fleet laid out, a ship was likelier at {there}."


def tell_merit(judgement: Judgement, cell: Location, mode: Mode) -> str:
    """What speaks for a good shot."""
    spot, name = Spot.of(judgement, cell), cell_name(cell, mode)
    if len(spot.hits) > 1:
        return f"Your hits at {_line(spot.hits, mode)} line up with {name}."
    if spot.hits and spot.ways_through_hit:
        hit, ways = cell_name(spot.hits[0], mode), counted(len(spot.ways_through_hit), "way")
        return f"It is beside your hit at {hit}: a ship could run from a hit to {name} in {ways}."
    ships = _fit(len(spot.ships(judgement.chart)))
    return f"{ships.capitalize()} at {name}, in {counted(len(spot.ways), 'way')}."


def tell_ways(reason: Reason, spot: Spot, drawn: int | None, mode: Mode) -> str:
    """How many ways a cell has, and the number of the one that is drawn, if any."""
    ways = len(reason.ways_compared[spot])
    count = f"Way {drawn} of {ways}" if drawn else counted(ways, "way")
    through = "from a hit to" if reason.best.open_hit else "through"
    return f"{count} {through} {cell_name(spot.cell, mode)}"


def _tell_tight_side(reason: Reason, there: str, hit_there: str, mode: Mode) -> str:
    few, many = (len(ways) for ways in reason.ways_compared.values())
    hit = cell_name(reason.fired.hits[0], mode)
    if not few:
        return f"The ship hit at {hit} cannot reach here. One can run from {hit_there} to {there}."
    start = hit if len(reason.judgement.chart.open_hits) == 1 else "a hit"
    return f"A ship could run from {start} to here in {counted(few, 'way')}; to {there}, in {many}."


def _tell_cramped(reason: Reason, there: str) -> str:
    chart = reason.judgement.chart
    here, best = reason.fired.ships(chart), reason.best.ships(chart)
    if len(here) >= len(best):
        ways = counted(len(reason.fired.ways), "way")
        return f"A ship could lie here in {ways}; at {there}, in {len(reason.best.ways)}."
    others = f"at {there} {_number(len(best))} ships do"
    if len(here) > 1:
        return f"Only {_fit(len(here))} here; {others}."
    return f"Only the {chart.names_afloat[chart.afloat.index(here[0])]} fits here; {others}."


def _fit(ships: int) -> str:
    return "one ship fits" if ships == 1 else f"{_number(ships)} ships fit"


def _number(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _line(hits: Sequence[Location], mode: Mode) -> str:
    joint = " and " if len(hits) == 2 else " to "
    return joint.join(cell_name(cell, mode) for cell in (min(hits), max(hits)))
