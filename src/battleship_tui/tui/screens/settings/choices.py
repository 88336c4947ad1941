"""What a player can choose on a settings screen, and what those choices come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import cycle, islice
from types import MappingProxyType
from typing import Any

from ....engine import Rules, RulesError
from ....engine.modes import MODES, Mode, Options
from ....engine.rules import SHIP_COUNTS
from ....play.local import DEFAULT_OPPONENT, OPPONENTS
from ...widgets.form import Field
from ..routes import Company

# Each setting's label, and the type in which its value is saved.
_SETTINGS = MappingProxyType[str, tuple[str, type]](
    {
        "opponent": ("Opponent", str),
        "size": ("Board size", int),
        "lengths": ("Lengths", list),
        "ship_length": ("Ship length", int),
        "ships": ("Ships", int),
        "touch": ("Ships touch", bool),
        "sunk": ("Sinking tells", str),
        "max_shots": ("Shot limit", int),
        "salvo": ("Salvo", bool),
        "shoot_again": ("Shoot again", bool),
        "marks": ("Mark misses", bool),
        "reveal": ("Reveal ships", bool),
    }
)
_UNSET = MappingProxyType({"opponent": "nobody", "lengths": "all alike", "max_shots": "none"})
_SUNK_RULES = MappingProxyType({"reveal": "its cells", "name": "its length"})
_SOLO_ONLY = frozenset({"max_shots", "marks", "reveal"})
_DUEL_ONLY = frozenset({"salvo", "shoot_again"})
_MIXED_FLEETS = tuple(list(MODES[mode].defaults.lengths) for mode in ("classic", "russian"))
_USUAL_LENGTH = 3


@dataclass(frozen=True)
class Choices:
    """A mode, and the values that the player has set for it. The rest are the mode's defaults."""

    mode: Mode
    chosen: Mapping[str, Any]
    company: Company = "computer"

    @staticmethod
    def restored(mode: Mode, saved: Mapping[str, Any], company: Company) -> "Choices":
        """Choices as they were saved, without any value that this version could not have saved."""
        typed = {
            name: saved[name]
            for name, (_, kind) in _SETTINGS.items()
            if type(saved.get(name)) is kind
        }
        sound = {
            "opponent": typed.get("opponent") in OPPONENTS,
            "sunk": typed.get("sunk") in _SUNK_RULES,
            "lengths": {type(length) for length in typed.get("lengths", ())} == {int},
            "size": typed.get("size") in mode.sizes,
        }
        return Choices(mode, {k: v for k, v in typed.items() if sound.get(k, True)}, company)

    @property
    def opponent(self) -> str | None:
        """Who the player is up against: a level, "friend", "network", or None in a solo game."""
        if self.company != "computer":
            return self.company
        default = DEFAULT_OPPONENT if self.mode.defaults.duel else None
        opponent: str | None = self.chosen.get("opponent", default)
        return opponent

    @property
    def names(self) -> list[str]:
        duel = self.opponent is not None
        offered = {*self.mode.settings, "marks", "reveal"} - (_SOLO_ONLY if duel else _DUEL_ONLY)
        if (duel or self.mode.either_way) and self.company == "computer":
            offered.add("opponent")
        return [name for name in _SETTINGS if name in offered]

    @property
    def reveal(self) -> bool:
        return "reveal" in self.names and bool(self.chosen.get("reveal"))

    def rules(self) -> Rules:
        """The rules that the choices come to. `RulesError` says why they cannot be played."""
        known = {field.name for field in fields(Options)}.intersection(self.names)
        options = Options(**{name: self.chosen.get(name) for name in known})
        return self.mode.rules(replace(options, duel=self.opponent is not None))

    def field(self, name: str) -> Field:
        label, _ = _SETTINGS[name]
        return Field(name, label, self._text(name))

    def stepped(self, name: str, step: int) -> "Choices":
        """With a setting moved to its next value or its last, round and round."""
        values, value = self._values(name), self._value(name)
        if value in values:
            return self.having(name, values[(values.index(value) + step) % len(values)])
        return self.having(name, self._usual_length if name == "ship_length" else values[0])

    def having(self, name: str, value: Any) -> "Choices":
        """With one setting changed. A fleet is a list of lengths, or else a length and a number."""
        lengths, changes = self.lengths, {name: value}
        if name == "lengths" and value is None:
            changes |= {"ship_length": self._usual_length, "ships": len(lengths)}
        elif name == "lengths":
            changes |= {"ship_length": None, "ships": None}
        elif name == "ship_length" and "lengths" in self.chosen:
            changes |= {"lengths": None, "ships": len(lengths)}
        elif name == "ships" and "lengths" in self.chosen:
            changes = {"lengths": list(islice(cycle(lengths), value))}
        chosen = {**self.chosen, **changes}
        return replace(self, chosen={key: kept for key, kept in chosen.items() if kept is not None})

    @property
    def lengths(self) -> list[int]:
        if "lengths" in self.chosen and "lengths" in self.names:
            return sorted(self.chosen["lengths"], reverse=True)
        return list(self._rules_or_defaults.lengths)

    @property
    def _usual_length(self) -> int:
        return min(_USUAL_LENGTH, int(self._value("size")))

    @property
    def _rules_or_defaults(self) -> Rules:
        try:
            return self.rules()
        except RulesError:
            return self.mode.defaults

    def _value(self, name: str) -> Any:
        """A setting's value: the one chosen, or else the one in force."""
        alike = "ship_length" in self.chosen or len(set(self.lengths)) == 1
        if name == "lengths":
            return None if alike else self.lengths
        if name in self.chosen:
            return self.chosen[name]
        derived = {
            "opponent": self.opponent,
            "ship_length": self.lengths[0] if alike else None,
            "ships": len(self.lengths),
            "reveal": False,
        }
        return derived[name] if name in derived else getattr(self._rules_or_defaults, name)

    def _text(self, name: str) -> str:
        value = self._value(name)
        if isinstance(value, bool):
            return "on" if value else "off"
        if value is None:
            return _UNSET.get(name) or f"{min(self.lengths)} to {max(self.lengths)}"
        if name == "lengths":
            return (
                "".join(map(str, value))
                if len(value) > 6 and max(value) < 10
                else " ".join(map(str, value))
            )
        return _SUNK_RULES[value] if name == "sunk" else str(value)

    def _values(self, name: str) -> Sequence[Any]:
        size = self._value("size")
        stride = 5 if size > 5 else 1
        ranges: dict[str, Sequence[Any]] = {
            "opponent": [None, *OPPONENTS] if self.mode.either_way else OPPONENTS,
            "size": self.mode.sizes,
            "lengths": [None, *_MIXED_FLEETS],
            "ship_length": range(1, max(size, min(self._value("ship_length") or 0, 26)) + 1),
            "ships": SHIP_COUNTS,
            "sunk": list(_SUNK_RULES),
            "max_shots": [None, *range(stride, size * size + stride, stride)],
        }
        return ranges.get(name, (False, True))
