"""The adviser in plain mode: the player types each shot's answer, and is told the next shot."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from ..coach.adviser import Adviser
from ..coach.adviser_saving import retry_saving, save_adviser
from ..coach.answers import ConflictError
from ..coach.boards import own_fleet
from ..engine import BattleshipError, Chart, Location, NotationError, Shot
from ..notation.position import with_destroyer_settled
from ..notation.shots import add_shot, has_answer, identity_of, read_shots, read_wreck
from ..saves.store import Store
from ..text.adviser import (
    ask_which_ship,
    tell_news,
    tell_own_fleet,
    tell_status,
    tell_suspects,
)
from ..text.reasons import tell_afloat
from ..text.wording import counted, fleet_summary
from .boards import ODDS_KEY, draw_chart, draw_odds
from .prompts import read, tell_notice

_ANSWER_ALONE = re.compile(r"[a-z]{2}|[mhs]$")  # a line that starts with a word, not with a cell
_HELP = (
    "Type miss, hit or sunk for the best shot, or any shot, as in: e5 miss. Or undo, new or quit."
    "\nAlso: e5 hit carrier, fix e5 hit, clear e5, redo, and fleet for one to copy."
)


def advise(adviser: Adviser, store: Store, *, boards: bool) -> None:
    """Give advice until the player quits, which raises `EOFError`.

    Each answer is saved at once. With `boards` off, no board is drawn.
    """
    rules = adviser.rules
    touch = "may" if rules.touch else "may not"
    print(f"{rules.size}x{rules.size}, {fleet_summary(rules)}. Ships {touch} touch.")
    if adviser.answers:
        print(f"Going on after {counted(len(adviser.answers), 'answer')}: new starts again.")
    print(f"{_HELP}\n{ODDS_KEY}" if boards and not adviser.hides_advice else _HELP)
    _show(adviser, boards)
    try:
        while True:
            tell_notice(store)
            print(tell_status(adviser))
            adviser = _take_line(adviser, store, boards)
    finally:
        retry_saving(adviser, store)
        tell_notice(store)


def _take_line(adviser: Adviser, store: Store, boards: bool) -> Adviser:
    """Read one line, do what it says, and return the adviser as it then stands."""
    try:
        if (line := read("Answer: ")) == "fleet":
            print(tell_own_fleet(own_fleet(adviser.rules)))
        else:
            adviser = save_adviser(_obey(adviser, line), store)
            _show(adviser, boards)
    except BattleshipError as error:
        print(error)
        if isinstance(error, ConflictError) and error.repairs:
            print(
                tell_suspects(error.repairs), f'To change one, type as in "fix {error.repairs[0]}".'
            )
            adviser = replace(adviser, refused=error.shot)
    return adviser


def _show(adviser: Adviser, boards: bool) -> None:
    """Print the advice, the board and the ships afloat. If it is unclear which ship sank, ask."""
    chart, letters = adviser.chart, adviser.letters
    advice = None if adviser.hides_advice else adviser.judgement()
    if news := tell_news(adviser, advice):
        print(news)
    if boards:
        print(
            draw_odds(chart, advice.odds, letters) if advice else draw_chart(chart, None, letters)
        )
    if not adviser.finished:
        print(tell_afloat(chart))
    if adviser.candidates:
        print(ask_which_ship(adviser), "If you cannot tell, just go on.", sep="\n")


def _obey(adviser: Adviser, line: str) -> Adviser:
    """Return the adviser after a typed line: a command, or some shots with their answers."""
    commands = {"undo": adviser.undo, "redo": adviser.redo, "new": adviser.anew}
    match re.split(r"[\s:,]+", line, maxsplit=1):
        case ["" | "help" | "?"]:
            raise NotationError(_HELP)
        case ["clear", cell]:
            return adviser.cleared(Location.parse(cell, adviser.rules.size))
        case ["fix", shots]:
            return reduce(Adviser.fixed, _shots(adviser, shots), adviser)
    return commands[line]() if line in commands else _answered(adviser, line)


def _answered(adviser: Adviser, line: str) -> Adviser:
    """Return the adviser after a line that is not a command.

    The line may name the ship that was just sunk, list shots with their answers, or be an answer
    alone, which then belongs to the shot that was advised.
    """
    rules = adviser.rules
    best = () if adviser.hides_advice else adviser.judgement().best
    if adviser.candidates:
        with suppress(NotationError):
            return adviser.naming(read_wreck(line, rules), identity_of(line, rules))
    try:
        read_shots(line, rules)
    except NotationError:
        if line.isalpha() and not has_answer(line) and line not in ("m", "h", "s"):
            raise NotationError(_HELP) from None  # such as "exit"
        if not (best and _ANSWER_ALONE.match(line)):
            raise
        line = f"{best[0]} {line}"
    return reduce(Adviser.after, _shots(adviser, line), adviser)


def _shots(adviser: Adviser, line: str) -> list[Shot]:
    """The shots on a line. If it is unclear how long a destroyer is, `NotationError` asks."""

    def charted(text: str) -> Chart:
        new = {shot.cell: shot for shot in read_shots(text, adviser.rules)}
        shots = ({shot.cell: shot for shot in adviser.told.shots} | new).values()
        return Chart(adviser.rules, reduce(add_shot, shots, ()))

    return read_shots(with_destroyer_settled(line, charted), adviser.rules)
