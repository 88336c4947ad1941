"""What Nemesis says about itself and about the player."""

from random import Random
from types import MappingProxyType

from ..bots.nemesis.findings import Finding, findings
from ..play.memory import past_games
from ..saves.memory import Memory
from ..saves.record import Record
from ..saves.store import Store
from .wording import counted

FORGOTTEN = "Nemesis has forgotten your games. They stay in the history."

_INTRODUCTIONS = ("I know nothing of you here. Yet.", "Your file is empty. Let us fill it.")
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


def tell_finding(finding: Finding) -> str:
    return _FINDINGS[finding.kind].format(count=finding.count, total=finding.total)


def tell_noticed(record: Record, store: Store) -> list[str]:
    """What Nemesis has noticed once a game is over, but did not say last time; often nothing."""
    duel = record.past_duel
    if record.memory is None or duel is None:
        return []
    found = findings(record.game.rules, record.memory.after(duel))
    remarks = {finding.kind: tell_finding(finding) for finding in found}
    return _unsaid(store, "findings", remarks, most=3)


def greet(record: Record, store: Store) -> str:
    """Nemesis's words as a duel starts, about the player's last one under the same rules."""
    last = next(past_games(store, record.game.rules), None)
    remarks = _recollections(last) if last else {text: text for text in _INTRODUCTIONS}
    shuffled = dict(Random(record.seed).sample(list(remarks.items()), len(remarks)))
    remark = "".join(_unsaid(store, "greeting", shuffled, most=1))
    return f'Nemesis: "{"Last time in these waters, " if last else ""}{remark}"'


def tell_memory(memory: Memory) -> str:
    """How much Nemesis has to go on."""
    return f"Nemesis remembers {len(memory.duels) or 'none'} of your duels under these rules."


def _recollections(last: Record) -> dict[str, str]:
    """True remarks on a finished duel, by kind."""
    shots, names = last.game.charts[0].shots, last.game.rules.ship_names
    rival = "me" if last.enemy_learns else "another captain"
    verb = {0: "beat", 1: "lost to", None: "left"}[last.winner]  # a void game has no winner
    remarks = {"result": f"you {verb} {rival} after {counted(len(shots), 'shot')}. I took notes."}
    if shots:
        remarks["opening"] = f"you opened at {shots[0].cell}. Will you again?"
    if fleet := last.fleets[0]:
        ship = (fleet.placed or fleet.ships)[-1]
        remarks["ship"] = f"your {names[-1]} lay at {ship}. I would move it."
    return remarks


def _unsaid(store: Store, topic: str, remarks: dict[str, str], most: int) -> list[str]:
    """The first remarks whose kinds were not used last time. They go on record as said."""
    stale = store.recall(f"nemesis {topic}", list) or []
    fresh = [kind for kind in remarks if kind not in stale][:most]
    store.remember(f"nemesis {topic}", fresh)
    return [remarks[kind] for kind in fresh]
