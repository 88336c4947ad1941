"""The fleet in a puzzle's text, among its titles and footers.

A line that may be the fleet is read or refused, never dropped: with the usual fleet in its stead,
the puzzle could get a wrong answer and no warning.
"""

import re
from collections.abc import Mapping
from itertools import takewhile

from ..engine import NotationError
from ..puzzle.puzzle import HOW_TO_WRITE_A_FLEET

_WORD = r"(?:ships?|fleet|boats|lengths)"
_HEADING = rf"""\W* (?:the\ )? {_WORD} (?:[ _-]? (?:lengths?|sizes?))? [-\s,;:="'*|(\[]*"""
_LENGTHS = r"""[0-9] [0-9\s,;"|]* [)\].]? [\s,;"]*"""
_FLEET = re.compile(f"{_HEADING} {_LENGTHS}", re.VERBOSE)
_SMALL = r"(?<![0-9]) (?:0|[1-9][0-9]?) (?![0-9])"
_MAY_BE_A_FLEET = re.compile(
    rf"""\b{_WORD}\b (?: \W{{0,9}}[:=] | .{{0,80}}?[0-9][^0-9]{{1,40}}[0-9] )  # some heading
       | (?: {_SMALL} [-+\s,;x×*"]{{1,9}} ){{2}} {_SMALL}                      # three numbers
       | (?:^|[:=]) \W{{0,9}} {_SMALL} [\s,;"]{{1,9}} {_SMALL} \W*$            # two, and no more
       | cruiser | destroyer | <\#*> | ■■                                      # named or drawn
    """,
    re.VERBOSE,
)


def is_the_fleet(line: str) -> bool:
    """Whether a line is a heading such as `ships` or `Fleet:`, and then a list of lengths."""
    return bool(_FLEET.fullmatch(line))


def read_fleet(lines: Mapping[int, str], size: int) -> tuple[int, ...] | None:
    """The ships' lengths, or None if no line could hold them.

    `lines` are those outside the grid, in small letters, by their numbers.
    """
    joined = {number: _with_lengths_below(number, lines) for number in lines}
    fleets = [number for number, line in joined.items() if is_the_fleet(line)]
    if fleets[1:]:
        raise NotationError(f"Line {fleets[1]}: This is a second ships line.")
    if fleets:
        return tuple(map(int, re.findall("[0-9]{1,4}", joined[fleets[0]])))
    size_or_date = rf"\b{size} ?[x×, ] ?{size}\b|[0-9]{{4}}[-/.0-9t: ]*"
    for number, line in lines.items():
        if _MAY_BE_A_FLEET.search(re.sub(size_or_date, " ", line)):
            raise NotationError(
                f"Line {number}: This may be the fleet, but cannot be read. {HOW_TO_WRITE_A_FLEET}"
            )
    return None


def _with_lengths_below(number: int, lines: Mapping[int, str]) -> str:
    """A line's text, with the lengths below it added if it is a bare heading such as `Ships:`.

    Several lines of several numbers are not added, since they may be a table.
    """
    if not re.fullmatch(_HEADING, lines[number], re.VERBOSE):
        return lines[number]
    later = (line for other, line in lines.items() if other > number)
    below = list(takewhile(re.compile(r'[\s,;"]*(?:[0-9]{1,2}\b[\s,;"]*)+').fullmatch, later))
    is_a_table = 1 < len(below) < len(re.findall("[0-9]+", " ".join(below)))
    return lines[number] if is_a_table else " ".join([lines[number], *below])
