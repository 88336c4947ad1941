"""Small duels that the computer's levels play out, one of them in the player's seat."""

from battleship_tui.bots.levels import LEVELS
from battleship_tui.play.local import LocalSession
from tests.games import start

SMALL = {"size": 6, "lengths": (4, 3, 2)}


def played(store, player, enemy, seed, *, mode="classic", friend=False, turns=None, **options):
    """A duel, played to its end or for this many turns. A `friend` plays as the `enemy` would."""
    opponent = "friend" if friend else enemy
    session = start(store, mode, opponent=opponent, seed=seed, **SMALL | options)
    while session.snapshot().to_place is not None:
        session.place(session.suggest_fleet())
    while not session.game.outcome and len(session.game.turns) != turns:
        _take_turn(session, (player, enemy)[session.game.to_move], seed)
    return session


def _take_turn(session: LocalSession, level, seed):
    game = session.game
    if session.snapshot().bot_to_move:
        session.bot_fire(session.bot_choice())
    else:
        session.fire(LEVELS[level].take_turn(game.chart, game.shots_due, f"{seed} {game.to_move}"))
