"""Why a game is being played: for its own sake, as the daily board, or as a stage of the voyage.

The front ends ask a game's `Occasion` what to say and what to allow, and never which one it is.
"""

from dataclasses import dataclass

from ..coach.lessons import Idea
from ..saves.puzzle_record import PuzzleRecord
from ..saves.record import Record
from ..voyage.stages import stage_numbered
from . import wording
from .puzzle import puzzle_title
from .voyage import AID_COSTS_STARS, tell_goals_briefly


@dataclass(frozen=True)
class Occasion:
    """What sets a game apart from any other under the same rules.

    Attributes:
        again: What the game that follows it is called.
        aid_cost: What an aid would cost now, if anything. Only the first can cost.
        resign_cost: What resigning would cost.
        is_fixed: The player did not choose the rules, so there are no settings and no Reveal.
        has_par: Its result is measured against a par, and counts towards the streak.
        new_rule, goals: What to say before the first shot.
        ideas: The lessons that each shot is judged by.
    """

    title: str
    again: str
    aid_cost: str = ""
    resign_cost: str = "It counts as a loss."
    is_fixed: bool = False
    has_par: bool = False
    new_rule: str = ""
    goals: str = ""
    ideas: tuple[Idea, ...] = ()

    @staticmethod
    def of(record: Record) -> "Occasion":
        """Return the occasion of a game."""
        title, is_aided = wording.title(record), record.game.assisted
        if stage := stage_numbered(record.stage):
            return Occasion(
                title,
                "Again",
                "" if is_aided else AID_COSTS_STARS,
                is_fixed=True,
                new_rule=stage.briefing(record.game.rules)[1],
                goals="" if stage.is_lesson else tell_goals_briefly(stage),
                ideas=stage.ideas,
            )
        if record.daily:
            cost = "" if is_aided else "Today's board will then not count for your streak."
            one_try = "There is no second try at today's board."
            return Occasion(title, "Another board", cost, one_try, is_fixed=True, has_par=True)
        return Occasion(title, "Rematch" if record.game.rules.duel else "Play again")

    @staticmethod
    def of_puzzle(record: PuzzleRecord) -> "Occasion":
        """Return the occasion of a puzzle."""
        attempt, is_aided = record.attempt, record.attempt.assisted
        if stage := stage_numbered(record.stage):
            title = f"{stage.title} · aided" if is_aided else stage.title
            cost, goals = "" if is_aided else AID_COSTS_STARS, tell_goals_briefly(stage)
            return Occasion(title, "Again", cost, new_rule=stage.sentence, goals=goals)
        counts = attempt.is_daily and not is_aided
        cost = "Today's puzzle will then not count for your streak." if counts else ""
        return Occasion(puzzle_title(attempt), "Another", cost)
