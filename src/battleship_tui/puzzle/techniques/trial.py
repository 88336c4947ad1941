"""The last resort: suppose a cell, and follow it with every other technique, as far as it goes."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from ...engine.bitboard import bits
from ..breaches import Breach, all_breaches, counted_breaches
from ..deductions import Deduction, Finding, Supposition, Technique, after, deduce
from ..position import Position
from ..puzzle import Marks

_MOST_STEPS = 30  # in one trial, before those that it can do without are left out
_WORK = 2_000_000  # for one hint: the steps of all its trials, times the berths that each looks at


def long_trial(techniques: Sequence[Technique]) -> Technique:
    """The technique that follows a guess with these others."""
    return Technique(
        name="long trial",
        difficulty="hard",
        rule=partial(_long_trial, techniques),
        sentence="suppose that {about} is ship",
        for_water="suppose that {about} is water",
        where="{about}",
        advice=(
            "When nothing else helps, choose Try, mark a cell in pencil, and solve on from there."
            " If a rule breaks, the opposite is true."
        ),
        example="""
            ships 3 2 1
            . . . . . ?
            . . . . . ?
            . . . . . 1
            . . . . . 3
            . . . . . ?
            1 ? ? 3 ?
        """,
    )


def _long_trial(techniques: Sequence[Technique], position: Position) -> Iterator[Finding]:
    """Find the guess that breaks a rule in the fewest steps, by taking a step of each in turn."""
    guesses = (
        Finding(marks, cell)
        for cell in bits(position.open)
        for marks in (Marks(water=cell), Marks(ship=cell))
    )
    tries = _WORK // (100 + len(position.berths))
    trials: deque[tuple[Finding, list[Deduction]]] = deque((guess, []) for guess in guesses)
    while trials and (tries := tries - 1) > 0:
        guess, steps = trials.popleft()
        now = after(position.plus(guess.marks), steps[-1:])
        if proof := _proof(guess, steps, now):
            ship, water = guess.marks
            yield Finding(Marks(water, ship), suppositions=(_shortened(proof, position),))
            return
        if len(steps) < _MOST_STEPS and (step := next(deduce(now, techniques), None)):
            trials.append((guess, [*steps, step]))


def _proof(guess: Finding, steps: Sequence[Deduction], end: Position) -> Supposition | None:
    """The proof that these steps make, if a rule is broken in the position at their end."""
    breach = next(_breaches(end), None)
    return breach and Supposition(guess, tuple(steps), breach)


def _breaches(position: Position) -> Iterator[Breach]:
    """The broken rules. One about where ships fit waits until every full line has its water."""
    for breach in chain(all_breaches(position), counted_breaches(position)):
        if not (breach.is_about_room and position.full_lines):
            yield breach


def _shortened(proof: Supposition, position: Position) -> Supposition:
    """The proof, less each step that it can do without."""
    start = position.plus(proof.guess.marks)
    for index in reversed(range(len(proof.steps))):
        kept = proof.steps[:index]
        steps = (*kept, *_made_again(proof.steps[index + 1 :], after(start, kept[-1:])))
        proof = _proof(proof.guess, steps, after(start, steps[-1:])) or proof
    return proof


def _made_again(steps: Sequence[Deduction], position: Position) -> Iterator[Deduction]:
    """Those of some steps that can still be made, from an earlier position than their own."""
    for technique, _, old in steps:
        if technique.difficulty == "easy" or not position.full_lines:
            findings = (
                new for new in technique.rule(position) if new.marks.cells & old.marks.cells
            )
            if finding := next(findings, None):
                yield Deduction(technique, position, finding)
                position = position.plus(finding.marks)
