"""Follows a game that is played elsewhere, on paper or on a phone, to advise on each shot."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property, reduce
from math import isclose
from typing import Any, get_args

from ..engine import Answer, BattleshipError, Chart, MoveError, Rules, RulesError, Ship, Shot
from ..engine.location import Letters, off_board
from ..engine.position import add_shot
from ..judge import Judgement, judge
from ..odds.chances import Hider
from ..saves.fields import field, items, read_rules
from ..saves.store import Store

_KEY = "adviser"


@dataclass(frozen=True)
class Adviser:
    """One ocean and the answers that the player has reported, each of which can be undone.

    `judgement`, `after` and `naming` count layouts, which can take a second. They change nothing,
    so a worker thread may call them.

    Attributes:
        rules: Only the board and the fleet matter, so the rest is set aside.
        candidates: The ships that the last answer may have sunk, if there are several.
    """

    rules: Rules
    hider: Hider = "people"
    letters: Letters = "rows"
    answers: tuple[Shot, ...] = ()
    candidates: tuple[Ship, ...] = ()

    def __post_init__(self) -> None:
        ocean = Rules(size=self.rules.size, lengths=self.rules.lengths, touch=self.rules.touch)
        object.__setattr__(self, "rules", ocean)

    @cached_property
    def chart(self) -> Chart:
        """The position. A sinking that was left vague names its ship once the hits show it."""
        told = Chart(self.rules, reduce(add_shot, self.answers, tuple[Shot, ...]()))
        wrecks = {cell: ship for ship in told.wrecks for cell in ship.cells}
        named = (
            _sinking_of(shot, wrecks[shot.cell])
            if shot.answer is Answer.SUNK and shot.cell in wrecks
            else shot
            for shot in told.shots
        )
        return Chart(self.rules, tuple(named))

    @property
    def finished(self) -> bool:
        """Whether every ship is sunk."""
        return len(self.chart.sinkings) == len(self.rules.lengths)

    def judgement(self) -> Judgement:
        """The position, weighed. `after` has worked that out already, and it is cached."""
        return judge(self.chart, self.hider)

    def after(self, shot: Shot) -> "Adviser":
        """With one more answer, on any cell. One that cannot be true raises, with the reason.

        A hit may be corrected to a sinking. A sinking need not name its ship: see `candidates`.
        """
        self._check(shot)
        following = self._with(*self.answers, shot)
        try:
            following.judgement()
        except RulesError:
            self._suggest_another_answer(shot)
            raise
        if shot.answer is not Answer.SUNK or shot.ship:
            return following
        suspects = following.chart.suspects(following.chart.shots[-1])
        ships = tuple(ship for ship in suspects if self._allows(_sinking_of(shot, ship)))
        if len(ships) == 1:
            return self._with(*self.answers, _sinking_of(shot, ships[0]))
        if len({ship.length for ship in ships}) == 1:
            following = self._with(*self.answers, replace(shot, length=ships[0].length))
            following.judgement()
        return replace(following, candidates=ships)

    def naming(self, wreck: Ship | int) -> "Adviser":
        """With the last sinking narrowed down to one of `candidates`, or to one length."""
        if not any(wreck in (ship, ship.length) for ship in self.candidates):
            raise MoveError("That is not one of the ships that the last shot may have sunk.")
        last = self.answers[-1]
        named = _sinking_of(last, wreck) if isinstance(wreck, Ship) else replace(last, length=wreck)
        return self.undo().after(named)

    def undo(self) -> "Adviser":
        """Without the last answer."""
        if not self.answers:
            raise MoveError("There is nothing to undo.")
        return self._with(*self.answers[:-1])

    def anew(self) -> "Adviser":
        """An empty board, with the same settings."""
        return self._with()

    def keep(self, store: Store) -> None:
        """Save the position and the settings, in place of any that were kept."""
        settings = {"rules": asdict(self.rules), "hider": self.hider, "letters": self.letters}
        store.remember(_KEY, settings | {"answers": [str(shot) for shot in self.answers]})

    @staticmethod
    def kept(store: Store) -> "Adviser | None":
        """What was kept last, if it can be read and is possible. A finished board is emptied."""
        data = store.recall(_KEY, dict)
        with suppress(BattleshipError):
            rules = read_rules(field(data, "rules", dict))
            answers = tuple(Shot.parse(shot, rules.size) for shot in items(data, "answers", str))
            hider, letters = _choice(data, "hider", Hider), _choice(data, "letters", Letters)
            adviser = Adviser(rules, hider, letters, answers)
            if adviser.finished:
                return adviser.anew()
            adviser.judgement()
            return adviser
        return None

    def _with(self, *answers: Shot) -> "Adviser":
        return replace(self, answers=answers, candidates=())

    def _check(self, shot: Shot) -> None:
        if not shot.cell.is_on(self.rules.size):
            raise off_board(self.rules.size)
        if self.finished:
            raise MoveError("Every ship is sunk.")
        if shot.answer is Answer.AGAIN:
            raise MoveError("The answer must be miss, hit or sunk.")
        corrects_a_hit = shot.answer is Answer.SUNK and shot.cell in self.chart.open_hits
        if shot.cell in self.chart.tried and not corrects_a_hit:
            raise MoveError(f"{shot.cell} has its answer already: undo to change it.")

    def _suggest_another_answer(self, shot: Shot) -> None:
        """Raise if an impossible miss or hit has a simpler reason than the odds would give."""
        cell = shot.cell
        if shot.answer is Answer.MISS and isclose(self.judgement().odds[cell], 1):
            raise RulesError(f"{cell} cannot be a miss: the answers so far put a ship there.")
        if shot.answer is Answer.HIT and self._allows(Shot(cell, Answer.SUNK)):
            raise RulesError(f"{cell} cannot be only a hit: it would sink any ship there.")

    def _allows(self, shot: Shot) -> bool:
        with suppress(RulesError):
            self._with(*self.answers, shot).judgement()
            return True
        return False


def _sinking_of(shot: Shot, ship: Ship) -> Shot:
    return Shot(shot.cell, Answer.SUNK, ship.length, ship)


def _choice(data: object, key: str, choices: object) -> Any:
    value = field(data, key, str)
    if value not in get_args(choices):
        raise RulesError(f'"{key}" is not one of its choices.')
    return value
