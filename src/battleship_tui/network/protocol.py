"""The protocol after the greeting, as a state machine.

Each function takes a match and gives the next one: first for what this player can do, and then,
from `receive` on, for the other player's messages. A move or a message that is out of place raises,
and changes nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any

from ..engine import Fleet, Location, MoveError, Resignation, Rules, Turn
from ..saves.export import as_placed, identities_of, placed_text, read_answers
from ..saves.record import CHEATED, UNVERIFIED, VERIFIED
from . import greeting
from .fairness import audit, new_secret, seal_fleet
from .match import THEM, US, Match, ProtocolState, blank_record
from .messages import Fire, Greeting, Message, Open, ProtocolError, Rematch, Reply, Resign, Seal


def secret_fleet(rules: Rules) -> Fleet:
    """A random fleet with no seed behind it, since a few answers would give a seed away."""
    return Fleet.random(rules, SystemRandom())


def place(match: Match, fleet: Fleet) -> Match:
    """Place our fleet. Its seal is sent as soon as the other player has joined."""
    if match.record.fleets[US]:
        raise MoveError("The fleet is already placed.")
    fleet.check(match.game.rules)
    return _follow_up(match.with_record(fleets=(fleet, None)))


def fire(match: Match, cells: Sequence[Location]) -> Match:
    """Send our shots. They become a turn when they are answered."""
    if not match.ready:
        raise MoveError("The fleets are not placed yet.")
    match.game.check_turn(US, cells)
    if match.progress.aimed:
        raise MoveError("Your last shot has not been answered yet.")
    aimed = [str(cell) for cell in cells]
    return match.with_progress(aimed=tuple(aimed)).sending(Fire(aimed))


def resign(match: Match) -> Match:
    """Give the game up. It counts at once, since the other player may never be heard from again."""
    if not match.met:
        raise MoveError("Nobody has joined yet.")
    return _follow_up(match.after(Resignation(US)).sending(Resign()))


def ask_rematch(match: Match) -> Match:
    """Ask for another game, or agree to one."""
    if not match.game.outcome:
        raise MoveError("The game is not over yet.")
    return match if "rematch" in match.progress.said else _follow_up(match.sending(Rematch()))


def _follow_up(match: Match) -> Match:
    """Take the steps that need no decision, if they are due.

    Those are to seal a fleet that is placed, to open it when the game is over, and to start a
    rematch that both sides have asked for.
    """
    record, progress, game = match.record, match.progress, match.game
    fleet = record.fleets[US]
    if game.outcome and not fleet:
        # Someone resigned before we placed. A finished record has a fleet, so any will do.
        return place(match, secret_fleet(game.rules))
    if fleet and match.met and "seal" not in progress.said:
        salt = new_secret()
        seal = seal_fleet(str(fleet), salt, hosting=match.hosting)
        return _follow_up(match.with_progress(salt=salt).sending(Seal(seal)))
    if game.outcome and "open" not in progress.said:
        return match.sending(Open(str(fleet), progress.salt, placed_text(fleet)))
    if "rematch" in progress.said & progress.heard:
        first = game.rules.target(game.first)
        record = blank_record(record.mode, game.rules, record.seats, first)
        return replace(match, record=record, progress=ProtocolState())
    return match


def receive(match: Match, message: Message) -> Match:
    """The match after one message.

    Every message either moves the game on or may come only once in it. So a flood needs no limit
    of its own: it is refused at its first repeat.
    """
    steps: dict[str, Callable[[Match, Any], Match]] = {
        "terms": greeting.on_terms,
        "call": greeting.on_call,
        "toss": greeting.on_toss,
        "seal": _on_seal,
        "fire": _on_fire,
        "answer": _on_answer,
        "resign": _on_resign,
        "open": _on_open,
        "rematch": _on_rematch,
    }
    if match.awaiting != (message.type if isinstance(message, Greeting) else ""):
        raise ProtocolError("The greeting has three messages, which come first and in order.")
    if isinstance(message, Seal | Resign | Open | Rematch):
        match = _once(match, message.type)
    match = steps[message.type](match, message)
    return _follow_up(replace(match, received=match.received + 1))


def _on_seal(match: Match, message: Seal) -> Match:
    """Keep the seal of their fleet."""
    return match.with_progress(their_seal=message.seal)


def _on_fire(match: Match, message: Fire) -> Match:
    """Answer their shots. If those win the game, the win is unverified until they open."""
    game, fleet = match.game, match.record.fleets[US]
    if not (match.ready and fleet):
        raise ProtocolError("The fleets are not sealed yet.")
    if "resign" in match.progress.said:  # their shot crossed our resignation
        return _once(match, "late fire")
    cells = [Location.parse(cell, game.rules.size) for cell in message.cells]
    shots = fleet.answer(game.chart, cells)
    match = match.after(Turn(THEM, shots))
    if match.game.outcome:
        match = match.with_record(verdict=UNVERIFIED)
    return match.sending(Reply([str(shot) for shot in shots], identities_of(shots)))


def _on_answer(match: Match, message: Reply) -> Match:
    """Make our shots a turn of the game, now that they are answered."""
    turn = Turn(US, read_answers(message.shots, message.identities, match.game.rules.size))
    if not match.progress.aimed or tuple(map(str, turn.cells)) != match.progress.aimed:
        raise ProtocolError("That does not answer our shots.")
    match = match.with_progress(aimed=())
    return match if "resign" in match.progress.said else match.after(turn)


def _on_resign(match: Match, message: Resign) -> Match:
    """End the game in our favour, even if they won it while their resignation was on its way."""
    game = match.game
    if match.progress.verdict:
        raise ProtocolError("The game is settled.")
    if match.hosting and "resign" in match.progress.said:
        return match  # when both resign at once, both sides count the host's
    if game.outcome and game.outcome.winner == THEM:
        match = match.replayed(game.events[:-1], game.first).with_record(verdict=None)
    return match.after(Resignation(THEM))


def _on_open(match: Match, message: Open) -> Match:
    """Check the fleet that they have opened, and record the verdict."""
    if not match.game.outcome:
        raise ProtocolError("The game is not over yet.")
    seal = seal_fleet(message.fleet, message.salt, hosting=not match.hosting)
    verdict, fleet = audit(match.game, message.fleet, as_sealed=seal == match.progress.their_seal)
    fleet = fleet and as_placed(fleet, message.placed, match.game.rules)
    fleets = match.record.fleets[US], fleet
    match = match.with_record(fleets=fleets, verdict=VERIFIED if fleet else CHEATED)
    return match.with_progress(verdict=verdict)


def _on_rematch(match: Match, message: Rematch) -> Match:
    """Check that they may ask for a rematch. `_once` has already noted that they did."""
    if not match.progress.verdict:
        raise ProtocolError("The fleet must be opened first.")
    return match


def _once(match: Match, kind: str) -> Match:
    """Note that a message of this type has come, or raise if one has come before in this game."""
    if kind in match.progress.heard:
        raise ProtocolError(f'A game has only one "{kind}".')
    return match.with_progress(heard=match.progress.heard | {kind})
