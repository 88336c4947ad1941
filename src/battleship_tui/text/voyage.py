"""What is said of the voyage: a stage's goals, how a try went, and the ending."""

from ..voyage.homecoming import Homecoming
from ..voyage.scoring import Try
from ..voyage.stages import Goal, Stage
from ..voyage.stars import MOST_STARS, Stars, has_every_star
from .wording import EFFICIENCY, clock_time, counted, listed, per_cent

SLIP = "A slip is a shot that breaks this lesson or an earlier one."
VOYAGE_IN_BRIEF = ("Each goal earns a star, and any star moves your ship on.", SLIP, EFFICIENCY)
AID_COSTS_STARS = "This try will then earn no stars."
_MOST_LISTED = 4  # stages that still have stars to win


def draw_stars(stars: int) -> str:
    """Some of three stars, such as `★★☆`."""
    return ("★" * stars).ljust(3, "☆")


def tell_total(stars: Stars) -> str:
    """All the stars so far, such as `★ 10 of 36`."""
    return f"★ {sum(stars.values())} of {MOST_STARS}"


def tell_goal(stage: Stage, goal: Goal) -> str:
    """What earns one star."""
    match goal.measure:
        case "win":
            return "Win" if stage.opponent else "Solve it"
        case "slips":
            return f"At most {counted(goal.limit, 'slip')}" if goal.limit else "No slip"
        case "seconds":
            return f"Within {_tell_limit(goal)}"
        case "efficiency":
            return f"Efficiency {_tell_limit(goal)}"


def _tell_limit(goal: Goal) -> str:
    """The time or the efficiency that a goal asks for."""
    return clock_time(goal.limit) if goal.measure == "seconds" else f"{goal.limit}%"


def tell_goals(stage: Stage) -> str:
    """A stage's three goals, each after its star."""
    return "   ".join(f"★ {tell_goal(stage, goal)}" for goal in stage.goals)


def tell_goals_briefly(stage: Stage, done: Try | None = None) -> str:
    """A duel's or a puzzle's goals in a short line, such as `★ Win  ★ Efficiency 85%  ☆ 92%`.

    A goal that the try missed has a hollow star.
    """
    first, second, third = stage.goals
    stars = ("☆" if done and not done.meets(goal) else "★" for goal in stage.goals)
    goals = tell_goal(stage, first), tell_goal(stage, second), _tell_limit(third)
    return "  ".join(f"{star} {goal}" for star, goal in zip(stars, goals, strict=True))


def tell_measure(stage: Stage) -> str:
    """What the word in a stage's goals means."""
    if stage.opponent:
        return EFFICIENCY
    return SLIP if stage.ideas else ""


def tell_ideas(stage: Stage) -> list[str]:
    """What Help says of a lesson: all the ideas that its shots are judged by."""
    ideas = "; ".join(idea.in_brief for idea in stage.ideas)
    return ["A slip is a shot that breaks one of these lessons:", f"{ideas.capitalize()}."]


def tell_slips(slips: int) -> str:
    """Such as `1 slip` or `no slip`."""
    return counted(slips, "slip") if slips else "no slip"


def tell_outlook(so_far: Try) -> str:
    """What is at stake in a lesson that is under way."""
    spare = [goal.limit - so_far.slips for goal in so_far.stage.goals if so_far.meets(goal)]
    if not spare:
        return "No star is in reach. Restart, or play on."
    if min(spare):
        return f"You can afford {counted(min(spare), 'more slip')}."
    return "The next slip costs a star."


def tell_try(done: Try) -> list[str]:
    """The stars of a finished try, what it came to, and each goal that it met or missed."""
    stage = done.stage
    stars = f"{draw_stars(done.stars)} {counted(done.stars, 'star')} of 3"
    if done.aided:
        return [stars, "A try with a hint or other help earns no star."]
    if not done.won and done.efficiency is None:
        return [stars, "Only a game played to its end earns stars."]
    if stage.ideas:
        missed = [tell_goal(stage, goal).lower() for goal in stage.goals if not done.meets(goal)]
        return [
            stars,
            f"You made {tell_slips(done.slips)}.",
            *(f"Next star: {goal}." for goal in missed[:1]),
        ]
    return [stars, tell_goals_briefly(stage, done)]


def last_word(voyage: Homecoming) -> str:
    """What Nemesis says as the ship comes home."""
    if has_every_star(voyage.stars):
        return "Every star. I have nothing left to note."
    shots = f" in {counted(voyage.winning_shots, 'shot')}" if voyage.winning_shots else ""
    return f"You beat me{shots}. Go home. I will be waiting."


def tell_homecoming(voyage: Homecoming) -> dict[str, str]:
    """The voyage in a few figures, each under its heading. One that is not known is left out."""
    facts = {}
    if voyage.tries:
        facts["Games"] = f"{voyage.tries.total()}, on {counted(voyage.days, 'day')}"
    if len(voyage.efficiencies) > 1:
        first, *_, last = (per_cent(figure / 100) for figure in voyage.efficiencies)
        facts["Efficiency"] = f"{first}% in your first duel, {last}% in your last"
    for stage, tries in voyage.tries.most_common(1):
        if tries > 1:
            facts["Most tries"] = f"{tries}, at {stage.name}"
    left = {stage: 3 - stars for stage, stars in voyage.stars.items() if stars < 3}
    named = listed([f"{stars} at {stage.name}" for stage, stars in left.items()], "and")
    counted_up = f"{sum(left.values())}, at {len(left)} stages"
    facts["Stars to win"] = (
        named if len(left) <= _MOST_LISTED else counted_up
    ) or f"None. You have all {MOST_STARS}!"
    return facts


def share_voyage(voyage: Homecoming) -> str:
    """The voyage's stars, to paste."""
    rows = " ".join(draw_stars(stars) for stars in voyage.stars.values())
    return f"Battleship voyage: home, with {tell_total(voyage.stars)}\n{rows}"
