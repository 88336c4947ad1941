"""A puzzle's hints and broken rules in a player's words.

The words can point at cells in two ways. Plain text names them, as in "a3". The board on a screen
has no labels, so there they are "the lit cells" or "the ? cells", and a `Slide` says which those
are.
"""

from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ..engine.bitboard import cells_of, runs
from ..puzzle.attempt import Giveaway, PuzzleHint, WrongMark
from ..puzzle.breaches import Breach
from ..puzzle.deductions import Deduction, Supposition
from ..puzzle.packing import Cover, Seam, blocks_needed, points_needed, points_to_take, room_in
from ..puzzle.puzzle import BOTTOM, LEFT, RIGHT, TOP, Line, Marks
from .wording import counted, listed

_SIDES = MappingProxyType({LEFT: "left", RIGHT: "right", TOP: "top", BOTTOM: "bottom"})
_MOST_WAYS_SHOWN = 6
_UNPROVED = "and the solution that was found differs there. It may not be the only solution"


class Slide(NamedTuple):
    """One press of a hint: its words, and what the board must show for them to be true.

    Attributes:
        lit: "The lit cells".
        lines: "The lit row", and so on.
        asked: "The ? cells".
        pencil: Marks that are only supposed.
        blocks: The blocks "with a letter". Each cell of one shows the block's letter.
        is_nudge: It says only where to look.
    """

    words: str
    lit: int = 0
    lines: tuple[Line, ...] = ()
    asked: int = 0
    pencil: Marks = Marks()
    blocks: tuple[int, ...] = ()
    is_nudge: bool = False


def hint_name(hint: PuzzleHint) -> str:
    """A hint's heading, which is the name of its technique if it has one."""
    if isinstance(hint, Deduction):
        return hint.technique.name.capitalize()
    if isinstance(hint, Giveaway):
        return "From the solution"
    return "A wrong mark" if hint.proved else "A doubtful mark"


def nudge(hint: PuzzleHint, *, named: bool) -> Slide | None:
    """The first press of a hint, which says only where to look. A routine step has none."""
    if isinstance(hint, Giveaway):
        return Slide("No technique that the game knows applies here.")
    if isinstance(hint, WrongMark):
        return Slide(f"Look again at {_cells(hint.among, 'lit', named)}.", lit=hint.among)
    technique, _, finding = hint
    if technique.where is None:
        return None
    if finding.suppositions:
        finding = finding.suppositions[0].guess
    words = _filled_in(technique.where, hint._replace(finding=finding), named)
    return Slide(
        f"Look at {words}.",
        lit=finding.about if "{about}" in technique.where else 0,
        lines=finding.lines if "{lines}" in technique.where else (),
        blocks=finding.cover.blocks,
    )


def presses(hint: PuzzleHint) -> list[Slide]:
    """All that a screen shows of a hint, in turn: its nudge, if it has one, and then its slides."""
    first, rest = nudge(hint, named=False), slides(hint, named=False)
    return [first._replace(is_nudge=True), *rest] if first else rest


def slides(hint: PuzzleHint, *, named: bool) -> list[Slide]:
    """A hint after its nudge, one press at a time. The last ends with what the hint decides."""
    cells = hint.marks.cells
    if isinstance(hint, WrongMark):
        mark = "ship" if hint.marks.ship else "water"
        verdict = "and that is wrong" if hint.proved else _UNPROVED
        wrong = f"{_cells(cells, 'lit', named)} is marked as {mark}, {verdict}"
        return [Slide(_sentence(wrong), lit=cells)]
    if isinstance(hint, Giveaway):
        reasons = [Slide("The game takes a cell from the solution that it found.")]
    else:
        reasons = list(_reasons(hint, named))
    return [*reasons[:-1], _concluded(reasons[-1], hint.marks, named)]


def advice_for(hint: PuzzleHint) -> str:
    """How to use a hint's technique, if it has one."""
    return hint.technique.advice if isinstance(hint, Deduction) else ""


