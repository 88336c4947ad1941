"""Facts that stand beside a solo board: the shots left, and the daily board's par."""

import asyncio
from datetime import date

from textual.content import Content

from ....engine import Game
from ....play import launch
from ....play.challenge import Challenge
from ....saves.record import Record
from ....saves.store import Store

_LABEL = "Shots left  "


def shots_left(game: Game, width: int) -> Content:
    """The shots that a limit still allows, drawn if there is room, over a blank line."""
    limit, used = game.rules.max_shots, game.tries[0]
    if limit is None:
        return Content()
    if len(_LABEL) + 2 * limit > width:
        return Content(f"{_LABEL}{limit - used}\n")
    left, spent = "■ " * (limit - used), "· " * used
    return Content.assemble(_LABEL, (left, "$accent"), (spent, "$secondary"), "\n")


async def daily_par(record: Record, store: Store) -> tuple[int, int | None] | None:
    """A daily board's par and the player's streak, worked out off the UI thread."""
    board = Challenge.of(record)
    if board is None or record.daily is None:
        return None
    return await asyncio.to_thread(board.par, store), launch.streak(store, date.today())
