"""Playing a puzzle in plain mode."""

import re
from string import ascii_lowercase

from ..engine import BattleshipError, Location, NotationError
from ..engine.bitboard import mask_of
from ..engine.drawing import draw_grid
from ..engine.ship import parse_ships
from ..notation.puzzle import write_count
from ..play.puzzle import PuzzleSession
from ..puzzle.attempt import Attempt, Move, WrongMark
from ..puzzle.puzzle import UNSHAPED, WATER, Line, Puzzle
from ..text import puzzle as sentences
from ..text.deductions import hint_name, tell_breach, tell_step
from .prompts import ask_yes_or_no, read, tell_notice

_KEY = "Marks: . open, ~ water, S ship. Given: o a whole ship, < > ^ v an end, # a middle."
_CLUES_KEY = "* is a given ship cell of any shape, and ? a count that is not given."
_HELP = (
    "Type ship, water or clear, and cells, as in: ship a1 c3-c5. fill c or fill 4 makes water of"
    " the rest of a row or a column. Or hint, undo, redo, check, board or quit.\n"
    "try starts a trial in pencil, which keep or drop ends. Or restart, or give up."
)


def play(session: PuzzleSession) -> None:
    """Play until the puzzle is solved or given up. Quitting raises `EOFError`."""
    puzzle = session.attempt.puzzle
    print(sentences.puzzle_title(session.attempt), *sentences.RULES, _KEY, _HELP, sep="\n")
    if puzzle.uncounted or UNSHAPED in dict(puzzle.givens).values():
        print(_CLUES_KEY)
    tell_notice(session.store)
    _show(session.attempt)
    while not session.attempt.finished:
        before = session.attempt
        try:
            _obey(session, read("Mark: "))
        except BattleshipError as error:
            print(error)
        if (session.attempt.marks, session.attempt.in_trial) != (before.marks, before.in_trial):
            _show(session.attempt)
        tell_notice(session.store)
    print(sentences.tell_result(session.attempt))
    if session.is_personal_best():
        print(sentences.PERSONAL_BEST)
    print(f"To share:\n{sentences.share_text(session.attempt)}")


def _obey(session: PuzzleSession, line: str) -> None:
    """Do what a typed line says. `BattleshipError` says why it cannot be done."""
    attempt, puzzle = session.attempt, session.attempt.puzzle
    moves = {
        "try": attempt.trying,
        "keep": attempt.keeping,
        "drop": attempt.dropping,
        "restart": attempt.restarting,
    }
    word, _, rest = re.sub(r"[\s,;:]+", " ", line).partition(" ")
    match word:
        case "ship" | "s":
            session.play(Move(ship=_read_cells(rest, puzzle)))
        case "water" | "w":
            session.play(Move(water=_read_cells(rest, puzzle)))
        case "clear":
            session.play(Move(clear=_read_cells(rest, puzzle)))
        case "fill":
            session.play(attempt.filling(_read_line(rest, puzzle)))
        case "hint" | "h" if not rest:
            session.ask_hint()
            if hint := session.hint:
                then = "clear it" if isinstance(hint, WrongMark) else "fill it in"
                print(f"{hint_name(hint)}: {tell_step(hint)} Type hint again to {then}.")
        case "undo" | "u" if not rest:
            session.undo()
        case "redo" | "r" if not rest:
            session.redo()
        case "check":
            wrong = session.check()
            print(sentences.tell_check(attempt))
            if wrong and ask_yes_or_no("Go back there?"):
                session.undo(attempt.moves_since_right)
        case "give" if rest == "up":
            session.give_up()
        case "board":
            _show(attempt)
        case _ if word in moves and not rest:
            session.play(moves[word]())
        case _:
            raise NotationError(_HELP)


def _read_cells(text: str, puzzle: Puzzle) -> int:
    """Read a list of cells such as `a1 c3-c5`, and return them as a bitboard."""
    if not text:
        raise NotationError(_HELP)
    return mask_of(cell for run in parse_ships(text, puzzle.rules.size) for cell in run.cells)


def _read_line(text: str, puzzle: Puzzle) -> Line | None:
    """Return the row or column that a text names, or None if the puzzle gives it no count.

    A letter alone is a row, and a number alone a column. After `row` or `column`, either will do.
    """
    size = puzzle.rules.size
    direction, _, name = text.rpartition(" ")
    letters, numbers = list(ascii_lowercase[:size]), [str(number + 1) for number in range(size)]
    if name not in letters + numbers or direction not in ("", "row", "column"):
        raise NotationError(f"Name a row, a to {letters[-1]}, or a column, 1 to {size}.")
    index = (letters if name in letters else numbers).index(name)
    is_a_row = direction == "row" if direction else name in letters
    return puzzle.counts[index if is_a_row else size + index]


def _show(attempt: Attempt) -> None:
    """Print the board with its counts, the ships to find, and any broken rules."""
    puzzle, givens = attempt.puzzle, dict(attempt.puzzle.givens)

    def symbol(cell: Location) -> str:
        mask = mask_of([cell])
        if mask & attempt.pencil:
            return "s" if mask & attempt.marks.ship else "w"
        if mask & attempt.marks.ship:
            return givens.get(cell, "S")
        return WATER if mask & attempt.marks.water else "."

    heading, *rows = draw_grid(puzzle.rules.size, symbol).splitlines()
    width = len(str(puzzle.rules.size))
    print(heading)
    for row, total in zip(rows, puzzle.rows, strict=True):
        print(f"{row} | {write_count(total)}")
    print(" ", *(write_count(total).rjust(width) for total in puzzle.columns))
    if attempt.glance.missing:
        print("Ships to find:", *attempt.glance.missing.elements())
    if attempt.in_trial:
        print("Trying: s and w are ship and water in pencil. Type keep or drop.")
    for breach in attempt.glance.breaches:
        print(tell_breach(breach, named=True))
