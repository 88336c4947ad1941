"""The ways in which input is refused. Every message is one sentence, fit to show a player."""

from collections.abc import Callable


class BattleshipError(ValueError):
    """Input that the game refuses. Nothing has changed."""


class NotationError(BattleshipError):
    """Text that cannot be read as the cell, ship, shot or record that it should be."""


class RulesError(BattleshipError):
    """Rules that cannot be played, or a fleet or position that they do not allow."""


class MoveError(BattleshipError):
    """A well-formed move that cannot be made now."""


def refusal_of(move: Callable[[], object]) -> str:
    """Make a move, and return the sentence that refuses it; or nothing, if it was made."""
    try:
        move()
    except BattleshipError as error:
        return str(error)
    return ""
