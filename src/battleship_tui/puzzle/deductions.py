"""Solving as a person does: one deduction after another, each by the simplest technique.

This is constraint propagation, with no search. The techniques themselves are in `techniques`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..cancelling import checkpoint
from .breaches import Breach
from .packing import Cover, Seam
from .position import Position
from .puzzle import Line, Marks

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")


class Supposition(NamedTuple):
    """A proof by contradiction: a guess, the steps that follow from it, and the rule they break."""

    guess: "Finding"
    steps: tuple["Deduction", ...]
    breach: Breach

    @property
    def opposite(self) -> "Finding":
        """The finding that a cell is not what was guessed."""
        ship, water = self.guess.marks
        return Finding(Marks(ship=water, water=ship), suppositions=(self,))


class Finding(NamedTuple):
    """What a technique's rule finds: new marks, and the facts that its sentence cites.

    Attributes:
        marks: Open cells that must be ship, or else open cells that must be water.
        about: The cells that the reason speaks of, which a screen lights.
        lines: The rows and columns whose counts it uses.
        lengths: The lengths of the ships that it speaks of.
        berth_count: How many berths those ships have.
        cover: The blocks that it counts.
        seams: The grid lines on which it counts some points as empty.
        ways: The cases that it compared, each as the marks that it would make. A hint shows them.
        suppositions: The guesses that were tried, and failed.
        then: The step that makes the marks once those guesses are ruled out, if one is needed.
    """

    marks: Marks
    about: int = 0
    lines: tuple[Line, ...] = ()
    lengths: tuple[int, ...] = ()
    berth_count: int = 0
    cover: Cover = Cover()
    seams: tuple[Seam, ...] = ()
    ways: tuple[Marks, ...] = ()
    suppositions: tuple[Supposition, ...] = ()
    then: "Deduction | None" = None


@dataclass(frozen=True, kw_only=True)
class Technique:
    """One way in which a person makes progress.

    Attributes:
        name: What players call it.
        difficulty: The easiest puzzles that may need it.
        rule: Yields what it finds in a position, the easiest to see first.
        sentence: The reason for a finding, with no capital and no full stop. `text.deductions`
            fills in its `{fields}`, which its `_filled_in` lists, and adds "So these are ship".
        for_water: The sentence for a finding of water, where that must differ.
        where: Where its nudge says to look, with the same fields. A routine step has no nudge.
        advice: How to use it. A nudge and Help both give this.
        example: A small puzzle, as text, in which the rule finds something. Help draws it.
    """

    name: str
    difficulty: Difficulty
    rule: Callable[[Position], Iterator[Finding]]
    sentence: str
    for_water: str = ""
    where: str | None
    advice: str
    example: str

    def apply(self, position: Position) -> "Deduction | None":
        """The first deduction that this technique makes in a position, if it makes any."""
        finding = next(self.rule(position), None)
        return finding and Deduction(self, position, finding)


class Deduction(NamedTuple):
    """One step of a solution: what a technique found, and the position in which it found it."""

    technique: Technique
    position: Position
    finding: Finding

    @property
    def marks(self) -> Marks:
        """The cells that this step decides."""
        return self.finding.marks

    @property
    def result(self) -> Position:
        """The position once this step's marks are made."""
        return self.position.plus(self.marks)


def deduce(
    position: Position, techniques: Sequence[Technique], most_suppositions: float = float("inf")
) -> Iterator[Deduction]:
    """Yield step after step, each by the first of the techniques that applies, until none does.

    Once it has made the most suppositions that are allowed, it uses no hard technique.
    """
    while position.open:
        checkpoint()
        if most_suppositions <= 0:
            techniques = [technique for technique in techniques if technique.difficulty != "hard"]
        step = next(filter(None, (technique.apply(position) for technique in techniques)), None)
        if step is None:
            return
        most_suppositions -= len(step.finding.suppositions)
        yield step
        position = step.result


def after(position: Position, steps: Iterable[Deduction]) -> Position:
    """The position in which these steps end, if they began in this one."""
    for step in steps:
        position = step.result
    return position


def difficulty_of(steps: Iterable[Deduction]) -> Difficulty:
    """The difficulty of the hardest of these steps."""
    used = (step.technique.difficulty for step in steps)
    return max(used, key=DIFFICULTIES.index, default="easy")
