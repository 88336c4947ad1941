"""Whether a fleet fits on its board at all: a bounded search for one layout."""

from collections import Counter
from functools import lru_cache

from .errors import RulesError
from .location import Location
from .rules import Rules
from .ship import Ship

_STEPS = 40_000


def pack(rules: Rules) -> tuple[Ship, ...]:
    """One legal layout, always the same. `RulesError` says that none exists, or none was found."""
    layout = _pack(rules.size, rules.lengths, rules.touch)
    if isinstance(layout, str):
        apart = "" if rules.touch else " without touching"
        board = f"a {rules.size}x{rules.size} board{apart}"
        raise RulesError(f"{layout.format(board)}: choose fewer or shorter ships.")
    return layout


@lru_cache(maxsize=256)
def _pack(size: int, lengths: tuple[int, ...], touch: bool) -> tuple[Ship, ...] | str:
    """A layout, or the reason why there is none, so that the cache keeps both."""
    packer = _Packer(size, lengths, gap=0 if touch else 1)
    layout = packer.fill(0, packer.spare)
    if layout is not None:
        return layout
    if packer.steps > _STEPS:
        return "No layout was found for so dense a fleet on {}"
    return "That fleet cannot fit on {}"


class _Packer:
    """Fills the board in reading order: each free cell takes a ship's bow, or stays empty.

    Ships that may not touch are one cell longer and wider here, on a board one cell larger.
    """

    def __init__(self, size: int, lengths: tuple[int, ...], gap: int) -> None:
        self.gap = gap
        self.side = size + gap
        self.left = Counter(lengths)
        self.spare = self.side**2 - sum((length + gap) * (1 + gap) for length in lengths)
        self.steps = 0
        self.dead_ends: set[tuple[int, ...]] = set()

    def fill(self, taken: int, spare: int) -> tuple[Ship, ...] | None:
        """Place the ships that are left, wasting at most `spare` cells. `taken` is a bit set."""
        if not self.left.total():
            return ()
        for wasted in range(spare + 1):
            self.steps += 1
            state = (taken, *self.left.values())
            if self.steps > _STEPS or state in self.dead_ends:
                return None
            self.dead_ends.add(state)
            first_free = (~taken & (taken + 1)).bit_length() - 1
            bow = Location(*divmod(first_free, self.side))
            for length, across in self._shapes():
                box = self._box(bow, length, across)
                if box and not box & taken:
                    self.left[length] -= 1
                    rest = self.fill(taken | box, spare - wasted)
                    self.left[length] += 1
                    if rest is not None:
                        return Ship(bow, length, across), *rest
            taken |= 1 << first_free
        return None

    def _shapes(self) -> list[tuple[int, bool]]:
        lengths = [length for length, count in self.left.items() if count]
        return [(n, across) for n in lengths for across in (True, False) if across or n > 1]

    def _box(self, bow: Location, length: int, across: bool) -> int:
        """The cells that a ship takes up, or 0 if it runs off the board."""
        long, short = length + self.gap, 1 + self.gap
        height, width = (short, long) if across else (long, short)
        if bow.row + height > self.side or bow.column + width > self.side:
            return 0
        line = ((1 << width) - 1) << bow.column
        return sum(line << (bow.row + down) * self.side for down in range(height))
