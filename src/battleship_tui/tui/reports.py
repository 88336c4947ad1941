"""The words and tallies round the boards of a battle."""

from collections import Counter

from textual.content import Content

from ..engine import Chart
from ..play.challenge import Challenge
from ..saves.record import Record
from ..text import wording
from .pixels import drawable

_TALLY_WIDTH = 30


def tally(chart: Chart, ascii_only: bool) -> Content:
    """The ships afloat and sunk: each drawn, or as counts if the fleet is long."""
    fleet, afloat = Counter(chart.rules.lengths), Counter(chart.afloat)
    if sum(chart.rules.lengths) + len(chart.rules.lengths) > _TALLY_WIDTH + 1:
        return Content(" ".join(f"{afloat[length]}x{length}-cell" for length in fleet))
    return Content(" ").join(
        Content.styled(drawable(glyph * length, ascii_only), colour)
        for length, ships in fleet.items()
        for glyph, colour in [("■", "$foreground")] * afloat[length]
        + [("▒", "$error")] * (ships - afloat[length])
    )


def progress(record: Record, seat: int) -> str:
    """The title bar's note: which shot or turn this is."""
    game = record.game
    if game.outcome:
        return "Game over · aided" if game.assisted else "Game over"
    if game.rules.duel:
        played = sum(turn.seat == seat for turn in game.turns)
        return f"Turn {max(1, played + (game.to_move == seat))}"
    return wording.next_shot(game)


def log(record: Record, lines: int) -> Content:
    """The latest turns, newest last. Without marks, only the latest: remembering is the game."""
    turns = record.game.turns[-(lines if record.game.rules.marks else 1) :]
    told = []
    for turn in turns:
        sank = any(shot.length for shot in turn.shots)
        colour = "$secondary" if turn not in turns[-len(record.seats) :] else "$foreground"
        told.append(Content.styled(wording.tell_turn(record, turn), "$warning" if sank else colour))
    return Content("\n").join(told)


def result(record: Record) -> Content:
    """Who won and how."""
    outcome = record.game.outcome
    won = outcome is not None and (outcome.winner == 0 or record.opponent == "friend")
    banner = (" VICTORY " if won else " DEFEAT ", f"bold reverse {'$success' if won else '$error'}")
    gap = " " if record.game.rules.duel else "\n"
    lines = [Content.assemble(banner, gap, " ".join(wording.tell_outcome(record)))]
    if record.game.rules.duel:
        lines += [Content(wording.tell_accuracy(record, seat)) for seat in (0, 1)]
    elif challenge := Challenge.of(record):
        lines.append(Content.styled(f"Board code: {challenge.code}", "$secondary"))
    return Content("\n").join(lines)
