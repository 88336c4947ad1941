"""Follows a game that is played elsewhere, on paper or on a phone, to advise on each shot."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from math import isclose

from ..engine import Answer, BattleshipError, Chart, MoveError, Rules, RulesError, Ship, Shot
from ..engine.location import Letters, Location
from ..engine.rules import CLASSIC_FLEET
from ..judge import Judgement, judge
from ..notation.shots import add_shot
from ..odds.chances import Hider
from ..saves.record import HUMAN, Record, Seat
from .answers import ConflictError, as_game, candidates, deduced, is_possible, replacing

Answers = tuple[Shot, ...]


@dataclass(frozen=True)
class Adviser:
    """A game that is played elsewhere: one ocean, and its answers as the player reported them.

    Each step, such as `after` or `undo`, returns a new adviser and changes nothing. A step counts
    layouts, which can take a second, so the app takes it in the background.

    Attributes:
        rules: Only the board and the fleet matter, so the other rules are dropped.
        asks_names: The app asks which ship each hit struck.
        hides_advice: The game is only being entered, for a review.
        latest: The cell whose answer the last step gave, changed or cleared.
        refused: An answer that could not be true. It is tried again after each correction.
        applied: That answer's cell, if the last correction let it in.
        misled: The cells that were fired at while an answer stood that was later corrected.
        past: The answers as they were before each step. `future` has those that were undone.
        stored: The answers as they were last saved or loaded.
        unsaved: The last attempt to save it failed.
        game_id: The saved game that this board became when it was cleared.
    """

    rules: Rules
    hider: Hider = "people"
    letters: Letters = "rows"
    answers: Answers = ()
    asks_names: bool = False
    hides_advice: bool = False
    latest: Location | None = None
    refused: Shot | None = None
    applied: Location | None = None
    misled: frozenset[Location] = frozenset()
    past: tuple[Answers, ...] = ()
    future: tuple[Answers, ...] = ()
    stored: tuple[str, ...] = ()
    unsaved: bool = False
    game_id: int | None = None

    def __post_init__(self) -> None:
        ocean = Rules(size=self.rules.size, lengths=self.rules.lengths, touch=self.rules.touch)
        object.__setattr__(self, "rules", ocean)

    @cached_property
    def told(self) -> Chart:
        """The chart of the answers just as they were given, with nothing deduced."""
        return Chart(self.rules, reduce(add_shot, self.answers, Answers()))

    @cached_property
    def chart(self) -> Chart:
        """The chart with each sunk ship filled in, where the answers show which it was.

        What is deduced is never stored, since a correction could overturn it.
        """
        return deduced(self.told)

    @property
    def finished(self) -> bool:
        """Whether every ship is sunk."""
        return len(self.told.sinkings) == len(self.rules.lengths)

    @property
    def candidates(self) -> list[Ship]:
        """The ships that the latest answer may have sunk, if there are several."""
        vague = (s for s in self.chart.sinkings if s.cell == self.latest and not s.ship)
        return [ship for shot in vague for ship in candidates(self.told, self.chart, shot)]

    @property
    def wants_a_name(self) -> bool:
        """Whether to ask which ship the latest hit struck. Only the classic ships have names."""
        return self.asks_names and self.rules.lengths == CLASSIC_FLEET and not self.applied

    def judgement(self) -> Judgement:
        """The odds and the best shots. Each step has worked them out already, so this is quick."""
        return judge(self.chart, self.hider)

    def after(self, shot: Shot) -> "Adviser":
        """With one more answer, on any cell. A hit may be corrected to a sinking."""
        if self.finished:
            raise MoveError("Every ship is sunk.")
        corrects_a_hit = shot.answer is Answer.SUNK and shot.cell in self.chart.open_hits
        if shot.cell in self.told.tried and not corrects_a_hit:
            raise MoveError(f"{shot.cell} has its answer already: undo to change it. Or use fix.")
        return self._step(shot.cell, (*self.answers, shot))

    def fixed(self, shot: Shot) -> "Adviser":
        """With a cell's answer changed in place."""
        self._check_answered(shot.cell)
        return self._step(shot.cell, replacing(self.told, shot).shots)._with_refused(self.refused)

    def answering(self, shot: Shot) -> "Adviser":
        """With this answer at its cell, whether or not the cell had one."""
        return self.fixed(shot) if shot.cell in self.told.tried else self.after(shot)

    def cleared(self, cell: Location) -> "Adviser":
        """The adviser without this cell's answer.

        A sinking whose ship covered the cell stays, but no longer says which cells the ship had.
        """
        self._check_answered(cell)
        others = (shot for shot in self.told.shots if shot.cell != cell)
        loose = (replace(s, ship=None) if s.ship and cell in s.ship.cells else s for s in others)
        return self._step(cell, tuple(loose))._with_refused(self.refused)

    def naming(self, ship: Ship | int, identity: int | None = None) -> "Adviser":
        """The adviser, once told which ship or which length the latest hit or sinking was.

        `identity` gives the ship its name. This adds no step for Undo.
        """
        if self.candidates and not any(ship in (s, s.length) for s in self.candidates):
            raise MoveError("That is not one of the ships that the last shot may have sunk.")
        last = next(shot for shot in self.told.shots if shot.cell == self.latest)
        length, wreck = (ship.length, ship) if isinstance(ship, Ship) else (ship, None)
        named = self.fixed(Shot(last.cell, last.answer, length, wreck, identity))
        return replace(named, past=self.past)

    def undo(self) -> "Adviser":
        """The adviser before its last step.

        A board that has just been loaded has no steps, so its last answer is dropped instead.
        """
        if not (self.past or self.answers):
            raise MoveError("There is nothing to undo.")
        answers = self.past[-1] if self.past else self.answers[:-1]
        future = (*self.future, self.answers)
        return replace(self._reset(), answers=answers, past=self.past[:-1], future=future)

    def redo(self) -> "Adviser":
        """With the step that was last undone."""
        if not self.future:
            raise MoveError("There is nothing to redo.")
        past, future = (*self.past, self.answers), self.future[:-1]
        return replace(self._reset(), answers=self.future[-1], past=past, future=future)

    def anew(self) -> "Adviser":
        """With an empty board and the same settings. `undo` brings the old board back."""
        past = (*self.past, self.answers) if self.answers else self.past
        return replace(self._reset(), answers=(), past=past, future=())

    def with_rules(self, rules: Rules) -> "Adviser":
        """With an empty board under these rules, and nothing to undo."""
        return replace(self.anew(), rules=rules, past=(), game_id=None)

    def record(self) -> Record:
        """The cleared board as a game, ready to be saved or reviewed."""
        fleet, game = as_game(self.chart)
        return Record(
            mode="custom",
            seats=(Seat(HUMAN),),
            fleets=(fleet,),
            seed=0,
            game=game,
            hider=self.hider,
            ungraded=self.misled,
        )

    def _reset(self) -> "Adviser":
        """A copy with `latest`, `refused` and `applied` reset, ready for the next answer."""
        return replace(self, latest=None, refused=None, applied=None)

    def _check_answered(self, cell: Location) -> None:
        """Raise `MoveError` unless this cell has an answer."""
        if cell not in self.told.tried:
            raise MoveError(f"{cell} has no answer yet.")

    def _step(self, cell: Location, answers: Answers) -> "Adviser":
        """With these answers, of which this cell's is new.

        `ConflictError` says that no fleet fits.
        """
        if any(shot.answer is Answer.AGAIN for shot in answers):
            raise MoveError("The answer must be miss, hit or sunk.")
        past = (*self.past, self.answers)
        board = self if self.answers else replace(self, game_id=None, misled=frozenset())
        misled = board.misled | self._misled_by(cell, answers)
        following = replace(
            board._reset(),
            answers=answers,
            latest=cell,
            misled=misled,
            past=past,
            future=(),
        )
        try:
            following.judgement()
        except RulesError as error:
            simpler = None if cell in self.told.tried else self._simpler_reason(answers[-1])
            reason = str(error)
            if any(shot.is_named_hit and shot.cell != cell for shot in answers):
                # The odds might blame one of those, though each was possible until now.
                reason = f"That answer at {cell} does not fit the other answers."
            raise ConflictError(simpler or reason, following.told, cell) from None
        return following

    def _misled_by(self, cell: Location, answers: Answers) -> set[Location]:
        """The cells that were fired at after this one, whose answer turns out to be wrong.

        If its answer is being cleared rather than changed, they include the cell itself.
        """
        order = [shot.cell for shot in self.told.shots]
        new = [shot.answer for shot in answers if shot.cell == cell]
        if cell not in order or new[-1:] == [self.told.shots[order.index(cell)].answer]:
            return set()
        later = set(order[order.index(cell) + 1 :])
        # A cell that is cleared comes back later, out of its turn.
        return later if new or not later else later | {cell}

    def _with_refused(self, shot: Shot | None) -> "Adviser":
        """With an answer that was refused before this correction, if it can now be true."""
        if shot is None or shot.cell == self.latest:
            return self
        try:
            taken = self.answering(shot)
        except BattleshipError:
            return replace(self, refused=shot)
        return replace(taken, applied=shot.cell, misled=taken.misled | {shot.cell})

    def _simpler_reason(self, shot: Shot) -> str | None:
        """Why a new miss or hit is impossible, if that is plainer than the odds would put it."""
        cell, sinking = shot.cell, replace(shot, answer=Answer.SUNK)
        if shot.answer is Answer.MISS and isclose(self.judgement().odds[cell], 1):
            return f"{cell} cannot be a miss: the answers so far put a ship there."
        if shot.answer is Answer.HIT and is_possible(self.told.after(sinking)):
            which = "that" if shot.length else "any"
            return f"{cell} cannot be only a hit: it would sink {which} ship there."
        return None
