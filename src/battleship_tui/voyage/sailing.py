"""Starting a stage, and knowing its game again by its seed, even when it is resumed."""

from ..play.local import LocalSession, next_seed
from ..play.puzzle import PuzzleSession
from ..play.session import Session
from ..puzzle.making import Recipe
from ..saves.store import Store
from .stages import PUZZLE_LEVEL, STAGES, Stage


def sail(store: Store, stage: Stage) -> Session | PuzzleSession:
    seed = next_seed()
    store.remember(f"voyage {seed}", stage.name)
    if stage.mode == "puzzle":
        return PuzzleSession.start(store, Recipe(PUZZLE_LEVEL, stage.rules, seed))
    return LocalSession.start(store, stage.mode, stage.rules, opponent=stage.opponent, seed=seed)


def stage_of(session: Session | PuzzleSession) -> Stage | None:
    game = session.snapshot().record if isinstance(session, Session) else session.attempt.recipe
    name = game and session.store.recall(f"voyage {game.seed}", str)
    return next((stage for stage in STAGES if stage.name == name), None)
