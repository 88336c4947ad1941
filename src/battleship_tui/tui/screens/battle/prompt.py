"""What the status line of a battle says."""

from ....engine import Location
from ....play.snapshot import Snapshot
from ....text import wording
from ..status import Tone
from .aids import Aids
from .aim import Aim


def prompt(now: Snapshot, aim: Aim, aids: Aids, cursor: Location) -> tuple[str, Tone]:
    """Whose turn it is and what they are to do, with the odds under the cursor if those are on."""
    game = now.game
    if now.link and now.link.status:
        return now.link.status, "wait"
    if not now.may_fire:
        if game.to_move == now.player:
            return "Waiting for the answer...", "wait"
        return f"{wording.player_name(now.record, game.to_move)} is aiming...", "wait"

    whose = f"{wording.player_name(now.record, now.player)}'s" if now.hot_seat else "Your"
    if not game.rules.salvo:
        text = f"{whose} shot."
    elif len(aim.marks) < game.shots_due:
        text = f"{whose} salvo: {len(aim.marks)} of {game.shots_due}."
    else:
        text = f"{whose} salvo is ready."
    if aids.heat and cursor in game.chart.targets:
        odds = aids.odds_for(game)
        text += f" Odds: {wording.tell_chance(odds, cursor, now.mode) if odds else 'counting...'}"
    return text, "act"
