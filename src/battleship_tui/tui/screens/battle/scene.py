"""What a battle shows of its oceans: their cells, and the line over each."""

from textual.content import Content

from ....play.session import Snapshot
from ....text import narration, wording
from ....text.roster import Vessel, roster
from ...board.looks import Looks
from ...widgets.text import SELECTED
from ..fleet_line import fleet_line


def vessels(now: Snapshot, attacker: int, *, revealed: bool) -> list[Vessel]:
    """The ships that a seat fires at, as far as those at this keyboard may see them."""
    chart, fleet = now.game.charts[attacker], now.record.fleets[now.rules.target(attacker)]
    in_view = is_own(now, attacker) or revealed or now.game.outcome
    return roster(chart, fleet if in_view else None)


def ocean_looks(now: Snapshot, attacker: int, *, revealed: bool) -> Looks:
    """The ocean that a seat fires at. The other side's latest shots are pointed out."""
    looks = Looks.of(now.game.charts[attacker], vessels(now, attacker, revealed=revealed))
    turns = [turn for turn in now.game.turns if turn.seat == attacker]
    if turns:
        looks.add_misses(turns[-1].shots)
        if attacker != now.player and not now.game.outcome:
            looks.change(turns[-1].cells, latest=True)
    return looks


def is_own(now: Snapshot, attacker: int) -> bool:
    """Whether a seat fires at the fleet of the one player at this keyboard."""
    return attacker == 1 and not now.hot_seat


def sinking_colour(now: Snapshot, attacker: int) -> str:
    """A sinking is good news, unless the ship was the player's own."""
    return "$error" if is_own(now, attacker) else "$success"


def heading(now: Snapshot, attacker: int, width: int, *, revealed: bool = False) -> Content:
    """What an ocean is called, and its fleet. In a duel the fleet is at the right of the line."""
    title = _title(now, attacker)
    fleet = fleet_line(vessels(now, attacker, revealed=revealed), width - len(title) - 1)
    gap = width - len(title) - len(fleet)
    return title + fleet.pad_left(max(1, gap) if now.rules.duel else min(gap, 2))


def _title(now: Snapshot, attacker: int) -> Content:
    """Whose ocean it is, or who is to fire at it; or a warning, when one ship is left."""
    is_last_ship = len(now.game.charts[attacker].afloat) == 1 < len(now.rules.lengths)
    if now.hot_seat and attacker == now.player:
        name = narration.short_name(now.record, attacker)
        return Content.styled(name + (": last ship!" if is_last_ship else " fires here"), SELECTED)
    if is_last_ship and not now.hot_seat:
        warning = "Last ship!" if is_own(now, attacker) else "One to sink"
        return Content.styled(warning, f"bold reverse {sinking_colour(now, attacker)}")
    owner = now.rules.target(attacker)
    title = wording.ocean_title(now.record, owner) if now.rules.duel else "To sink"
    return Content.styled(title, "bold")
