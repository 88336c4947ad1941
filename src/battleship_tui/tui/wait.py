"""Times the waits for a player on another machine, so that a bell can end a long one."""

from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the menu opens sooner without it
    from ..play.snapshot import Snapshot

LONG_WAIT = 4.0  # seconds, after which the player may have looked away


class Wait:
    """Since when the player has had nothing to do, if that is so."""

    def __init__(self) -> None:
        self._since: float | None = None

    def ends_with(self, now: "Snapshot") -> bool:
        """Take note of the game as it stands, and say whether that ends a long wait."""
        if now.link is None:
            return False
        to_place = now.link.met and now.to_place is not None
        if not (now.may_fire or to_place or now.game.outcome):
            self._since = self._since or monotonic()
            return False
        since, self._since = self._since, None
        return since is not None and monotonic() - since >= LONG_WAIT
