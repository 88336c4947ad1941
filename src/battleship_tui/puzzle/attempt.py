"""A player's work on one puzzle: the moves so far, and the marks that they have made.

A trial is a run of moves that the player may keep or drop as one. Its marks are in pencil. Its
start and its end are moves like any other, so Undo and saving need to know nothing of it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from ..engine import Fleet, MoveError
from ..engine.bitboard import ROW, bits, cells_of, ships_mask
from .breaches import is_a_solution
from .deductions import Deduction, after, deduce
from .glance import Glance, glance_at
from .making import Recipe
from .position import Position
from .puzzle import Line, Marks, Puzzle
from .techniques import TECHNIQUES, WITHOUT_GUESSING

_NO_TRIAL = "No trial is under way: try starts one."


class Move(NamedTuple):
    """Cells to mark as ship, to mark as water, and to leave open. It may start or end a trial."""

    ship: int = 0
    water: int = 0
    clear: int = 0
    trial: Literal["start", "end"] | None = None

    @property
    def cells(self) -> int:
        """The cells that the move marks or clears."""
        return self.ship | self.water | self.clear

    def within(self, cells: int) -> "Move":
        """The part of the move that falls on these cells."""
        return Move(self.ship & cells, self.water & cells, self.clear & cells, self.trial)


class Moment(NamedTuple):
    """How the board stands after a move. In a trial, `inked` is the marks from before it."""

    move: Move
    marks: Marks
    inked: Marks | None = None

    def after(self, move: Move) -> "Moment":
        """The moment that follows this one, if this move is made."""
        (ship, water), kept = self.marks, ~move.cells
        inked = {"start": self.marks, "end": None, None: self.inked}[move.trial]
        return Moment(move, Marks(ship & kept | move.ship, water & kept | move.water), inked)


class WrongMark(NamedTuple):
    """A hint that points out a mark that differs from the solution.

    Attributes:
        among: The cells of its row that the player has marked.
        proved: It is wrong for certain, since there is no other solution.
    """

    marks: Marks
    among: int
    proved: bool


class Giveaway(NamedTuple):
    """A hint that takes a ship cell from the solution, since no technique applies."""

    marks: Marks


PuzzleHint = Deduction | WrongMark | Giveaway


@dataclass(frozen=True)
class Attempt:
    """A puzzle with a solution, and what the player has done.

    Attributes:
        recipe: How the puzzle was made. One that came from outside has none.
        history: The moment after each move. It is kept so that a move need replay no others.
        undone: The moves that Redo can make again, the next first.
        hints, checks: How many of each the player has asked for.
        seconds: The time spent, up to the last change.
        unique: The search proved that there is no other solution.
    """

    puzzle: Puzzle
    solution: Fleet
    recipe: Recipe | None = None
    history: tuple[Moment, ...] = ()
    undone: tuple[Move, ...] = ()
    hints: int = 0
    checks: int = 0
    seconds: float = 0.0
    given_up: bool = False
    unique: bool = True

    @property
    def is_daily(self) -> bool:
        """Whether it is some day's daily puzzle."""
        return bool(self.recipe and self.recipe.daily)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that have been made, and not undone."""
        return tuple(moment.move for moment in self.history)

    @property
    def now(self) -> Moment:
        """How the board stands."""
        return self.history[-1] if self.history else Moment(Move(), self.puzzle.start)

    @property
    def marks(self) -> Marks:
        """The marks that the board shows, pencil and all. At the end, they are the solution."""
        if self.finished:
            ships = self.now.marks.ship if self.solved else self._ships
            return Marks(ships, self.puzzle.board & ~ships)
        return self.now.marks

    @property
    def in_trial(self) -> bool:
        """Whether new marks are in pencil."""
        return self.now.inked is not None and not self.finished

    @property
    def pencil(self) -> int:
        """The cells that the trial has marked, if one is under way."""
        (ship, water), inked = self.marks, self.now.inked
        return ship & ~inked.ship | water & ~inked.water if inked and self.in_trial else 0

    @cached_property
    def glance(self) -> Glance:
        """What is plain to see in the marks."""
        return glance_at(self.puzzle, self.marks)

    @cached_property
    def solved(self) -> bool:
        """Whether the ship marks are a fleet that fits the clues. The water need not be marked."""
        ships = self.now.marks.ship
        return ships == self._ships or (not self.unique and is_a_solution(self.puzzle, ships))

    @property
    def finished(self) -> bool:
        """Whether the puzzle is solved or given up."""
        return self.solved or self.given_up

    @property
    def assisted(self) -> bool:
        """Whether the player has had a hint or a check, or has given up. A trial is no aid."""
        return self.hints + self.checks > 0 or self.given_up

    @property
    def wrong(self) -> int:
        """The cells whose marks differ from the solution."""
        return self._wrong_in(self.marks)

    @property
    def moves_since_right(self) -> int:
        """How many moves ago no mark was wrong."""
        latest_first = enumerate(reversed(self.history))
        right = (ago for ago, moment in latest_first if not self._wrong_in(moment.marks))
        return next(right, len(self.history))

    def cycling(self, cell: int) -> Move:
        """The move that takes a cell on from open to water, to ship, and to open again."""
        if cell & self.marks.water:
            return Move(ship=cell)
        return Move(clear=cell) if cell & self.marks.ship else Move(water=cell)

    def toggling_ship(self, cell: int) -> Move:
        """The move that marks a cell as ship, or clears it if it is ship already."""
        return Move(clear=cell) if cell & self.marks.ship else Move(ship=cell)

    def brush(self, cell: int, *, ship: bool) -> Move:
        """The move for a drag that starts at this cell.

        It is the change that a click would make here, applied to every cell that has the same mark.
        `Move.within` then cuts it down to the cells that were dragged over. With `ship`, the click
        is one that toggles a ship.
        """
        given = self.puzzle.start.cells
        alike = next((cells for cells in self.marks if cell & cells & ~given), None)
        cells = alike & ~given if alike else self.puzzle.board & ~self.marks.cells
        return self.toggling_ship(cells) if ship else self.cycling(cells)

    def filling(self, line: Line | None) -> Move:
        """The move that makes water of the rest of a line whose count is met."""
        if line is None:
            raise MoveError("That count is not given.")
        if needed := line.needs(self.marks.ship):
            marked = line.total - needed
            raise MoveError(f"That count is not met: {marked} marked, and {line.total} needed.")
        return Move(water=line.cells & ~self.marks.cells)

    def routine(self) -> Move:
        """The move that fills in all the water that is plain from the marks, right or wrong."""
        if water := self.puzzle.board & ~self.marks.cells & ~self.glance.unsure:
            return Move(water=water)
        raise MoveError("There is no routine water to fill in.")

    def trying(self) -> Move:
        """The move that starts a trial."""
        if self.in_trial:
            raise MoveError("A trial is under way: keep it or drop it first.")
        return Move(trial="start")

    def keeping(self) -> Move:
        """The move that ends the trial, and inks its marks in."""
        if not self.in_trial:
            raise MoveError(_NO_TRIAL)
        return Move(trial="end")

    def dropping(self) -> Move:
        """The move that ends the trial, and puts back the marks from before it."""
        if self.now.inked is None:
            raise MoveError(_NO_TRIAL)
        return self._returning_to(self.now.inked)

    def restarting(self) -> Move:
        """The move that clears the board, and ends any trial."""
        return self._returning_to(self.puzzle.start)

    def after(self, move: Move) -> "Attempt":
        """The attempt after a move.

        Given cells stay as they are, and a move that changes nothing is not recorded. `MoveError`
        is raised if the puzzle is over, or if the move names only given cells.
        """
        if self.finished:
            raise MoveError("This puzzle is solved." if self.solved else "This puzzle is over.")
        free = self.puzzle.board & ~self.puzzle.start.cells
        if move.cells and not move.cells & free:
            raise MoveError("A given cell cannot be changed.")
        moment = self.now.after(move.within(free))
        if (moment.marks, moment.inked) == (self.now.marks, self.now.inked):
            return self
        return replace(self, history=(*self.history, moment), undone=())

    def replayed(self, moves: Iterable[Move]) -> "Attempt":
        """The attempt with these moves added as they are, as when a saved one is read."""
        _, *moments = accumulate(moves, Moment.after, initial=self.now)
        return replace(self, history=(*self.history, *moments))

    def undo(self, moves: int = 1) -> "Attempt":
        """The attempt with its last moves taken back."""
        if not self.history:
            raise MoveError("There is nothing to undo.")
        undone = self.moves[-moves:] + self.undone
        return replace(self, history=self.history[:-moves], undone=undone)

    def redo(self) -> "Attempt":
        """The attempt with the move that was last undone made again."""
        if not self.undone:
            raise MoveError("There is nothing to redo.")
        return replace(self.replayed(self.undone[:1]), undone=self.undone[1:])

    def hint(self) -> PuzzleHint:
        """The next hint. It may take a moment on a hard puzzle.

        It is the oldest wrong mark, if there is one. Otherwise it is the simplest deduction or,
        failing that, the ship cell of the solution from which most follows.
        """
        wrong, marks = self.wrong, self.marks
        for move in self.moves:
            for cell in bits(self._wrong_in(Marks(move.ship, move.water)) & wrong):
                row = (1 << ROW) - 1 << cells_of(cell)[0].row * ROW
                among = row & marks.cells & ~self.puzzle.start.cells
                return WrongMark(Marks(cell & marks.ship, cell & marks.water), among, self.unique)
        position = Position(self.puzzle, marks)
        if step := next(deduce(position, TECHNIQUES), None):
            return step
        gifts = (Marks(ship=cell) for cell in bits(self._ships & ~marks.ship))
        return Giveaway(min(gifts, key=lambda gift: _left_open(position.plus(gift))))

    @cached_property
    def _ships(self) -> int:
        """The solution's ship cells."""
        return ships_mask(self.solution.ships)

    def _wrong_in(self, marks: Marks) -> int:
        """The cells at which these marks differ from the solution."""
        return marks.ship & ~self._ships | marks.water & self._ships

    def _returning_to(self, earlier: Marks) -> Move:
        """The move that puts back some earlier marks, and ends any trial."""
        ship, water = earlier.ship & ~self.marks.ship, earlier.water & ~self.marks.water
        return Move(ship, water, self.marks.cells & ~earlier.cells, "end")


def _left_open(position: Position) -> int:
    """How many cells are still open after every deduction that needs no guess."""
    return after(position, deduce(position, WITHOUT_GUESSING)).open.bit_count()


def move_for(hint: PuzzleHint) -> Move:
    """The move that does what a hint says."""
    if isinstance(hint, WrongMark):
        return Move(clear=hint.marks.cells)
    return Move(hint.marks.ship, hint.marks.water)
