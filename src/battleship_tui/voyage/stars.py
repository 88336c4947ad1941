"""The stars earned so far, and where they leave the ship."""

from collections.abc import Mapping

from ..saves.stars import raise_stars, read_stars
from ..saves.store import Store
from .stages import STAGES, Stage

Stars = dict[Stage, int]

MOST_STARS = 3 * len(STAGES)
HOME = "voyage home"
"""A setting: true once the last stage has been won."""


def kept_stars(store: Store) -> Stars:
    """The most stars that a try at each stage has earned."""
    stars = read_stars(store)
    return {stage: stars.get(stage.number, 0) for stage in STAGES}


def keep_stars(store: Store, earned: Mapping[Stage, int]) -> None:
    """Store these stars for each stage where they beat its best. A failure is raised."""
    for stage, stars in earned.items():
        raise_stars(store, stage.number, stars)


def waiting_stage(stars: Stars) -> Stage:
    """Where the ship waits: at the first stage without a star, or else at the end."""
    return next((stage for stage in STAGES if not stars[stage]), STAGES[-1])


def has_every_star(stars: Stars) -> bool:
    """Whether there is no star left to earn."""
    return sum(stars.values()) == MOST_STARS


def is_home(store: Store) -> bool:
    """Whether the last stage has been won. Its stars do not tell, since a loss can earn some."""
    return bool(store.recall(HOME, bool))
