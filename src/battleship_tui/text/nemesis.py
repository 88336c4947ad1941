"""What Nemesis says about itself and about the player."""

from types import MappingProxyType

from ..bots.nemesis.findings import findings
from ..saves.memory import Memory
from ..saves.record import Record

FORGOTTEN = "Nemesis has forgotten your games. They stay in the history."

_MOST_FINDINGS = 3
_SHIPS, _FLEETS = "{count} of your last {total} ships", "{count} of your last {total} fleets"
_FINDINGS = MappingProxyType(
    {
        "rim": f"{_SHIPS} lay on the rim.",
        "shore": f"{_SHIPS} reached the rim.",
        "inland": f"{_SHIPS} kept off the rim.",
        "corner": f"{_SHIPS} lay in or by a corner.",
        "across": f"{_SHIPS} lay across.",
        "down": f"{_SHIPS} lay up and down.",
        "top": f"{_SHIPS} lay in the top half.",
        "bottom": f"{_SHIPS} lay in the bottom half.",
        "left": f"{_SHIPS} lay in the left half.",
        "right": f"{_SHIPS} lay in the right half.",
        "again": f"{_SHIPS} lay just where they had the game before.",
        "packed": f"{_FLEETS} were packed close together.",
        "apart": f"In {_FLEETS}, no two ships touched.",
        "opening": "{count} of your last {total} games opened on the same cell as the one before.",
        "rim first": "{count} of your last {total} early shots fell on the rim.",
        "rim last": "{count} of your last {total} early shots kept off the rim.",
    }
)


def tell_noticed(record: Record) -> list[str]:
    """What Nemesis has noticed, once a game against it is over; often nothing."""
    duel = record.past_duel
    if record.memory is None or duel is None:
        return []
    found = findings(record.game.rules, record.memory.after(duel))[:_MOST_FINDINGS]
    return [_FINDINGS[each.kind].format(count=each.count, total=each.total) for each in found]


def tell_memory(memory: Memory) -> str:
    """How much Nemesis has to go on."""
    return f"Nemesis remembers {len(memory.duels) or 'none'} of your duels under these rules."
