"""Practice in sentences, for both front ends."""

from ..coach.practice import ROUND_LENGTH, Progress, Round
from ..coach.questions import Question, Verdict
from ..engine.modes import MODES
from .reasons import tell_merit, tell_reason
from .wording import counted, tell_chance

QUESTION = "Where would you fire?"
_MODE = MODES["custom"]  # whatever game a position comes from, its rows have letters here


def tell_source(round_: Round, question: Question) -> str:
    """Which question is due, and where it comes from."""
    number = f"Question {round_.number} of {ROUND_LENGTH}"
    if round_.mistake and question.played:
        game, shot = round_.mistake
        return f"{number}: shot {shot + 1} of game {game}, where you fired at {question.played}."
    return f"{number}."


def tell_verdict(verdict: Verdict) -> list[str]:
    """Whether an answer is right, with its odds and the best on offer; then the reason."""
    odds, fired, best = verdict.odds, verdict.fired, verdict.best
    taken, on_offer = (tell_chance(odds, spot.cell, _MODE) for spot in (fired, best))
    if verdict.reason:
        return [f"No: {taken}. The best is {on_offer}.", tell_reason(verdict.reason, _MODE)]
    if verdict.grade == "best":
        return [f"Right: {taken}. No shot is better.", tell_merit(fired, _MODE)]
    return [f"Right: {taken}, close to the best, {on_offer}.", tell_merit(fired, _MODE)]


def tell_score(round_: Round, progress: Progress) -> list[str]:
    lines = [
        f"{round_.score} of {len(round_.results)} right.",
        f"In all: {progress.right} of {progress.asked} right.",
    ]
    if progress.solved or progress.missed:
        solved = counted(len(progress.solved), "mistake")
        lines.append(f"From your games: {solved} put right, {len(progress.missed)} to come back.")
    return lines
