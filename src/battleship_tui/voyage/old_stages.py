"""The stages as they were in release 659db26, whose stored wins and exports still count.

They had other rules and goals, and any unaided win under a stage's rules earned stars, wherever it
was played.
"""

from math import inf
from types import MappingProxyType

from ..engine import Rules
from ..saves.games import GameEntry
from ..saves.history import Entry
from ..saves.record import Record
from .stages import STAGES, Stage

# By a stage's number: the group of the games that counted, and the most shots lost to choices, or
# seconds at the puzzle, that earned each star. A duel counted under any mode's name.
_OLD_STAGES = MappingProxyType[int, tuple[object, tuple[float, ...]]]({
    1: (("quick", None, Rules(size=4, lengths=(1, 1), marks=False)), (2, 1, 0)),
    2: (("hunt", None, Rules(size=5, lengths=(3,), max_shots=14)), (4, 1.5, 0.5)),
    3: (("fleet", None, Rules(size=5, lengths=(1,) * 5, marks=False)), (4, 2, 0)),
    4: (("solitaire", None, Rules(size=6, lengths=(4, 4, 3))), (10, 4, 1.5)),
    5: (("solitaire", None, Rules(size=7, lengths=(4, 3, 2))), (6, 3, 1)),
    6: (("classic", "easy", Rules(duel=True)), (inf, 8, 5)),
    7: (("solitaire", None, Rules(size=6, lengths=(2, 2, 2))), (3, 1.5, 0.7)),
    8: (("classic", "medium", Rules(duel=True)), (inf, 7, 4)),
    9: (("easy", 6), (inf, 360, 180)),
    10: (("classic", "hard", Rules(duel=True)), (inf, 6, 3)),
    11: (("classic", "admiral", Rules(duel=True)), (inf, 5, 2)),
    12: (("classic", "nemesis", Rules(duel=True)), (inf, 7, 4)),
})  # fmt: skip


def old_stage(group: object) -> Stage | None:
    """The stage that a game or a puzzle of this group counted for, by the old rules."""
    match group:
        case (_, str(opponent), rules):
            group = ("classic", opponent, rules)
    return next((STAGES[n - 1] for n, (old, _) in _OLD_STAGES.items() if old == group), None)


def is_try_at(record: Record, stage: Stage | None) -> bool:
    """Whether a game has a stage's rules and opponent, as they are now or as they once were."""
    rules, opponent = record.game.rules, record.opponent
    return stage is not None and (
        (stage.rules, stage.opponent) == (rules, opponent)
        or stage == old_stage((record.mode, opponent, rules))
    )


def old_stars(stage: Stage, win: Entry) -> int:
    """The stars that a win earned by the old rules. One with no grade met only "win unaided"."""
    score = win.shots_lost if isinstance(win, GameEntry) else win.seconds
    _, goals = _OLD_STAGES[stage.number]
    return len([goal for goal in goals if round(inf if score is None else score, 1) <= goal])
