"""A game's review in sentences, for both front ends."""

from types import MappingProxyType

from ..coach.reasons import Fault
from ..coach.review import Account, Habit, Review
from ..saves.record import Record
from .nemesis import ASSUMES_RANDOM
from .wording import counted, possessive

_ALL_LUCK = "This game was all luck: every cell was as good as any other."
_LUCK_BUT_REPEATS = "But for the repeats, this game was all luck."
# What each habit is called, and the way out of it.
_HABITS = MappingProxyType(
    {
        Fault.REPEAT: ("firing at a tried cell", "Search in an order that you can remember."),
        Fault.NO_ROOM: (
            "firing where no ship fits",
            "Check each gap against the shortest ship afloat.",
        ),
        Fault.LEFT_HIT: ("leaving a hit open", "Sink a damaged ship before you search on."),
        Fault.LEFT_LINE: ("leaving a line of hits", "Try both ends of a line before its sides."),
        Fault.RULED_OUT: (
            "firing where the fleet cannot be",
            "Ask where the other ships would have to lie.",
        ),
        Fault.TIGHT_SIDE: (
            "trying a hit's tight side",
            "From a hit, go first where there is most room.",
        ),
        Fault.CRAMPED: (
            "searching cramped water",
            "Fire in open water, away from misses, wrecks and the rim.",
        ),
        Fault.LONG_ODDS: (
            "taking long odds",
            "Ask where the longest ship afloat can still lie.",
        ),
    }
)
_DRY_SPELL = 5  # misses; a shorter run explains little
_WHOLE_SHOTS = 20  # in a shorter game, fractions of a shot matter


def tell_skill(record: Record, seat: int, review: Review) -> str:
    if review.skill is None:
        return _tell_all_luck(review)
    return f"{possessive(record, seat)} skill: {review.skill:.0%}."


def _tell_all_luck(review: Review) -> str:
    return _LUCK_BUT_REPEATS if review.habit else _ALL_LUCK


def tell_review(review: Review) -> list[str]:
    """A review's skill, and then its luck in hits."""
    if not review.steps:
        return ["There are no shots to review."]
    luck = review.hits - review.expected_hits
    skill = review.skill
    return [
        _tell_all_luck(review) if skill is None else f"Skill: {skill:.0%} of the best odds.",
        f"Luck: {luck:+.1f} hits.",
        f"Made {review.hits}; expected {review.expected_hits:.1f}.",
    ]


def tell_lessons(review: Review) -> list[str]:
    """The grades, where the shots went, and last the habit that cost most."""
    if not review.steps:
        return []
    lines = [tell_grades(review), tell_account(review.account), tell_dry_spell(review)]
    if review.cunning_fleet:
        lines.append(ASSUMES_RANDOM)
    return [line for line in (*lines, tell_habit(review.habit)) if line]


def tell_grades(review: Review) -> str:
    """How many shots earned each grade; empty if the game was all luck."""
    counts = [f"{grade} {count}" for grade, count in review.grade_counts.items() if count]
    return f"Grades: {', '.join(counts)}." if counts else ""


def tell_account(account: Account) -> str:
    """Such as `61 shots: 44 expected, 3 lost to choices, 14 to luck.` The figures add up."""
    shots = counted(account.shots, "shot")
    if account.expected is None:
        return f"{shots}: {round(account.choices, 1):g} lost to choices."
    digits = 0 if account.expected >= _WHOLE_SHOTS else 1
    expected, choices = round(account.expected, digits), round(account.choices, digits)
    luck = round(account.shots - expected - choices, digits)
    by_luck = f"{abs(luck):g} {'saved by' if luck < 0 else 'to'} luck"
    return f"{shots}: {expected:g} expected, {choices:g} lost to choices, {by_luck}."


def tell_dry_spell(review: Review) -> str:
    """The longest run without a hit, and what its choices cost. Empty if short, or all luck."""
    spell = review.dry_spell
    if len(spell) < _DRY_SPELL or review.skill is None:
        return ""
    cost = sum(review.steps[index].cost for index in spell)
    shots = f"shots {spell[0] + 1} to {spell[-1] + 1}"
    return f"Longest run of misses: {shots}, with {cost:.1f} lost to choices."


def tell_habit(habit: Habit | None) -> str:
    """The habit that cost most, and the way out of it; empty if there is none."""
    if habit is None:
        return ""
    name, advice = _HABITS[habit.fault]
    times = "once" if habit.shots == 1 else f"{habit.shots} times"
    return f"Costliest habit: {name} ({times}, {habit.cost:.1f} shots lost). {advice}"
