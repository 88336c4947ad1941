"""The last resort: suppose a cell, and follow it with every other technique, as far as it goes.

If no guess then breaks a rule, a trial may go on by ruling out a second guess, in a few steps.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from ...engine.bitboard import bits
from ..breaches import Breach, all_breaches, counted_breaches
from ..deductions import Deduction, Finding, Supposition, Technique, after, deduce
from ..position import Position
from ..puzzle import Marks

_MOST_STEPS = 30  # in one trial, before those that it can do without are left out
_WORK = 2_000_000  # for one hint: the steps of all its trials, times the berths that each looks at
_MOST_TAKEN_ON = 5  # stalled trials, in which one hint makes second guesses
_MOST_SECOND_GUESSES = 3  # in one trial, one after another
_MOST_SECOND_STEPS = 3  # after a second guess, which a player must follow without the pencil
_MOST_TOLD = 25  # guesses, steps and breaches, in a proof that has second guesses
_SECOND_WORK = 60_000  # for one hint: those trials, times the open cells, times the berths


class _Trial(NamedTuple):
    """A guess and its steps, the position at their end, and their proof if that breaks a rule."""

    guess: Finding
    steps: list[Deduction]
    end: Position
    proof: Supposition | None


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
            " If a rule breaks, the opposite is true. If you stall, rule out a second guess."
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


def _second_guess(techniques: Sequence[Technique]) -> Technique:
    """A short trial, as a step within a long one."""
    return replace(
        long_trial(techniques),
        rule=partial(_short_trial, techniques),
        sentence="keep the first guess, and make a second: suppose that {about} is ship",
        for_water="keep the first guess, and make a second: suppose that {about} is water",
    )


def _long_trial(techniques: Sequence[Technique], position: Position) -> Iterator[Finding]:
    """Find a guess that breaks a rule: by itself if any does, or else with second guesses.

    Those are tried only in the few trials that leave the ships the fewest berths.
    """
    stalled: dict[Marks, _Trial] = {}
    for trial in _trials(techniques, position, _MOST_STEPS):
        if trial.proof:
            yield _shortened(trial.proof, position).opposite
            return
        stalled.setdefault(trial.end.marks, trial)
    furthest = sorted(stalled.values(), key=lambda trial: len(trial.end.berths))
    work_of_one = (1 + position.open.bit_count()) * (100 + len(position.berths))
    for trial in furthest[: min(_MOST_TAKEN_ON, _SECOND_WORK // work_of_one)]:
        if proof := _with_second_guesses(trial, techniques):
            proof = _shortened(proof, position)
            if _length(proof) <= _MOST_TOLD:
                yield proof.opposite
                return


def _short_trial(techniques: Sequence[Technique], position: Position) -> Iterator[Finding]:
    """Find the guesses that break a rule within a few steps, the fewest first."""
    for trial in _trials(techniques, position, _MOST_SECOND_STEPS):
        if trial.proof:
            yield _shortened(trial.proof, position).opposite


def _trials(
    techniques: Sequence[Technique], position: Position, most_steps: int
) -> Iterator[_Trial]:
    """Follow every guess, a step of each in turn, and yield each as it breaks a rule or stops."""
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
        proof = _proof(guess, steps, now)
        if not proof and len(steps) < most_steps and (step := next(deduce(now, techniques), None)):
            trials.append((guess, [*steps, step]))
        else:
            yield _Trial(guess, steps, now, proof)


def _with_second_guesses(trial: _Trial, techniques: Sequence[Technique]) -> Supposition | None:
    """Take a trial on, with a second guess wherever it stalls, until it breaks a rule."""
    steps = [*trial.steps]
    for step in deduce(trial.end, (*techniques, _second_guess(techniques))):
        steps.append(step)
        if sum(len(it.finding.suppositions) for it in steps) > _MOST_SECOND_GUESSES:
            break
        if proof := _proof(trial.guess, steps, step.result):
            return proof
    return None


def _length(proof: Supposition) -> int:
    """How many things a proof says: its guess, its steps and its breach, and theirs in turn."""
    return 2 + sum(sum(map(_length, step.finding.suppositions)) or 1 for step in proof.steps)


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
            findings = _tried_again(old, position) if old.suppositions else technique.rule(position)
            alike = (new for new in findings if new.marks.cells & old.marks.cells)
            if finding := next(alike, None):
                yield Deduction(technique, position, finding)
                position = position.plus(finding.marks)


def _tried_again(finding: Finding, position: Position) -> Iterator[Finding]:
    """The finding of a second guess, if the guess still fails from an earlier position."""
    ((guess, steps, _),) = finding.suppositions
    if guess.marks.cells & position.open:
        start = position.plus(guess.marks)
        steps = tuple(_made_again(steps, start))
        if proof := _proof(guess, steps, after(start, steps[-1:])):
            yield proof.opposite
