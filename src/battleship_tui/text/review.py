"""A game's review in sentences, for both front ends."""

from types import MappingProxyType
from typing import NamedTuple

from ..coach.choice import Choice
from ..coach.phase import Phase
from ..coach.reasons import Fault
from ..coach.review import Review, Step
from ..engine.modes import Mode
from ..saves.record import HUMAN, Record
from .voyage import tell_slips
from .wording import EFFICIENCY, cell_name, chance_at, counted, per_cent, player_name

SAME_FLEET = "You hid your fleet just as before, and Nemesis remembered it."
ALL_LUCK = "Any new cell was as good as another, so there is nothing more to judge."
FIND = "Well found: the one clearly best cell."
IN_BRIEF = (
    EFFICIENCY,
    "The coach rates each shot by its odds, not by its luck.",
    "Easy, Medium and Hard mark how the computer does.",
)

ADVICE = MappingProxyType(
    {
        Fault.REPEAT: "search in an order that you can remember",
        Fault.NO_ROOM: "skip gaps that are too small for any ship",
        Fault.LEFT_HIT: "sink a ship you have hit before searching on",
        Fault.LEFT_LINE: "when hits line up, try both ends first",
        Fault.TIGHT_SIDE: "from a hit, go first where there is most room",
        Fault.CRAMPED: "search the most open water first",
        Fault.OFF_COLOUR: "search every other cell, like one colour of a chequerboard",
        Fault.POOR_PLAN: "near the end, pick cells that cross several gaps",
        Fault.RULED_OUT: "ask where the other ships would have to lie",
        Fault.LONG_ODDS: "ask where the longest ship afloat can still lie",
    }
)
_FEWEST_TO_PRAISE = 3  # shots in a game with no poor one
_LONG_PHASE, _WORTH_PRAISE = 8, 0.9  # shots in a phase, and the share of them that were good


class Verdict(NamedTuple):
    """What the coach says of a game. Each part is a sentence, or is empty.

    Attributes:
        fact: What settles the matter, where there is no praise or advice to give.
        advice: The one thing that would have helped most, if it cost a whole shot.
    """

    fact: str = ""
    praise: str = ""
    advice: str = ""


def tell_efficiency(review: Review) -> str:
    """Such as `Efficiency 87%`; empty if the game was all luck."""
    return "" if review.efficiency is None else f"Efficiency {per_cent(review.efficiency / 100)}%"


def tell_avoidable(review: Review) -> str:
    """About how many shots better choices would have saved; empty if there is nothing to save."""
    shots, poor = round(review.account.choices), len(review.poor_shots)
    if shots and poor:
        return f"About {counted(shots, 'shot was', 'shots were')} avoidable."
    if shots:
        return f"Small things cost about {counted(shots, 'shot')}."
    return f"{counted(poor, 'shot')} could be better." if poor else ""


def tell_length(record: Record, seat: int, review: Review) -> str:
    """How a game's length came about, in figures that add up.

    A daily board has its par, and a duel has its own word on luck, so they get only the count.
    """
    account = review.account
    if account.expected is None or record.daily or record.game.rules.duel:
        fired = f"{player_name(record, seat)} fired {counted(account.shots, 'shot')}"
        return f"{fired}, with {counted(review.hits, 'hit')}."
    usual, wasted = round(account.expected), round(account.choices)
    luck = account.shots - usual - wasted
    causes = [f"Waste added about {wasted}."] if wasted else []
    if luck:
        causes.append(f"{'Good luck saved' if luck < 0 else 'Bad luck added'} about {abs(luck)}.")
    return " ".join([f"The coach averages {usual} shots, and you took {account.shots}.", *causes])


def tell_praise(review: Review) -> str:
    """The best thing that is true of a game's shots; empty unless it is worth saying."""
    graded = [step for step, grade in zip(review.steps, review.grades, strict=True) if grade]
    if not review.poor_shots:
        return "Well played: not one poor shot." if len(graded) >= _FEWEST_TO_PRAISE else ""
    for phase, deed in ((Phase.SEARCHING, "searched"), (Phase.SINKING, "followed your hits")):
        steps = [step for step in graded if step.phase is phase]
        good = len([step for step in steps if not step.is_poor])
        is_sound = review.waste[phase] < 1  # or it might be the thing to work on
        if is_sound and len(steps) >= _LONG_PHASE and good >= _WORTH_PRAISE * len(steps):
            return f"You {deed} well."
    return ""


def verdict(record: Record, seat: int, review: Review) -> Verdict:
    """How a seat played. Only a player at this keyboard is praised or advised."""
    if not review.steps:
        return Verdict(fact="There are no shots to review.")
    if review.is_lesson:
        return Verdict(fact=f"You made {tell_slips(len(review.poor_shots))}.")
    if record.seats[seat].player != HUMAN:
        poor = counted(len(review.poor_shots), "poor shot") if review.poor_shots else "no poor shot"
        return Verdict(fact=f"{player_name(record, seat)} fired {poor}.")
    if seat == 0 and record.winner == 1 and record.repeats_a_fleet:
        return Verdict(fact=SAME_FLEET)
    if review.was_all_luck:
        repeats = len([step for step in review.steps if step.is_poor])
        wasted = f"You repeated {counted(repeats, 'shot')}." if repeats else "You wasted no shot."
        return Verdict(fact=wasted)
    advice = f"To work on: {ADVICE[review.to_work_on]}." if review.to_work_on else ""
    return Verdict(praise=tell_praise(review), advice=advice)


def tell_verdict(record: Record, seat: int, review: Review) -> str:
    """A verdict as one line."""
    told = " ".join(filter(None, verdict(record, seat, review)))
    return told or "No habit stands out, good or bad."


def tell_grades(review: Review) -> str:
    """How many shots earned each grade; empty if the game was all luck."""
    counts = [f"{grade} {count}" for grade, count in review.grade_counts.items() if count]
    return f"Grades: {', '.join(counts)}." if counts else ""


def tell_cost(choice: Choice) -> str:
    """What a shot cost, in shots, if anything. An estimate says that it is one."""
    if choice.grade == "best" or choice.ideas:
        return ""
    is_known = choice.judgement.exact or choice.cost == 1
    return f"{choice.cost:.2f}" if is_known else f"about {choice.cost:.2f}"


def tell_shot(step: Step, mode: Mode) -> tuple[str, str]:
    """A shot with its chance and its answer, and the best shot if that was better.

    A lesson does not go by the odds, so it gets neither chance nor best.
    """
    if step.ideas:
        return f"Fired {cell_name(step.cell, mode)}: {step.shot.answer}", ""
    fired, best = (
        f"{cell_name(cell, mode)} ({chance_at(step.judgement.odds, cell)} chance)"
        for cell in (step.cell, step.advised)
    )
    return (
        f"Fired {fired}: {step.shot.answer}",
        "" if step.grade == "best" else f"Best was {best}",
    )


def tell_shot_marks(review: Review) -> tuple[str, ...]:
    """What Help says of the board on which a review shows one shot."""
    if review.is_lesson:
        return "The framed cell was fired at.", "After a slip, a mark shows a better cell."
    return (
        "Each cell shows its chance of a ship, in per cent.",
        "The framed cell was fired at, and * marks the best.",
        "A poor shot adds to the game's length, by up to one shot.",
    )
