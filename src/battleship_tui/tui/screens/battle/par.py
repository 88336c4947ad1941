"""The daily board's par, which both the battle and its result show."""

import asyncio
from datetime import date

from ....play import launch
from ....play.challenge import Challenge
from ....saves.record import Record
from ....saves.store import Store


async def daily_par(record: Record, store: Store) -> tuple[int, int | None] | None:
    """A daily board's par and the player's streak, worked out off the UI thread."""
    board = Challenge.of(record)
    if board is None or record.daily is None:
        return None
    return await asyncio.to_thread(board.par, store), launch.streak(store, date.today())
