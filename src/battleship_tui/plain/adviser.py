"""The adviser, line by line."""

import re
from contextlib import suppress

from ..coach.adviser import Adviser
from ..engine import BattleshipError, NotationError
from ..engine.position import has_answer, read_shots, read_wreck
from ..saves.store import Store
from ..text.adviser import ask_which_ship, tell_answer, tell_best, tell_cleared
from ..text.reasons import tell_afloat
from ..text.wording import counted, fleet_summary
from .boards import ODDS_KEY, draw_odds
from .prompts import read

_ANSWER_ALONE = re.compile(r"[a-z]{2}|[mhs]$")  # it starts with a word, not with a cell
_HELP = (
    "Type miss, hit or sunk for the best shot, or any shot, as in: e5 miss. Or undo, new or quit."
)


def advise(adviser: Adviser, store: Store) -> None:
    """Advise until the player quits, which raises `EOFError`. Each answer is saved at once."""
    rules = adviser.rules
    touch = "may" if rules.touch else "may not"
    print(f"{rules.size}x{rules.size}, ships {fleet_summary(rules)}, which {touch} touch.")
    if adviser.answers:
        print(f"Going on after {counted(len(adviser.answers), 'answer')}: new starts again.")
    print(_HELP, ODDS_KEY, sep="\n")
    _show(adviser)
    while True:
        if notice := store.take_notice():
            print(notice)
        judgement = adviser.judgement()
        best = tell_best(judgement.odds, judgement.best)
        print(tell_cleared(adviser.chart) if adviser.finished else best)
        try:
            adviser = _obey(adviser, read("Answer: "))
        except BattleshipError as error:
            print(error)
        else:
            adviser.keep(store)
            _show(adviser)


def _show(adviser: Adviser) -> None:
    print(draw_odds(adviser.chart, adviser.judgement().odds, adviser.letters))
    if not adviser.finished:
        print(tell_afloat(adviser.chart))
    if adviser.candidates:
        print(ask_which_ship(adviser.candidates), "If you cannot tell, just go on.")


def _obey(adviser: Adviser, line: str) -> Adviser:
    if line in ("", "help", "?"):
        raise NotationError(_HELP)
    if line == "undo":
        return adviser.undo()
    if line == "new":
        return adviser.anew()
    following = _answered(adviser, line)
    print(tell_answer(following))
    return following


def _answered(adviser: Adviser, line: str) -> Adviser:
    """After a line that names the ship just sunk, lists shots, or answers the best shot."""
    rules, best = adviser.rules, adviser.judgement().best
    if adviser.candidates:
        with suppress(NotationError):
            return adviser.naming(read_wreck(line, rules))
    try:
        shots = read_shots(line, rules)
    except NotationError:
        if line.isalpha() and not has_answer(line) and line not in ("m", "h", "s"):
            raise NotationError(_HELP) from None  # such as "exit"
        if not (best and _ANSWER_ALONE.match(line)):
            raise
        shots = read_shots(f"{best[0]} {line}", rules)
    for shot in shots:
        adviser = adviser.after(shot)
    return adviser
