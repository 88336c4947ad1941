"""Why no layout fits a chart, in one sentence."""

from collections import Counter

from ..engine import Shot
from ..engine.position import write_shot
from .berths import Berths


def plain_fault(berths: Berths) -> str | None:
    """A fault that shows without laying two ships together, if there is one."""
    chart = berths.chart
    lengths = chart.rules.lengths
    sunk: Counter[int | None] = Counter()
    for shot in chart.sinkings:
        sunk[shot.length] += 1
        if shot.length and shot.length not in lengths:
            return f'"{shot}" cannot be: the fleet has no ship of length {shot.length}.'
        if shot.length and sunk[shot.length] > lengths.count(shot.length):
            return f'"{shot}" sinks more ships of length {shot.length} than the fleet has.'
        if sunk.total() > len(lengths):
            return f'"{shot}" sinks more ships than the fleet has.'
    if len(chart.hits) > sum(lengths):
        return f"There are {len(chart.hits)} hits, but the fleet has room for only {sum(lengths)}."
    for shot in reversed(chart.shots):  # of two answers that clash, blame the later
        if shot.struck and not len(berths.through(shot.cell)):
            return _unexplained(shot, berths)
    for length in berths.lengths:
        if not berths.possible[berths.table.length == length].any():
            return f"There is no room left for a ship of length {length}."
    return None


def why_impossible(berths: Berths) -> str:
    """The reason, for a chart that has no plain fault and yet no layout."""
    apart = "" if berths.chart.rules.touch else " without touching"
    if berths.hits:
        return f"No layout of the whole fleet explains all of these answers together{apart}."
    return f"There is no room left for the whole fleet{apart}."


def _unexplained(shot: Shot, berths: Berths) -> str:
    apart = "" if berths.chart.rules.touch else " without touching another"
    said = write_shot(shot, berths.chart.rules) if berths.chart.named else shot
    if shot in berths.chart.sinkings:
        return f'"{said}" cannot be: the hits before it make no such ship{apart}.'
    return f'"{said}" cannot be: no ship could lie there{apart} and give these answers.'
