"""Short ways to set games up and play them."""

from dataclasses import replace

from battleship_tui.coach.rank import Scale
from battleship_tui.engine import Fleet, Game, Location, Rules, Turn
from battleship_tui.engine.location import all_cells, parse_cells
from battleship_tui.engine.modes import MODES, Options
from battleship_tui.play.local import LocalSession
from battleship_tui.saves.games import Games, Grade


def cell(text: str) -> Location:
    return Location.parse(text, 26)


def cells(text: str) -> tuple[Location, ...]:
    return parse_cells(text, 26)


def rules_of(mode: str, **options) -> Rules:
    return MODES[mode].rules(Options(**options))


def fire(game: Game, fleet: str, *turns: str) -> Game:
    """The game after these turns, each answered by this fleet."""
    for turn in turns:
        shots = Fleet.parse(fleet, game.rules).answer(game.chart, cells(turn))
        game = game.after(Turn(game.to_move, shots))
    return game


def start(store, mode: str, *fleets: str, opponent=None, seed=1, **options) -> LocalSession:
    """A session, with these fleets if any are given."""
    session = LocalSession.start(
        store, mode, rules_of(mode, **options), opponent=opponent, seed=seed
    )
    if fleets:
        laid = tuple(Fleet.parse(fleet, session.rules) for fleet in fleets)
        session.record = replace(session.record, fleets=laid)
    return session


def ship_cells(session: LocalSession, seat: int = 0) -> list[Location]:
    """The cells that `seat` has still to hit."""
    fleet, chart = session.record.fleets[session.rules.target(seat)], session.game.charts[seat]
    return [cell for ship in fleet.ships for cell in ship.cells if cell not in chart.hits]


def water_cells(session: LocalSession, seat: int = 0) -> list[Location]:
    """The cells that `seat` may still fire at and miss."""
    ships, targets = ship_cells(session, seat), session.game.charts[seat].targets
    return [c for c in all_cells(session.rules.size) if c in targets and c not in ships]


def winning_turn(session: LocalSession) -> list[Location]:
    """The next turn of a player who knows where the ships are."""
    seat = session.snapshot().player
    return (ship_cells(session, seat) + water_cells(session, seat))[: session.game.shots_due]


def finish(session: LocalSession, misses: int = 0) -> LocalSession:
    """Win, after this many wasted turns."""
    while session.snapshot().to_place is not None:
        session.place(session.suggest_fleet())
    while not session.game.outcome:
        if session.snapshot().bot_to_move:
            session.bot_fire(session.bot_choice())
        elif (misses := misses - 1) >= 0:
            session.fire(water_cells(session, session.snapshot().player)[: session.game.shots_due])
        else:
            session.fire(winning_turn(session))
    return session


def graded(session: LocalSession, efficiency: float) -> int:
    """Give a finished game this efficiency, with most of its waste in searching. Return its id."""
    game_id, lost = session.snapshot().game_id, session.game.tries[0] * (1 - efficiency / 100)
    Games(session.store).keep_grade(game_id, Grade(lost, False, 0.9 * lost, 0.1 * lost))
    return game_id


def play_like(store, strength: float) -> int:
    """Save a won Hunt with this strength: 0 is Easy's, 1 Medium's and 2 Hard's. Return its id."""
    session = finish(start(store, "hunt"), misses=2)
    return graded(session, Scale.of(session.rules).efficiency(strength))
