"""Proof by contradiction: make a guess, follow it, and see whether it breaks a rule.

Solvers call this probing, or a forcing chain. It looks only one guess deep, so it is no search.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from ...cancelling import checkpoint
from ...engine.bitboard import Berth, bits
from ..breaches import all_breaches
from ..deductions import Deduction, Finding, Supposition, Technique, after, deduce
from ..position import Position
from ..puzzle import MIDDLE, Line, Marks, Puzzle
from . import easy, hard, medium

_Rule = Callable[[Position], Deduction | None]
_CELL_ROUNDS = 2  # of easy steps that may follow a guess at a cell; a person holds no more in mind
_BERTH_ROUNDS = 8  # of easy and medium steps that may follow a guess at a ship
_MOST_TRIED = 40  # berths, for one hint
_BY_THE_FLEET = (
    medium.LONGEST_SHIP,
    medium.CANNOT_GROW,
    medium.ONLY_PLACES,
    medium.OVERLAP,
    medium.UNFINISHED_SHIP,
    medium.NOTHING_FITS,
)


def _suppose_briefly(position: Position) -> Iterator[Finding]:
    """Find cells that cannot be ship, or cannot be water, the least effort for a person first.

    Which one comes first, and the number of its steps, decide the hard puzzle of a seed. So they
    must never change, and hints improve on them in `_suppose`.
    """
    rules, found = _easy_rules(position.puzzle), []
    for cell in bits(position.open):
        for marks in (Marks(ship=cell), Marks(water=cell)):
            if (used := _refute(position.plus(marks), rules, _CELL_ROUNDS)) is not None:
                found.append(_shortened(position, Finding(marks, cell), used))
        if any(_effort(supposition) <= 1 for supposition in found):
            break
    for supposition in sorted(found, key=lambda supposition: max(1, _effort(supposition))):
        yield supposition.opposite


def _suppose(position: Position) -> Iterator[Finding]:
    """Find a cell that cannot be ship, or cannot be water, with every step of the proof."""
    for finding in _suppose_briefly(position):
        yield finding._replace(suppositions=_spelled_out(finding.suppositions, position))


SUPPOSE = Technique(
    name="suppose",
    difficulty="hard",
    rule=_suppose,
    sentence="suppose that {about} is ship",
    for_water="suppose that {about} is water",
    where="{about}",
    advice=(
        "Try a cell as ship, and then as water, and follow each for a step or two. If one"
        " breaks a rule, the other is true."
    ),
    example="""
        ships 2 2 1 1
        . . . . . 2
        ~ ~ ~ ~ ~ 0
        . . . . . 2
        . . . . . 1
        . . . . . 1
        1 1 1 1 2
    """,
)
SUPPOSE_BRIEFLY = replace(SUPPOSE, rule=_suppose_briefly)  # for the generator


def _try_a_place(position: Position) -> Iterator[Finding]:
    """Rule out berths by supposing a ship on each, until a simpler technique applies.

    A berth is ruled out if a ship on it leads to a broken rule. The ships with the fewest berths
    are tried first.
    """
    rules = [easy.FULL_LINE.apply, *_easy_rules(position.puzzle)]
    rules += (partial(_by_the_fleet, technique) for technique in _BY_THE_FLEET)
    groups = [position.berths_for(length) for length in position.missing]
    groups += (position.berths_over(run) for run, _ in position.parts)
    berths = dict.fromkeys(berth for berth in chain(*sorted(groups, key=len)) if berth.length > 1)
    struck: dict[Berth, list[_Rule]] = {}
    for berth in list(berths)[:_MOST_TRIED]:
        used = _refute(position.plus(_lying_on(berth, position).marks), rules, _BERTH_ROUNDS)
        if used is None:
            continue
        struck[berth] = used
        if step := _step_without(struck, position):
            for spare in sorted(struck, key=lambda berth: -len(struck[berth])):
                if shorter := _step_without(struck.keys() - {spare}, position):
                    step = shorter
                    del struck[spare]
            proofs = (_shortened(position, _lying_on(it, position), struck[it]) for it in struck)
            yield Finding(step.marks, suppositions=_spelled_out(proofs, position), then=step)
            return


TRY_A_PLACE = Technique(
    name="try a place",
    difficulty="hard",
    rule=_try_a_place,
    sentence="suppose that {a_ship} lies at {about}, with water round it",
    where="{about}, as a place for {a_ship}",
    advice=(
        "Lay a ship on one of its few places, and follow it as far as it goes. If it breaks a"
        " rule, strike that place out and look again."
    ),
    example="""
        ships 3 1
        ~ ~ ~ ~ . ?
        . * * . . ?
        ~ ~ ~ ~ . ?
        . . . . . ?
        . . . . . ?
        ? ? ? 2 ?
    """,
)


def _lying_on(berth: Berth, position: Position) -> Finding:
    """The guess that a ship lies on a berth, with water round it."""
    marks = Marks(berth.cells, berth.halo & position.open)
    return Finding(marks, berth.cells, lengths=(berth.length,))


def _step_without(struck: Container[Berth], position: Position) -> Deduction | None:
    """A step that can be made if no ship lies on these berths."""
    left = [berth for berth in position.berths if berth not in struck]
    narrowed = Position(position.puzzle, position.marks, left)
    return next(deduce(narrowed, (*_BY_THE_FLEET, hard.LONG_SHIPS)), None)


def _easy_rules(puzzle: Puzzle) -> list[_Rule]:
    """The easy techniques that a guess can set off, as one rule for each middle and each line."""
    return [
        *(partial(_by_middle, cell) for cell, symbol in puzzle.pieces if symbol == MIDDLE),
        easy.CORNERS.apply,
        *(partial(_by_count, line) for line in sorted(puzzle.lines, key=lambda line: line.total)),
    ]


def _by_middle(middle: int, position: Position) -> Deduction | None:
    """The step that this given middle forces, if any."""
    finding = easy.through_middle(middle, position)
    return finding and Deduction(easy.SHIPS_MIDDLE, position, finding)


def _by_count(line: Line, position: Position) -> Deduction | None:
    """The step that this line's count forces, if any."""
    if finding := easy.by_count(line, position):
        technique = easy.JUST_ENOUGH if finding.marks.ship else easy.FULL_LINE
        return Deduction(technique, position, finding)
    return None


