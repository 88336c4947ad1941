"""Time the story of a duel, as a ratio to reviewing both of its sides.

    OPENBLAS_NUM_THREADS=1 python -m scripts.bench_story

Each duel is told in one fresh process and reviewed in another, so that neither finds the other's
odds in a cache.
"""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach.grading import weigh
from battleship_tui.coach.story import WEIGHTS, story_of
from battleship_tui.engine import Rules
from battleship_tui.play.local import LocalSession
from battleship_tui.saves.record import Record
from battleship_tui.saves.store import Store

DUELS = 10


def played(store: Store, rules: Rules, seed: int) -> Record:
    """A duel against Medium, by a player who fires as Hard does."""
    session = LocalSession.start(store, "classic", rules, opponent="medium", seed=seed)
    session.place(session.suggest_fleet())
    while not session.game.outcome:
        if session.snapshot().bot_to_move:
            session.bot_fire(session.bot_choice())
        else:
            session.fire(LEVELS["hard"].take_turn(session.game.chart, 1, seed))
    return session.record


def review_both(record: Record) -> object:
    return [weigh(record, seat, "random").efficiency for seat in (0, 1)]


def seconds(work: Callable[[Record], object], rules: Rules) -> float:
    """The processor time that some work takes, over all the duels."""
    with TemporaryDirectory() as folder:
        store = Store(Path(folder) / "games.db")
        records = [played(store, rules, seed) for seed in range(DUELS)]
    start = time.process_time()
    for record in records:
        work(record)
    return time.process_time() - start


def main() -> None:
    """Print a line for each size."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for rules in WEIGHTS:
            story, reviews = pool.map(seconds, (story_of, review_both), (rules, rules))
            print(f"Size {rules.size}: {story / DUELS:.2f} s, {story / reviews:.2f} of the reviews")


if __name__ == "__main__":
    main()
