"""What the other player's messages do. One that is out of place raises, and changes nothing."""

from dataclasses import replace
from functools import reduce

from ..engine import Game, Location, Resignation, Turn
from ..saves.fields import as_placed, field, items, read_shots, shots_data
from ..saves.record import CHEATED, VERIFIED
from . import greeting
from .errors import ProtocolError
from .fairness import audit, seal_fleet
from .match import THEM, US, Match
from .messages import Message, decode, hex_field
from .moves import follow_up


def receive(match: Match, text: str | bytes) -> Match:
    """The match after one message.

    Every message either moves the game on or may come only once in it. So a flood needs no limit
    of its own: it is refused at its first repeat.
    """
    message = decode(text, expected=match.awaiting)
    kind = message["type"]
    recurring = {"fire": _fire, "answer": _answer}
    single = {"seal": _seal, "resign": _resign, "open": _open, "rematch": _rematch}
    if match.awaiting:
        match = greeting.hear(match, message)
    elif kind in recurring:
        match = recurring[kind](match, message)
    elif kind in single:
        match = single[kind](_once(match, kind), message)
    else:
        raise ProtocolError("That type of message is unknown.")
    return follow_up(replace(match, received=match.received + 1))


def _seal(match: Match, message: Message) -> Match:
    return replace(match, bout=replace(match.bout, their_seal=hex_field(message, "seal")))


def _fire(match: Match, message: Message) -> Match:
    game, fleet = match.game, match.record.fleets[US]
    if not (match.ready and fleet):
        raise ProtocolError("The fleets are not sealed yet.")
    if "resign" in match.bout.said:  # their shot crossed our resignation
        return _once(match, "late fire")
    cells = [Location.parse(cell, game.rules.size) for cell in items(message, "cells", str)]
    turn = Turn(THEM, fleet.answer(game.chart, cells))
    return match.after(turn).saying("answer", **shots_data(turn.shots))


def _answer(match: Match, message: Message) -> Match:
    turn = Turn(US, read_shots(message, match.game.rules.size))
    if not match.bout.aimed or turn.cells != match.bout.aimed:
        raise ProtocolError("That does not answer our shots.")
    match = replace(match, bout=replace(match.bout, aimed=()))
    return match if "resign" in match.bout.said else match.after(turn)


def _resign(match: Match, message: Message) -> Match:
    """A resignation stands, even if it crossed the end of the game on its way here."""
    game = match.game
    if match.bout.verdict:
        raise ProtocolError("The game is settled.")
    if match.hosting and "resign" in match.bout.said:
        return match  # when both resign at once, both sides count the host's
    if game.outcome and game.outcome.winner == THEM:
        game = reduce(Game.after, game.events[:-1], Game.start(game.rules, game.first))
    return replace(match, record=replace(match.record, game=game.after(Resignation(THEM))))


def _open(match: Match, message: Message) -> Match:
    if not match.game.outcome:
        raise ProtocolError("The game is not over yet.")
    shown, salt = field(message, "fleet", str), hex_field(message, "salt")
    as_sealed = seal_fleet(shown, salt, hosting=not match.hosting) == match.bout.their_seal
    verdict, fleet = audit(match.game, shown, as_sealed=as_sealed)
    fleet = fleet and as_placed(fleet, message.get("placed"), match.game.rules)
    fleets = match.record.fleets[US], fleet
    record = replace(match.record, fleets=fleets, verdict=VERIFIED if fleet else CHEATED)
    return replace(match, record=record, bout=replace(match.bout, verdict=verdict))


def _rematch(match: Match, message: Message) -> Match:
    if not match.bout.verdict:
        raise ProtocolError("The fleet must be opened first.")
    return match


def _once(match: Match, kind: str) -> Match:
    if kind in match.bout.heard:
        raise ProtocolError(f'A game has only one "{kind}".')
    return replace(match, bout=replace(match.bout, heard=match.bout.heard | {kind}))
