"""What the store keeps of a review, as JSON. Whatever cannot be read is worked out again."""

import json
import struct
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ..engine import Location
from ..odds import Odds
from ..saves import fields
from ..saves.store import Store

_VERSION = 1
_UNREADABLE = (ValueError, TypeError, LookupError, RecursionError, struct.error, zlib.error)


@dataclass(frozen=True)
class KeptReview:
    """The part of a game's review that is slow to work out.

    Attributes:
        mistakes: The player's shots to practise, from 0, each with its cost.
        odds: For each seat whose review was opened, the odds of its positions in order, packed.
            They are bulky, so a game that was only graded has none.
    """

    mistakes: Mapping[int, float] = field(default_factory=dict)
    odds: Mapping[str, object] = field(default_factory=dict)

    @staticmethod
    def load(store: Store, game_id: int) -> "KeptReview":
        """What is kept for a game, which may be nothing."""
        with suppress(*_UNREADABLE):
            data = json.loads(store.stored_review(game_id) or "")
            if fields.field(data, "version", int) == _VERSION:
                costs = fields.field(data, "mistakes", dict)
                mistakes = {int(shot): fields.field(costs, shot, float) for shot in costs}
                return KeptReview(mistakes, fields.field(data, "odds", dict))
        return KeptReview()

    def to_json(self) -> str:
        """The stored form."""
        return json.dumps({"version": _VERSION, "mistakes": self.mistakes, "odds": self.odds})

    def with_odds(self, seat: int, odds: Sequence[Odds]) -> "KeptReview":
        """With the odds of a seat's positions."""
        return KeptReview(self.mistakes, {**self.odds, str(seat): [_pack(each) for each in odds]})

    def odds_of(self, seat: int, size: int) -> list[Odds]:
        """The odds of a seat's positions on a board of this size, or none."""
        with suppress(*_UNREADABLE):
            return [_unpack(data, size) for data in fields.items(self.odds, str(seat), dict)]
        return []


def _pack(odds: Odds) -> dict[str, object]:
    chances = [chance for row in odds.grid for chance in row]
    grid = b64encode(zlib.compress(struct.pack(f"<{len(chances)}d", *chances))).decode()
    return {"grid": grid, "layouts": odds.layouts, "best": " ".join(map(str, odds.best))}


def _unpack(data: dict[str, object], size: int) -> Odds:
    packed = zlib.decompress(b64decode(fields.field(data, "grid", str)))
    grid = tuple(struct.iter_unpack(f"<{size}d", packed))
    if len(grid) != size or not all(0 <= chance <= 1 for row in grid for chance in row):
        raise ValueError("not the odds of this board")
    layouts = None if data["layouts"] is None else fields.field(data, "layouts", int)
    best = tuple(Location.parse(cell, size) for cell in fields.field(data, "best", str).split())
    return Odds(grid, layouts, best)
