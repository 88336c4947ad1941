"""How network play is refused."""

from ..engine import BattleshipError


class NetworkError(BattleshipError):
    """A game that cannot be hosted, joined or rejoined."""


class ProtocolError(BattleshipError):
    """A message that an honest copy of the game would not have sent."""
