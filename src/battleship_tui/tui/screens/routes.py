"""Where a screen, or the command line, can ask the app to go."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from ...engine import Rules

if TYPE_CHECKING:  # neither the command line nor the menu should wait for these to load
    from textual.binding import Binding

    from ...coach import review
    from ...coach.adviser import Adviser
    from ...coach.questions import Question
    from ...play.puzzle import PuzzleSession
    from ...play.session import Session
    from ...puzzle.making import Recipe
    from ...saves.record import Record
    from ...voyage.stages import Stage

Company = Literal["computer", "friend", "network"]


class Landmark(Enum):
    """The destinations that need no more said. `MENU` also closes the game in progress."""

    BACK = auto()
    MENU = auto()
    DAILY = auto()
    CODE = auto()
    LAST_REVIEW = auto()
    NETWORK = auto()
    HISTORY = auto()
    STATS = auto()
    PUZZLE_SETTINGS = auto()
    DAILY_PUZZLE = auto()


class Settings(NamedTuple):
    """Setting up a game of this mode. `company` says who the other side of a duel is."""

    mode: str
    company: Company = "computer"


class Play(NamedTuple):
    """The screen that a session needs next.

    Attributes:
        seated: The player who is to place a fleet is the only one watching.
        fresh: If the game is over, it ended a moment ago.
    """

    session: "Session"
    seated: bool = False
    fresh: bool = False


class Resume(NamedTuple):
    """A saved game, or else the last unfinished one."""

    game_id: int | None = None


class ReviewSummary(NamedTuple):
    """The summary of a finished game."""

    record: "Record"
    game_id: int | None


class ReviewShots(NamedTuple):
    """One side's shots in a reviewed game, from the one whose index is `first`."""

    record: "Record"
    seat: int
    review: "review.Review"
    first: int


class Practice(NamedTuple):
    """A round of practice. A seed gives the same made positions again."""

    seed: int | None = None


class Retry(NamedTuple):
    """One position from a review, to fire into again."""

    question: "Question"


class Advice(NamedTuple):
    """The adviser, on this position or else on the one that was kept."""

    adviser: "Adviser | None" = None


class AdviceSettings(NamedTuple):
    """The board and the fleet that the adviser is to follow."""

    adviser: "Adviser"


class Dossier(NamedTuple):
    """Nemesis's file on the player, for duels under these rules."""

    mode: str
    rules: Rules


class NewPuzzle(NamedTuple):
    """A puzzle that is still to be made."""

    recipe: "Recipe"


class ResumePuzzle(NamedTuple):
    """A saved puzzle, solved or not."""

    puzzle_id: int


class PlayPuzzle(NamedTuple):
    session: "PuzzleSession"


class Voyage(NamedTuple):
    """The chart, with this stage selected; or, with `sail`, a new try at the stage."""

    stage: "Stage | None" = None
    sail: bool = False


class Help(NamedTuple):
    """These keys and, where there is a game, its marks. It opens with `intro`, or the rules."""

    keys: Sequence["Binding"]
    rules: Rules | None
    intro: Sequence[str]


Destination = (
    Landmark
    | Settings
    | Play
    | Resume
    | ReviewSummary
    | ReviewShots
    | Practice
    | Retry
    | Advice
    | AdviceSettings
    | Dossier
    | NewPuzzle
    | ResumePuzzle
    | PlayPuzzle
    | Voyage
    | Help
)
