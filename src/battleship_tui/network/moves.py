"""What this player can do. Each move gives the next match, or raises and changes nothing."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from ..engine import Fleet, Location, MoveError, Resignation, Rules
from ..saves.fields import placed_text
from .fairness import new_secret, seal_fleet
from .match import US, Bout, Match, blank_record


def secret_fleet(rules: Rules) -> Fleet:
    """A random fleet with no seed behind it, since a few answers would give a seed away."""
    return Fleet.random(rules, SystemRandom())


def place(match: Match, fleet: Fleet) -> Match:
    if match.record.fleets[US]:
        raise MoveError("The fleet is already placed.")
    fleet.check(match.game.rules)
    return follow_up(replace(match, record=replace(match.record, fleets=(fleet, None))))


def fire(match: Match, cells: Sequence[Location]) -> Match:
    """Send our shots. They become a turn when they are answered."""
    if not match.ready:
        raise MoveError("The fleets are not placed yet.")
    match.game.check_turn(US, cells)
    if match.bout.aimed:
        raise MoveError("Your last shot has not been answered yet.")
    match = replace(match, bout=replace(match.bout, aimed=tuple(cells)))
    return match.saying("fire", cells=[str(cell) for cell in cells])


def resign(match: Match) -> Match:
    """Give the game up, at once: the other player may never be heard from again."""
    if not match.met:
        raise MoveError("Nobody has joined yet.")
    return follow_up(match.after(Resignation(US)).saying("resign"))


def ask_rematch(match: Match) -> Match:
    """Ask for another game, or agree to one."""
    if not match.game.outcome:
        raise MoveError("The game is not over yet.")
    return match if "rematch" in match.bout.said else follow_up(match.saying("rematch"))


def follow_up(match: Match) -> Match:
    """Do what has fallen due: seal a placed fleet, open it at the end, start an agreed rematch."""
    record, bout, game = match.record, match.bout, match.game
    fleet = record.fleets[US]
    if game.outcome and not fleet:
        # Someone resigned before we placed. A finished record has a fleet, so any will do.
        return place(match, secret_fleet(game.rules))
    if fleet and match.met and "seal" not in bout.said:
        salt = new_secret()
        seal = seal_fleet(str(fleet), salt, hosting=match.hosting)
        return follow_up(replace(match, bout=replace(bout, salt=salt)).saying("seal", seal=seal))
    if game.outcome and "open" not in bout.said:
        return match.saying("open", fleet=str(fleet), salt=bout.salt, placed=placed_text(fleet))
    if "rematch" in bout.said & bout.heard:
        first = game.rules.target(game.first)
        record = blank_record(record.mode, game.rules, record.seats, first)
        return replace(match, record=record, bout=Bout())
    return match
