"""Practice in sentences, for both front ends."""

from ..coach.choice import Choice
from ..coach.practice import ROUND_LENGTH, Progress, Question, Round
from ..engine.modes import MODES
from .hint import PEOPLES_STYLE
from .reasons import tell_merit, tell_reason
from .wording import counted, tell_chance

QUESTION = "Where would you fire?"
IN_BRIEF = (
    "Fire once, where you think the best shot is.",
    "Any shot close to the best is right.",
    "The odds then show, with the reason.",
)
_MODE = MODES["custom"]  # whatever game a position comes from, its rows have letters here


def tell_source(round_: Round, question: Question) -> str:
    """Which question is due, and where it comes from."""
    number = f"Question {round_.number} of {ROUND_LENGTH}"
    if round_.mistake and question.played:
        game, shot = round_.mistake.game, round_.mistake.shot
        source = f"{number}: shot {shot + 1} of game {game}, where you fired at {question.played}."
        return f"{source} {PEOPLES_STYLE}" if question.judgement.hider == "people" else source
    return f"{number}."


def tell_answer(answer: Choice) -> list[str]:
    """Whether an answer is right, with its odds and those of the best; then the reason."""
    judgement = answer.judgement
    taken, best = (tell_chance(judgement.odds, c, _MODE) for c in (answer.cell, answer.advised))
    if answer.reason:
        return [f"No: {taken}. The best is {best}.", tell_reason(answer.reason, _MODE)]
    merit = tell_merit(judgement.chart, answer.cell, _MODE)
    if answer.grade == "best":
        return [f"Right: {taken}. No shot is better.", merit]
    return [f"Right: {taken}, close to the best, {best}.", merit]


def tell_score(round_: Round, progress: Progress) -> list[str]:
    """A round's score, and the player's progress over all rounds."""
    lines = [
        f"{round_.score} of {len(round_.results)} right.",
        f"In all: {progress.right} of {progress.asked} right.",
    ]
    if progress.solved or progress.missed:
        solved = counted(len(progress.solved), "mistake")
        lines.append(f"From your games: {solved} put right, {len(progress.missed)} to come back.")
    return lines
