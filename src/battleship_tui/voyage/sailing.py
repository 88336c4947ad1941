"""Starting a try at a stage."""

from ..play.launch import AnySession, resume
from ..play.local import LocalSession, next_seed
from ..play.puzzle import PuzzleSession
from ..puzzle.making import Recipe
from ..saves.history import continuable
from ..saves.store import Store
from .stages import PUZZLE_LEVEL, Stage


def sail(store: Store, stage: Stage) -> AnySession:
    """A new game or puzzle whose record names this stage. Only such a one earns stars."""
    rules, seed = stage.rules, next_seed()
    if stage.mode == "puzzle":
        recipe = Recipe(PUZZLE_LEVEL, rules, seed)
        return PuzzleSession.start(store, recipe, afresh=True, stage=stage.number)
    return LocalSession.start(
        store, stage.mode, rules, opponent=stage.opponent, seed=seed, stage=stage.number
    )


def sail_on(store: Store, stage: Stage) -> AnySession:
    """The try at this stage that was left unfinished, or else a new one."""
    left = next(continuable(store, stage.number), None)
    return resume(store, left.label) if left else sail(store, stage)
