"""The mean efficiency of the computer's levels, under the rules where it has been measured."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from ..engine import Rules
from ..engine.modes import MODES

_CLASSIC, _SALVO, _RUSSIAN = (MODES[name] for name in ("classic", "salvo", "russian"))

# Easy, Medium and Hard, as `docs/figures.md` gives them: first against fleets that are hidden at
# random, and then against those that are hidden as people hide.
_MEASURED = MappingProxyType[Rules, tuple[tuple[float, ...], tuple[float, ...]]](
    {
        MODES["hunt"].rules(): ((78.7, 85.2, 100.0), ()),
        _CLASSIC.at_size(6): ((78.2, 90.5, 99.6), (78.1, 90.1, 94.7)),
        _CLASSIC.at_size(8): ((80.1, 90.5, 99.6), (80.1, 90.7, 95.1)),
        _CLASSIC.at_size(10): ((76.1, 88.6, 99.6), (76.1, 88.7, 93.7)),
        _SALVO.at_size(6): ((83.1, 90.3, 96.8), (83.3, 90.1, 93.7)),
        _SALVO.at_size(8): ((85.7, 91.3, 96.9), (86.2, 90.6, 94.3)),
        _SALVO.at_size(10): ((82.0, 88.3, 95.6), (82.9, 88.2, 91.3)),
        _RUSSIAN.at_size(6): ((88.6, 90.5, 96.3), (86.4, 89.2, 92.1)),
        _RUSSIAN.at_size(8): ((88.2, 90.6, 96.7), (86.1, 88.4, 92.5)),
        _RUSSIAN.at_size(10): ((95.1, 96.0, 97.7), ()),
    }
)
MEASURED_RULES = (MODES["solitaire"].defaults, *_MEASURED)


def level_marks(rules: Rules, *, by_people: bool) -> Mapping[str, float]:
    """The efficiency of Easy, Medium and Hard under these rules; empty if it was not measured.

    A solo game has the marks of the duel on the same board. `by_people` asks for the figures
    against fleets that are hidden as people hide them.
    """
    as_a_duel = replace(rules, duel=True, max_shots=None) if rules.marks else rules
    random, people = _MEASURED.get(rules) or _MEASURED.get(as_a_duel, ((), ()))
    return dict(zip(("Easy", "Medium", "Hard"), people if by_people else random, strict=False))
