"""What is said of a puzzle as a whole: its name, its rules and its result."""

from types import MappingProxyType

from ..notation.links import write_link
from ..puzzle.attempt import Attempt
from ..puzzle.deductions import Technique
from ..puzzle.making import Recipe
from ..puzzle.puzzle import usual_fleet
from ..puzzle.solving import Solutions
from ..saves.stats import Standing
from .wording import clock_time, counted

GOAL = "Find the hidden fleet. It takes no guessing."
RULES = (
    "Each number counts the ship cells in its line.",
    "Ships never touch, even at a corner.",
)
GIVENS = "The cells shown at the start cannot be changed."
TRIAL = "New marks are in pencil. Keep them, or drop them all."
MAKING = "Making the puzzle..."
CHECKING = "Checking the puzzle..."
GIVEN_NAMES = MappingProxyType(
    {"~": "water", "o": "whole ship", "#": "middle", "*": "ship"}
    | {"<": "left end", ">": "right end", "^": "top end", "v": "bottom end"}
)
UNPROVED = "This puzzle may have more than one solution. Any fleet that fits the clues solves it."
DIFFICULTY_BLURBS = MappingProxyType(
    {
        "easy": "Easy needs only the counts, and that ships never touch.",
        "medium": "Medium also asks where a ship can still fit.",
        "hard": "Hard also needs you to compare a few ways, or to try a cell.",
    }
)


def puzzle_title(attempt: Attempt) -> str:
    """A puzzle's heading, such as `Daily puzzle · hard · aided`."""
    recipe, aided = attempt.recipe, " · aided" if attempt.assisted else ""
    if recipe is None:
        return f"Puzzle{aided}"
    return f"{'Daily puzzle' if recipe.daily else 'Puzzle'} · {recipe.difficulty}{aided}"


def tell_progress(attempt: Attempt) -> str:
    """How much of the fleet is marked, such as `4 of 10 ships`."""
    ships = len(attempt.puzzle.rules.lengths)
    found = f"{ships - attempt.glance.missing.total()} of {counted(ships, 'ship')}"
    return "given up" if attempt.given_up else found


def tell_check(attempt: Attempt) -> str:
    """How many marks are wrong, and since when. It does not say which."""
    wrong, ago = attempt.wrong.bit_count(), counted(attempt.moves_since_right, "move")
    if not wrong:
        return "Every mark is right so far."
    if attempt.unique:
        return f"{counted(wrong, 'mark is', 'marks are')} wrong. All was right {ago} ago."
    return (
        f"{counted(wrong, 'mark differs', 'marks differ')} from the solution that was found,"
        f" which may not be the only one. All agreed with it {ago} ago."
    )


def tell_result(attempt: Attempt) -> str:
    """How a finished puzzle ended: its time, and any help that the player had."""
    time = clock_time(round(attempt.seconds))
    hints = counted(attempt.hints, "hint") if attempt.hints else "no hints"
    checks = f" and {counted(attempt.checks, 'check')}" if attempt.checks else ""
    return (
        f"Solved in {time}, with {hints}{checks}." if attempt.solved else f"Given up after {time}."
    )


def tell_times(earlier: Standing, *, is_a_best: bool) -> str:
    """The times that the player took before, on puzzles of this level and size, if any."""
    if earlier.best is None or earlier.mean is None:
        return ""
    best, usual = clock_time(earlier.best), clock_time(round(earlier.mean))
    said = f"A personal best! Your best was {best}" if is_a_best else f"Your best is {best}"
    return f"{said}, and you usually take {usual}." if usual != best else f"{said}."


def tell_hardest(technique: Technique | None) -> str:
    """What `hardest_technique` found."""
    if technique is None:
        return "It was beyond all the short techniques."
    return f"Its hardest technique: {technique.name.capitalize()} ({technique.difficulty})."


def command_for(recipe: Recipe) -> str:
    """The command that makes this puzzle, on any day."""
    size, lengths = recipe.rules.size, recipe.rules.lengths
    fleet = "" if lengths == usual_fleet(size) else f" --lengths {','.join(map(str, lengths))}"
    return (
        f"battleship puzzle --level {recipe.difficulty} --size {size}{fleet} --seed {recipe.seed}"
    )


def share_text(attempt: Attempt) -> str:
    """A puzzle to paste into a message, with any result. It gives no cell away.

    The link comes last, and plays in a browser. The whole text can be pasted where a link can.
    """
    recipe, size = attempt.recipe, attempt.puzzle.rules.size
    name = f"daily puzzle {recipe.daily}" if recipe and recipe.daily else "puzzle"
    lines = (
        f"Battleship {name}, {f'{recipe.difficulty} ' if recipe else ''}{size}x{size}",
        tell_result(attempt) if attempt.finished else "",
        command_for(recipe) if recipe else "",
        write_link(attempt.puzzle),
    )
    return "\n".join(filter(None, lines))


def tell_solutions(solutions: Solutions) -> str:
    """What a search found, with a solution if it has one."""
    match solutions.number:
        case 0:
            return "No solution."
        case 1:
            return f"One solution: {solutions.fleet}"
        case 2:
            return f"More than one solution. One of them: {solutions.fleet}"
    if solutions.fleet:
        return f"The search reached its bound of work after one solution: {solutions.fleet}"
    return "The search reached its bound of work, and cannot say whether there is a solution."
