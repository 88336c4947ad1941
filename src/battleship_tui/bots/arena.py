"""One game in the arena, with every move checked: a board to clear, or a duel between bots."""

import time
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..engine import Chart, Fleet, Game, Location, Rules, Turn
from ..engine.game import turn_size
from ..saves.memory import PastDuel
from .levels import Level
from .own import BotError, OwnBot


class ClearedBoard(NamedTuple):
    """How a bot cleared one board.

    Attributes:
        shots: The cells that it fired at, in order.
        seconds: How long it took over each turn.
        ran_short: Its name, if it ever gave too few cells, so that random ones were fired.
    """

    shots: list[Location]
    seconds: list[float]
    ran_short: tuple[str, ...] = ()


class Duel(NamedTuple):
    """How a duel between two bots went.

    Attributes:
        winner: The seat that won.
        sides: For each seat, where it hid and where it fired, which Nemesis can learn from.
        ran_short: The names of the bots that ever gave too few cells.
    """

    winner: int
    sides: tuple[PastDuel, ...]
    ran_short: tuple[str, ...] = ()


def clear_board(level: Level, rules: Rules, fleet: Fleet, seed: object) -> ClearedBoard:
    """Let a bot sink a fleet. Nobody fires back, so a salvo keeps its full size."""
    chart, seconds = Chart(rules), []
    while chart.afloat:
        due = turn_size(chart, own_ships=len(rules.lengths))
        start = time.perf_counter()
        cells = _checked_turn(level, chart, due, seed)
        seconds.append(time.perf_counter() - start)
        for shot in fleet.answer(chart, cells):
            if chart.afloat:  # the rest of the last salvo was not needed
                chart = chart.after(shot)
    return ClearedBoard([shot.cell for shot in chart.shots], seconds, _ran_short([level]))


def duel(levels: Sequence[Level], rules: Rules, first: int, seed: object) -> Duel:
    """Let two bots each hide a fleet, and fire at the other's."""
    fleets = [levels[seat].hide(rules, Random(f"arena {seed} {seat}")) for seat in rules.seats]
    game = Game.start(rules, first)
    while not game.outcome:
        seat = game.to_move
        cells = _checked_turn(levels[seat], game.chart, game.shots_due, f"{seed} {seat}")
        game = game.after(Turn(seat, fleets[rules.target(seat)].answer(game.chart, cells)))
    sides = tuple(PastDuel.of(fleets[seat], game.charts[seat]) for seat in rules.seats)
    return Duel(winner=game.turns[-1].seat, sides=sides, ran_short=_ran_short(levels))


def _ran_short(levels: Sequence[Level]) -> tuple[str, ...]:
    """The names of those own bots that have had a turn filled up with random shots."""
    return tuple(
        level.name
        for level in levels
        if isinstance(level.function, OwnBot) and level.function.ran_short
    )


def _checked_turn(level: Level, chart: Chart, shots: int, seed: object) -> tuple[Location, ...]:
    """The cells of a bot's turn. If the bot fails, the position is added to the error as a note."""
    try:
        cells = level.take_turn(chart, shots, seed)
        _check(level, chart, cells)
    except BotError as fault:
        listed = ", ".join(map(str, chart.shots)) or chart  # `odds` refuses an empty list
        fault.add_note(f"The position, for `battleship odds` with the same rules:\n{listed}")
        raise
    return cells


def _check(level: Level, chart: Chart, cells: Sequence[Location]) -> None:
    """Raise `BotError` unless the cells are different ones of `chart.targets`.

    That holds even where the rules let a player fire at a cell twice, so that every game ends.
    """
    size = chart.rules.size
    for number, cell in enumerate(cells):
        if not cell.is_on(size):
            fault = f"{cell!r}, which is off the board: rows and columns run from 0 to {size - 1}"
        elif cell in chart.tried or cell in cells[:number]:
            fault = f"{cell} a second time: choose from chart.targets"
        elif cell in chart.clear:
            fault = f"{cell}, which touches a wreck: choose from chart.targets"
        else:
            continue
        raise BotError(f"{level.name} fired at {fault}.")
