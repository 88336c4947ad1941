"""What a player can choose on a settings screen, and what those choices come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import cycle, islice
from types import MappingProxyType
from typing import Any, Literal

from ....engine import Rules, RulesError
from ....engine.modes import DUEL_SIZES, MODES, Mode, Options
from ....engine.rules import SHIP_COUNTS
from ....play.local import DEFAULT_OPPONENT, OPPONENTS
from ...widgets.form import Field

Company = Literal["computer", "friend", "network"]
"""Who the other side of a duel is."""

# Each setting's label, and the type in which its value is saved.
_SETTINGS = MappingProxyType[str, tuple[str, type]](
    {
        "opponent": ("Opponent", str),
        "size": ("Board size", int),
        "lengths": ("Lengths", list),
        "ship_length": ("Ship length", int),
        "ships": ("Ships", int),
        "touch": ("Ships touch", bool),
        "sunk": ("When sunk", str),
        "max_shots": ("Shot limit", int),
        "salvo": ("Salvo", bool),
        "shoot_again": ("Shoot again", bool),
        "marks": ("Mark misses", bool),
        "reveal": ("Reveal ships", bool),
    }
)
_UNSET = MappingProxyType({"opponent": "nobody", "lengths": "all alike", "max_shots": "none"})
_SUNK_RULES = MappingProxyType({"reveal": "show it", "name": "name only"})
_RARE = frozenset({"touch", "sunk", "max_shots", "salvo", "shoot_again", "marks", "reveal"})
_SOLO_ONLY = frozenset({"max_shots", "marks", "reveal"})
_DUEL_ONLY = frozenset({"salvo", "shoot_again"})
_MIXED_FLEETS = tuple(list(MODES[mode].defaults.lengths) for mode in ("classic", "russian"))
_USUAL_LENGTH = 3
_NUMBERS = frozenset(name for name, (_, kind) in _SETTINGS.items() if kind is int)
_LAST_SINGLE_STEP = 20  # a higher shot limit goes up in fives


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
            "size": typed.get("size") in _sizes(mode),
        }
        return Choices(mode, {k: v for k, v in typed.items() if sound.get(k, True)}, company)

    def like(self, rules: Rules, opponent: str | None) -> "Choices":
        """With each setting as it is in some game, wherever the form can say that."""
        is_mixed = len(set(rules.lengths)) > 1
        wanted = vars(rules) | {
            "opponent": opponent,
            "lengths": list(rules.lengths) if is_mixed else None,
            "ship_length": None if is_mixed else rules.lengths[0],
            "ships": len(rules.lengths),
        }
        choices = self
        for name in _SETTINGS:  # a value that follows from an earlier one is left to follow it
            if name in choices.names and name in wanted and choices._value(name) != wanted[name]:
                choices = choices.having(name, wanted[name])
        return Choices.restored(self.mode, choices.chosen, self.company)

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
        """The settings that are on offer, in the order of the form."""
        duel = self.opponent is not None
        offered = {*self.mode.settings, "marks", "reveal"} - (_SOLO_ONLY if duel else _DUEL_ONLY)
        if self.mode.defaults.duel:
            offered.add("size")
        if self.mode.shots_per_cell:
            offered.add("max_shots")
        if (duel or self.mode.either_way) and self.company == "computer":
            offered.add("opponent")
        return [name for name in _SETTINGS if name in offered]

    @property
    def reveal(self) -> bool:
        """Whether the game is to start with its ships in view."""
        return "reveal" in self.names and bool(self.chosen.get("reveal"))

    def rules(self) -> Rules:
        """The rules that the choices come to. `RulesError` says why they cannot be played."""
        if self.mode.defaults.duel:
            return self.mode.at_size(self.chosen.get("size", self.mode.defaults.size))
        known = {field.name for field in fields(Options)}.intersection(self.names)
        options = Options(**{name: self.chosen.get(name) for name in known})
        return self.mode.rules(replace(options, duel=self.opponent is not None))

    def field(self, name: str) -> Field:
        """A setting as a line of the form."""
        label, _ = _SETTINGS[name]
        if name not in _NUMBERS:
            return Field(
                name, label, self._text(name), is_rare=name in _RARE, is_typed=name == "lengths"
            )
        numbers, value = [number for number in self._values(name) if number], self._value(name)
        steps = tuple(step for step in (-1, 1) if self._next_number(name, step) != value)
        span = f"{numbers[0]}-{numbers[-1]}" if value else ""
        return Field(name, label, self._text(name), steps, span, name in _RARE)

    def stepped(self, name: str, step: int) -> "Choices":
        """With a setting at its next value or its last. Numbers stop at their ends; others wrap.

        A ship shrinks with a board that has no room for it.
        """
        if name not in _NUMBERS:
            values, value = self._values(name), self._value(name)
            index = values.index(value) + step if value in values else 0
            return self.having(name, values[index % len(values)])
        number = self._next_number(name, step)
        if name == "max_shots" and number == self._without_limit._value(name):
            number = None  # so that it follows the ship's length again
        if name == "size" and self.chosen.get("ship_length", 0) > number:
            return self.having(name, number).having("ship_length", number)
        return self.having(name, number)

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
        """The ships' lengths, longest first, even if they cannot be played."""
        if "lengths" in self.chosen and "lengths" in self.names:
            return sorted(self.chosen["lengths"], reverse=True)
        return list(self._rules_or_defaults.lengths)

    @property
    def _without_limit(self) -> "Choices":
        """The same choices, with the shot limit left to the mode."""
        return self.having("max_shots", None)

    def _next_number(self, name: str, step: int) -> Any:
        """The nearest value on that side, or the same one at an end. No limit comes lowest."""
        value = self._value(name)
        if name == "ship_length" and value is None:
            return self._usual_length
        ahead = (n for n in self._values(name)[::step] if step * ((n or 0) - (value or 0)) > 0)
        return next(ahead, value)

    @property
    def _usual_length(self) -> int:
        """The length that ships get when a mixed fleet is made all alike."""
        return min(_USUAL_LENGTH, int(self._value("size")))

    @property
    def _rules_or_defaults(self) -> Rules:
        """The rules that the choices come to; or the mode's, if they cannot be played."""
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
        """A setting's value in words."""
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
        """The values that a setting steps through."""
        size = self._value("size")
        if name == "max_shots":
            return self._shot_limits(size * size)
        ranges: dict[str, Sequence[Any]] = {
            "opponent": [None, *OPPONENTS] if self.mode.either_way else OPPONENTS,
            "size": _sizes(self.mode),
            "lengths": [None, *_MIXED_FLEETS],
            "ship_length": range(1, size + 1),
            "ships": SHIP_COUNTS,
            "sunk": list(_SUNK_RULES),
        }
        return ranges.get(name, (False, True))

    def _shot_limits(self, cells: int) -> list[int | None]:
        """From the fewest shots that can win to one for every cell, and the mode's own limit."""
        unset = self._without_limit
        fewest, usual = min(sum(unset.lengths), cells), unset._value("max_shots")
        between = (n for n in range(fewest, cells) if n <= _LAST_SINGLE_STEP or n % 5 == 0)
        limits = sorted({fewest, *between, cells, usual or cells})
        return [*limits] if self.mode.shots_per_cell else [None, *limits]


def _sizes(mode: Mode) -> Sequence[int]:
    """The board sizes that the form offers for a mode."""
    return DUEL_SIZES if mode.defaults.duel else mode.sizes
