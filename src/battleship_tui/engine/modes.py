"""The modes: each is a named set of rules, which a player's options may change."""

from dataclasses import dataclass, fields, replace
from itertools import cycle, islice
from types import MappingProxyType

from .errors import RulesError
from .packing import pack
from .rules import SHIP_COUNTS, SIZES, Rules, SunkRule, require_within

DUEL_SIZES = (6, 8, 10)
_SMALL_FLEETS = MappingProxyType({6: (4, 3, 2), 8: (4, 3, 3, 2, 2)})


@dataclass(frozen=True, kw_only=True)
class Options:
    """What a player chose. None leaves the matter to the mode."""

    size: int | None = None
    ship_length: int | None = None
    ships: int | None = None
    lengths: tuple[int, ...] | None = None
    max_shots: int | None = None
    touch: bool | None = None
    sunk: SunkRule | None = None
    marks: bool | None = None
    duel: bool | None = None
    salvo: bool | None = None
    shoot_again: bool | None = None


@dataclass(frozen=True)
class Mode:
    """A named set of rules, and how the front ends offer it.

    Attributes:
        settings: The options that the settings screen offers.
        questions: What plain mode asks, unless a flag has said it.
        shots_per_cell: Sets the shot limit from the number of cells in the fleet.
        either_way: It can be played solo or as a duel.
        ruled: Its board is a ruled grid with numbered rows, and an X on the ship.
    """

    name: str
    blurb: str
    defaults: Rules
    settings: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    sizes: range = SIZES
    shots_per_cell: int | None = None
    either_way: bool = False
    ruled: bool = False

    def rules(self, options: Options | None = None) -> Rules:
        """The mode's rules under these options, sure to be playable.

        A default shrinks to fit the board. A choice is never changed, only refused.
        """
        options = options or Options()
        if options.duel is not None:
            self.check_kind(duel=options.duel)
        chosen = {
            field.name: value
            for field in fields(Rules)
            if (value := getattr(options, field.name)) is not None
        }
        size = chosen.get("size", self.defaults.size)
        require_within(size, self.sizes, "The board size")
        chosen["lengths"] = self._fleet(options, size, chosen.get("touch", self.defaults.touch))
        if self.shots_per_cell:
            chosen.setdefault("max_shots", self.shots_per_cell * sum(chosen["lengths"]))
        return replace(self.defaults, **chosen)

    def at_size(self, size: int) -> Rules:
        """A duel's rules at one of `DUEL_SIZES`, with the fleet that suits that board."""
        return self.rules(Options(size=size, lengths=_SMALL_FLEETS.get(size)))

    def check_kind(self, *, duel: bool) -> None:
        """Refuse a duel in a solo mode, or a solo game in a duel's."""
        if duel != self.defaults.duel and not self.either_way:
            kind = "a duel" if self.defaults.duel else "a solo game, with no opponent"
            raise RulesError(f"{self.name.capitalize()} is {kind}.")

    def _fleet(self, options: Options, size: int, touch: bool) -> tuple[int, ...]:
        if options.lengths is not None:
            if options.ships is not None or options.ship_length is not None:
                raise RulesError("Give a list of lengths, or a length and a number: not both.")
            return _packed(size, list(options.lengths), touch)

        count = len(self.defaults.lengths) if options.ships is None else options.ships
        require_within(count, SHIP_COUNTS, "The number of ships")
        lengths = [min(length, size) for length in islice(cycle(self.defaults.lengths), count)]
        if options.ship_length is not None:
            lengths = [options.ship_length] * count
        while True:
            lengths.sort()
            try:
                return _packed(size, lengths, touch)
            except RulesError:
                if options.ships is None and len(lengths) > 1:
                    lengths.pop()
                elif options.ship_length is None and lengths[-1] > 1:
                    lengths = [min(length, lengths[-1] - 1) for length in lengths]
                else:
                    raise


def _packed(size: int, lengths: list[int], touch: bool) -> tuple[int, ...]:
    """These lengths, once a layout is known to exist for them."""
    rules = Rules(size=size, lengths=tuple(lengths), touch=touch)
    pack(rules)
    return rules.lengths


# Board codes number the solo modes in this order, so a new one goes at the end.
_MODES = (
    Mode(
        "quick",
        "Find one hidden cell, from memory.",
        Rules(size=3, lengths=(1,), marks=False),
        settings=("size",),
        questions=("size",),
        sizes=range(2, 5),
        ruled=True,
    ),
    Mode(
        "hunt",
        "Sink one ship before the shots run out.",
        Rules(size=5, lengths=(3,)),
        settings=("size", "ship_length"),
        questions=("size", "ship_length"),
        shots_per_cell=2,
    ),
    Mode(
        "fleet",
        "Clear the sea of one-cell ships.",
        Rules(size=7, lengths=(1,) * 7),
        settings=("size", "ships"),
        questions=("reveal",),
    ),
    Mode("solitaire", "Sink a whole fleet in the fewest shots.", Rules()),
    Mode("classic", "A fleet each, and one shot a turn.", Rules(duel=True)),
    Mode("salvo", "Each ship you have afloat fires a shot.", Rules(duel=True, salvo=True)),
    Mode(
        "russian",
        "Ships never touch. A hit fires again.",
        Rules(lengths=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), touch=False, duel=True, shoot_again=True),
    ),
    Mode(
        "custom",
        "Your own board, ships and rules.",
        Rules(),
        settings=tuple(f.name for f in fields(Options) if f.name not in ("marks", "duel")),
        either_way=True,
    ),
)
MODES = MappingProxyType({mode.name: mode for mode in _MODES})
