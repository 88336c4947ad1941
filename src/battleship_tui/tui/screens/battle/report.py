"""The words beside a battle: the status line, the log, the shots left and the opponent."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from ....engine import Answer, Game, Location, Turn
from ....play.session import Snapshot
from ....text import narration, voices, wording
from ...widgets.text import Block, Words
from ..portraits import face
from ..status import Tone
from .aim import Aids
from .scene import is_own, sinking_colour, vessels

Status = tuple[str, Tone]
_SHOTS_LEFT = "Shots left  "
_SIDE_STYLES = ("$accent", "$primary")
_LONGEST_LOG = 40  # turns
_TURNS_TO_LEARN = 3  # after these, the player needs no telling how to fire
_NARROWEST_SPEECH = 10  # columns


def prompt(now: Snapshot, marks: Sequence[Location], aids: Aids, cursor: Location) -> Status:
    """Whose turn it is and what they are to do, with the odds under the cursor if those are on."""
    game = now.game
    if now.link and now.link.news:
        kept = " The game is saved." if now.link.gone and now.saved else ""
        return now.link.news + kept, "wait"
    if not now.may_fire:
        if game.to_move == now.player:
            return "Waiting for the answer...", "wait"
        return f"{wording.player_name(now.record, game.to_move)} is aiming...", "wait"

    whose = wording.possessive(now.record, now.player)
    if not game.rules.salvo:
        text = wording.tell_out_of_reach(game) or f"{whose} shot."
    elif len(marks) < game.shots_due:
        text = f"{whose} salvo: {len(marks)} of {game.shots_due}."
    else:
        text = f"{whose} salvo is ready."
    judgement = aids.judgement_of(game)
    if aids.heat and cursor in game.chart.targets:
        chance = judgement and wording.tell_chance(judgement.odds, cursor, now.mode)
        text += f" Odds: {chance or 'counting...'}"
    elif aids.heat and judgement and not judgement.odds.exact:
        text += " Odds are estimates."
    return text, "act"


def log(now: Snapshot) -> list[Block]:
    """The latest turns, newest first. Each side's last turn matters most, and then the newest.

    Without marks only one turn shows: remembering is the game.
    """
    turns = now.game.turns
    last_of_a_side = {turn.seat: number for number, turn in enumerate(turns, start=1)}.values()
    listed = _LONGEST_LOG if now.rules.marks else 1
    return [
        (0 if number in last_of_a_side else age, partial(_log_line, now, number, turns[number - 1]))
        for age, number in enumerate(range(len(turns), 0, -1))
        if age < listed or number in last_of_a_side
    ]


def how_to_fire(now: Snapshot) -> Content:
    """How to move and fire, until the player has had a few turns."""
    turns = [turn for turn in now.game.turns if turn.seat == now.player]
    if len(turns) >= _TURNS_TO_LEARN or (now.link and not now.may_fire):
        return Content()
    if now.rules.salvo:
        how = "Mark targets with the arrows and Enter, or by clicks. Then Fire."
    else:
        how = "Aim with the arrows and fire with Enter, or click a cell."
    return Content.styled(how, "$secondary")


def opponent(now: Snapshot, *, pixels: bool) -> list[Words]:
    """The computer's face, over its name and what it has to say; or a distant friend's name."""
    portrait, remark = face(now.record, pixels=pixels), voices.remark(now.record)
    name = Content.styled(narration.short_name(now.record, 1), "bold $primary")

    def picture(width: int) -> Content:
        """The face, without its outermost pixels if it is too wide."""
        return Content("\n").join(line if len(line) <= width else line[1:-1] for line in portrait)

    def words(width: int) -> Content:
        if width < _NARROWEST_SPEECH:
            return name if len(name) <= width else Content()
        return name + Content.styled(remark and f'\n\n"{remark}"', "$secondary")

    return [picture, words]


def _log_line(now: Snapshot, number: int, turn: Turn, width: int) -> Content:
    """A turn in the fullest words that fit. A sinking is a bar until its side fires again."""
    record, rules, own_fleet = now.record, now.rules, is_own(now, turn.seat)
    is_latest = all(later.seat != turn.seat for later in now.game.turns[number:])
    if is_latest and (news := narration.sinking_news(record, turn, own_fleet=own_fleet)):
        bar = f" {_fitting(news, width - 1)}".ljust(width)[:width]
        return Content.styled(bar, f"bold reverse {sinking_colour(now, turn.seat)} on $background")
    if rules.duel:
        names = [narration.short_name(record, seat) for seat in rules.seats]
        who = (names[turn.seat].ljust(max(map(len, names))), _SIDE_STYLES[turn.seat])
    else:
        who = (f"{number:>2}.", "$secondary")
    target = narration.turn_target(record, turn).ljust(2 if rules.salvo else 3)
    start = Content.assemble(" ", who, f" {target} ")
    own = vessels(now, turn.seat, revealed=False) if own_fleet else ()
    results = narration.turn_results(turn, now.game.charts[turn.seat], own)
    result = Content.styled(_fitting(results, width - len(start)), _result_style(now, turn))
    return (start + result).truncate(width, ellipsis=True)


def _fitting(forms: list[str], width: int) -> str:
    """The first of these wordings that fits the width, or else the last."""
    return next((form for form in forms if len(form) <= width), forms[-1])


def shots_left(game: Game, width: int) -> Content:
    """The shots that a limit still allows, drawn if there is room."""
    limit, used = game.rules.max_shots, game.tries[0]
    if limit is None:
        return Content()
    if len(_SHOTS_LEFT) + 2 * limit > width:
        return Content(f"{_SHOTS_LEFT}{limit - used}")
    left, spent = "■ " * (limit - used), "· " * used
    return Content.assemble(_SHOTS_LEFT, (left, "$accent"), (spent, "$secondary"))


def _result_style(now: Snapshot, turn: Turn) -> str:
    """The style of a turn's result in the log: a sinking, a hit or a miss."""
    answers = {shot.answer for shot in turn.shots}
    if Answer.SUNK in answers:
        return f"bold {sinking_colour(now, turn.seat)}"
    return "$warning" if Answer.HIT in answers else "$secondary"
