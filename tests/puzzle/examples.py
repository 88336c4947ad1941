from dataclasses import replace
from datetime import date
from pathlib import Path

from battleship_tui.engine.bitboard import mask_of
from battleship_tui.engine.modes import Options
from battleship_tui.engine.ship import parse_ships
from battleship_tui.notation.puzzle import read_puzzle
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.puzzle.attempt import move_for
from battleship_tui.puzzle.making import Recipe, puzzle_rules

SMALL = """\
ships 3 2 2 1 1 1
. . < . . . 3
. . . . . . 1
. . . . . o 3
. . . . . . 0
. . . . . . 1
. . . . . . 2
2 1 3 1 1 2"""
SMALL_FLEET = "a3-a5 b1-c1 f2-f3 c3 c6 e6"
SMALL_LINK = "https://puzz.link/p?battleship/6/6/213112313012h3t6x//c"
AMBIGUOUS = "ships 1 1\n. . . 1\n. . . 0\n. . . 1\n1 0 1"
CROWDED = Path(__file__).parents[1] / "fixtures" / "crowded"


class Monday(date):
    @classmethod
    def today(cls):
        return date(2027, 1, 4)


def cells(text):
    return mask_of(cell for run in parse_ships(text, 26) for cell in run.cells)


def crowded(name):
    return read_puzzle((CROWDED / f"crowded-{name}.txt").read_text())


def recipe(level="easy", seed=1, **options):
    return Recipe(level, puzzle_rules(level, Options(**options)), seed)


def small(store):
    return PuzzleSession.outside(store, read_puzzle(SMALL))


def stuck_at(store, level, technique, **options):
    """A puzzle whose next hint is by this technique."""
    session = PuzzleSession.start(store, recipe(level, **options))
    advance(session, technique)
    return session


def advance(session, technique):
    """Make the marks of each hint until one is by this technique, and return that one."""
    attempt = session.attempt
    while (hint := attempt.hint()).technique.name != technique:
        attempt = attempt.after(move_for(hint))
    session.record = replace(session.record, attempt=attempt)
    return hint
