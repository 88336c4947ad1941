"""Reading a list of shots, in everyday words and punctuation.

A line is first tidied into a few standard words, and then matched shot by shot. The events of a
saved game and network messages keep to the one form of `Shot.parse`. Only the hits that name a
ship, in a game that was entered in the adviser, are stored in words that are read here.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ..engine import Answer, NotationError, Rules, Ship, Shot
from ..engine.lists import require_latin
from ..engine.location import CELL_PATTERN, parse_cells
from ..engine.ship import SHIP_PATTERN
from .lines import read_lines

_NAME = "|".join(Rules().ship_names)
# The 2002 edition calls the 2-cell ship a patrol boat, and our cruiser a destroyer.
PATROL_BOAT = r"\b(?:patrol|pt)[ -]?boat\b"
_ANSWER = r"(?<![a-z])(?:miss|hit|sunk)(?![a-z])"
# Each pattern is replaced in turn, which leaves cells, ships, the three answers and separators.
_TIDYING = (
    (r"[\"'“”]", ""),
    (r"^[-*•\s]*(?:(?:shot|turn|move) \d+\W|\d+[.):] |\d+[ ,;]+(?=[a-z]\d))", ""),  # numbering
    (r"[–—]|\bto\b", "-"),
    (r"[.:!()\[\]*|=>→]|\b(?:you|fired?|at|on|the|my|and|ship|aircraft)\b|-cell\b", " "),
    (r"\s+", " "),
    (r"\b(?:missed|water)\b", "miss"),
    (r"\b(?:sank|sink|destroyed)\b", "sunk"),
    (rf"\b(?:{PATROL_BOAT}|patrol)\b", "destroyer"),
    (r"\bsub\b", "submarine"),
    (r"\bbattle\b", "battleship"),  # what is left of "battle ship"
    (rf"\b({_NAME}) sunk\b", r"sunk \1"),
    (rf"\b({_NAME}) hit(?= ?(?:[,;]|$))", r"hit \1"),
    (r"\bhit[ ,&]+sunk\b", "sunk"),
)
_GAP = "[ ,;-]*"
_WRECK = rf"(?P<wreck>{_NAME}|{SHIP_PATTERN}|[0-9]{{1,2}})"
_ANSWER_OR_INITIAL = r"(?:miss|hit|sunk|[mhs])\b"
# A wreck is taken only if the line cannot go on without it, so that it never eats the next shot.
_CELL_FIRST = (
    rf"{_GAP}(?P<target>{SHIP_PATTERN}){_GAP}(?P<answer>{_ANSWER_OR_INITIAL})(?:{_GAP}{_WRECK})??"
    rf"(?={_GAP}(?:$|{SHIP_PATTERN}{_GAP}{_ANSWER_OR_INITIAL}))"
)
_ANSWER_FIRST = (
    rf"{_GAP}(?P<answer>{_ANSWER}){_GAP}(?P<target>{SHIP_PATTERN})(?:{_GAP}{_WRECK})??"
    rf"(?={_GAP}(?:$|{_ANSWER}))"
)
MOST_TITLES = 100  # lines above the first shot or row, not counting blank ones and comments
_LINE_LIMIT = 20_000  # characters; room for every shot of the largest board


def read_list(text: str, rules: Rules) -> tuple[Shot, ...]:
    """The shots that a text lists, below any title or header. Its first bad line is refused."""
    # Lines that no shot follows soon are more likely mistakes than titles, and so are refused.
    are_titles = read_lines(text, lambda line: is_title(line, rules.size))
    allows_titles = not all(islice(are_titles, MOST_TITLES + 1))
    shots: tuple[Shot, ...] = ()
    listed = 0

    def add_line(line: str) -> None:
        nonlocal shots, listed
        if shots or not (allows_titles and is_title(line, rules.size)):
            for shot in read_shots(line, rules):
                shots, listed = add_shot(shots, shot), listed + 1
        if listed > 2 * rules.size**2:
            raise NotationError("There are more shots than the board has cells.")

    list(read_lines(text, add_line))
    return shots


def read_shots(line: str, rules: Rules) -> list[Shot]:
    """The shots on one line, such as `1. E3: Hit!`, `hit e3` or `e4 sunk destroyer, g7 m`."""
    if len(line) > _LINE_LIMIT:
        raise NotationError(f"A line may have at most {_LINE_LIMIT:,} characters.")
    with suppress(NotationError):
        return [Shot.parse(line, rules.size)]
    require_latin(line)
    return [_shot(match, rules) for match in _matches(_tidy(line))]


def read_wreck(text: str, rules: Rules) -> Ship | int:
    """Read what is told of a sunk ship.

    That is the `Ship` if its cells are given, as in `e3-e4`, and else its length, as in `2` or
    `destroyer`.
    """
    text = _tidy(text)
    if re.fullmatch("[1-9][0-9]?", text):
        return int(text)
    if not re.fullmatch(_NAME, text):
        return Ship.parse(text, rules.size)
    if text not in rules.ship_names:
        raise NotationError("This fleet's ships have no names: give the length or the two ends.")
    return rules.lengths[rules.ship_names.index(text)]


def identity_of(text: str, rules: Rules) -> int | None:
    """The identity of the ship with this name or this length, if there is just one such ship."""
    words = zip(rules.ship_names, map(str, rules.lengths), strict=True)
    text = _tidy(text)
    ships = [identity for identity, called in enumerate(words) if text in called]
    return ships[0] if len(ships) == 1 else None


def add_shot(shots: Sequence[Shot], shot: Shot) -> tuple[Shot, ...]:
    """The shots with one more. `NotationError` says that its cell has an answer already.

    A sinking that tells the wreck's cells also adds the hits on them, which need not be listed. A
    cell may come twice in two cases: as a hit that is then called a sinking, and as a hit on a
    wreck.
    """
    before = {earlier.cell: earlier for earlier in shots}
    if earlier := before.get(shot.cell):
        wrecked = any(other.ship and shot.cell in other.ship.cells for other in shots)
        if shot.answer is Answer.HIT and wrecked:
            return tuple(shot if other == shot.without_name() else other for other in shots)
        if wrecked or (earlier.answer, shot.answer) != (Answer.HIT, Answer.SUNK):
            raise NotationError(f"{shot.cell} is fired at a second time: list each cell once.")
        del before[shot.cell]
        shot = shot if shot.length else replace(earlier, answer=Answer.SUNK)
    if shot.answer is Answer.AGAIN:
        raise NotationError(f"{shot.cell} is fired at a second time: list each cell once.")
    wreck_cells = shot.ship.cells if shot.ship else ()
    implied = (
        Shot(cell, Answer.HIT) for cell in wreck_cells if cell not in before and cell != shot.cell
    )
    return (*before.values(), *implied, shot)


def has_answer(line: str) -> bool:
    """Whether the line has a word such as `miss` or `sunk` in it."""
    return re.search(_ANSWER, _tidy(line[:_LINE_LIMIT])) is not None


def is_title(line: str, size: int) -> bool:
    """Whether a line can be passed over as a title, because it has no cell and no answer.

    A header that puts the column before the row raises, since every cell would be misread.
    """
    with suppress(NotationError):
        Shot.parse(line, size)
        return False
    line = " ".join(line[:_LINE_LIMIT].lower().split())
    if re.search(r"\b(?:col(?:umn)?\W+row|x\W+y)\b", line):
        raise NotationError("This header puts the column first: write the row, then the column.")
    like_a_cell = r"\W*(?:[^\W\d]\W?\d\d?|\d\d?[^\W\d])\b.*"
    like_a_grid = r"\w* ?[-.~, ]*\b[xomhs]\b[-.~, xomhsu]*"
    if has_answer(line) or re.fullmatch(f"{like_a_cell}|{like_a_grid}", line):
        return False
    undated = re.sub(r"\b\d+([-/.:])\d+(?:\1\d+)+", "", line)
    return not any(_is_cell(word, size) for word in re.findall(rf"\b{CELL_PATTERN}\b", undated))


def _is_cell(word: str, size: int) -> bool:
    """Whether a word names a cell of this board."""
    with suppress(NotationError):
        return bool(parse_cells(word, size))
    return False


def _tidy(line: str) -> str:
    """The line in lower case, with nothing left but cells, ships, answers and separators."""
    line = " ".join(line.lower().split())
    for pattern, replacement in _TIDYING:
        line = re.sub(pattern, replacement, line)
    return re.sub("[ ,;-]{4,}", ", ", line).strip(" ,;-")


def _matches(line: str) -> Iterator[re.Match[str]]:
    """A match for each shot on a tidied line. It raises if any part of the line is no shot."""
    pattern = re.compile(_ANSWER_FIRST if re.match(_ANSWER, line) else _CELL_FIRST)
    start = 0
    while match := pattern.match(line, start):
        yield match
        start = match.end()
    if not line or line[start:]:
        raise NotationError("Write a cell and then miss, hit or sunk, as in: e5 miss.")


def _shot(match: re.Match[str], rules: Rules) -> Shot:
    """The shot that one match describes."""
    answer = next(answer for answer in Answer if answer.startswith(match["answer"]))
    target = Ship.parse(match["target"], rules.size)
    wreck = read_wreck(match["wreck"], rules) if match["wreck"] else ""
    cell = target.cells[-1]
    if target.length > 1 and wreck not in ("", target.length):
        raise NotationError(
            f"The ship at {target} has {target.length} cells, so it is another ship."
        )
    identity = identity_of(match["wreck"] or "", rules)
    if answer is Answer.HIT and target.length == 1 and isinstance(wreck, int):
        return Shot(cell, answer, wreck, identity=identity)
    shot = Shot.parse(f"{cell} {answer} {target if target.length > 1 else wreck}", rules.size)
    return replace(shot, identity=identity)