def _by_the_fleet(technique: Technique, position: Position) -> Deduction | None:
    """A medium technique's step, if any. It waits until every full line has its water.

    Until then, the berths that it would speak of may cross a line that has no room for them.
    """
    return None if position.full_lines else technique.apply(position)


def _refute(position: Position, rules: Sequence[_Rule], rounds: int) -> list[_Rule] | None:
    """The rules, in order, that lead from a position to a breach. None if it reaches no breach.

    In each of the `rounds`, every rule that applied when the round began is followed once.
    """
    checkpoint()
    used: list[_Rule] = []
    for _ in range(rounds):
        if not (ready := [rule for rule in rules if rule(position)]):
            break
        position = after(position, _follow(ready, position))
        used += ready
    return used if any(all_breaches(position)) else None


def _shortened(position: Position, guess: Finding, used: list[_Rule]) -> Supposition:
    """The proof that these rules make of a guess, less each rule that it can do without."""
    start = position.plus(guess.marks)
    for index in reversed(range(len(used))):
        fewer = used[:index] + used[index + 1 :]
        if any(all_breaches(after(start, _follow(fewer, start)))):
            used = fewer
    steps = tuple(_follow(used, start))
    return Supposition(guess, steps, next(all_breaches(after(start, steps))))


def _follow(rules: Sequence[_Rule], position: Position) -> Iterator[Deduction]:
    """Apply each rule once, in turn, and yield the steps of those that find something."""
    for rule in rules:
        if step := rule(position):
            yield step
            position = step.result


def _spelled_out(
    suppositions: Iterable[Supposition], position: Position
) -> tuple[Supposition, ...]:
    """The suppositions, with the full lines filled in before any claim that a ship cannot fit.

    A reader then sees why it cannot, and no room that is named lies on a line that is full.
    """
    told = []
    for guess, steps, breach in suppositions:
        filling = easy.FULL_LINE.apply(after(position.plus(guess.marks), steps))
        if filling and breach.is_about_room:
            steps, breach = (*steps, filling), next(all_breaches(filling.result), breach)
        told.append(Supposition(guess, steps, breach))
    return tuple(told)


def _effort(supposition: Supposition) -> int:
    """How hard it is to see: its steps, and one more if its breach is about room for ships."""
    return len(supposition.steps) + (1 if supposition.breach.is_about_room else 0)