def what_it_does(hint: PuzzleHint) -> str:
    """What the last press of a hint does."""
    return "clear it" if isinstance(hint, WrongMark) else "fill it in"


def tell_step(hint: PuzzleHint) -> str:
    """The whole of a hint as plain text, with the cells named."""
    return " ".join(slide.words for slide in slides(hint, named=True))


def tell_breach(breach: Breach, *, named: bool) -> str:
    """A rule that the player's own marks break. Without names, its cells or count must show `!`."""
    return _sentence(_breach(breach, "!", named))


def cell_names(mask: int) -> list[str]:
    """The names of these cells, in reading order."""
    return [str(cell) for cell in cells_of(mask)]


def _reasons(step: Deduction, named: bool) -> Iterator[Slide]:
    """The slides that lead up to a step's conclusion: its suppositions, or its reason and ways."""
    finding = step.finding
    for supposition in finding.suppositions:
        yield from _walk(step, supposition, Marks(), named)
    if finding.then:
        first, *rest = _reasons(finding.then, named)
        failed = "that place" if len(finding.suppositions) == 1 else "the places that failed"
        yield from (first._replace(words=f"Now look again, without {failed}. {first.words}"), *rest)
    if not finding.suppositions:
        yield from _empty_points(finding.seams, Marks(), named)
        yield (reason := _reason(step, named))
        if 1 < len(finding.ways) <= _MOST_WAYS_SHOWN:
            for number, way in enumerate(finding.ways, start=1):
                words = f"Way {number} of {len(finding.ways)} is {_cells(way.ship, 'lit', named)}."
                yield Slide(words, way.ship, asked=reason.asked, pencil=Marks(ship=way.ship))


def _walk(step: Deduction, supposition: Supposition, pencil: Marks, named: bool) -> Iterator[Slide]:
    """A supposition's slides: the guess, each step that follows, and the rule that they break.

    `pencil` is what is supposed already.
    """
    guess, steps, breach = supposition
    pencil = pencil.plus(guess.marks)
    yield _reason(step._replace(finding=guess), named)._replace(asked=0, pencil=pencil)
    for following in steps:
        yield from _in_pencil(following, pencil, named)
        pencil = pencil.plus(following.marks)
    yield from _empty_points(breach.seams, pencil, named)
    words = f"But then {_breach(breach, 'lit', named)}."
    if breach.line:
        yield Slide(words, lines=(breach.line,), pencil=pencil)
    else:
        shown = breach.neighbours if breach.rule == "crammed" else breach.cover
        yield Slide(words, breach.cells, shown.lines, 0, pencil, shown.blocks)


def _in_pencil(step: Deduction, pencil: Marks, named: bool) -> Iterator[Slide]:
    """The slides of one step that follows from a guess. It may be a second guess that fails."""
    if step.finding.suppositions:
        guess, *following, end = _walk(step, step.finding.suppositions[0], pencil, named)
        yield guess
        yield from (it._replace(words=f"With both guesses: {it.words}") for it in following)
        end = end._replace(words=f"{end.words} Drop the second guess, and keep the first.")
        yield _concluded(end, step.marks, named)
    else:
        yield from _empty_points(step.finding.seams, pencil, named)
        reason = _reason(step, named)._replace(pencil=pencil.plus(step.marks))
        yield _concluded(reason, step.marks, named)


def _empty_points(seams: Sequence[Seam], pencil: Marks, named: bool) -> Iterator[Slide]:
    """A slide for each seam, which says why some of its points stay empty."""
    for seam in seams:
        where = "between them" if len(seam.lines) == 2 else "on the edge beside it"
        words = (
            f"The ships still to find have {counted(seam.cells, 'cell')} in"
            f" {_lines(seam.lines, 'lit', named)}. Grid lines meet at"
            f" {counted(seam.points.bit_count(), 'free point')} {where}, and a cell takes two at"
            f" most, which leaves {seam.empty} out of reach."
        )
        yield Slide(words, lines=seam.lines, pencil=pencil)


