"""The end of a game in plain mode."""

from datetime import date

from ..coach.backlog import is_quick
from ..coach.story import story_of
from ..play import memory
from ..play.challenge import Challenge
from ..play.session import Snapshot
from ..saves.days import Days
from ..saves.store import Store
from ..text import luck, narration, nemesis, today, voices, wording
from ..text.occasion import Occasion
from ..text.rank import tell_promotion
from ..text.sharing import share_text
from ..text.story import tell_story


def say(now: Snapshot, words: str) -> None:
    """Print the computer opponent's remark, unless it is empty."""
    if words:
        print(f'{narration.short_name(now.record, 1)}: "{words}"')


def tell_result(now: Snapshot, store: Store) -> None:
    """Print the outcome, how well the game was played, and a solo game's text to share."""
    from ..coach.grading import promotion  # loads numpy

    record, challenge = now.record, Challenge.of(now.record)
    par = challenge.par(store) if challenge and Occasion.of(record).has_par else None
    # The shots that a board takes, beside its par, are mostly luck: so efficiency leads there.
    efficiency = _tell_how_well(now, store) if par else None
    _print_any(
        wording.tell_result(record),
        narration.tell_margin(record),
        wording.tell_why_void(record),
        today.tell_admiral(par),
        today.tell_streak(Days.of(store).streak(date.today())) if par else "",
        wording.tell_survivors(record),
        luck.tell_luck(now.game),
    )
    if story := story_of(record):
        _print_any(*tell_story(story))
    if not par and not now.hot_seat and is_quick(now.rules):
        efficiency = _tell_how_well(now, store)
    say(now, voices.parting(record))
    if noticed := memory.noticed(store, record):
        print("Nemesis has noticed:", *map(nemesis.tell_observation, noticed), sep="\n  ")
    if record.enemy_learns:
        print("To make Nemesis forget your games, type forget.")
    if challenge:
        print(share_text(record, challenge.code, par, efficiency))
    if rank := promotion(store, now.game_id):
        print(tell_promotion(rank))


def _tell_how_well(now: Snapshot, store: Store) -> float | None:
    """Grade the player's shots, and print the coach's verdict. Return the efficiency."""
    from ..coach.grading import keep_review, weigh  # loads numpy
    from ..text.review import tell_efficiency, verdict

    review = weigh(now.record, 0)
    if now.saved and now.game_id:
        keep_review(store, now.game_id, review)
    if now.game.was_resigned:  # perhaps after a shot or two, so it is left to the review
        return review.efficiency
    if review.efficiency is not None:
        print(f"{tell_efficiency(review)}.")
    if review.steps:
        _print_any(*verdict(now.record, 0, review))
    return review.efficiency


def _print_any(*lines: str) -> None:
    """Print those of some lines that are not empty."""
    for line in filter(None, lines):
        print(line)
