"""The medium techniques, which ask where the ships that are still to find can fit."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_

from ...engine.bitboard import Berth, cover
from ..deductions import Finding, Technique
from ..position import Position
from ..puzzle import Marks


def ways_of(berths: Iterable[Berth]) -> tuple[Marks, ...]:
    """For each berth, the marks that a ship on it would make: itself, and the water round it."""
    return tuple(Marks(berth.cells, berth.halo) for berth in berths)


def agreed_by(ways: Sequence[Marks], position: Position) -> Marks | None:
    """The open cells that are ship in all these ways, or else those that are water in all.

    It is None if there are neither, or if there are no ways.
    """
    if not ways:
        return None
    ship, water = (reduce(and_, cells, position.open) for cells in zip(*ways, strict=True))
    if ship:
        return Marks(ship=ship)
    return Marks(water=water) if water else None


def _longest_ship(position: Position) -> Iterator[Finding]:
    """Find the cells beyond a run of ship cells that is as long as any ship still to find."""
    for run, ends in position.parts:
        if run.bit_count() == max(+position.missing, default=0):
            yield Finding(Marks(water=ends), run)


LONGEST_SHIP = Technique(
    name="longest ship",
    difficulty="medium",
    rule=_longest_ship,
    sentence="no ship still to find is longer than the one at {about}",
    where="{about}",
    advice="A ship that is as long as any still to find is whole, and has water at both ends.",
    example="""
        ships 2 1
        . . . . ?
        . * * . ?
        . . . . ?
        . . . . ?
        ? ? ? ?
    """,
)


def _cannot_grow(position: Position) -> Iterator[Finding]:
    """Find the cells beyond a run of ship cells over which no longer ship fits."""
    for run, ends in position.parts:
        if cover(position.berths_over(run)) == run:
            yield Finding(Marks(water=ends), run, lengths=(run.bit_count(),))


CANNOT_GROW = Technique(
    name="cannot grow",
    difficulty="medium",
    rule=_cannot_grow,
    sentence="{about} must be {a_ship}, since none of the longer ships still to find fits there",
    where="{about}",
    advice=(
        "When no longer ship that is still to find fits over some ship cells, they are a whole"
        " ship."
    ),
    example="""
        ships 3 1
        * . ~ . ?
        . . . . ?
        ~ . . . ?
        . . . . ?
        ? ? ? ?
    """,
)


def _only_places(position: Position) -> Iterator[Finding]:
    """Find ships of one length that have just as many berths left as there are of them."""
    for length, ships in position.missing.items():
        berths = position.berths_for(length)
        if len(berths) == ships > 0:
            together = reduce(Marks.plus, ways_of(berths))
            if marks := agreed_by([together], position):
                yield Finding(marks, together.ship, lengths=(length,) * ships)


ONLY_PLACES = Technique(
    name="only places",
    difficulty="medium",
    rule=_only_places,
    sentence="within the counts, {ships} can lie only at {about}",
    for_water="within the counts, {ships} can lie only at {about}, and ships never touch",
    where="the places for {ships}",
    advice=(
        "Count the places that keep to the counts. If there are no more places than ships of"
        " that length, they lie there."
    ),
    example="""
        ships 3 1
        . . . . 0
        . . . ~ 3
        . . . . 0
        . . . . 1
        1 1 1 1
    """,
)


def _overlap(position: Position) -> Iterator[Finding]:
    """Find the cells that the last ship of some length covers, or touches, wherever it lies."""
    for length, ships in position.missing.items():
        if ships == 1:
            berths = position.berths_for(length)
            if marks := agreed_by(ways_of(berths), position):
                yield Finding(marks, cover(berths), lengths=(length,), berth_count=len(berths))


OVERLAP = Technique(
    name="overlap",
    difficulty="medium",
    rule=_overlap,
    sentence="within the counts, {ships} has only {places} ({about}), {each} covers {cells}",
    for_water="within the counts, {ships} has only {places} ({about}), {each} touches {cells}",
    where="the places for {ships}",
    advice=(
        "When a ship has few places, look for cells that all of them cover, or all of them touch."
    ),
    example="""
        ships 3 1
        . . . . 0
        . . . . 3
        . . . . 0
        . . . . 1
        1 1 1 1
    """,
)


def _unfinished_ship(position: Position) -> Iterator[Finding]:
    """Find the cells that a partly marked ship covers, or touches, however it is finished."""
    for run, _ in position.parts:
        berths = position.berths_over(run)
        if marks := agreed_by(ways_of(berths), position):
            lengths = tuple(berth.length for berth in berths)
            yield Finding(marks, run, lengths=lengths, berth_count=len(berths))


UNFINISHED_SHIP = Technique(
    name="unfinished ship",
    difficulty="medium",
    rule=_unfinished_ship,
    sentence=(
        "of the ships still to find, only {a_ship} fits over {about}."
        " It has {places}, {each} covers {cells}"
    ),
    for_water=(
        "of the ships still to find, only {a_ship} fits over {about}."
        " It has {places}, {each} touches {cells}"
    ),
    where="{about}",
    advice=(
        "Ask how a partly marked ship can be finished, and look for what every way covers or"
        " touches."
    ),
    example="""
        ships 3
        . ~ . . ?
        . * . . ?
        . ~ . . ?
        . . . . ?
        ? ? ? ?
    """,
)


def _nothing_fits(position: Position) -> Iterator[Finding]:
    """Find the open cells that no ship still to find can cover."""
    if (lengths := tuple(+position.missing)) and (water := position.open & ~cover(position.berths)):
        yield Finding(Marks(water=water), lengths=lengths)


NOTHING_FITS = Technique(
    name="nothing fits",
    difficulty="medium",
    rule=_nothing_fits,
    sentence=(
        "each ship still to find is {a_ship}, and none can cover {any_cell}"
        " without crossing water, touching a ship or going over a count"
    ),
    where="the small gaps, and at the shortest ship still to find",
    advice="A gap that is too small for every ship still to find is water.",
    example="""
        ships 3 2
        . ~ . . ?
        ~ . . . ?
        . . . . ?
        . . . . ?
        ? ? ? ?
    """,
)
