"""Keeping the adviser's boards between runs, and putting a cleared one into the history."""

import json
from contextlib import suppress
from dataclasses import replace

from msgspec import Struct, to_builtins

from ..engine import BattleshipError, Rules
from ..engine.location import Letters, Location
from ..engine.shot import write_shot
from ..notation.shots import read_shots
from ..odds.chances import Hider
from ..saves.games import Games
from ..saves.store import Store
from ..saves.table import Slot
from ..saves.typed import convert
from .adviser import Adviser

_KEY = "adviser"  # the board that was used last; `_aside` names the keys of the others


class _AdviserData(Struct):
    """The adviser, as the settings keep it."""

    rules: Rules
    hider: Hider
    letters: Letters
    answers: tuple[str, ...]
    asks_names: bool = False
    hides_advice: bool = False
    misled: tuple[str, ...] = ()
    game: int | None = None


def save_adviser(adviser: Adviser, store: Store) -> Adviser:
    """Save the position and the settings, and return the adviser with a note of what was saved.

    A cleared board goes into the history instead. A failure leaves a notice with the store.
    """
    game_id = _save_game(adviser, store) if adviser.finished else adviser.game_id
    answers = [] if adviser.finished else [write_shot(s, adviser.rules) for s in adviser.answers]
    data = _AdviserData(
        adviser.rules,
        adviser.hider,
        adviser.letters,
        tuple(answers),
        adviser.asks_names,
        adviser.hides_advice,
        misled=tuple(map(str, sorted(adviser.misled))),
        game=game_id if answers else None,
    )
    with store.tolerantly():
        last = store.recall(_KEY, dict)
        if last and _aside(last.get("rules")) != _aside(adviser.rules):
            store.put(_aside(last.get("rules")), last)
        elif last and last.get("answers") not in ([], answers, list(adviser.stored)):
            store.post_notice("This board has replaced another with the same rules.")
        store.put(_KEY, to_builtins(data))
        is_whole = game_id is not None or not adviser.finished
        return replace(adviser, stored=data.answers, game_id=game_id, unsaved=not is_whole)
    return replace(adviser, game_id=game_id, unsaved=True)


def retry_saving(adviser: Adviser, store: Store) -> None:
    """Try once more to save an adviser, if the last try failed."""
    if adviser.unsaved:
        save_adviser(adviser, store)


def board_under(rules: Rules, store: Store) -> Adviser | None:
    """The adviser that was saved last under these rules, if there is one."""
    ocean, last = Adviser(rules).rules, load_adviser(store)
    return last if last and last.rules == ocean else load_adviser(store, _aside(ocean))


def load_adviser(store: Store, key: str = _KEY) -> Adviser | None:
    """The adviser that was saved last; None if there is none, or it cannot be read.

    If its board was cleared, it comes back with an empty one.
    """
    with suppress(BattleshipError):
        data = convert(store.recall(key, dict), _AdviserData)
        adviser = Adviser(
            data.rules,
            data.hider,
            data.letters,
            tuple(shot for line in data.answers for shot in read_shots(line, data.rules)),
            asks_names=data.asks_names,
            hides_advice=data.hides_advice,
            misled=frozenset(Location.parse(cell, data.rules.size) for cell in data.misled),
            stored=data.answers,
            game_id=data.game,
        )
        adviser.judgement()
        return adviser.with_rules(data.rules) if adviser.finished else adviser
    return None


def _aside(rules: object) -> str:
    """The key at which a board waits while one with other rules is in use."""
    return f"{_KEY} {json.dumps(to_builtins(rules), sort_keys=True)}"


def _save_game(adviser: Adviser, store: Store) -> int | None:
    """Save the cleared board as a game, in place of the one that it was before a correction."""
    slot, record = Slot(Games(store)), adviser.record()
    slot.save(record)
    if slot.id and adviser.game_id:
        with store.tolerantly():
            Games(store).delete(adviser.game_id)
    if record.game.tries[0] < len(adviser.chart.shots):
        store.post_notice("The saved game leaves out the shots at known water.")
    return slot.id or adviser.game_id
