"""What a game's efficiency is held against: the computer's levels, and the player's own past."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import dropwhile
from types import MappingProxyType
from typing import NamedTuple

from ..engine import Rules
from ..engine.modes import MODES
from ..saves.games import Games
from ..saves.record import Record
from ..saves.stats import LATELY, Standing, Trend
from ..saves.store import Store

# The mean efficiency of easy, medium and hard, from `scripts.calibrate_review`. The key is the
# rules, and whether the fleet was hidden as people hide theirs.
_MEASURED = MappingProxyType(
    {
        (MODES["classic"].defaults, False): (76, 89, 99),
        (MODES["classic"].defaults, True): (76, 89, 94),
        (MODES["salvo"].defaults, False): (82, 88, 96),
        (MODES["russian"].defaults, False): (95, 96, 98),
    }
)


class Form(NamedTuple):
    """How a game compares with the player's earlier ones of the same mode, rules and opponent."""

    is_best: bool = False
    trend: Trend | None = None


def level_marks(rules: Rules, *, by_people: bool) -> Mapping[str, int]:
    """The measured efficiency of Easy, Medium and Hard under these rules; empty if not measured.

    `by_people` asks for the figures against fleets that are hidden as people hide them.
    """
    as_a_duel = replace(rules, duel=True, max_shots=None) if rules.marks else rules
    figures = _MEASURED.get((as_a_duel, by_people), ())
    return dict(zip(("Easy", "Medium", "Hard"), figures, strict=False))


def form_of(store: Store, record: Record, game_id: int) -> Form:
    """Compare a saved game with those before it. An aided or resigned game has no form."""
    with store.tolerantly():
        alike = Games(store).under(record.mode, record.game.rules)
        up_to_it = dropwhile(lambda entry: entry.id != game_id, alike)
        games = Standing([e for e in up_to_it if e.opponent == record.opponent]).form
        if games and games[-1].id == game_id and record.opponent != "friend":
            *earlier, latest = (round(game.efficiency or 0) for game in games)
            is_best = bool(earlier) and latest > max(earlier)
            return Form(is_best, Trend.of(games) if len(games) >= LATELY else None)
    return Form()
