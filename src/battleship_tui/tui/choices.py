"""What a player can choose on the settings screen, and what those choices come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from types import MappingProxyType
from typing import Any

from ..engine import Rules, RulesError
from ..engine.modes import MODES, Mode, Options
from ..engine.rules import SHIP_COUNTS
from ..play.local import DEFAULT_OPPONENT, OPPONENTS

LABELS = MappingProxyType(
    {
        "opponent": "Opponent",
        "size": "Board size",
        "ship_length": "Ship length",
        "ships": "Ships",
        "lengths": "Length list",
        "touch": "Ships touch",
        "sunk": "Sunk rule",
        "max_shots": "Shot limit",
        "salvo": "Salvo",
        "shoot_again": "Shoot again",
        "marks": "Mark misses",
        "reveal": "Reveal ships",
    }
)
_UNSET = MappingProxyType(
    {"opponent": "solo", "ship_length": "mixed", "lengths": "unused", "max_shots": "none"}
)
_SOLO_ONLY = frozenset({"max_shots", "marks", "reveal"})
_DUEL_ONLY = frozenset({"salvo", "shoot_again"})


@dataclass(frozen=True)
class Choices:
    """A mode, and the values that the player has set for it. The rest are the mode's defaults."""

    mode: Mode
    chosen: Mapping[str, Any]
    hosting: bool = False

    @property
    def opponent(self) -> str | None:
        """Who the player is up against, at this keyboard."""
        default = DEFAULT_OPPONENT if self.mode.defaults.duel else None
        opponent: str | None = self.chosen.get("opponent", default)
        return opponent

    @property
    def names(self) -> list[str]:
        """The settings on offer, in order."""
        duel = self.hosting or self.opponent is not None
        offered = {*self.mode.settings, "marks", "reveal"} - (_SOLO_ONLY if duel else _DUEL_ONLY)
        if (duel or self.mode.either_way) and not self.hosting:
            offered.add("opponent")
        return [name for name in LABELS if name in offered]

    @property
    def reveal(self) -> bool:
        """Whether the ships are to be shown."""
        return "reveal" in self.names and bool(self.chosen.get("reveal"))

    def rules(self) -> Rules:
        """The rules that the choices come to. `RulesError` says why they cannot be played."""
        known = {field.name for field in fields(Options)}.intersection(self.names)
        options = Options(**{name: self.chosen.get(name) for name in known})
        return self.mode.rules(replace(options, duel=self.hosting or self.opponent is not None))

    def value(self, name: str) -> Any:
        """A setting's value: the one chosen, or else the one in force."""
        if name in self.chosen:
            return self.chosen[name]
        try:
            rules = self.rules()
        except RulesError:
            rules = self.mode.defaults
        derived = {
            "opponent": self.opponent,
            "ship_length": rules.lengths[0] if len(set(rules.lengths)) == 1 else None,
            "ships": len(rules.lengths),
            "lengths": None,
            "reveal": False,
        }
        return derived[name] if name in derived else getattr(rules, name)

    def text(self, name: str) -> str:
        """A setting's value, in words."""
        value = self.value(name)
        if isinstance(value, bool):
            return "on" if value else "off"
        if isinstance(value, list | tuple):
            return ",".join(map(str, value))
        return _UNSET[name] if value is None else str(value)

    def stepped(self, name: str, step: int) -> "Choices":
        """With a setting moved to its next value or its last, round and round."""
        values, value = self._values(name), self.value(name)
        index = values.index(value) if value in values else 0
        return self.having(name, values[(index + step) % len(values)])

    def having(self, name: str, value: object) -> "Choices":
        """With one setting changed. A list of lengths replaces a length and a number, and back."""
        rivals = {"lengths": ("ships", "ship_length"), "ships": ("lengths",)}
        dropped = (name, *rivals.get("ships" if name == "ship_length" else name, ()))
        kept = {key: old for key, old in self.chosen.items() if key not in dropped}
        return replace(self, chosen=kept if value is None else kept | {name: value})

    def _values(self, name: str) -> Sequence[Any]:
        size, anything = self.value("size"), [None] * self.mode.either_way
        stride = 5 if size > 5 else 1
        ranges: dict[str, Sequence[Any]] = {
            "opponent": [*anything, *OPPONENTS],
            "size": self.mode.sizes,
            "ship_length": [*anything, *range(1, max(size, self.value("ship_length") or 0) + 1)],
            "ships": SHIP_COUNTS,
            "lengths": [None, *(list(MODES[m].defaults.lengths) for m in ("classic", "russian"))],
            "sunk": ("reveal", "name"),
            "max_shots": [None, *range(stride, size * size + stride, stride)],
        }
        return ranges.get(name, (False, True))
