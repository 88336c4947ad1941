"""How lucky a small solo game was, by counting the ways in which its ships could have lain."""

from dataclasses import replace
from fractions import Fraction
from math import comb

from ..engine import Game, Rules
from .wording import counted

_LUCKY, _RARE, _TOO_RARE_TO_COUNT = Fraction(1, 3), Fraction(1, 5), Fraction(1, 10**9)


def tell_luck(game: Game) -> str:
    """That a win was lucky, or how often even perfect play runs out of shots.

    It is empty for any other game, and where the games cannot be counted.
    """
    if game.rules.duel or game.assisted or not game.outcome or game.was_resigned:
        return ""
    chance = _won_within(game.rules, game.tries[0])
    if chance is None:
        return ""
    if game.outcome.winner is None:
        return _tell_loss(1 - chance)
    # Under a shot limit, the slower games are lost rather than longer.
    return "" if game.rules.max_shots and chance > _RARE else _tell_win(chance)


def _won_within(rules: Rules, shots: int) -> Fraction | None:
    """The share of games that perfect play wins in this many shots, if it can be counted."""
    if rules.lengths[0] == 1 and rules.touch:  # every new cell is as good as any other
        cells, ships = rules.size**2, len(rules.lengths)
        return Fraction(comb(min(shots, cells), ships), comb(cells, ships))
    if len(rules.lengths) > 1:
        return None
    from ..odds.hunt import win_chance  # loads numpy

    return win_chance(replace(rules, max_shots=shots))


def _tell_win(as_quick: Fraction) -> str:
    """That a win was lucky, if at most a third of all games are won as quickly."""
    if _TOO_RARE_TO_COUNT < as_quick <= _RARE:
        about = "" if as_quick.numerator == 1 else "about "
        return f"A lucky win: {about}1 game in {round(1 / as_quick):,} is this quick."
    return "A lucky win: most games take longer." if as_quick <= _LUCKY else ""


def _tell_loss(lost: Fraction) -> str:
    """How often perfect play loses, in small numbers; empty if that is seldom."""
    roughly = lost.limit_denominator(15)
    if lost < _RARE:
        return ""
    if roughly == 1:
        return "Even perfect play nearly always loses this game."
    times = f"{'' if roughly == lost else 'about '}{counted(roughly.numerator, 'time')}"
    return f"Even perfect play loses this game {times} in {roughly.denominator}."
