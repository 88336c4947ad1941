"""What Nemesis says about itself and about the player."""

from types import MappingProxyType

from ..bots.nemesis.observations import Observation
from ..play.memory import Recollection
from ..saves.memory import Memory
from ..saves.record import Record
from .wording import counted

FORGOTTEN = "Nemesis has forgotten your games. They stay in the history."

_INTRODUCTIONS = MappingProxyType(
    {
        "stranger": "I know nothing of you here. Yet.",
        "no notes": "My notes on you are empty. Let us fill them.",
    }
)
_SHIPS, _FLEETS = "{count} of your last {total} ships", "{count} of your last {total} fleets"
_OBSERVATIONS = MappingProxyType(
    {
        "rim": f"{_SHIPS} lay on the edge.",
        "shore": f"{_SHIPS} reached the edge.",
        "inland": f"{_SHIPS} kept off the edge.",
        "corner": f"{_SHIPS} lay in or by a corner.",
        "across": f"{_SHIPS} lay left to right.",
        "down": f"{_SHIPS} lay up and down.",
        "top": f"{_SHIPS} lay in the top half.",
        "bottom": f"{_SHIPS} lay in the bottom half.",
        "left": f"{_SHIPS} lay in the left half.",
        "right": f"{_SHIPS} lay in the right half.",
        "again": f"{_SHIPS} lay just where they had the game before.",
        "packed": f"{_FLEETS} were packed close together.",
        "apart": f"In {_FLEETS}, no two ships touched.",
        "opening": "{count} of your last {total} games opened on the same cell as the one before.",
        "rim first": "{count} of your last {total} early shots fell on the edge.",
        "rim last": "{count} of your last {total} early shots kept off the edge.",
    }
)


def tell_observation(observation: Observation) -> str:
    """A habit that Nemesis has noticed, with the count that shows it."""
    return _OBSERVATIONS[observation.kind].format(count=observation.count, total=observation.total)


def greet(recollection: Recollection) -> str:
    """What Nemesis says as a duel starts."""
    topic, last = recollection
    return f"Last time, {_recall(topic, last)}" if last else _INTRODUCTIONS[topic]


def tell_memory(memory: Memory) -> str:
    """How much Nemesis has to go on."""
    return f"Nemesis remembers {len(memory.duels) or 'none'} of your duels under these rules."


def _recall(topic: str, last: Record) -> str:
    """A true remark on a finished duel."""
    shots, fleet = last.game.charts[0].shots, last.fleets[0]
    if topic == "opening":
        return f"you opened at {shots[0].cell}. Will you again?"
    if topic == "ship" and fleet:
        ship = (fleet.placed or fleet.ships)[-1]
        return f"your {last.game.rules.ship_names[-1]} lay at {ship}. I would move it."
    rival = "me" if last.enemy_learns else "another captain"
    verb = {0: "beat", 1: "lost to", None: "left"}[last.winner]  # a void game has no winner
    return f"you {verb} {rival} after {counted(len(shots), 'shot')}. I took notes."
