"""A finished solo game as text to paste to a friend."""

from textwrap import wrap
from types import MappingProxyType

from ..engine import Answer
from ..saves.record import Record
from .today import tell_score

_TRAIL = MappingProxyType({Answer.MISS: ".", Answer.HIT: "x", Answer.SUNK: "#", Answer.AGAIN: "."})
_SQUARES = str.maketrans(".x#", "🟦🟧🟥")


def share_text(
    record: Record,
    code: str,
    par: int | None = None,
    efficiency: float | None = None,
    *,
    squares: bool = False,
) -> str:
    """Tell how each shot went, in order, but not where it fell.

    A daily board's text leads with its efficiency. The shots are characters on the first line or,
    with `squares`, coloured squares in rows of ten.
    """
    game, is_cleared = record.game, not record.game.charts[0].afloat
    name = f"daily {record.daily}" if record.daily else record.mode
    score = tell_score(game.tries[0], efficiency if record.daily else None, is_cleared=is_cleared)
    against = f" (par {par})" if par and is_cleared else ""
    lines = [f"Battleship {name}: {score}{against}{', with help' if game.assisted else ''}"]
    trail = "".join(_TRAIL[shot.answer] for turn in game.turns for shot in turn.shots)
    if squares:
        lines += wrap(trail.translate(_SQUARES), 10)
    else:
        lines[0] += f" [{trail}]"
    # The code comes last, so that the whole text can be pasted where a code is asked for.
    return "\n".join([*lines, f"Same board: battleship challenge {code}"])
