"""What a finished try earned, and collecting the stars of every try that has not been counted."""

from typing import NamedTuple

from ..coach.lessons import slips
from ..play.launch import AnySession
from ..play.puzzle import PuzzleSession
from ..saves.games import GameEntry, Games
from ..saves.history import Entry
from ..saves.puzzle_record import PuzzleRecord
from ..saves.puzzles import Puzzles
from ..saves.record import Record
from ..saves.store import Store
from .old_stages import old_stage, old_stars
from .stages import FINALE, Goal, Stage, stage_numbered
from .stars import HOME, Stars, keep_stars, kept_stars

_MOST_GRADED = 5  # of a stage's old wins, since each review takes a second


class Try(NamedTuple):
    """How a try at a stage went, in each of the measures that a goal can have.

    Attributes:
        efficiency: None unless it is a duel that was played to its end.
    """

    stage: Stage
    won: bool
    aided: bool
    slips: int = 0
    seconds: int = 0
    efficiency: int | None = None

    def meets(self, goal: Goal) -> bool:
        """Whether the try earns this goal's star. An aided one earns none."""
        return (
            not self.aided
            and {
                "win": self.won,
                "slips": self.won and self.slips <= goal.limit,
                "seconds": self.won and self.seconds <= goal.limit,
                "efficiency": self.efficiency is not None and self.efficiency >= goal.limit,
            }[goal.measure]
        )

    @property
    def ends_the_voyage(self) -> bool:
        """Whether it is an unaided win against Nemesis."""
        return self.stage == FINALE and self.won and not self.aided

    @property
    def stars(self) -> int:
        """The stars that it earns."""
        return len([goal for goal in self.stage.goals if self.meets(goal)])


def score_try(stage: Stage, record: Record | PuzzleRecord) -> Try:
    """Score a game or a puzzle. One that is still going on is scored as if it were won now.

    A duel is reviewed for its efficiency, which takes a moment.
    """
    if isinstance(record, PuzzleRecord):
        attempt = record.attempt
        return Try(stage, attempt.solved, attempt.assisted, seconds=round(attempt.seconds))
    game = record.game
    done = Try(stage, won=record.winner == 0 or not game.outcome, aided=game.assisted)
    if stage.ideas:
        return done._replace(slips=len([one for one in slips(stage.ideas, game) if one]))
    if game.was_resigned:
        return done
    from ..coach.grading import weigh  # loads numpy

    efficiency = weigh(record, 0).efficiency
    return done._replace(efficiency=None if efficiency is None else round(efficiency))


def finish_try(stage: Stage, session: AnySession) -> Try:
    """Score the try that has just ended in a session, and keep what it earned."""
    record = session.record if isinstance(session, PuzzleSession) else session.snapshot().record
    done = score_try(stage, record)
    with session.store.tolerantly():
        _keep(session.store, done)
    return done


def _keep(store: Store, done: Try) -> None:
    """Store a try's stars if they are the stage's best, and note a win that ends the voyage."""
    keep_stars(store, {done.stage: done.stars})
    if done.ends_the_voyage:
        store.remember(HOME, True)


def collect_stars(store: Store) -> Stars:
    """Keep the stars of every finished try that has not been counted yet, and return all stars.

    A try keeps its stars as it ends, so this matters when the game was killed just then.
    """
    with store.tolerantly():
        _collect_old_wins(store)
        for table in (Games(store), Puzzles(store)):
            for entry in table.unscored():
                with store.tolerantly():
                    if stage := stage_numbered(entry.stage):
                        _keep(store, score_try(stage, table.load(entry.id)[0]))
                    table.mark_scored(entry.id)
    return kept_stars(store)


def _collect_old_wins(store: Store) -> None:
    """Keep the stars that an older database's wins earned by the old rules. It is done once."""
    owed: list[Entry] = [*Games(store).old_wins(), *Puzzles(store).old_wins()]
    if not owed:
        return
    from ..coach.grading import grade  # loads numpy

    wins: dict[Stage, list[Entry]] = {}
    for entry in owed:
        if stage := old_stage(entry.group):
            wins.setdefault(stage, []).append(entry)
    for stage, entries in wins.items():
        for index, entry in enumerate(entries[:_MOST_GRADED]):
            if isinstance(entry, GameEntry):
                entries[index] = entry._replace(shots_lost=grade(store, entry.id))
        keep_stars(store, {stage: max(old_stars(stage, entry) for entry in entries)})
    if FINALE in wins:
        store.remember(HOME, True)
    Games(store).clear_old_wins()
    Puzzles(store).clear_old_wins()
