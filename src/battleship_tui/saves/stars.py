"""The voyage's stars. They are stored apart from the games, so deleting a game loses none."""

from contextlib import suppress

from .database import StoreError
from .store import Store


def read_stars(store: Store) -> dict[int, int]:
    """The most stars earned at each stage that has any, by its number. A damaged count is none."""
    with suppress(StoreError):
        rows = store.database.rows("SELECT stage, stars FROM stars WHERE stars IN (1, 2, 3)")
        return {row["stage"]: row["stars"] for row in rows}
    return {}


def raise_stars(store: Store, stage: int, stars: int) -> None:
    """Store a stage's stars, unless it has more already. A failure is raised."""
    query = """INSERT INTO stars VALUES (:stage, :stars) ON CONFLICT (stage)
        DO UPDATE SET stars = :stars WHERE stars NOT BETWEEN :stars AND 3"""
    with store.writing() as db:
        db.execute(query, {"stage": stage, "stars": stars})
