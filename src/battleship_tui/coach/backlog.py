"""Which saved games are still to be graded. Finding that out does not load the judge."""

from ..engine import Rules
from ..saves.games import GameEntry, Games
from ..saves.store import Store
from .rank import ranked_games

_LATEST = 60  # games
_QUICK_SIZE, _QUICK_SHIPS = 10, 7  # a larger game can take seconds, and waits for its review


def ungraded_games(store: Store) -> list[GameEntry]:
    """Of the latest games and all that count for the rank, those with no grade; newest first."""
    with store.tolerantly():
        games = Games(store)
        wanted = [game for game in games.finished(_LATEST) if is_quick(game.rules)]
        wanted += reversed(ranked_games(store))
        return games.ungraded(list(dict.fromkeys(wanted)))
    return []


def is_quick(rules: Rules) -> bool:
    """Whether a game is small enough to review in about a second."""
    return rules.size <= _QUICK_SIZE and len(rules.lengths) <= _QUICK_SHIPS
