"""A puzzle as a link to puzz.link, where it can be played in a browser. Nothing is ever fetched.

After `battleship/WIDTH/HEIGHT/`, a link holds the columns' counts, the rows' counts and the cells,
and then the fleet. The counts and the cells are run-length encoded: a clue is a number in
hexadecimal, and a letter from `g` to `z` stands for 1 to 20 that are not given.
"""

import re
from collections.abc import Sequence
from types import MappingProxyType
from urllib.parse import unquote

from ..engine import NotationError, Rules
from ..engine.location import all_cells
from ..engine.rules import SIZES, require_within
from ..puzzle.puzzle import (
    BOTTOM,
    LEFT,
    MIDDLE,
    RIGHT,
    SINGLE,
    TOP,
    UNSHAPED,
    WATER,
    Puzzle,
    usual_fleet,
)

_LINK = re.compile(
    r"[\w/]\?([a-z][\w-]*)/(?:v:[^/\s]*/)?([0-9]{1,3})/([0-9]{1,3})/?([\w./-]*)", re.A
)
_SITE = "https://puzz.link/p?battleship"
_CLUE = re.compile(r"-[0-9a-f]{2}|[0-9a-f.]|(?P<run>[g-z])")
_RUNS = "ghijklmnopqrstuvwxyz"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_SYMBOLS = MappingProxyType(
    dict(zip("0123456.", (WATER, TOP, BOTTOM, LEFT, RIGHT, MIDDLE, SINGLE, UNSHAPED), strict=True))
)
_USUAL_FLEETS = MappingProxyType(
    {"/c": usual_fleet(6), "/d": usual_fleet(10), "/e": usual_fleet(15)}
)
_DAMAGED = "This link is cut short or damaged: copy the whole of it again."
_BENT = "This link has ships that are not straight, which this game does not have."


def write_link(puzzle: Puzzle) -> str:
    """The link that holds a puzzle."""
    size, lengths, givens = puzzle.rules.size, puzzle.rules.lengths, dict(puzzle.givens)
    counts = [_write_count(total) for total in (*puzzle.columns, *puzzle.rows)]
    codes = {symbol: code for code, symbol in _SYMBOLS.items()}
    cells = [codes[givens[cell]] if cell in givens else "" for cell in all_cells(size)]
    listed = "/".join([str(len(lengths)), *map(_write_ship, sorted(lengths))])
    fleet = next((code for code, usual in _USUAL_FLEETS.items() if usual == lengths), listed)
    return f"{_SITE}/{size}/{size}/{_write_clues(counts)}{_write_clues(cells)}/{fleet}"


def find_link(text: str) -> re.Match[str] | None:
    """The first link in a text that has puzz.link's form, whatever its host or kind of puzzle."""
    return _LINK.search(unquote(text).lower())


def read_link(text: str) -> Puzzle | None:
    """The puzzle of the first link in a text, or None if it has none.

    It raises a `BattleshipError` for a link to anything that this game cannot play.
    """
    if re.search(r"[?&]pzprv3", text):
        raise NotationError("This link holds a game in progress: use the puzzle's own link.")
    if not (link := find_link(text)):
        return None
    genre, width, height, body = link.groups()
    if genre not in ("battleship", "battleship_edit", "battleship_play"):
        raise NotationError(f"This link is to another kind of puzzle, {genre}.")
    if (size := int(width)) != int(height):
        raise NotationError(f"The board must be square, and this link's is {width}x{height}.")
    require_within(size, SIZES, "The board size")
    counts, body = _read_clues(body, 2 * size)
    cells, body = _read_clues(body, size * size)
    if not _SYMBOLS.keys() >= set(filter(None, cells)):
        raise NotationError(_BENT)
    totals = tuple(None if code in ("", ".") else int(code.lstrip("-"), 16) for code in counts)
    givens = zip(all_cells(size), cells, strict=True)
    rules = Rules(size=size, lengths=_read_fleet(body), touch=False)
    return Puzzle(
        rules, totals[size:], totals[:size], tuple((at, _SYMBOLS[it]) for at, it in givens if it)
    )


def _write_count(total: int | None) -> str:
    """A count's code. It is empty for one that is not given."""
    if total is None:
        return ""
    return f"{total:x}" if total < 16 else f"-{min(total, 255):x}"


def _write_clues(codes: Sequence[str]) -> str:
    """The codes in a row, with a letter for each run of up to twenty empty ones."""
    spaced = "".join(code or " " for code in codes)
    return re.sub(" {1,20}", lambda run: _RUNS[len(run[0]) - 1], spaced)


def _read_clues(text: str, number: int) -> tuple[list[str], str]:
    """Read so many clues from a link. Return their codes, with "" for none, and the text left."""
    codes: list[str] = []
    while len(codes) < number:
        if not (clue := _CLUE.match(text)):
            raise NotationError(_DAMAGED)
        codes += [""] * (_RUNS.index(clue[0]) + 1) if clue["run"] else [clue[0]]
        text = text[clue.end() :]
    return codes[:number], text


def _write_ship(length: int) -> str:
    """A ship that lies across: its width, its height of 1, and a set bit for each cell.

    The bits go five to a digit, and the last digit is filled up with clear ones.
    """
    fives, rest = divmod(length, 5)
    return f"{_DIGITS[length]}1{'v' * fives}{('', 'g', 'o', 's', 'u')[rest]}"


def _read_fleet(text: str) -> tuple[int, ...]:
    """The ships' lengths, from what follows the cells. A full stop there ends a sentence."""
    text = text.rstrip("./").removeprefix("/")
    if text in _USUAL_FLEETS:
        return _USUAL_FLEETS[text]
    if re.fullmatch("/[a-z]", text):  # another ready-made fleet, such as the pentominoes
        raise NotationError(_BENT)
    number, *ships = text.split("/")
    if number != str(len(ships)) or any(len(ship) < 3 for ship in ships):
        raise NotationError(_DAMAGED)
    lengths = {_write_ship(length): length for length in range(1, SIZES[-1] + 1)}
    across = [ship[1] + ship[0] + ship[2:] if ship[0] == "1" else ship for ship in ships]
    if not lengths.keys() >= set(across):
        raise NotationError(_BENT)
    return tuple(lengths[ship] for ship in across)
