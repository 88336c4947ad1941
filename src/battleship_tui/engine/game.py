"""A game: the facts that both players know, and whose turn it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from .chart import Chart
from .errors import MoveError
from .location import Location
from .rules import Rules
from .shot import Answer, Shot


@dataclass(frozen=True)
class Turn:
    """The answered shots of one turn: a single shot, or a salvo."""

    seat: int
    shots: tuple[Shot, ...]

    @property
    def cells(self) -> tuple[Location, ...]:
        return tuple(shot.cell for shot in self.shots)


@dataclass(frozen=True)
class Hint:
    """The player looked at the odds."""

    seat: int


@dataclass(frozen=True)
class Reveal:
    """The player of a solo game looked at the ships."""

    seat: int


@dataclass(frozen=True)
class Resignation:
    """The player gave up."""

    seat: int


Event = Turn | Hint | Reveal | Resignation


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A solo game that was lost has no winner."""

    winner: int | None
    reason: Literal["sunk", "out of shots", "resigned"]


def turn_size(chart: Chart, own_ships: int) -> int:
    """The shots in a turn at this chart, for a side that has this many ships afloat."""
    return min(own_ships, len(chart.targets)) if chart.rules.salvo else 1


@dataclass(frozen=True)
class Game:
    """A game after some events. Make one with `start`, and the next with `after`.

    `charts`, `tries` and `to_move` follow from the events. They are carried along, so that a long
    game is not replayed at every move. `charts[seat]` is the ocean that `seat` fires at.
    """

    rules: Rules
    first: int
    events: tuple[Event, ...]
    charts: tuple[Chart, ...]
    tries: tuple[int, ...]
    to_move: int

    @staticmethod
    def start(rules: Rules, first: int = 0) -> "Game":
        """A game with no events yet, in which the seat `first` is to move."""
        if first not in rules.seats:
            raise MoveError("The seat that starts is not in this game.")
        seats = len(rules.seats)
        return Game(rules, first, (), (Chart(rules),) * seats, (0,) * seats, first)

    @property
    def chart(self) -> Chart:
        """The ocean that the player to move fires at."""
        return self.charts[self.to_move]

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(event for event in self.events if isinstance(event, Turn))

    def turns_of(self, seat: int) -> Iterator[tuple[Chart, Turn]]:
        """Each turn that a seat has taken, with its chart as it stood before that turn."""
        chart = Chart(self.rules)
        for turn in self.turns:
            if turn.seat == seat:
                yield chart, turn
                chart = chart.after(*turn.shots)

    @property
    def assisted(self) -> bool:
        """Whether anyone has seen the odds or the hidden ships."""
        return any(isinstance(event, Hint | Reveal) for event in self.events)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self.events and isinstance(last := self.events[-1], Resignation):
            return Outcome(self.rules.target(last.seat) if self.rules.duel else None, "resigned")
        for seat, chart in enumerate(self.charts):
            # An ocean runs out of targets first only if its defender lied.
            if not chart.afloat or not chart.targets:
                return Outcome(seat, "sunk")
        if self.tries[0] == self.rules.max_shots:
            return Outcome(None, "out of shots")
        return None

    @property
    def was_resigned(self) -> bool:
        """Whether the game ended because a player gave up."""
        return self.outcome is not None and self.outcome.reason == "resigned"

    @property
    def is_out_of_reach(self) -> bool:
        """Whether the game goes on, but has fewer shots left than there are cells to hit."""
        limit, to_hit = self.rules.max_shots, sum(self.rules.lengths) - len(self.chart.hits)
        return limit is not None and not self.outcome and limit - self.tries[0] < to_hit

    @property
    def shots_due(self) -> int:
        """How many shots the player to move must fire in this turn."""
        own_ocean = self.charts[self.rules.target(self.to_move)]
        return turn_size(self.chart, len(own_ocean.afloat))

    def check_target(self, cell: Location) -> None:
        """Raise unless the player to move may fire at this cell."""
        # Without marks, the player is shown an empty ocean, and may fire anywhere in it.
        shown = self.chart if self.rules.marks else Chart(self.rules)
        shown.check_target(cell)

    def check_turn(self, seat: int, cells: Sequence[Location]) -> None:
        """Raise unless `seat` may now fire at exactly these cells."""
        self._check_playing(seat)
        if seat != self.to_move:
            raise MoveError("It is not your turn.")
        if len(cells) != self.shots_due:
            wanted = "one cell" if self.shots_due == 1 else f"{self.shots_due} cells"
            raise MoveError(f"Fire at {wanted}, not {len(cells)}.")
        for index, cell in enumerate(cells):
            self.check_target(cell)
            if cell in cells[:index]:
                raise MoveError(f"The salvo names {cell} twice.")

    def after(self, event: Event) -> "Game":
        """The game with one more event. An event against the rules raises, and changes nothing."""
        self._check_playing(event.seat)
        if isinstance(event, Reveal) and self.rules.duel:
            raise MoveError("Ships can be revealed only in a solo game.")
        if isinstance(event, Hint) and not self.rules.marks:
            raise MoveError("There are no hints while misses are not marked.")
        if isinstance(event, Turn):
            return self._after_turn(event)
        return replace(self, events=(*self.events, event))

    def _after_turn(self, turn: Turn) -> "Game":
        """The game after a turn, once its cells and the form of its answers have been checked."""
        self.check_turn(turn.seat, turn.cells)
        charts, tries = list(self.charts), list(self.tries)
        for shot in turn.shots:
            self._check_answer(shot, charts[turn.seat])
            charts[turn.seat] = charts[turn.seat].after(shot)
        tries[turn.seat] += len(turn.shots)
        keeps_turn = self.rules.shoot_again and turn.shots[0].struck
        to_move = turn.seat if keeps_turn else self.rules.target(turn.seat)
        events = (*self.events, turn)
        return Game(self.rules, self.first, events, tuple(charts), tuple(tries), to_move)

    def _check_playing(self, seat: int) -> None:
        """Raise unless this seat is in the game, and the game is still going on."""
        if seat not in self.rules.seats:
            raise MoveError("That seat is not in this game.")
        if self.outcome:
            raise MoveError("The game is over.")

    def _check_answer(self, shot: Shot, chart: Chart) -> None:
        """Refuse an answer of the wrong form. Only the fleet can tell whether an answer is true."""
        well_formed = (shot.answer is Answer.AGAIN) == (shot.cell in chart.hits)
        if shot.answer is Answer.SUNK:
            tells_enough = (shot.ship is not None) == (self.rules.sunk == "reveal")
            well_formed = well_formed and tells_enough and shot.length in chart.afloat
        if not well_formed:
            raise MoveError(f'"{shot}" is not an answer that these rules allow here.')
