"""What the computer's levels say: on meeting, at a few moments of a battle, and at its end.

Each line is true of its game, and tells only what the player can see on the boards.
"""

from types import MappingProxyType
from typing import Literal, NamedTuple

from ..engine import Answer, Game
from ..saves.record import Record
from .wording import number_word

Milestone = Literal["first_find", "first_sinking", "first_loss", "last_ship", "last_target"]

_HEARD_FOR = 3  # of the player's turns, after which a remark is stale


class Voice(NamedTuple):
    """A level's lines. `{ships}` stands for the ships that the loser sank or left afloat.

    Attributes:
        first_find, first_sinking: It has hit, or sunk, one of the player's ships.
        first_loss: The player has sunk one of its ships.
        last_ship, last_target: It has one ship left, or the player has.
    """

    meeting: str
    first_find: str
    first_sinking: str
    first_loss: str
    last_ship: str
    last_target: str
    having_lost: str
    having_won: str


_VOICES = MappingProxyType(
    {
        "easy": Voice(
            meeting="I fire anywhere, and poke round what I hit.",
            first_find="Oh! I hit something.",
            first_sinking="It sank! Did I do that?",
            first_loss="Oh no. I liked that ship.",
            last_ship="Only one left? I had more a moment ago.",
            last_target="Is that your last ship? Oh my.",
            having_lost="I sank {ships}, and had no plan at all.",
            having_won="No plan, and I still have {ships} afloat. Sorry.",
        ),
        "medium": Voice(
            meeting="I search in a pattern, and I follow a line.",
            first_find="A hit. Now to find its line.",
            first_sinking="Sunk. I shall enter that in the log.",
            first_loss="Losing a ship was not in my plan.",
            last_ship="One ship left. I keep to my plan.",
            last_target="One more ship, and my log is complete.",
            having_lost="I sank {ships}. I blame my search pattern.",
            having_won="I kept to my search pattern, and have {ships} left.",
        ),
        "hard": Voice(
            meeting="I count the ways that each ship could lie.",
            first_find="There you are.",
            first_sinking="Sunk. That makes the counting easier.",
            first_loss="My first loss. I can count those too.",
            last_ship="I have one ship left. One is enough.",
            last_target="One ship left. I am counting its ways.",
            having_lost="I counted every way, and sank {ships}.",
            having_won="I counted. You left me {ships}.",
        ),
        "admiral": Voice(
            meeting="I weigh the odds of every cell. Carry on.",
            first_find="Contact. All hands to stations.",
            first_sinking="She is down. Pick up the survivors.",
            first_loss="A fine ship, and fairly sunk.",
            last_ship="My last ship. She will not surrender.",
            last_target="Your last ship, Captain. Guard her well.",
            having_lost="I had the odds, and sank {ships}. Well sailed.",
            having_won="The odds held. I sail home with {ships}.",
        ),
        "nemesis": Voice(
            meeting="I learn where you hide, and where you look.",
            first_find="So that is where you hide.",
            first_sinking="Sunk. I will remember that place.",
            first_loss="Take it. I saw where you looked.",
            last_ship="One ship left. Keep looking.",
            last_target="Only one secret left.",
            having_lost="I sank {ships}. I will remember where you hid.",
            having_won="You left me {ships}. I have made a note.",
        ),
    }
)


def meeting(record: Record) -> str:
    """What the opponent says before a duel; empty unless it is a level with a voice."""
    voice = _VOICES.get(record.opponent or "")
    return voice.meeting if voice else ""


def remark(record: Record) -> str:
    """What the opponent is saying as a battle stands: its latest line, until that is stale."""
    voice, game = _VOICES.get(record.opponent or ""), record.game
    if voice is None or game.outcome or not (milestones := _milestones(game)):
        return ""
    turn, milestone = max(milestones.items())
    turns_since = len([later for later in game.turns[turn + 1 :] if later.seat == 0])
    return getattr(voice, milestone) if turns_since < _HEARD_FOR else ""


def parting(record: Record) -> str:
    """What the opponent says after a duel; empty unless it is a level with a voice."""
    voice, charts = _VOICES.get(record.opponent or ""), record.game.charts
    if voice is None or record.game.outcome is None:
        return ""
    if record.game.was_resigned:
        return "Leaving already? Another time, then."
    if record.winner == 0:
        sunk = len(charts[1].sinkings)
        return voice.having_lost.format(
            ships=f"{number_word(sunk)} of yours" if sunk else "nothing"
        )
    afloat = len(charts[0].afloat)
    return voice.having_won.format(
        ships="one ship" if afloat == 1 else f"{number_word(afloat)} ships"
    )


def _milestones(game: Game) -> dict[int, Milestone]:
    """The turns that call for a remark, by their index. No milestone comes twice.

    Where one turn brings several milestones, such as a first sinking that leaves one ship, only the
    gravest is spoken of.
    """
    milestones: dict[int, Milestone] = {}
    passed: set[Milestone] = set()
    afloat = [len(game.rules.lengths)] * 2  # in the ocean that each seat fires at
    for index, turn in enumerate(game.turns):
        sunk = [shot.answer for shot in turn.shots].count(Answer.SUNK)
        afloat[turn.seat] -= sunk
        is_own, leaves_one = turn.seat == 1, sunk > 0 and afloat[turn.seat] == 1
        brought: dict[Milestone, bool] = {
            "first_find": is_own and any(shot.struck for shot in turn.shots),
            "first_sinking" if is_own else "first_loss": sunk > 0,
            "last_target" if is_own else "last_ship": leaves_one,
        }
        if news := [
            milestone for milestone, came in brought.items() if came and milestone not in passed
        ]:
            milestones[index] = news[-1]
            passed.update(news)
    return milestones
