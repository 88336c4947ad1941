"""The stars earned so far. They are a stored summary, which only grows, so games may be deleted."""

from collections.abc import Callable

from ..saves.puzzles import Puzzles
from ..saves.store import Store
from .stages import PUZZLE_LEVEL, STAGES, Stage

Stars = dict[Stage, int]
_MOST_GRADED = 5  # of a stage's latest wins, since each review takes a second


def kept_stars(store: Store) -> Stars:
    return _read(store.recall("stars", dict))


def waiting_stage(stars: Stars) -> Stage:
    """Where the ship waits: at the first stage without a star, or else at the end."""
    return next((stage for stage in STAGES if not stars[stage]), STAGES[-1])


def tell_total(stars: Stars) -> str:
    return f"★ {sum(stars.values())} of {3 * len(STAGES)}"


def collect_stars(store: Store) -> Stars:
    """Keep what the saved games have earned, wherever they were played, and give all the stars."""
    with store.tolerantly():
        earned = {s: max(map(s.stars_for, _scores(store, s)), default=0) for s in STAGES}
        if any(earned[stage] > stars for stage, stars in kept_stars(store).items()):
            store.revise(
                "stars",
                dict,
                lambda old: {s.name: max(earned[s], n) for s, n in _read(old).items()},
            )
    return kept_stars(store)


def grade_wins(store: Store, give_up: Callable[[], bool] = lambda: False) -> Stars:
    """As `collect_stars`, after reviewing the wins that were never judged, such as old ones."""
    for stage in STAGES:
        with store.tolerantly():
            wins = store.wins(stage.mode, stage.rules, stage.opponent)
            for game_id in [n for n in list(wins)[:_MOST_GRADED] if wins[n] is None]:
                from ..coach.grading import review_game  # loads numpy

                review_game(store.load(game_id)[0], 0, store, game_id, cancelled=give_up)
    return collect_stars(store)


def _scores(store: Store, stage: Stage) -> list[float | None]:
    if stage.mode != "puzzle":
        return list(store.wins(stage.mode, stage.rules, stage.opponent).values())
    solved = (entry for entry in Puzzles(store).history() if entry.solved and not entry.assisted)
    return [e.seconds for e in solved if (e.level, e.size) == (PUZZLE_LEVEL, stage.rules.size)]


def _read(summary: dict[str, int] | None) -> Stars:
    """A damaged count is no stars, until they are collected again."""
    counts = {stage: (summary or {}).get(stage.name, 0) for stage in STAGES}
    return {stage: int(count) if count in range(4) else 0 for stage, count in counts.items()}
