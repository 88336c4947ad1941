"""The state of a match in words. A player's name is never among them, so none can pose as news."""

from types import MappingProxyType

from .address import Address
from .match import US, Match
from .presence import Presence

NEVER_SHOWN = "Their fleet was never shown."

_ABSENCES = MappingProxyType(
    {
        Presence.AWAITED: "Waiting for the other player to rejoin.",
        Presence.LOST: "The connection is lost; trying to get it back.",
        Presence.LEFT: "The other player has left.",
        Presence.BROKE_PROTOCOL: "A bad message ended the connection.",
        Presence.OTHER_VERSION: "The host runs another version: you both need the same one.",
        Presence.WRONG_SECRET: "The host has another game open, with another join code.",
        Presence.FULL: "That game already has two players.",
        Presence.OUT_OF_STEP: "The two saves of this game disagree, so it cannot go on.",
        Presence.REPLACED: "Another window has taken your place in this game.",
    }
)


def describe(match: Match, presence: Presence, verdict: str) -> str:
    """What there is to say beside the verdict; nothing when it is simply someone's turn."""
    if not match.met:
        return "Waiting for the other player to join."
    if match.game.outcome:
        prospect = _prospect(match, presence)
        return prospect if verdict else f"Waiting to see their fleet. {prospect}".strip()
    if presence is not Presence.CONNECTED:
        return _ABSENCES[presence]
    if match.record.fleets[US] and not match.ready:
        return "Waiting for the other player to place their fleet."
    return ""


def why_not_joined(presence: Presence, address: Address) -> str:
    if presence.deliberate:
        return _ABSENCES[presence]
    return (
        f"Cannot reach {address}: check that the host is still waiting, that you share a network"
        " or a tunnel, and that no firewall blocks the port."
    )


def _prospect(match: Match, presence: Presence) -> str:
    """What has become of the other player, now that the game is over."""
    if presence is Presence.LEFT:
        return "They have left."
    if presence is Presence.AWAITED:
        return "Waiting for them to rejoin."
    if presence is not Presence.CONNECTED:
        return "The link is closed." if presence.deliberate else "The connection is lost."
    if "rematch" in match.bout.heard:
        return "They want a rematch."
    return "You asked for a rematch." if "rematch" in match.bout.said else ""
