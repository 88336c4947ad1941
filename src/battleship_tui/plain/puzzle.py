"""Playing a puzzle in plain mode."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from string import ascii_lowercase
from threading import Event, Thread

from ..engine import BattleshipError, Location, NotationError
from ..engine.bitboard import mask_of
from ..engine.drawing import draw_grid
from ..engine.ship import parse_ships
from ..notation.puzzle import write_count
from ..play.clock import TICK_SECONDS, Clock
from ..play.puzzle import PuzzleSession
from ..puzzle.attempt import Attempt, Move
from ..puzzle.puzzle import UNSHAPED, WATER, Puzzle
from ..puzzle.solving import hardest_technique
from ..text import puzzle as sentences
from ..text.deductions import advice_for, hint_name, nudge, tell_breach, tell_step, what_it_does
from . import spoken_puzzle as spoken
from .prompts import ask_yes_or_no, read, read_line, tell_notice

_KEY = "Marks: . open, ~ water, S ship. Given: o a whole ship, < > ^ v an end, # a middle."
_CLUES_KEY = "* is a given ship cell of any shape, and ? a count that is not given."
_HELP = """Type ship, water or clear, and cells, as in: ship a1 c3-c5.
fill marks the water in full lines and round ship cells. fill c or fill 4 fills one line.
row c, column 5 or board says what is there. try starts a trial, which keep or drop ends.
Or hint, undo, redo, check, restart, give up or quit."""


def play(session: PuzzleSession, *, boards: bool) -> None:
    """Play until the puzzle is solved or given up. Quitting raises `EOFError`.

    With `boards` off, no board is drawn, and each change is told in words.
    """
    attempt, puzzle = session.attempt, session.attempt.puzzle
    print(sentences.puzzle_title(attempt), *sentences.RULES, sep="\n")
    if boards:
        print(_KEY)
    if boards and (puzzle.uncounted or UNSHAPED in dict(puzzle.givens).values()):
        print(_CLUES_KEY)
    print(_HELP if attempt.unique else f"{sentences.UNPROVED}\n{_HELP}")
    tell_notice(session.store)
    game = _PlainPuzzle(session, boards)
    game.show_board()
    with _ticking(session.clock):
        while not session.attempt.finished:
            game.take_turn()
    print(sentences.tell_result(session.attempt))
    if session.attempt.solved:
        times = sentences.tell_times(session.earlier(), is_a_best=session.is_personal_best())
        print(f"{times} {sentences.tell_hardest(hardest_technique(puzzle))}".strip())
    print(f"To share:\n{sentences.share_text(session.attempt)}")


@contextmanager
def _ticking(clock: Clock) -> Iterator[None]:
    """Tick the clock in a thread while the block waits for the player."""
    done = Event()

    def tick() -> None:
        while not done.wait(TICK_SECONDS):
            clock.tick()

    Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        done.set()


@dataclass
class _PlainPuzzle:
    """A puzzle being played line by line.

    Attributes:
        unexplained: The hint has given its nudge, and has yet to give its reason.
    """

    session: PuzzleSession
    boards: bool
    unexplained: bool = False

    def take_turn(self) -> None:
        """Obey one typed line, and show what it changed."""
        before = self.session.attempt
        try:
            self._obey(read("Mark: "))
        except BattleshipError as error:
            print(error)
        attempt = self.session.attempt
        if (attempt.marks, attempt.in_trial) != (before.marks, before.in_trial):
            self._show(_drawn(attempt) if self.boards else spoken.change(before, attempt))
        tell_notice(self.session.store)

    def show_board(self) -> None:
        """Print the whole puzzle."""
        attempt = self.session.attempt
        self._show(_drawn(attempt) if self.boards else spoken.board(attempt))

    def _show(self, board: str) -> None:
        """Print a board, and under it the ships to find and any broken rules."""
        attempt = self.session.attempt
        print(board)
        if attempt.glance.missing:
            print("Ships to find:", *attempt.glance.missing.elements())
        if attempt.in_trial:
            key = "s and w are ship and water" if self.boards else "new marks are"
            print(f"Trying: {key} in pencil. Type keep or drop.")
        for breach in attempt.glance.breaches:
            print(tell_breach(breach, named=True))

    def _obey(self, line: str) -> None:
        """Do what a typed line says. `BattleshipError` says why it cannot be done."""
        session = self.session
        attempt, puzzle = session.attempt, session.attempt.puzzle
        moves = {
            "fill": attempt.routine,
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
            case _ if word in moves and not rest:
                session.play(moves[word]())
            case "fill":
                session.play(attempt.filling(puzzle.counts[_read_line(rest, puzzle)]))
            case "hint" | "h" if not rest:
                self._hint()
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
                self.show_board()
            case _ if (index := read_line(line, puzzle.rules.size)) is not None:
                print(spoken.line(attempt, index))
            case _:
                raise NotationError(_HELP)

    def _hint(self) -> None:
        """Give a hint's nudge; the next time, its reason; and the next, fill it in."""
        session, is_new = self.session, self.session.hint is None
        if is_new or not self.unexplained:
            session.ask_hint()
        if (hint := session.hint) is None:
            return
        first = nudge(hint, named=True) if is_new else None
        self.unexplained = first is not None
        if first:
            words = " ".join(filter(None, [first.words, advice_for(hint)]))
            print(f"{hint_name(hint)}: {words} Type hint again to go on.")
        else:
            print(f"{hint_name(hint)}: {tell_step(hint)} Type hint again to {what_it_does(hint)}.")


def _read_cells(text: str, puzzle: Puzzle) -> int:
    """Read a list of cells such as `a1 c3-c5`, and return them as a bitboard."""
    if not text:
        raise NotationError(_HELP)
    return mask_of(cell for run in parse_ships(text, puzzle.rules.size) for cell in run.cells)


def _read_line(text: str, puzzle: Puzzle) -> int:
    """Return the line that a text names. A letter alone is a row, and a number a column."""
    size = puzzle.rules.size
    index = read_line(f"{'column' if text.isdigit() else 'row'} {text}", size)
    if index is None and (index := read_line(text, size)) is None:
        raise NotationError(
            f"Name a row, a to {ascii_lowercase[size - 1]}, or a column, 1 to {size}."
        )
    return index


def _drawn(attempt: Attempt) -> str:
    """Return the board with its counts."""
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
    rows = [f"{row} | {write_count(total)}" for row, total in zip(rows, puzzle.rows, strict=True)]
    columns = " ".join(write_count(total).rjust(width) for total in puzzle.columns)
    return "\n".join([heading, *rows, f"  {columns}"])