def _left(seams: Sequence[Seam]) -> str:
    """What to call the points that the ships can still take."""
    return "left within reach" if seams else "left"


def _reason(step: Deduction, named: bool) -> Slide:
    """The technique's sentence, and what it points at."""
    technique, _, finding = step
    sentence = technique.sentence if finding.marks.ship else technique.for_water
    words = _sentence(_filled_in(sentence or technique.sentence, step, named))
    return Slide(
        words, finding.about, finding.lines, finding.marks.cells, blocks=finding.cover.blocks
    )


def _filled_in(template: str, step: Deduction, named: bool) -> str:
    """Some of a technique's words, with a finding's facts in their fields."""
    _, position, finding = step
    decided, lines = finding.marks.cells, finding.lines
    is_one = decided.bit_count() == 1
    total = sum(line.total for line in lines)
    needed = sum(line.needs(position.ship) for line in lines)
    unmarked = sum((line.cells & position.open).bit_count() for line in lines)
    return template.format(
        cells=_cells(decided, "?", named),  # the cells that it decides
        any_cell=list_cells(decided, "or") if named else f"{'the' if is_one else 'any'} ? cell",
        about=_cells(finding.about, "lit", named),
        side=_SIDES.get(dict(position.puzzle.pieces).get(finding.about, "")),  # of a given end
        lines=_lines(lines, "lit", named),
        total=counted(total, "ship cell"),
        needed=counted(needed, "ship cell" if needed == total else "more ship cell"),
        unmarked=counted(unmarked, "unmarked cell"),
        ships=_ships(finding.lengths),  # all that are missing of one length
        a_ship=_a_ship(finding.lengths),  # one of any of the lengths
        places="one place" if finding.berth_count == 1 else f"{finding.berth_count} places",
        ways="one way" if len(finding.ways) == 1 else f"{len(finding.ways)} ways",
        room=counted(finding.cover.room, "block"),
        cover=_cover(finding.cover, named),
        blocks=_blocks(finding.cover.blocks, named),
        held=counted(sum(map(room_in, finding.cover.blocks)), "cell"),  # by those blocks, if full
        points=points_to_take(position, finding.seams),
        left=_left(finding.seams),
        each="which" if 1 in (finding.berth_count, len(finding.ways)) else "and each",
    )


def _concluded(slide: Slide, marks: Marks, named: bool) -> Slide:
    """A slide with a conclusion added, such as `So a4 is ship.`"""
    verb = "is" if marks.cells.bit_count() == 1 else "are"
    words = f"So {_cells(marks.cells, '?', named)} {verb} {'ship' if marks.ship else 'water'}."
    return slide._replace(words=f"{slide.words} {words}", asked=marks.cells)


def _breach(breach: Breach, sign: str, named: bool) -> str:
    """A broken rule as a clause. On a screen, its cells or its line show the `sign`."""
    cells, lengths = _cells(breach.cells, sign, named), breach.lengths
    if breach.line and breach.line.number is None:
        trouble = "hold more than" if breach.rule == "over" else "have no room for"
        left = counted(breach.line.total, "ship cell")
        return f"{breach.line} {trouble} the {left} that the other counts leave for them"
    if breach.line:
        trouble = "goes over" if breach.rule == "over" else "has too much water to reach"
        return f"{_lines([breach.line], sign, named)} {trouble} its count of {breach.line.total}"
    match breach.rule:
        case "touch":
            return f"ships touch at {cells}"
        case "piece":
            return f"the shape that is given at {cells} does not fit"
        case "long":
            return f"{cells} make a ship longer than any in the fleet"
        case "extra":
            return f"there are more {_size(lengths[0])} ships than the fleet has"
        case "no room" if breach.cells:
            return f"{_ships(lengths)} cannot all fit in {cells}, the only room for them"
        case "no room":
            return f"there is no room left for {_ships(lengths)}"
        case "points":
            return (
                f"the ships still to find need {points_needed(lengths)} points where grid lines"
                f" meet, and only {breach.points} are {_left(breach.seams)}"
            )
        case "blocks":
            needed = counted(blocks_needed(lengths), "block")
            return (
                f"the ships still to find need {needed} of 2x2,"
                f" and have only {_cover(breach.cover, named)}"
            )
        case "crammed":
            lines, held, blocks = neighbours = breach.neighbours
            return (
                f"the counts put {counted(held, 'cell')} of the ships still to find in"
                f" {_lines(lines, sign, named)}. A 2x2 block holds at most two, side by side,"
                f" so {_blocks(blocks, named)} can hold only {neighbours.room}"
            )
    if not lengths:
        return f"every ship has been found, and none is left for {cells}"
    return f"each ship still to find is {_a_ship(lengths)}, and none fits over {cells}"


