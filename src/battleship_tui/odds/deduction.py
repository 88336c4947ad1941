"""What can be proved about a chart without counting its layouts.

That is which berths are out of the question, which cells are certain, and why a chart is
impossible. The method is constraint propagation: every hit needs a ship, so a berth that clashes
with all the berths through some hit cannot be used. Dropping it may rule out others, so this is
repeated until nothing changes.
"""

from collections import Counter

import numpy as np

from ..engine import RulesError, Shot
from ..engine.shot import write_shot
from .berths import Berths, Flags

_FEW = 20  # a hit with more berths is slow to test, and seldom rules anything out


def prune(berths: Berths) -> Berths:
    """The berths, less those of lengths that are all sunk and those that leave a hit no ship."""
    table = berths.table
    is_wreck = berths.damage == table.length
    berths = berths.only(is_wreck | np.isin(table.length, berths.chart.afloat))
    while True:
        before = berths.possible.sum()
        for hit in berths.hits:
            through, possible = berths.through(hit), np.flatnonzero(berths.possible)
            if len(through) > _FEW:
                continue
            keep = np.zeros_like(berths.possible)
            keep[possible] = table.fit(possible, table.tiles[:, through]).any(1)
            keep[through] = True
            berths = berths.only(keep)
        if berths.possible.sum() == before:
            return berths


def proved_water(berths: Berths) -> Flags:
    """For each cell in reading order, whether no possible berth lies on it."""
    return np.equal(berths.table.on_cells(berths.possible.astype(float)), 0)


def proved_ships(berths: Berths) -> Flags:
    """For each cell in reading order, whether all the berths through some hit also lie on it."""
    area = berths.table.size**2
    proved = np.zeros(area, bool)
    for through in map(berths.through, berths.hits):
        on_cell = np.bincount(berths.table.cells[through].ravel(), minlength=area)[:area]
        proved |= on_cell == len(through)
    return proved


def prune_or_refuse(berths: Berths) -> Berths:
    """The berths that `prune` leaves. It raises `RulesError` if they show that no layout fits."""
    pruned = prune(berths)
    if _plain_fault(pruned):
        raise refusal(berths)
    return pruned


def refusal(berths: Berths) -> RulesError:
    """The error for a chart that no layout fits, with the most specific reason that is known."""
    apart = "" if berths.chart.rules.touch else " without touching"
    reason = f"There is no room left for the whole fleet{apart}."
    if berths.hits:
        reason = f"No layout of the whole fleet explains all of these answers together{apart}."
    return RulesError(_plain_fault(berths) or reason)


def _plain_fault(berths: Berths) -> str | None:
    """A sentence on why the chart is impossible, if that shows with each ship taken on its own."""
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


def _unexplained(shot: Shot, berths: Berths) -> str:
    """The sentence for a hit or a sinking that no possible berth covers."""
    apart = "" if berths.chart.rules.touch else " without touching another"
    said = write_shot(shot, berths.chart.rules) if berths.chart.named else shot
    if shot in berths.chart.sinkings:
        return f'"{said}" cannot be: the hits before it make no such ship{apart}.'
    return f'"{said}" cannot be: no ship could lie there{apart} and give these answers.'
