"""How the store refuses."""

from ..engine import BattleshipError


class StoreError(BattleshipError):
    """A saved game that is not there, or cannot be read."""


class DatabaseError(StoreError):
    """The database as a whole cannot be read or written."""
