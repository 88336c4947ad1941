"""Who hid a fleet, which decides the odds that a shot is judged by."""

from ..odds.chances import Hider
from ..saves.record import Record


def hider_for(record: Record, seat: int) -> Hider:
    """Who hid the fleet that this seat fires at. A level that learns hides much as people do."""
    if not record.game.rules.duel:
        return record.hider or "random"
    owner = record.seats[record.game.rules.target(seat)]
    return "random" if owner.is_bot and not record.enemy_learns else "people"