def _cover(cover: Cover, named: bool) -> str:
    """The room in a cover, such as `the 5 with a letter, and 2 ship cells in the lit row`."""
    blocks = _blocks(cover.blocks, named, number=str(len(cover.blocks)))
    if not cover.lines:
        return blocks
    cells = counted(cover.room - len(cover.blocks), "ship cell")
    return f"{blocks}, and {cells} in {_lines(cover.lines, 'lit', named)}"


def _blocks(blocks: Sequence[int], named: bool, number: str = "") -> str:
    """Some blocks: `2 blocks (a1 a2; c3)`, or `the 2 blocks with a letter`.

    `number` replaces `2 blocks`, where the sentence has already said what they are.
    """
    number = number or counted(len(blocks), "block")
    each = "; ".join(" ".join(cell_names(block)) for block in blocks)
    return f"{number} ({each})" if named else f"the {number} with a letter"


def _size(length: int) -> str:
    """A ship's length as an adjective: `one-cell` or `3-cell`."""
    return "one-cell" if length == 1 else f"{length}-cell"


def _a_ship(lengths: Sequence[int]) -> str:
    """One ship of any of these lengths, such as `a 2-cell or 4-cell ship`."""
    sizes = listed([_size(length) for length in sorted(set(lengths))], "or")
    return f"{'an' if sizes.startswith(('8', '11', '18')) else 'a'} {sizes} ship"


def _ships(lengths: Sequence[int]) -> str:
    """Some ships of one length, such as `the 2 ships of 3 cells still to find`."""
    if len(lengths) == 1:
        return f"the {_size(lengths[0])} ship still to find"
    return f"the {len(lengths)} ships of {counted(max(lengths, default=0), 'cell')} still to find"


def _lines(lines: Sequence[Line], sign: str, named: bool) -> str:
    """Some lines by their names, or by the sign that a screen shows on them: `the lit row`."""
    if named or all(line.number is None for line in lines):
        return listed(lines, "and")
    if len(lines) == 1:
        return f"the {sign} {'row' if lines[0].across else 'column'}"
    if lines[-1].number is None:
        return f"{_lines(lines[:-1], sign, named)} and {lines[-1]}"
    return f"the {sign} lines"


def _cells(mask: int, sign: str, named: bool) -> str:
    """Some cells by their names, or by the sign that a screen shows on them: `the ? cells`."""
    if named:
        return list_cells(mask)
    return f"the {sign} {'cell' if mask.bit_count() == 1 else 'cells'}"


def list_cells(mask: int, joint: str = "and") -> str:
    """A list of cells. If there are more than two, a run goes by its ends: `a1-a4 and c2`."""
    if mask.bit_count() <= 2:
        return listed(cell_names(mask), joint)
    each_run = (cell_names(run) for run, _ in runs(mask))
    return listed([f"{run[0]}-{run[-1]}" if run[1:] else run[0] for run in each_run], joint)


def _sentence(words: str) -> str:
    """The words with a capital and a full stop. A cell's name keeps its small letter."""
    starts_with_a_cell = words[1].isdigit()
    return f"{words}." if starts_with_a_cell else f"{words[0].upper()}{words[1:]}."
