"""Practice in sentences, for both front ends."""

from collections import Counter
from datetime import date

from ..coach.choice import Choice
from ..coach.phase import Phase
from ..coach.practice import Progress, Round
from ..coach.questions import Question
from ..engine import Rules
from ..engine.modes import MODES
from .hint import PEOPLES_STYLE
from .reasons import tell_merit, tell_reason
from .review import ADVICE, tell_cost
from .wording import level_name, player_name, tell_chance

QUESTION = "Where would you fire?"
IN_BRIEF = (
    "Fire once, where you think the best shot is.",
    "Any shot that is nearly as good as the best is right.",
    "The odds then show, with the reason.",
)
_MODE = MODES["custom"]  # whatever game a position comes from, its rows have letters here
_CLEAR_GAP = 0.3  # between the shares of right answers in the two phases


def tell_touching(rules: Rules) -> str:
    """The one rule that a position does not show."""
    return "Ships may touch." if rules.touch else "Ships never touch."


def tell_source(question: Question, today: date) -> str:
    """Where a question comes from, such as `From Tuesday's duel with Hard.`"""
    record = question.source
    if record is None:
        return "The board is turned or mirrored." if question.is_turned else ""
    game = "daily board" if record.daily else f"game of {record.mode.capitalize()}"
    if record.game.rules.duel:
        other = record.seats[1]
        game = f"duel with {level_name(other.player) if other.is_bot else player_name(record, 1)}"
    day = record.started.astimezone().date()
    days_ago = (today - day).days
    when = {0: "today", 1: "yesterday"}.get(days_ago, f"{day:%A}")
    source = f"From {when}'s {game}." if days_ago < 7 else f"From a {game} on {day.day} {day:%B}."
    return f"{source} {PEOPLES_STYLE}" if question.judgement.hider == "people" else source


def tell_answer(answer: Choice) -> list[str]:
    """Whether an answer is right, with its odds and those of the best; then the reason."""
    judgement = answer.judgement
    if answer.ideas:  # a lesson does not go by the odds
        return ["A slip.", tell_reason(answer.reason, _MODE)] if answer.reason else ["Right.", ""]
    taken, best = (tell_chance(judgement.odds, c, _MODE) for c in (answer.cell, answer.advised))
    if answer.reason:
        return [f"No: {taken}. The best is {best}.", tell_reason(answer.reason, _MODE)]
    if answer.grade == "best":
        merit = tell_merit(judgement.chart, answer.cell, _MODE)
        return [f"Right: {taken}. No shot is better.", merit]
    return [
        f"Good enough: {taken}. The best is {best}.",
        f"Your shot adds only {tell_cost(answer)} shots to the game.",
    ]


def tell_score(round_: Round) -> list[str]:
    """A round's score, which phase went better, and the commonest fault's remedy."""
    lines = [f"{round_.score} of {len(round_.answers)} right."]
    asked = Counter(answer.phase for answer in round_.answers)
    right = Counter(answer.phase for answer in round_.answers if not answer.is_poor)
    if len(asked) > 1 and min(asked.values()) > 1:
        lines += [" ".join(f"{p.name.capitalize()}: {right[p]} of {asked[p]}." for p in Phase)]
        gap = right[Phase.SINKING] / asked[Phase.SINKING]
        gap -= right[Phase.SEARCHING] / asked[Phase.SEARCHING]
        if abs(gap) >= _CLEAR_GAP:
            better, worse = ("sinking", "finding") if gap > 0 else ("finding", "sinking")
            lines += [f"You were better at {better} ships than at {worse} them."]
    faults = Counter(answer.reason.fault for answer in round_.answers if answer.reason)
    advice = (f"To work on: {ADVICE[fault]}." for fault, _ in faults.most_common(1))
    return [*lines, next(advice, "You chose well every time.")]


def tell_progress(progress: Progress, round_: Round) -> str:
    """The share of right answers before this round; empty if there were too few to go by."""
    asked, right = progress.asked - len(round_.answers), progress.right - round_.score
    if asked < len(round_.plan):
        return ""
    return f"Before this round, you got about {round(10 * right / asked)} in 10 right."
