"""Boards that the computer's levels have cleared and the coach has reviewed, for other scripts.

Reviewing is slow, so each board is kept in a file, and is played only once. Delete the folder
`CACHE` after a change to the judge or to a level.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import gettempdir
from typing import NamedTuple

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach.expected import hidden_by
from battleship_tui.coach.review import weigh_turn
from battleship_tui.engine import Chart, Rules
from battleship_tui.engine.game import turn_size
from battleship_tui.engine.modes import DUEL_SIZES, MODES
from battleship_tui.judge import judge
from battleship_tui.odds.chances import Hider
from battleship_tui.odds.race import Task

CACHE = Path(gettempdir()) / "battleship-reviewed"
PLAYERS = ("easy", "medium", "hard")
DUELS = {
    f"{mode}{size}": MODES[mode].at_size(size)
    for mode in ("classic", "salvo", "russian")
    for size in DUEL_SIZES
}
RULES = DUELS | {"hunt": MODES["hunt"].rules()}


class Reviewed(NamedTuple):
    """One turn: the task before it, its shots, how many were avoidable, and whether any hit."""

    task: Sequence[float]
    shots: int
    avoidable: float
    struck: bool
    is_searching: bool


def boards(name: str, hider: Hider, player: str, count: int) -> list[list[Reviewed]]:
    """The turns in which a level clears each of some boards, with nobody firing back."""
    CACHE.mkdir(exist_ok=True)
    path = CACHE / f"{name}-{hider}-{player}.jsonl"
    with path.open("a") as file:
        for number in range(len(path.read_text().splitlines()), count):
            print(json.dumps(_board(RULES[name], hider, player, number)), file=file, flush=True)
    lines = path.read_text().splitlines()[:count]
    return [[Reviewed(*turn) for turn in json.loads(line)] for line in lines]


def _board(rules: Rules, hider: Hider, player: str, number: int) -> list[Reviewed]:
    seed = f"board {player} {number}"
    fleet, chart, turns = hidden_by(hider, rules, Random(seed)), Chart(rules), []
    while chart.afloat and len(chart.shots) != rules.max_shots:
        due = turn_size(chart, len(chart.afloat))  # as if both fleets sank at the same pace
        shots = fleet.answer(chart, LEVELS[player].take_turn(chart, due, seed))
        judgement, struck = judge(chart, hider), any(shot.struck for shot in shots)
        avoidable = sum(step.cost for step in weigh_turn(judgement, shots))
        task = Task.of(chart, judgement.odds)
        turns.append(Reviewed(task, len(shots), avoidable, struck, not chart.open_hits))
        chart = chart.after(*shots)
    return turns
