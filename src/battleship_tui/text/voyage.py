"""What is said of a stage: its goals, and how a try at it went."""

from math import inf

from ..play.puzzle import PuzzleSession
from ..play.session import Session
from ..voyage.stages import Stage
from .puzzle_tables import clock_time
from .wording import counted

VOYAGE_IN_BRIEF = (
    "Each stage teaches one thing. None is locked.",
    "A poor aim loses part of a shot to choices.",
    "Stars need an unaided win, here or from the menu.",
)


def draw_stars(stars: int) -> str:
    return ("★" * stars).ljust(3, "☆")


def stage_title(stage: Stage, *, aided: bool = False) -> str:
    size, ships = stage.rules.size, counted(len(stage.rules.lengths), "ship")
    return (
        f"Voyage {stage.number}: {stage.name} · {'aided' if aided else f'{size}x{size}, {ships}'}"
    )


def tell_goal(stage: Stage, goal: float) -> str:
    if stage.mode == "puzzle":
        return "Solve it unaided" if goal == inf else f"Solve it within {clock_time(int(goal))}"
    if goal == inf:
        return "Win unaided"
    if not stage.rules.marks:
        return f"Repeat at most {_shots(goal)}" if goal else "Repeat no shot"
    return f"Lose at most {_shots(goal)} to choices"


def tell_try(stage: Stage, session: Session | PuzzleSession) -> list[str]:
    """The stars of a finished try, the first goal that it missed, and why. It takes a review."""
    earned, why = _judge(stage, session)
    stars, goals = (0, [inf]) if earned is None else (earned, stage.goals[earned:])
    missed = [f"Goal missed: {tell_goal(stage, goal).lower()}." for goal in goals]
    return [f"{draw_stars(stars)} {counted(stars, 'star')} of 3", *missed[:1], *why]


def _judge(stage: Stage, session: Session | PuzzleSession) -> tuple[int | None, list[str]]:
    """The stars of an unaided win, or else None; and the reasons."""
    if isinstance(session, PuzzleSession):
        if session.attempt.assisted:
            return None, ["A hint or a check is an aid."]
        seconds = round(session.attempt.seconds)
        return stage.stars_for(seconds), [f"You took {clock_time(seconds)}."]
    from ..coach.grading import review_game  # these two load numpy
    from .review import tell_habits

    now = session.snapshot()
    review = review_game(now.record, 0, session.store, now.game_id if now.saved else None)
    if now.game.assisted or not review:
        return None, ["An aided game earns nothing."]
    lost, advice = review.account.choices, tell_habits(review)[-1:]
    if now.record.winner != 0:
        return None, ["Only a win earns stars.", *advice]
    if not stage.rules.marks:
        return stage.stars_for(lost), [f"You repeated {_shots(lost) if lost else 'no shot'}."]
    stars = stage.stars_for(lost)
    return stars, [f"Your choices cost {_shots(lost)}.", *(advice if stars < 3 else [])]


def _shots(shots: float) -> str:
    return "1 shot" if round(shots, 1) == 1 else f"{round(shots, 1):g} shots"
