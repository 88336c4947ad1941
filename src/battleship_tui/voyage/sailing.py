"""Starting a try at a stage."""

from ..play.launch import AnySession
from ..play.local import LocalSession, next_seed
from ..play.puzzle import PuzzleSession
from ..puzzle.making import Recipe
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
