"""A game in brief words, for the narrow panels of the app.

The fuller sentences are in `wording`.
"""

from collections.abc import Sequence

from ..engine import Answer, Chart, Rules, Turn
from ..engine.modes import MODES
from ..play.session import Snapshot
from ..saves.record import Record
from . import wording
from .roster import Vessel
from .wording import counted

GAME_IN_BRIEF = (
    "Battleship: find the hidden ships, and sink them.",
    "Everything works by arrows and Enter, or by the mouse.",
    "In a game, this page also has its rules and its marks.",
)
_LONGEST_NAME = 10


def rules_in_brief(rules: Rules) -> tuple[str, str, str]:
    """A game's goal, its fleet and its turns, in a line each."""
    ships = len(rules.lengths)
    target = {1: "the hidden ship", 2: "both hidden ships"}.get(ships, f"all {ships} hidden ships")
    if rules.duel:
        goal = "Sink the other fleet before yours is sunk."
    elif rules.max_shots:
        goal = f"Sink {target} within {counted(rules.max_shots, 'shot')}."
    else:
        goal = f"Sink {target} in as few shots as you can."

    fleet = wording.fleet_summary(rules).capitalize()
    if ships > 1:
        fleet += ", which may touch" if rules.touch else ", which never touch"
    if not rules.marks:
        turn = "Misses are not marked: remember them, or waste a shot."
    elif rules.salvo:
        turn = "Each turn, fire one shot for each ship you have afloat."
    elif rules.shoot_again:
        turn = "Take turns to fire. A hit earns another shot."
    elif rules.sunk == "name":
        turn = "A sinking tells the ship's length, but not where it lay."
    else:
        turn = "Hit every cell of a ship to sink it."
    return goal, f"{fleet}.", turn


def tell_goal(rules: Rules) -> str:
    """A game's goal, and a warning if its misses leave no mark."""
    goal, _, turn = rules_in_brief(rules)
    return goal if rules.marks else f"{goal} {turn}"


def short_name(record: Record, seat: int) -> str:
    """What a seat is called in a column."""
    who = record.seats[seat]
    name = who.player.capitalize() if who.is_bot else wording.player_name(record, seat)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def progress(snapshot: Snapshot) -> str:
    """Which shot or turn this is, after the score in a run of rematches."""
    game = snapshot.game
    if not game.rules.duel:
        return wording.next_shot(game)
    played = len([turn for turn in game.turns if turn.seat == snapshot.player])
    turn = f"Turn {played + 1 if game.to_move == snapshot.player else max(1, played)}"
    return " · ".join(filter(None, [tell_score(snapshot), turn]))


def turn_target(record: Record, turn: Turn) -> str:
    """Where a turn's shots fell: the cell, or the size of a salvo."""
    if len(turn.shots) > 1:
        return f"×{len(turn.shots)}"
    return wording.cell_name(turn.cells[0], MODES[record.mode])


def turn_results(turn: Turn, chart: Chart, own: Sequence[Vessel] = ()) -> list[str]:
    """Ways to say what a turn did, fullest first. With their `own` ships, a player learns which."""
    hits = [shot.cell for shot in turn.shots if shot.struck]
    sunk, count = chart.names_sunk(turn.shots), counted(len(hits), "hit")
    if len(turn.shots) > 1:
        if sunk:
            return [f"sank {_ships(sunk)}, {count}", f"sank {_ships(sunk)}", f"sank {len(sunk)}"]
        return [f"hit {' '.join(map(str, hits))}", count] if hits else ["all miss"]
    if sunk:
        return [f"sank {sunk[0]}", "sunk"] if len(set(chart.rules.lengths)) > 1 else ["sunk"]
    if hits and own:
        struck = next(v for v in own if v.ship and hits[0] in v.ship.cells)
        return [f"hit {struck.name}", "hit"]
    return ["already hit" if turn.shots[0].answer is Answer.AGAIN else str(turn.shots[0].answer)]


def sinking_news(record: Record, turn: Turn, *, own_fleet: bool) -> list[str]:
    """Ways to announce the ships that a turn sank, fullest first; none if it sank none by name."""
    sunk = wording.sunk_names(turn, record.game.charts[turn.seat])
    if not sunk:
        return []
    ships = f"the {sunk[0]}" if len(sunk) == 1 else _ships(sunk)
    if own_fleet:
        full, brief = f"You have lost {ships}.", f"{_ships(sunk)} lost."
    else:
        full, brief = f"{short_name(record, turn.seat)} sank {ships}!", f"{_ships(sunk)} sunk!"
    hits = counted(len([shot for shot in turn.shots if shot.struck]), "hit")
    return [f"{full} {hits}." if len(turn.shots) > 1 else full, full, brief.capitalize()]


def tell_margin(record: Record) -> str:
    """How close a finished game was: the hits that the loser lacked, or the shots to spare."""
    game, rules = record.game, record.game.rules
    winner = game.outcome.winner if game.outcome else None
    if winner is not None and not rules.duel:
        if rules.max_shots is None:
            return ""
        spare = rules.max_shots - game.tries[0]
        return f"{counted(spare, 'shot')} to spare." if spare else "With your very last shot!"
    loser = 0 if winner is None else rules.target(winner)
    lacking = sum(rules.lengths) - len(game.charts[loser].hits)
    return f"{wording.player_name(record, loser)} needed {counted(lacking, 'more hit')}."


def tell_score(snapshot: Snapshot) -> str:
    """Who leads a run of rematches, and by how much; empty in its first game, and in the voyage."""
    record = snapshot.record
    earlier_wins = sum(snapshot.score) - (0 if record.winner is None else 1)
    if not (snapshot.rules.duel and earlier_wins):
        return ""
    most, fewest = max(snapshot.score), min(snapshot.score)
    leader = short_name(record, snapshot.score.index(most))
    is_you = snapshot.score[0] == most and not record.hot_seat
    standing = "Level at" if most == fewest else "You lead" if is_you else f"{leader} leads"
    return f"{standing} {most}-{fewest}"


def _ships(names: Sequence[str]) -> str:
    """One ship's name, or the number of several."""
    return names[0] if len(names) == 1 else counted(len(names), "ship")
