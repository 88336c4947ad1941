"""The state of a match, in words.

The words never include a player's name, so that a name cannot be made to look like news.
"""

from types import MappingProxyType

from .address import Address
from .match import US, Match
from .messages import Presence

NEVER_SHOWN = "They have not shown their fleet."

_ABSENCES = MappingProxyType(
    {
        Presence.AWAITED: "Waiting for the other player to rejoin.",
        Presence.LOST: "The connection is lost; trying to get it back.",
        Presence.UNREACHABLE: "The host does not answer; still trying.",
        Presence.OTHER_VERSION: "The host runs another version: you both need the same one.",
        Presence.OTHER_CODE: "The host has another game open, with another join code.",
        Presence.LEFT: "The other player has left.",
        Presence.BAD_MESSAGE: "A bad message ended the connection.",
        Presence.FULL: "That game already has two players.",
        Presence.OUT_OF_STEP: "The two saves of this game disagree, so it cannot go on.",
        Presence.REPLACED: "Another window has taken your place in this game.",
    }
)


def describe(match: Match, presence: Presence, *, overdue: bool) -> str:
    """The line of news about the match, such as what we are waiting for.

    It is empty when it is simply someone's turn. `overdue` says that we no longer wait to see the
    other fleet.
    """
    progress = match.progress
    if not match.met:
        return "Waiting for the other player to join."
    if presence is not Presence.CONNECTED:
        is_held_up = progress.aimed and not (match.game.outcome or presence.is_final)
        return _ABSENCES[presence] + (" Your shot waits for them." if is_held_up else "")
    if not match.game.outcome:
        placing = match.record.fleets[US] and not match.ready
        return "Waiting for the other player to place their fleet." if placing else ""
    if not (progress.verdict or overdue):
        return "Waiting to see their fleet."
    if "rematch" in progress.heard:
        return "They want a rematch."
    return "You asked for a rematch." if "rematch" in progress.said else ""


def why_not_joined(presence: Presence, address: Address) -> str:
    """The reason to give a guest whose first attempt to join ended like this."""
    if presence.is_proved or presence in (Presence.OTHER_VERSION, Presence.OTHER_CODE):
        return _ABSENCES[presence]
    return (
        f"Cannot reach {address}: check that the host is still waiting, and that no firewall blocks"
        " the port. If that address is not on your network, ask the host for the code of another."
    )
